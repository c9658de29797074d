// The ops between tensors and buffers, and those that say who frees a buffer.
#include "dialects/memref/buffers.h"
#include "dialects/memref/rules.h"
#include "dialects/tensor/generate.h"

// to_tensor and to_buffer. Before MLIR 20 they are written with the memref's type alone.

static void read_to_tensor(Reader *reader, Op *op) {
  read_syntax(reader, op,
              "{%}{if} restrict{$restrict}{end}{if} writable{$writable}{end}{attrs} : {type0}");
  op_add_result(reader->module, op,
                try_literal(reader, "to") ? read_type(reader)
                                          : type_contents(reader->arena, operand_type(op, 0)));
}

static void read_to_buffer(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}{if} read_only{$read_only}{end}{attrs} :");
  const Type *type = read_type(reader);
  op_add_result(reader->module, op, try_literal(reader, "to") ? read_type(reader) : type);
}

static bool check_crossing(Check *check, const Value *tensor, const Value *buffer) {
  return check_ranked(check, buffer) && tensor->type &&
         check_kind(check, tensor, TYPE_TENSOR, NULL) && check_same_contents(check, tensor, buffer);
}

static bool shape_to_tensor(Check *check, const Op *op) {
  return check_crossing(check, op->results.at[0], op->operands.at[0]);
}

// `restrict` promises that nothing else reaches the buffer.
static bool generate_to_tensor(Gen *gen, Op *op) {
  const Type *type = gen_buffer_type(gen, (BufferWant){0});
  op_add_operand(gen->module, op, gen_private_buffer(gen, type));
  op_set_attr(gen->module, op, "restrict", attr_unit(gen->arena));
  op_set_attr(gen->module, op, "writable", gen_percent(gen, 50) ? attr_unit(gen->arena) : NULL);
  gen_result(gen, op, type_contents(gen->arena, type));
  return true;
}

static void evaluate_to_tensor(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  Tensor *tensor = eval_contents(eval, in[0]);
  tensor->view = in[0]->view;
  tensor->view->allocation->is_shared = true;
  tensor->view->allocation->is_lent |= op_attr(op, "writable") != NULL;
  out[0] = tensor;
}

static bool shape_to_buffer(Check *check, const Op *op) {
  return check_crossing(check, op->operands.at[0], op->results.at[0]);
}

// The result may only be read, so it comes with what reads it: a copy, in the op's place.
static bool gen_read_by_copy(Gen *gen, Op *op, const Type *type) {
  TRY(gen_allows(gen, "memref.copy"));
  Builder *builder = &gen->place.builder;
  Value *target = gen_buffer(gen, (BufferWant){&type->elem, .shape = &type->shape});
  Op *maker = build_start(builder, op->name, op->operands);
  maker->attrs = op->attrs;
  *op = *build_start(builder, "memref.copy", VALUES(build_finish(builder, maker, type), target));
  return true;
}

static bool generate_to_buffer(Gen *gen, Op *op) {
  const Type *type =
      gen_tensor_operand(gen, op,
                         (Want){.classes = CLASS_ARITH, .is_static = true, .nonempty = true})
          ->type;
  op_set_attr(gen->module, op, "read_only", attr_unit(gen->arena));
  return gen_read_by_copy(gen, op, type_new(gen->arena, TYPE_MEMREF, type->elem, type->shape));
}

static void evaluate_to_buffer(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  const Type *type = result_type(op, 0);
  out[0] = in[0]->view ? eval_memref(eval, type, in[0]->type->shape, *in[0]->view) : NULL;
  if (!out[0] || out[0]->view->places || memref_form(type)->vector || !memref_fits(type, out[0]))
    out[0] = eval_allocate_holding(eval, type, HOME_TENSOR, in[0]);
  out[0]->view->allocation->is_shared = true;
}

// alloc_tensor, dealloc_tensor and materialize_in_destination

static bool copies(const Op *op) {
  return op->operands.count && operand_type(op, 0)->kind == TYPE_TENSOR;
}

