// Loads and stores whose index is an affine map of counters and symbols.
#include "dialects/affine/operands.h"
#include "dialects/memref/buffers.h"
#include "dialects/memref/rules.h"
#include "dialects/memref/subscripts.h"
#include "dialects/vector/memory.h"

// A store's value comes first.
static int buffer_operand(const Op *op) { return text_ends_with(op->name, "store"); }

static bool is_of_vectors(const Op *op) { return strstr(op->name, "vector"); }

static Values map_inputs(const Op *op) {
  return values_slice(op->operands, buffer_operand(op) + 1, op->operands.count);
}

static void read_subscripted(Reader *reader, Op *op) {
  read_syntax(reader, op, buffer_operand(op) ? "{%}, {%}[" : "{%}[");
  WrittenMap written = {0};
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]"))
    read_written_result(reader, &written);
  op_add_written_map(reader->module, op, "map", &written);
}

static bool print_subscripted(Printer *printer, const Op *op) {
  AffineMap map;
  TRY(affine_map_parse(printer->out->arena, print_take_attr(printer, op, "map"), &map));
  print_syntax(printer, op, buffer_operand(op) ? " {%}, {%}[" : " {%}[");
  print_written_results(printer, &map, map_inputs(op), 0, map.result_count);
  print_text(printer, "]");
  return true;
}

static void read_access(Reader *reader, Op *op) {
  read_subscripted(reader, op);
  read_syntax(reader, op, op->row->syntax);
}

static bool print_access(Printer *printer, const Op *op) {
  return print_subscripted(printer, op) && print_syntax(printer, op, op->row->syntax);
}

static void read_prefetch(Reader *reader, Op *op) {
  read_subscripted(reader, op);
  read_prefetch_hints(reader, op);
}

static bool print_prefetch(Printer *printer, const Op *op) {
  return print_subscripted(printer, op) && print_prefetch_hints(printer, op);
}

static bool shape_access(Check *check, const Op *op) {
  const Value *buffer = op->operands.at[buffer_operand(op)];
  AffineMap map;
  TRY(check_ranked(check, buffer) && check_any_affine_map(check, "map", &map) &&
      check_rank(check, buffer, map.result_count, NULL));
  TRY(check_operand_count(check, buffer_operand(op) + 1 + affine_input_count(&map), NULL) &&
      check_indices(check, map_inputs(op)));
  if (is_of_vectors(op))
    return check_moved_vector(check, buffer_operand(op) ? op->operands.at[0] : op->results.at[0],
                              buffer);
  if (buffer_operand(op))
    return check_element_of(check, op->operands.at[0], buffer->type);
  return !op->results.count ||
         check_result_exactly(check, 0, memref_element(check->arena, buffer->type));
}

static bool generate_access(Gen *gen, Op *op) {
  bool has_vectors = is_of_vectors(op);
  Value *buffer = gen_buffer(gen, (BufferWant){.min_rank = has_vectors,
                                               .is_only_read = !buffer_operand(op),
                                               .has_unit_stride = has_vectors,
                                               .may_have_map = !has_vectors});
  const Type *moved =
      has_vectors ? gen_vector_within(gen, buffer, 1) : type_scalar(gen->arena, buffer->type->elem);
  if (buffer_operand(op))
    gen_operand_of(gen, op, moved);
  op_add_operand(gen->module, op, buffer);
  Subscripts subscripts =
      gen_subscripts(gen, ends_for_vector(least_sizes(buffer), moved->shape), true);
  op_add_subscripts(gen, op, &subscripts, true);
  if (op->row->results)
    gen_result(gen, op, moved);
  else if (!buffer_operand(op))
    gen_prefetch_hints(gen, op);
  return true;
}

static void evaluate_access(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Tensor *buffer = in[buffer_operand(op)], *const *inputs = in + buffer_operand(op) + 1;
  for (int i = 0; i < map_inputs(op).count; i++)
    eval_decide(eval, inputs[i], 0);
  Dims index = eval_affine_results(eval, eval_affine_map(eval, op_attr(op, "map")), inputs);
  if (buffer_operand(op) && is_of_vectors(op))
    eval_store_vector(eval, buffer, index, in[0], NULL);
  else if (buffer_operand(op))
    eval_store_element(eval, buffer, index, in[0]);
  else if (is_of_vectors(op))
    eval_load_vector(eval, buffer, index, eval_result(eval, op, 0, out), NULL);
  else
    out[0] = eval_load_element(eval, buffer, index);
}

#define ACCESS_ROW(op_name, result_count, format, row_weight)                                      \
  BUFFER_ROW(op_name, 0), .operands = AT_LEAST(2 - (result_count)), .results = (result_count),     \
                          .attrs = ATTRS({"map"}), .syntax = "{attrs} : " format,                  \
                          .read = read_access, .print = print_access,                              \
                          BUFFER_RULES(access, row_weight)

static const OpRow rows[] = {
    {ACCESS_ROW("affine.load", 1, "{type0}{infer}", 8)},
    {ACCESS_ROW("affine.store", 0, "{type1}", 8)},
    {ACCESS_ROW("affine.vector_load", 1, "{type0}, {result}", 2)},
    {ACCESS_ROW("affine.vector_store", 0, "{type1}, {type0}", 2)},
    {BUFFER_ROW("affine.prefetch", 0), .operands = AT_LEAST(1),
     .attrs = ATTRS({"map"}, PREFETCH_SPECS), .read = read_prefetch, .print = print_prefetch,
     .shape = shape_access, .generate_on_buffers = generate_access, .weight = 1,
     .evaluate = evaluate_nothing},
};

const OpFamily affine_access_family = {"affine_flow", rows, COUNT_OF(rows)};
