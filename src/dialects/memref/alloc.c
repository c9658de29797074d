// Ops that give memory, and take it back.
#include "dialects/common/flow.h"
#include "dialects/memref/buffers.h"
#include "dialects/memref/rules.h"
#include "dialects/memref/subscripts.h"
#include "dialects/tensor/generate.h"
#include "ir/outputs.h"

// alloc and alloca

static int size_count(const Op *op) { return count_dynamic(result_type(op, 0)->shape); }

static void read_alloc(Reader *reader, Op *op) {
  read_syntax(reader, op, "({%*})");
  int sizes = op->operands.count;
  read_syntax(reader, op, "{if}[{%*}]{end}{attrs} : {result}");
  op_set_segments(reader->module, op, DIMS(sizes, op->operands.count - sizes));
}

static bool print_alloc(Printer *printer, const Op *op) {
  print_take_attr(printer, op, SEGMENTS);
  print_text(printer, "(");
  print_values(printer, values_slice(op->operands, 0, size_count(op)));
  printer->progress.operands = size_count(op);
  return print_syntax(printer, op, "){if}[{%*}]{end}{attrs} : {result}");
}

static bool shape_alloc(Check *check, const Op *op) {
  TRY(check_ranked(check, op->results.at[0]));
  REQUIRE(op->operands.count >= size_count(op), DIAG_OPERAND_COUNT, NULL,
          "expected %d sizes, got %d", size_count(op), op->operands.count);
  return check_indices(check, op->operands) &&
         check_segments(check, DIMS(size_count(op), op->operands.count - size_count(op)));
}

static bool generate_alloc(Gen *gen, Op *op) {
  const Type *type = gen_buffer_type(gen, (BufferWant){0});
  Mixed sizes = {0};
  for (int i = 0; i < type_rank(type); i++) {
    if (gen_percent(gen, gen_dynamic_percent(gen)))
      mixed_push_value(&sizes, gen_index(gen, type->shape.at[i]));
    else
      dims_push(&sizes.numbers, type->shape.at[i]);
  }
  op_add_mixed(gen->module, op, NULL, &sizes);
  op_set_segments(gen->module, op, DIMS(op->operands.count, 0));
  if (gen_percent(gen, gen->attr_percent))
    op_set_int(gen->module, op, "alignment", 16 << gen_below(gen, 3));
  gen_result(gen, op, type_with_shape(gen->arena, type, sizes.numbers));
  gen->hides_buffers = op_has(op, OP_ON_STACK) && gen->place.depth;
  return true;
}

static void evaluate_alloc(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims symbols = {0};
  for (int i = size_count(op); i < op->operands.count; i++)
    dims_push(&symbols, eval_decide(eval, in[i], 0));
  // No pass promises to free what is marked as freed by hand.
  Home home = op_has(op, OP_ON_STACK)                            ? HOME_STACK
              : op_attr(op, "bufferization.manual_deallocation") ? HOME_CALLER
                                                                 : HOME_HEAP;
  out[0] = eval_allocate(eval, eval_sized_type(eval, op, in), home, &symbols);
}

// dealloc and realloc

static bool shape_dealloc(Check *check, const Op *op) {
  return check_buffer(check, op->operands.at[0]);
}

static bool generate_dealloc(Gen *gen, Op *op) {
  Value *buffer = gen_allocation_to_free(gen);
  TRY(buffer);
  op_add_operand(gen->module, op, buffer);
  return true;
}

static void evaluate_dealloc(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  (void)op, (void)out;
  eval_free(eval, in[0]);
}

static bool shape_realloc(Check *check, const Op *op) {
  TRY(check_same_elements(check, op->operands.at[0], op->results.at[0]));
  return check_rank(check, op->operands.at[0], 1, NULL) &&
         check_rank(check, op->results.at[0], 1, NULL) &&
         check_operand_count(check, 1 + size_count(op), NULL) &&
         check_indices(check, values_slice(op->operands, 1, op->operands.count));
}

static bool generate_realloc(Gen *gen, Op *op) {
  const Type *type = gen_buffer_type(gen, (BufferWant){.shape = &DIMS(gen_size(gen, false))});
  op_add_operand(gen->module, op, gen_private_buffer(gen, type));
  int64_t size = gen_size(gen, false);
  if (gen_percent(gen, gen_dynamic_percent(gen)))
    op_add_operand(gen->module, op, gen_index(gen, size));
  gen_result(gen, op,
             type_with_shape(gen->arena, type, DIMS(op->operands.count > 1 ? DYNAMIC : size)));
  return true;
}

static void evaluate_realloc(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  const Tensor *old = eval_contents(eval, in[0]);
  out[0] = eval_allocate(eval, eval_sized_type(eval, op, in + 1), HOME_HEAP, NULL);
  Tensor *contents = eval_peek(eval, out[0]);
  for (int64_t i = 0; i < contents->count && i < old->count; i++)
    contents->lanes[i] = old->lanes[i];
  eval_overwrite(eval, out[0], contents);
  eval_free(eval, in[0]);
}

// alloca_scope

static void read_scope(Reader *reader, Op *op) {
  read_arrow_results(reader, op);
  read_yielding_region(reader, op, (RegionArgs){0}, op->row->terminator);
  read_attr_dict(reader, op);
}

static bool generate_scope(Gen *gen, Op *op) {
  gen_alternative(gen, op);
  return true;
}

static void evaluate_scope(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  const Allocation *stack = eval->newest;
  set_results(out, eval_region(eval, op, 0, (Tensors){0}));
  eval_release_stack(eval, stack);
}

// global and get_global