static void read_alloc_tensor(Reader *reader, Op *op) {
  read_syntax(reader, op, "({%*})");
  int sizes = op->operands.count;
  read_syntax(reader, op, "{if} copy({%}){end}");
  int copied = op->operands.count - sizes;
  read_syntax(reader, op, "{if} size_hint={%}{end}{attrs} : {result}");
  op_set_segments(reader->module, op, DIMS(sizes, copied, op->operands.count - sizes - copied));
}

static bool print_alloc_tensor(Printer *printer, const Op *op) {
  TRY(!attr_dims(print_take_attr(printer, op, SEGMENTS)).at[2]);
  return print_syntax(printer, op,
                      copies(op) ? "() copy({%}){attrs} : {result}" : "({%*}){attrs} : {result}");
}

static bool shape_alloc_tensor(Check *check, const Op *op) {
  TRY(result_type(op, 0) && check_kind(check, op->results.at[0], TYPE_TENSOR, NULL));
  int sizes = copies(op) ? 0 : count_dynamic(result_type(op, 0)->shape),
      hints = op->operands.count > sizes + copies(op);
  return check_operand_count(check, sizes + copies(op) + hints, NULL) &&
         check_segments(check, DIMS(sizes, copies(op), hints)) &&
         check_indices(check, values_slice(op->operands, copies(op), op->operands.count)) &&
         (!copies(op) || check_result_exactly(check, 0, operand_type(op, 0)));
}

static bool generate_alloc_tensor(Gen *gen, Op *op) {
  if (gen_percent(gen, 70)) {
    gen_result(gen, op, gen_tensor_operand(gen, op, (Want){0})->type);
  } else {
    Mixed sizes = gen_sizes(gen, gen_below(gen, 3));
    op_add_mixed(gen->module, op, NULL, &sizes);
    gen_result(gen, op, type_tensor(gen->arena, gen_elem(gen, CLASS_ARITH), sizes.numbers));
  }
  op_set_segments(gen->module, op, DIMS(op->operands.count - copies(op), copies(op), 0));
  return true;
}

static void evaluate_alloc_tensor(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  out[0] = copies(op) ? eval_copy(eval, in[0])
                      : eval_filled(eval, eval_sized_type(eval, op, in), FRESH_LANE);
}

static Value *reify_alloc_tensor(Builder *builder, const Op *op, int result, int dim) {
  if (copies(op))
    return build_size(builder, op->operands.at[0], dim);
  Mixed sizes = mixed_from_operands(op, 0, result_type(op, result)->shape);
  return mixed_build(builder, &sizes, dim);
}

static bool generate_dealloc_tensor(Gen *gen, Op *op) {
  Op *maker = op_new_named(gen->module, "bufferization.alloc_tensor");
  op_set_segments(gen->module, maker, DIMS(0, 0, 0));
  op_add_operand(gen->module, op,
                 build_finish(&gen->place.builder, maker,
                              gen_type(gen, (Want){TYPE_TENSOR, .is_static = true})));
  return true;
}

static bool shape_materialize(Check *check, const Op *op) {
  const Value *destination = op->operands.at[1];
  bool is_tensor = destination->type->kind == TYPE_TENSOR;
  REQUIRE(op->results.count == is_tensor, DIAG_OPERAND_COUNT, NULL,
          "expected a result for a tensor, and none for a memref");
  return check_kind(check, op->operands.at[0], TYPE_TENSOR, NULL) &&
         check_same_contents(check, op->operands.at[0], destination) &&
         (is_tensor ? check_result_exactly(check, 0, destination->type)
                    : check_ranked(check, destination));
}

static bool generate_materialize(Gen *gen, Op *op) {
  Value *source = gen_tensor_operand(gen, op, (Want){0});
  Mixed sizes = mixed_shape_of(&gen->place.builder, source);
  op_add_operand(gen->module, op, gen_sized_tensor(gen, source->type->elem, &sizes, true));
  gen_result(gen, op, operand_type(op, 1));
  return true;
}

static bool generate_materialize_on_buffers(Gen *gen, Op *op) {
  const Type *type =
      gen_tensor_operand(gen, op,
                         (Want){.classes = CLASS_ARITH, .is_static = true, .nonempty = true})
          ->type;
  gen_buffer_operand(gen, op, (BufferWant){&type->elem, .shape = &type->shape});
  op_set_attr(gen->module, op, "writable", attr_unit(gen->arena));
  return true;
}

