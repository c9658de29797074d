// Vector ops that read and write tensors and buffers alike. Either is called the tensor here.
#include "dialects/common/flow.h"
#include "dialects/common/mixed.h"
#include "dialects/memref/buffers.h"
#include "dialects/vector/gather.h"
#include "eval/memory.h"
#include "text/affine_map.h"

typedef struct {
  Value *tensor;
  Values indices;
  const Type *vector;
  Dims map;       // for each vector dimension, the tensor's, or AFFINE_ZERO to broadcast
  Dims in_bounds; // for each vector dimension
  Value *mask;    // or NULL
} Transfer;

static bool is_write(const Op *op) { return op_is(op, "vector.transfer_write"); }
// The position of the tensor among the operands. A write's vector comes before it.
static int tensor_operand(const Op *op) { return is_write(op); }
// Beside its indices and its mask, a read has a tensor and a padding, and a write likewise two.
enum { FIXED_OPERANDS = 2 };

static Dims transfer_segments(const Op *op, int index_count) {
  bool masked = op->operands.count > FIXED_OPERANDS + index_count;
  return is_write(op) ? DIMS(1, 1, index_count, masked) : DIMS(1, index_count, 1, masked);
}

// The op has the right number of operands and a result type. A malformed map is AFFINE_COMPOUND.
static Transfer transfer_of(Arena *arena, const Op *op) {
  int first = tensor_operand(op) + 1, rank = type_rank(operand_type(op, first - 1));
  AffineMap map;
  bool parsed = affine_map_parse(arena, op_attr(op, "permutation_map"), &map) &&
                map.dim_count == rank && !map.symbol_count;
  return (Transfer){
      op->operands.at[first - 1],
      values_slice(op->operands, first, first + rank),
      is_write(op) ? operand_type(op, 0) : result_type(op, 0),
      parsed ? affine_map_dims(&map) : DIMS(AFFINE_COMPOUND),
      op_dims(op, "in_bounds"),
      op->operands.count > FIXED_OPERANDS + rank ? op->operands.at[FIXED_OPERANDS + rank] : NULL};
}

// The vector dimensions that are not broadcast, in the order of the tensor's.
static Dims masked_dims(const Transfer *transfer) {
  Dims dims = {0};
  for (int i = 0; i < type_rank(transfer->tensor->type); i++)
    if (dims_contain(transfer->map, i))
      dims_push(&dims, dims_find(transfer->map, i));
  return dims;
}

static const Type *mask_type_of(Arena *arena, const Transfer *transfer) {
  Dims dims = masked_dims(transfer);
  return dims.count ? type_with_elem(arena, vector_pick(arena, transfer->vector, dims), ELEM_BOOL)
                    : type_vector(arena, ELEM_BOOL, DIMS(1), 0);
}

static const Type *transfer_mask_type(Arena *arena, const Op *op) {
  Transfer transfer = transfer_of(arena, op);
  return mask_type_of(arena, &transfer);
}

static const Attr *attr_bool_list(Arena *arena, Dims flags) {
  const Attr **items = NEW_ARRAY(arena, const Attr *, flags.count);
  for (int i = 0; i < flags.count; i++)
    items[i] = attr_bool(arena, flags.at[i]);
  return attr_list(arena, items, flags.count);
}

// The tensor's last dimensions. A vector with more broadcasts in its first ones.
static Dims minor_identity(int tensor_rank, int vector_rank) {
  Dims map = {0};
  for (int dim = tensor_rank - vector_rank; dim < tensor_rank; dim++)
    dims_push(&map, dim < 0 ? AFFINE_ZERO : dim);
  return map;
}

static void read_transfer(Reader *reader, Op *op) {
  read_syntax(reader, op, is_write(op) ? "{%}, {%}[{%*}]" : "{%}[{%*}]");
  int index_count = op->operands.count - tensor_operand(op) - 1;
  read_syntax(reader, op,
              is_write(op) ? "{if}, {%}{end}{attrs} : {type0}, {type1}"
                           : ", {%*}{attrs} : {type0}, {result}");
  if (is_write(op)) {
    const Type *base = operand_type(op, 1);
    if (base->kind == TYPE_OPAQUE ? text_starts_with(base->spelling, "tensor")
                                  : base->kind != TYPE_MEMREF)
      op_add_result(reader->module, op, base);
  }
  int rank = type_rank(is_write(op) ? operand_type(op, 0) : result_type(op, 0));
  if (!op_attr(op, "permutation_map"))
    op_set_attr(
        reader->module, op, "permutation_map",
        affine_map_from_dims(reader->arena, index_count, minor_identity(index_count, rank)));
  if (!op_attr(op, "in_bounds"))
    op_set_attr(reader->module, op, "in_bounds",
                attr_bool_list(reader->arena, dims_filled(rank, 0)));
  op_set_segments(reader->module, op, transfer_segments(op, index_count));
}

