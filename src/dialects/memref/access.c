// Ops that read and write buffers, or ask for their sizes.
#include "dialects/memref/buffers.h"
#include "dialects/memref/rules.h"
#include "dialects/memref/subscripts.h"
#include "dialects/tensor/generate.h"
#include "dialects/vector/common.h"

// load, store and prefetch

static void gen_access(Gen *gen, Op *op, Value *buffer) {
  op_add_operand(gen->module, op, buffer);
  // The same element as just before, so that a store can be forwarded or be dead.
  const Builder *builder = &gen->place.builder;
  const Op *last = builder->before ? builder->before->previous : builder->block->last;
  if (op_is(last, "memref.store") && last->operands.at[1] == buffer && gen_percent(gen, 50))
    op_add_operands(gen->module, op, values_slice(last->operands, 2, last->operands.count));
  else
    gen_indices(gen, op, least_sizes(buffer));
}

static bool shape_load(Check *check, const Op *op) {
  return check_subscripted(check, 0, 0) &&
         check_result_exactly(check, 0, memref_element(check->arena, operand_type(op, 0)));
}

// A small slot on the stack that is only loaded and stored, in branches and loops too, which passes
// turn into values.
static void gen_variable(Gen *gen, Op *load) {
  const Type *type =
      gen_buffer_type(gen, (BufferWant){.shape = gen_percent(gen, 50) ? &DIMS(2) : &(Dims){0}});
  Value *slot = gen_allocated(gen, "memref.alloca", type);
  for (int i = 0, stores = gen_between(gen, 1, 3); i < stores; i++) {
    Op *guard = i && gen_allows(gen, "scf.if") && gen_percent(gen, 40)
                    ? build_start(&gen->place.builder, "scf.if",
                                  VALUES(gen_value(gen, type_scalar(gen->arena, ELEM_BOOL))))
                    : NULL;
    GenPlace outer = guard ? gen_enter_region(gen, guard, (Types){0}, false) : gen->place;
    Op *store = build_start(&gen->place.builder, "memref.store",
                            VALUES(gen_value(gen, type_scalar(gen->arena, type->elem)), slot));
    if (type_rank(type))
      op_add_operand(gen->module, store, gen_index(gen, i % 2));
    op_insert(gen->place.builder.block, gen->place.builder.before, store);
    if (!guard)
      continue;
    gen_leave_region(gen, outer, (Values){0});
    PUSH(gen->arena, guard->regions, guard->region_count, NULL);
    op_insert(gen->place.builder.block, gen->place.builder.before, guard);
  }
  op_add_operand(gen->module, load, slot);
  if (type_rank(type))
    op_add_operand(gen->module, load, gen_index(gen, gen_percent(gen, 25)));
}

static bool generate_load(Gen *gen, Op *op) {
  if (gen_allows(gen, "memref.store") && gen_allows(gen, "memref.alloca") && gen_percent(gen, 20))
    gen_variable(gen, op);
  else
    gen_access(gen, op, gen_buffer(gen, (BufferWant){.is_only_read = true, .may_have_map = true}));
  return true;
}

static void evaluate_load(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)op;
  out[0] = eval_load_element(eval, in[0], eval_subscripts(eval, in));
}

static bool shape_store(Check *check, const Op *op) {
  return check_subscripted(check, 1, 0) &&
         check_element_of(check, op->operands.at[0], operand_type(op, 1));
}

static bool generate_store(Gen *gen, Op *op) {
  Value *buffer = gen_buffer(gen, (BufferWant){.may_have_map = true});
  gen_operand_of(gen, op, type_scalar(gen->arena, buffer->type->elem));
  gen_access(gen, op, buffer);
  return true;
}

static void evaluate_store(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)op, (void)out;
  eval_store_element(eval, in[1], eval_subscripts(eval, in + 1), in[0]);
}

static void read_prefetch(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}[{%*}]");
  read_prefetch_hints(reader, op);
}

static bool print_prefetch(Printer *printer, const Op *op) {
  return print_syntax(printer, op, " {%}[{%*}]") && print_prefetch_hints(printer, op);
}

static bool shape_prefetch(Check *check, const Op *op) {
  (void)op;
  return check_subscripted(check, 0, 0);
}

static bool generate_prefetch(Gen *gen, Op *op) {
  gen_access(gen, op, gen_buffer(gen, (BufferWant){0}));
  gen_prefetch_hints(gen, op);
  return true;
}

// copy