static void read_global(Reader *reader, Op *op) {
  Module *module = reader->module;
  if (read_peek(reader) == '"')
    op_set_attr(module, op, "sym_visibility", read_attr(reader));
  read_syntax(reader, op, "{if} constant{$constant}{end} @");
  op_set_attr(module, op, "sym_name", attr_string(reader->arena, read_name(reader)));
  read_syntax(reader, op, ": {$type}");
  if (try_literal(reader, "= uninitialized")) {
    op_set_attr(module, op, "initial_value", attr_unit(reader->arena));
  } else if (try_literal(reader, "=")) {
    Cursor start = reader->cursor;
    read_identifier(reader);
    read_balanced(reader);
    if (!global_type(op))
      read_fail(reader, DIAG_UNSUPPORTED, "hlofuzz does not know the type of this global");
    // The value is written without its type.
    const char *text =
        arena_printf(reader->arena, "%s : %s", read_since(reader, start),
                     type_text(reader->arena, type_contents(reader->arena, global_type(op))));
    const Attr *value =
        read_lone_attr(reader->arena, text, (Location){start.line, 1}, reader->diag);
    if (!value)
      longjmp(reader->failed, 1);
    op_set_attr(module, op, "initial_value", value);
  }
  read_attr_dict(reader, op);
}

static bool print_global(Printer *printer, const Op *op) {
  const Attr *value = print_take_attr(printer, op, "initial_value");
  TRY(global_type(op) && (!value || value->kind == ATTR_UNIT || value->kind == ATTR_DENSE));
  print_syntax(printer, op, "{if} {$sym_visibility}{end}{if} constant{$constant}{end} @");
  spell_name(printer->out, print_take_attr(printer, op, "sym_name")->text);
  print_syntax(printer, op, " : {$type}");
  if (value) {
    const char *text =
        value->kind == ATTR_UNIT ? "uninitialized : " : attr_text(printer->out->arena, value);
    buffer_printf(printer->out, " = %.*s", (int)(strstr(text, " : ") - text), text);
  }
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_global(Check *check, const Op *op) {
  const Type *type = global_type(op);
  const Attr *value = op_attr(op, "initial_value");
  REQUIRE(type && type_is_ranked_memref(type) && type_is_static(type), DIAG_UNSUPPORTED, NULL,
          "type: expected a static memref, got %s", attr_text(check->arena, op_attr(op, "type")));
  REQUIRE(!value || value->kind != ATTR_DENSE ||
              type_equal(value->type, type_contents(check->arena, type)),
          DIAG_INVALID_ATTRIBUTE, NULL, "initial_value: expected the contents of a %s",
          TYPE_TEXT(type));
  return true;
}

static const Op *named_global(const Module *module, const Op *op) {
  return symbol_seen_from(module, op, op_attr(op, "name")->text);
}

static bool shape_get_global(Check *check, const Op *op) {
  const Type *type = global_type(named_global(check->module, op));
  REQUIRE(type, DIAG_STRUCTURE, NULL, "expected @%s to be a global", op_attr(op, "name")->text);
  return check_result_exactly(check, 0, type);
}

static bool generate_get_global(Gen *gen, Op *op) {
  const Type *type = gen_buffer_type(gen, (BufferWant){0});
  gen_global_for(gen, op, type, NULL, false);
  gen_result(gen, op, type);
  return true;
}

static void evaluate_get_global(Eval *eval, const Op *op, const Tensor *const *in,
                                const Tensor **out) {
  (void)in;
  out[0] = eval_global(eval, named_global(eval->module, op));
}

#define ALLOC_ROW(op_name, more_traits, row_weight)                                                \
  BUFFER_ROW(op_name, OP_EFFECTS | (more_traits)), .operands = AT_LEAST(0), .results = 1,          \
                                                   .read = read_alloc, .print = print_alloc,       \
                                                   BUFFER_RULES(alloc, row_weight)

static const OpRow rows[] = {
    {ALLOC_ROW("memref.alloc", 0, 3)},
    {ALLOC_ROW("memref.alloca", OP_ON_STACK, 3)},
    {BUFFER_ROW("memref.dealloc", OP_EFFECTS), .operands = 1, .syntax = " {%}{attrs} : {type0}",
     BUFFER_RULES(dealloc, 4), .family = "memref_access"},
    {BUFFER_ROW("memref.realloc", OP_EFFECTS), .operands = AT_LEAST(1), .results = 1,
     .syntax = " {%}{if}({%}){end}{attrs} : {type0} to {result}", BUFFER_RULES(realloc, 2)},
    {BUFFER_ROW("memref.alloca_scope", OP_ORDERS_EFFECTS | OP_ANY_TYPES), .results = AT_LEAST(0),
     .regions = 1, .terminator = "memref.alloca_scope.return",
     .syntax = "{if} -> ({results}){end} {region}{attrs}", .read = read_scope,
     .shape = check_alternatives, .generate_on_buffers = generate_scope, .weight = 3,
     .evaluate = evaluate_scope, .family = "memref_access"},
    {"memref.alloca_scope.return", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(0),
     .syntax = "{attrs}{if} {%*} : {types}{end}"},
    {"memref.global", .traits = OP_GLOBAL,
     .attrs = ATTRS({"sym_name", SPEC_STRING}, {"sym_visibility", SPEC_STRING, OPTIONAL},
                    {"type", SPEC_TYPE}, {"initial_value", SPEC_ANY, OPTIONAL},
                    {"constant", SPEC_UNIT, OPTIONAL}),
     .read = read_global, .print = print_global, .shape = shape_global},
    {BUFFER_ROW("memref.get_global", 0), .results = 1, .attrs = ATTRS({"name", SPEC_SYMBOL}),
     .syntax = " {$name} : {result}{attrs}", BUFFER_RULES(get_global, 2)},
};

DEFINE_FAMILY(memref_alloc);