static bool print_transfer(Printer *printer, const Op *op) {
  print_take_attr(printer, op, SEGMENTS);
  if (!is_write(op))
    return print_indexed(printer, op, "], {%*}{attrs} : {type0}, {result}");
  print_syntax(printer, op, " {%},");
  return print_indexed(printer, op, "]{if}, {%}{end}{attrs} : {type0}, {type1}");
}

static bool check_transfer_map(Check *check, const Transfer *transfer) {
  int rank = type_rank(transfer->vector), tensor_rank = type_rank(transfer->tensor->type);
  bool may_broadcast =
      !is_write(check->op) || (!tensor_rank && dims_product(transfer->vector->shape) == 1);
  bool fits = transfer->map.count == rank;
  for (int i = 0; fits && i < rank; i++) {
    int64_t dim = transfer->map.at[i];
    fits = dim == AFFINE_ZERO ? may_broadcast : dim >= 0 && dims_find(transfer->map, dim) == i;
  }
  REQUIRE(fits, DIAG_INVALID_ATTRIBUTE, NULL,
          "permutation_map: expected a projected permutation from %d dimensions to %d, got %s",
          tensor_rank, rank, attr_text(check->arena, op_attr(check->op, "permutation_map")));
  return check_count(check, "in_bounds", transfer->in_bounds, rank, NULL);
}

static bool check_transfer(Check *check, const Op *op, const Value *vector) {
  const Value *tensor = op->operands.at[tensor_operand(op)];
  TRY(check_indexed(check, tensor) && check_vector(check, vector, 0));
  int rank = type_rank(tensor->type), unmasked = FIXED_OPERANDS + rank;
  TRY(op->operands.count == unmasked + 1 || check_operand_count(check, unmasked, NULL));
  TRY(check_segments(check, transfer_segments(op, rank)));
  Transfer transfer = transfer_of(check->arena, op);
  TRY(check_indices(check, transfer.indices) && check_transfer_map(check, &transfer));
  REQUIRE(elem_equal(vector->type->elem, tensor->type->elem), DIAG_UNSUPPORTED, NULL,
          "hlofuzz knows transfers of one element type only");
  return !transfer.mask ||
         check_equal(check, transfer.mask, mask_type_of(check->arena, &transfer), NULL);
}

static int padding_operand(const Op *op) { return 1 + type_rank(operand_type(op, 0)); }

static bool shape_transfer_read(Check *check, const Op *op) {
  return result_type(op, 0) && check_transfer(check, op, op->results.at[0]) &&
         check_equal(check, op->operands.at[padding_operand(op)],
                     type_scalar(check->arena, operand_type(op, 0)->elem), NULL);
}

static bool shape_transfer_write(Check *check, const Op *op) {
  return check_transfer(check, op, op->operands.at[0]) && check_written_result(check, 1);
}

// Draws the indices, and promises no more about bounds than holds.
static void gen_placement(Gen *gen, Transfer *transfer) {
  const Type *tensor = transfer->tensor->type, *vector = transfer->vector;
  if (tensor->kind == TYPE_MEMREF)
    tensor = type_tensor(gen->arena, tensor->elem, least_sizes(transfer->tensor));
  int promise_percent = gen_percent(gen, 50) ? 100 : 40;
  transfer->indices = (Values){0};
  transfer->in_bounds = dims_filled(type_rank(vector), 1);
  for (int i = 0; i < type_rank(tensor); i++) {
    int64_t size = tensor->shape.at[i] == DYNAMIC ? 0 : tensor->shape.at[i];
    int dim = dims_find(transfer->map, i);
    int64_t end = dim < 0 ? size : size - vector->shape.at[dim] + 1;
    if (dim >= 0) {
      bool fits = end > 0 && !dim_is_scalable(vector, dim) && gen_percent(gen, 85);
      transfer->in_bounds.at[dim] = fits && gen_percent(gen, promise_percent);
      end = fits ? end : size + 2;
    }
    values_push(gen->arena, &transfer->indices, gen_start_index(gen, end));
  }
  if (gen_percent(gen, 25))
    transfer->mask = gen_mask(gen, mask_type_of(gen->arena, transfer));
}