static void evaluate_materialize(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  if (!dims_equal(type_contents(eval->arena, in[1]->type)->shape, in[0]->type->shape))
    eval_stop(eval, DIAG_UNDEFINED, "the source and the destination differ in shape");
  if (op->results.count)
    out[0] = eval_copy(eval, in[0]);
  else
    eval_overwrite(eval, in[1], in[0]);
}

// clone and dealloc

static bool shape_clone(Check *check, const Op *op) {
  return check_same_elements(check, op->operands.at[0], op->results.at[0]) &&
         check_same_contents(check, op->operands.at[0], op->results.at[0]);
}

// It may alias its source, so neither may be written afterwards.
static bool generate_clone(Gen *gen, Op *op) {
  const Type *type = gen_buffer_type(gen, (BufferWant){0});
  op_add_operand(gen->module, op, gen_private_buffer(gen, type));
  return gen_read_by_copy(gen, op, type);
}

static void evaluate_clone(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  out[0] = eval_allocate_holding(eval, result_type(op, 0), HOME_HEAP, eval_contents(eval, in[0]));
  in[0]->view->allocation->is_shared = out[0]->view->allocation->is_shared = true;
}

// The operands are the buffers, a condition for each, and those that are retained.
static int freed_count(const Op *op) { return (op->operands.count - op->results.count) / 2; }

static void read_dealloc(Reader *reader, Op *op) {
  if (try_literal(reader, "("))
    read_syntax(reader, op, "{%*} : {types}) if ({%*})");
  int freed = op->operands.count / 2;
  if (try_literal(reader, "retain (")) {
    for (int left = read_operands(reader, op); left > 0; left--)
      op_add_result(reader->module, op, type_scalar(reader->arena, ELEM_BOOL));
    read_literal(reader, ":");
    read_types(reader);
    read_literal(reader, ")");
  }
  read_attr_dict(reader, op);
  op_set_segments(reader->module, op, DIMS(freed, freed, op->results.count));
}