static bool shape_copy(Check *check, const Op *op) {
  return check_same_elements(check, op->operands.at[0], op->operands.at[1]) &&
         check_same_contents(check, op->operands.at[0], op->operands.at[1]);
}

static bool generate_copy(Gen *gen, Op *op) {
  bool starts_at_target = gen_percent(gen, 50);
  Value *first =
      gen_buffer(gen, (BufferWant){.has_known_sizes = true, .is_only_read = !starts_at_target});
  Dims shape = known_sizes(first);
  Value *second = starts_at_target && gen_percent(gen, 4)
                      ? first
                      : gen_buffer(gen, (BufferWant){&first->type->elem, .shape = &shape,
                                                     .apart_from = VALUES(first),
                                                     .is_only_read = starts_at_target});
  op_add_operands(gen->module, op,
                  starts_at_target ? VALUES(second, first) : VALUES(first, second));
  return true;
}

static void evaluate_copy(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)op, (void)out;
  const Tensor *contents = eval_contents(eval, in[0]);
  eval_view(eval, in[1]);
  eval->outcome->wrong_size = !dims_equal(in[0]->type->shape, in[1]->type->shape);
  if (eval->outcome->wrong_size)
    eval_stop(eval, DIAG_UNDEFINED, "it copies a %s to a %s", type_text(eval->arena, in[0]->type),
              type_text(eval->arena, in[1]->type));
  if (memrefs_are_same(in[0], in[1]))
    return;
  // The order in which it copies is open.
  eval->outcome->undecided |= !eval->options.is_output && eval_memrefs_overlap(eval, in[0], in[1]);
  eval_overwrite(eval, in[1], contents);
}

// dma_start and dma_wait. A transfer is done as soon as it starts.

// Of the source, the destination, the count and the tag among the operands, and then of the stride.
static Dims transfer_parts(const Op *op) {
  Dims parts = DIMS(0);
  for (int part = 0, at = 0; part < 4 && at < op->operands.count; part++)
    dims_push(&parts, at += 1 + type_rank(operand_type(op, at)));
  return parts;
}

static void read_dma_start(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}[{%*}], {%}[{%*}], {%}, {%}[{%*}]{if}, {%*}{end}{attrs} :");
  read_types(reader);
}

static bool print_dma_start(Printer *printer, const Op *op) {
  Dims parts = transfer_parts(op);
  for (int i = 0; i < 4; i++) {
    print_syntax(printer, op, i ? ", {%}" : " {%}");
    print_text(printer, i == 2 ? "" : "[");
    print_values(printer, values_slice(op->operands, (int)parts.at[i] + 1, (int)parts.at[i + 1]));
    print_text(printer, i == 2 ? "" : "]");
    printer->progress.operands = (int)parts.at[i + 1];
  }
  print_syntax(printer, op, "{if}, {%*}{end}{attrs} : ");
  print_value_types(printer, VALUES(op->operands.at[0], op->operands.at[parts.at[1]],
                                    op->operands.at[parts.at[3]]));
  return true;
}

static bool shape_dma_start(Check *check, const Op *op) {
  Dims parts = transfer_parts(op);
  REQUIRE(parts.count == 5 &&
              (op->operands.count == parts.at[4] || op->operands.count == parts.at[4] + 2),
          DIAG_OPERAND_COUNT, NULL,
          "expected a source, a destination, a count and a tag, got %d operands",
          op->operands.count);
  for (int i = 0; i < op->operands.count; i++) {
    bool is_buffer = i == 0 || i == parts.at[1] || i == parts.at[3];
    TRY(is_buffer ? check_ranked(check, op->operands.at[i])
                  : check_indices(check, values_slice(op->operands, i, i + 1)));
  }
  return check_same_elements(check, op->operands.at[0], op->operands.at[parts.at[1]]);
}

static void evaluate_dma_start(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  (void)out;
  Dims parts = transfer_parts(op);
  const Tensor *const *target = in + parts.at[1];
  Dims from = eval_subscripts(eval, in), to = eval_subscripts(eval, target);
  if (op->operands.count > parts.at[4] || from.count != 1 || to.count != 1)
    eval_stop(eval, DIAG_UNSUPPORTED, "only a transfer of one dimension and no stride is run");
  for (int64_t left = eval_decide(eval, in[parts.at[2]], 0); left > 0;
       left--, from.at[0]++, to.at[0]++)
    eval_store_element(eval, target[0], to, eval_load_element(eval, in[0], from));
}

static bool shape_dma_wait(Check *check, const Op *op) {
  return check_subscripted(check, 0, 1) &&
         check_indices(check, values_slice(op->operands, 1, op->operands.count));
}