static Dims gen_transfer_map(Gen *gen, int tensor_rank, int rank) {
  return gen_percent(gen, 60) ? minor_identity(tensor_rank, rank)
                              : gen_subset(gen, tensor_rank, rank, false);
}

static Transfer gen_transfer_for_tensor(Gen *gen, Value *tensor) {
  const Type *type = tensor->type;
  int rank = gen_percent(gen, 55) ? type_rank(type) : gen_between(gen, 0, type_rank(type));
  Transfer transfer = {tensor, .vector = gen_vector_type(gen, type->elem, rank),
                       .map = gen_transfer_map(gen, type_rank(type), rank)};
  int whole_percent = gen_percent(gen, 40) ? 100 : 40;
  for (int i = 0; i < rank; i++) {
    int64_t size = type->shape.at[transfer.map.at[i]];
    if (size != DYNAMIC && gen_percent(gen, whole_percent))
      transfer.vector = vector_resized(gen->arena, transfer.vector, i, size);
  }
  gen_placement(gen, &transfer);
  return transfer;
}

static Transfer gen_transfer_for_vector(Gen *gen, const Type *vector) {
  int rank = type_rank(vector);
  Dims shape = gen_vector_type(gen, vector->elem, rank + gen_percent(gen, 30))->shape;
  Transfer transfer = {.vector = vector, .map = gen_transfer_map(gen, shape.count, rank)};
  for (int i = 0; i < rank; i++)
    if (gen_percent(gen, 85))
      shape.at[transfer.map.at[i]] = vector->shape.at[i] + (gen_percent(gen, 30) ? 2 : 0);
  transfer.tensor = gen_value(gen, type_tensor(gen->arena, vector->elem, shape));
  gen_placement(gen, &transfer);
  return transfer;
}

// The transfer of an earlier op, on a tensor of the same size, now and then moved or unmasked.
static Transfer gen_transfer_like(Gen *gen, const Op *earlier, Value *tensor) {
  Transfer transfer = transfer_of(gen->arena, earlier);
  transfer.tensor = tensor;
  if (gen_percent(gen, 30))
    transfer.mask = NULL;
  if (gen_percent(gen, 25))
    gen_placement(gen, &transfer);
  return transfer;
}

static Transfer gen_transfer_on_recent_tensor(Gen *gen) {
  Value *tensor = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_ARITH, .nonempty = true});
  return is_write(tensor->op) && gen_percent(gen, 70) ? gen_transfer_like(gen, tensor->op, tensor)
                                                      : gen_transfer_for_tensor(gen, tensor);
}

// Adds broadcast dimensions and permutes the vector's, which leaves the mask as it is.
static void gen_rearranged(Gen *gen, Transfer *transfer) {
  int added = gen_below(gen, 3);
  const Type *leading = gen_vector_type(gen, transfer->vector->elem, added);
  Dims order = gen_permutation(gen, added + transfer->map.count);
  transfer->vector =
      vector_pick(gen->arena, vector_join(gen->arena, leading, transfer->vector), order);
  transfer->map = dims_pick(dims_concat(dims_filled(added, AFFINE_ZERO), transfer->map), order);
  transfer->in_bounds =
      dims_pick(dims_concat(dims_filled(added, gen_percent(gen, 75)), transfer->in_bounds), order);
}

// `padding` is NULL for a write, which has its vector already.
static void fill_transfer(Gen *gen, Op *op, const Transfer *transfer, Value *padding) {
  int rank = transfer->indices.count;
  op_add_operand(gen->module, op, transfer->tensor);
  op_add_operands(gen->module, op, transfer->indices);
  if (padding)
    op_add_operand(gen->module, op, padding);
  if (transfer->mask)
    op_add_operand(gen->module, op, transfer->mask);
  op_set_attr(gen->module, op, "in_bounds", attr_bool_list(gen->arena, transfer->in_bounds));
  op_set_attr(gen->module, op, "permutation_map",
              affine_map_from_dims(gen->arena, rank, transfer->map));
  op_set_segments(gen->module, op, transfer_segments(op, rank));
  if (padding || transfer->tensor->type->kind == TYPE_TENSOR)
    gen_result(gen, op, padding ? transfer->vector : NULL);
}