static bool print_dealloc(Printer *printer, const Op *op) {
  static const char *const openings[] = {" (", " if (", " retain ("};
  print_take_attr(printer, op, SEGMENTS);
  for (int i = 0; i < 3; i++) {
    Values group = values_slice(op->operands, i * freed_count(op),
                                i < 2 ? (i + 1) * freed_count(op) : op->operands.count);
    if (!group.count)
      continue;
    print_text(printer, openings[i]);
    print_values(printer, group);
    print_text(printer, i == 1 ? "" : " : ");
    print_value_types(printer, i == 1 ? (Values){0} : group);
    print_text(printer, ")");
  }
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_dealloc(Check *check, const Op *op) {
  int freed = freed_count(op);
  TRY(check_segments(check, DIMS(freed, freed, op->results.count)) &&
      check_operand_count(check, 2 * (freed > 0 ? freed : 0) + op->results.count, NULL));
  const Type *flag = type_scalar(check->arena, ELEM_BOOL);
  for (int i = 0; i < op->operands.count; i++)
    TRY(i >= freed && i < 2 * freed ? check_equal(check, op->operands.at[i], flag, NULL)
                                    : check_buffer(check, op->operands.at[i]));
  for (int i = 0; i < op->results.count; i++)
    TRY(check_result_exactly(check, i, flag));
  return true;
}

static bool generate_dealloc(Gen *gen, Op *op) {
  Values retained = {0};
  for (int i = gen_below(gen, 3); i > 0; i--)
    values_push(gen->arena, &retained, gen_buffer(gen, (BufferWant){0}));
  for (int i = gen_between(gen, 1, 2); i > 0; i--) {
    Value *buffer = gen_allocation_to_free(gen);
    buffer = buffer ? buffer
             : op->operands.count
                 ? op->operands.at[0]
                 : gen_allocated(gen, "memref.alloc", gen_buffer_type(gen, (BufferWant){0}));
    op_add_operand(gen->module, op, buffer);
  }
  int freed = op->operands.count;
  for (int i = 0; i < freed; i++)
    gen_operand_of(gen, op, type_scalar(gen->arena, ELEM_BOOL));
  op_add_operands(gen->module, op, retained);
  op_set_segments(gen->module, op, DIMS(freed, freed, retained.count));
  gen_inferred_results(gen, op, retained.count);
  return true;
}

static bool share_allocation(const Tensor *a, const Tensor *b) {
  return memref_is_usable(a) && memref_is_usable(b) && a->view->allocation == b->view->allocation;
}

static void evaluate_dealloc(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  int freed = freed_count(op);
  for (int i = 0; i < op->results.count; i++)
    eval_result(eval, op, i, out);
  for (int i = 0; i < freed; i++) {
    bool is_owned = eval_decide(eval, in[freed + i], 0), frees = is_owned;
    for (int j = 0; j < i; j++)
      frees &= !(share_allocation(in[i], in[j]) && in[freed + j]->lanes[0].bits);
    for (int j = 0; j < op->results.count; j++) {
      bool is_retained = share_allocation(in[i], in[freed + freed + j]);
      out[j]->lanes[0].bits |= is_retained && is_owned;
      frees &= !is_retained;
    }
    if (frees)
      eval_free(eval, in[i]);
  }
}

#define CAST_SYNTAX "{attrs} : {type0} to {result}"
#define TO_BUFFER_ROW(op_name)                                                                     \
  BUFFER_ROW(op_name, 0),                                                                          \
      .operands = 1, .results = 1, .attrs = ATTRS({"read_only", SPEC_UNIT, OPTIONAL}),             \
      .read = read_to_buffer, .shape = shape_to_buffer, .evaluate = evaluate_to_buffer
#define PROMISES                                                                                   \
  .attrs = ATTRS({"restrict", SPEC_UNIT, OPTIONAL}, {"writable", SPEC_UNIT, OPTIONAL})
#define PROMISE_SYNTAX "{if} restrict{$restrict}{end}{if} writable{$writable}{end}"

static const OpRow rows[] = {
    {BUFFER_ROW("bufferization.to_tensor", 0), .operands = 1, .results = 1, PROMISES,
     .syntax = " {%}" PROMISE_SYNTAX CAST_SYNTAX, .read = read_to_tensor,
     BUFFER_RULES(to_tensor, 3)},
    {TO_BUFFER_ROW("bufferization.to_buffer"),
     .syntax = " {%}{if} read_only{$read_only}{end}" CAST_SYNTAX,
     .generate_on_buffers = generate_to_buffer, .weight = 3},
    // Its name before MLIR 21.
    {TO_BUFFER_ROW("bufferization.to_memref")},
    {BUFFER_ROW("bufferization.alloc_tensor", 0), .operands = AT_LEAST(0), .results = 1,
     .read = read_alloc_tensor, .print = print_alloc_tensor, .shape = shape_alloc_tensor,
     .generate = generate_alloc_tensor, .weight = 4, .evaluate = evaluate_alloc_tensor,
     .reify = reify_alloc_tensor},
    {BUFFER_ROW("bufferization.dealloc_tensor", OP_EFFECTS), .operands = 1, .kinds = TYPE_TENSOR,
     .syntax = " {%}{attrs} : {type0}", .generate_on_buffers = generate_dealloc_tensor, .weight = 1,
     .evaluate = evaluate_nothing},
    {BUFFER_ROW("bufferization.materialize_in_destination", 0), .operands = 2,
     .results = AT_LEAST(0), PROMISES,
     .syntax = " {%} in" PROMISE_SYNTAX " {%}{attrs} : {signature}", .shape = shape_materialize,
     .generate = generate_materialize, .generate_on_buffers = generate_materialize_on_buffers,
     .weight = 4, .evaluate = evaluate_materialize, .reify = reify_like_destination},
    {BUFFER_ROW("bufferization.clone", OP_EFFECTS), .operands = 1, .results = 1,
     .syntax = " {%}" CAST_SYNTAX, BUFFER_RULES(clone, 2)},
    {BUFFER_ROW("bufferization.dealloc", OP_EFFECTS), .operands = AT_LEAST(0),
     .results = AT_LEAST(0), .read = read_dealloc, .print = print_dealloc,
     BUFFER_RULES(dealloc, 3)},
};

DEFINE_FAMILY(bufferization);