static void read_dma_wait(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}[{%*}], {%}{attrs} : {type0}");
}

static bool print_dma_wait(Printer *printer, const Op *op) {
  return print_indexed(printer, op, "], {%}{attrs} : {type0}");
}

static bool generate_dma_wait(Gen *gen, Op *op) {
  BufferWant want = {.shape = &DIMS(gen_between(gen, 2, 6)), .has_unit_stride = true};
  Value *source = gen_buffer(gen, want), *zero = gen_index(gen, 0);
  want.elem = &source->type->elem;
  want.apart_from = VALUES(source);
  Value *target = gen_buffer(gen, want),
        *count = gen_index(gen, gen_between(gen, 1, want.shape->at[0]));
  Value *tag =
      gen_allocated(gen, "memref.alloc", type_new(gen->arena, TYPE_MEMREF, ELEM_I(32), DIMS(1)));
  Builder *builder = &gen->place.builder;
  op_insert(builder->block, builder->before,
            build_start(builder, "memref.dma_start",
                        VALUES(source, zero, target, zero, count, tag, zero)));
  op_add_operands(gen->module, op, VALUES(tag, zero, count));
  return true;
}

// dim and rank

static bool shape_dim(Check *check, const Op *op) {
  return check_buffer(check, op->operands.at[0]) &&
         check_indices(check, values_slice(op->operands, 1, op->operands.count)) &&
         check_result_exactly(check, 0, type_scalar(check->arena, ELEM_IDX));
}

static bool generate_dim(Gen *gen, Op *op) {
  Value *buffer = gen_buffer_operand(gen, op, (BufferWant){.min_rank = 1, .is_only_read = true});
  if (op->row->operands == 2)
    op_add_operand(gen->module, op, gen_index(gen, gen_below(gen, type_rank(buffer->type))));
  return true;
}

static void evaluate_dim(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims shape = in[0]->type->shape;
  int64_t dim = op->operands.count == 2 ? eval_decide(eval, in[1], 0) : 0;
  if (op->operands.count == 2 && (dim < 0 || dim >= shape.count))
    eval_stop(eval, DIAG_UNDEFINED, "the dimension %" PRId64 " is out of bounds", dim);
  Lane size = {(uint64_t)(op->operands.count == 2 ? shape.at[dim] : shape.count)};
  out[0] = eval_filled(eval, result_type(op, 0),
                       lane_degrade(size, memref_is_usable(in[0]) ? LANE_EXACT : LANE_POISON));
}

static const OpRow rows[] = {
    {BUFFER_ROW("memref.load", 0), .operands = AT_LEAST(1), .results = 1,
     .syntax = " {%}[{%*}]{attrs} : {type0}{infer}", BUFFER_RULES(load, 18)},
    {BUFFER_ROW("memref.store", 0), .operands = AT_LEAST(2),
     .syntax = " {%}, {%}[{%*}]{attrs} : {type1}", BUFFER_RULES(store, 18)},
    {BUFFER_ROW("memref.prefetch", 0), .operands = AT_LEAST(1), .attrs = ATTRS(PREFETCH_SPECS),
     .read = read_prefetch, .print = print_prefetch, .shape = shape_prefetch,
     .generate_on_buffers = generate_prefetch, .weight = 1, .evaluate = evaluate_nothing},
    {BUFFER_ROW("memref.copy", 0), .operands = 2, .syntax = " {%}, {%}{attrs} : {type0} to {type1}",
     BUFFER_RULES(copy, 12)},
    {BUFFER_ROW("memref.dma_start", 0), .operands = AT_LEAST(4), .read = read_dma_start,
     .print = print_dma_start, .shape = shape_dma_start, .evaluate = evaluate_dma_start},
    {BUFFER_ROW("memref.dma_wait", 0), .operands = AT_LEAST(2), .read = read_dma_wait,
     .print = print_dma_wait, .shape = shape_dma_wait, .generate_on_buffers = generate_dma_wait,
     .weight = 1, .evaluate = evaluate_nothing},
    {BUFFER_ROW("memref.dim", 0), .operands = 2, .results = 1,
     .syntax = "{attrs} {%}, {%} : {type0}{infer}", BUFFER_RULES(dim, 4)},
    {BUFFER_ROW("memref.rank", 0), .operands = 1, .results = 1,
     .syntax = " {%}{attrs} : {type0}{infer}", BUFFER_RULES(dim, 1)},
};

DEFINE_FAMILY(memref_access);