static bool generate_transfer_read(Gen *gen, Op *op) {
  if (gen_percent(gen, 20))
    gen_named(gen, "vector.transfer_write");
  Transfer transfer = gen_transfer_on_recent_tensor(gen);
  if (gen_percent(gen, 30))
    gen_rearranged(gen, &transfer);
  fill_transfer(gen, op, &transfer, gen_value(gen, type_scalar(gen->arena, transfer.vector->elem)));
  return true;
}

static Transfer gen_transfer_of_value(Gen *gen, const Value *vector) {
  const Op *source = gen_origin(vector);
  if (!op_is(source, "vector.transfer_read") || op_has_buffers(source) || gen_percent(gen, 30) ||
      dims_contain(transfer_of(gen->arena, source).map, AFFINE_ZERO))
    return gen_transfer_for_vector(gen, vector->type);
  Value *tensor = source->operands.at[0];
  return gen_transfer_like(gen, source,
                           gen_percent(gen, 60) ? tensor : gen_value(gen, tensor->type));
}

static bool generate_transfer_write(Gen *gen, Op *op) {
  Transfer transfer;
  if (gen_percent(gen, 50)) {
    transfer = gen_transfer_of_value(gen, gen_vector_operand(gen, op, (Want){.max_rank = 3}));
  } else {
    transfer = gen_transfer_on_recent_tensor(gen);
    gen_operand_of(gen, op, transfer.vector);
  }
  fill_transfer(gen, op, &transfer, NULL);
  return true;
}

// The newest transfer in this block that the op may repeat, or NULL.
static const Op *earlier_transfer(const Gen *gen, const Op *op) {
  const Builder *builder = &gen->place.builder;
  const Op *earlier = builder->before ? builder->before->previous : builder->block->last;
  while (earlier && !(is_write(earlier) || op_is(earlier, "vector.transfer_read")))
    earlier = earlier->previous;
  for (int i = 0; earlier && !op_has_opaque_type(earlier) && i < gen->place.pool.count; i++)
    if (op_has_buffers(earlier) &&
        gen->place.pool.at[i] == earlier->operands.at[tensor_operand(earlier)])
      return is_write(op) && dims_contain(transfer_of(gen->arena, earlier).map, AFFINE_ZERO)
                 ? NULL
                 : earlier;
  return NULL;
}

// Often of the same part as the one before, so that it is forwarded, dead or hoisted with it.
static bool generate_transfer_on_buffers(Gen *gen, Op *op) {
  if (gen_percent(gen, 35))
    gen_named_on_buffers(gen, is_write(op) && gen_percent(gen, 70) ? "vector.transfer_read"
                                                                   : "vector.transfer_write");
  const Op *earlier = gen_percent(gen, 60) ? earlier_transfer(gen, op) : NULL;
  if (earlier)
    gen_ops(gen, gen_below(gen, 2), OP_ELEMENTWISE);
  Transfer transfer =
      earlier ? gen_transfer_like(gen, earlier, earlier->operands.at[tensor_operand(earlier)])
              : gen_transfer_for_tensor(
                    gen, gen_buffer(gen, (BufferWant){.is_only_read = !is_write(op)}));
  if (is_write(op))
    op_add_operands(gen->module, op, gen_passed_as(gen, (Types){&transfer.vector, 1}));
  else if (gen_percent(gen, 25))
    gen_rearranged(gen, &transfer);
  fill_transfer(gen, op, &transfer,
                is_write(op) ? NULL
                             : gen_value(gen, type_scalar(gen->arena, transfer.vector->elem)));
  return true;
}

typedef struct {
  Transfer transfer;
  Dims start, masked_dims;
  const Tensor *masks[2]; // the op's own and the one around it, or NULL
} Access;

static Access eval_access(Eval *eval, const Op *op, const Tensor *const *in) {
  Transfer transfer = transfer_of(eval->arena, op);
  return (Access){
      transfer,
      eval_start_indices(eval, in + tensor_operand(op) + 1, transfer.indices.count),
      masked_dims(&transfer),
      {transfer.mask ? in[op->operands.count - 1] : NULL, eval_enclosing_mask(eval, op)}};
}

static bool access_is_enabled(Eval *eval, const Access *access, Dims index) {
  Dims mask_index = access->masked_dims.count ? dims_pick(index, access->masked_dims) : DIMS(0);
  for (int i = 0; i < COUNT_OF(access->masks); i++) {
    const Tensor *mask = access->masks[i];
    TRY(!mask || eval_lane_enabled(eval, mask, index_offset(&mask->type->shape, &mask_index)));
  }
  return true;
}

// Turns the index of a lane into the tensor's. False if it is masked off or past the end. A
// transfer may leave the tensor only upwards, and only along a dimension that is not `in_bounds`.
static bool locate_lane(Eval *eval, const Access *access, const Tensor *tensor, Dims *lane) {
  Dims index = *lane;
  bool skipped = !access_is_enabled(eval, access, index), breaks_promise = false;
  Dims at = access->start;
  for (int i = 0; i < at.count; i++) {
    int dim = dims_find(access->transfer.map, i);
    at.at[i] += dim < 0 ? 0 : index.at[dim];
    bool past_end = at.at[i] >= tensor->type->shape.at[i];
    bool promised = dim < 0 || access->transfer.in_bounds.at[dim];
    breaks_promise |= at.at[i] < 0 || (past_end && promised);
    skipped |= past_end && !promised;
  }
  if (breaks_promise && !skipped)
    eval_stop(eval, DIAG_UNDEFINED, "the index %s is out of bounds", dims_text(eval->arena, at));
  // Whether a promise holds for lanes that are never accessed is not documented. The vectorizer
  // takes it that it does not.
  eval->outcome->undecided |= breaks_promise && !eval->options.is_output;
  *lane = at;
  return !skipped;
}

static void evaluate_transfer_read(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  Access access = eval_access(eval, op, in);
  Tensor *vector = eval_result(eval, op, 0, out);
  FOR_EACH_INDEX (index, vector->type->shape) {
    Dims at = index;
    *tensor_at(vector, &index) = locate_lane(eval, &access, in[0], &at)
                                     ? eval_read(eval, in[0], &at)
                                     : in[padding_operand(op)]->lanes[0];
  }
}

static void evaluate_transfer_write(Eval *eval, const Op *op, const Tensor *const *in,
                                    const Tensor **out) {
  Access access = eval_access(eval, op, in);
  const Tensor *tensor = op->results.count ? eval_copy(eval, in[1]) : in[1];
  eval_spend(eval, in[0]->count);
  FOR_EACH_INDEX (index, in[0]->type->shape) {
    Dims at = index;
    if (locate_lane(eval, &access, tensor, &at))
      eval_write(eval, tensor, &at, *tensor_at(in[0], &index));
  }
  set_results(out, (Tensors){&tensor, op->results.count});
}

static Value *reify_transfer_write(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[1], dim);
}

#define TRANSFER_ROW(op_name)                                                                      \
  VECTOR_ROW(op_name),                                                                             \
      .traits = OP_MOVES_DATA | OP_TAKES_BUFFERS, .operands = AT_LEAST(FIXED_OPERANDS),            \
      .generate_on_buffers = generate_transfer_on_buffers,                                         \
      .attrs = ATTRS({"permutation_map", SPEC_ANY}, {"in_bounds", SPEC_INT_LIST}),                 \
      .read = read_transfer, .print = print_transfer, MASKED_BY(transfer_mask_type)

static const OpRow rows[] = {
    {TRANSFER_ROW("vector.transfer_read"), .results = 1, RULES(transfer_read, 30)},
    {TRANSFER_ROW("vector.transfer_write"), .results = AT_LEAST(0), .reify = reify_transfer_write,
     RULES(transfer_write, 30)},
    {VECTOR_ROW("vector.gather"), .traits = OP_MOVES_DATA | OP_TAKES_BUFFERS,
     .operands = AT_LEAST(1 + GATHER_VECTORS), .results = 1, .read = read_gather,
     .print = print_gather, MASKED_BY(gather_mask_type), RULES(gather, 6),
     .generate_on_buffers = generate_gather_on_buffers},
    {VECTOR_ROW("vector.scatter"), .traits = OP_MOVES_DATA | OP_TAKES_BUFFERS,
     .operands = AT_LEAST(1 + GATHER_VECTORS), .results = AT_LEAST(0), .read = read_gather,
     .print = print_gather, .shape = shape_gather, .generate = generate_gather,
     .generate_on_buffers = generate_gather_on_buffers, .weight = 4, .evaluate = evaluate_scatter},
};

DEFINE_FAMILY(vector_transfer);
