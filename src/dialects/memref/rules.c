#include "dialects/memref/rules.h"

bool check_buffer(Check *check, const Value *value) {
  return value->type && check_kind(check, value, TYPE_MEMREF, NULL);
}

bool check_ranked(Check *check, const Value *value) {
  TRY(check_buffer(check, value));
  REQUIRE(type_is_ranked_memref(value->type), DIAG_SHAPE, NULL, "%s: expected a rank, got %s",
          check_value_text(check, value), TYPE_TEXT(value->type));
  return true;
}

bool check_same_elements(Check *check, const Value *a, const Value *b) {
  TRY(check_buffer(check, a) && check_buffer(check, b));
  REQUIRE(type_equal(memref_element(check->arena, a->type), memref_element(check->arena, b->type)),
          DIAG_ELEMENT_TYPE, NULL, "%s: expected the elements of %s, got %s",
          check_value_text(check, b), TYPE_TEXT(a->type), TYPE_TEXT(b->type));
  return true;
}

bool check_same_contents(Check *check, const Value *a, const Value *b) {
  TRY(a->type && b->type && check_elem(check, b, a->type->elem, NULL));
  REQUIRE(memref_form(a->type)->is_unranked || memref_form(b->type)->is_unranked ||
              type_compatible(type_contents(check->arena, a->type),
                              type_contents(check->arena, b->type)),
          DIAG_SHAPE, NULL, "%s: expected the shape of %s, got %s", check_value_text(check, b),
          TYPE_TEXT(a->type), TYPE_TEXT(b->type));
  return true;
}

bool check_subscripted(Check *check, int position, int more) {
  const Op *op = check->op;
  TRY(check_ranked(check, op->operands.at[position]));
  int end = position + 1 + type_rank(operand_type(op, position));
  return check_operand_count(check, end + more, NULL) &&
         check_indices(check, values_slice(op->operands, position + 1, end));
}

bool check_element_of(Check *check, const Value *value, const Type *memref) {
  return check_equal(check, value, memref_element(check->arena, memref), NULL);
}

Dims eval_subscripts(Eval *eval, const Tensor *const *memref) {
  Dims index = {0};
  for (int i = 0; i < type_rank(memref[0]->type); i++)
    dims_push(&index, eval_decide(eval, memref[1 + i], 0));
  return index;
}

const Tensor *eval_unless_strided(Eval *eval, const Op *op, const Tensor *memref) {
  if (!memref_is_usable(memref))
    return eval_faulty_view(eval, result_type(op, 0), "%s",
                            memref->view ? memref->view->fault : "it is a view of poison");
  if (memref->view->places)
    eval_stop(eval, DIAG_UNSUPPORTED, "hlofuzz finds no strides in an affine map");
  return NULL;
}

void evaluate_nothing(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)eval, (void)op, (void)in, (void)out;
}

void evaluate_same(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)eval;
  for (int i = 0; i < op->results.count; i++)
    out[i] = in[i];
}

static void read_choice(Reader *reader, Op *op, const char *name, const char *yes, const char *no) {
  bool is_set = try_literal(reader, yes);
  if (!is_set)
    read_literal(reader, no);
  op_set_attr(reader->module, op, name, attr_bool(reader->arena, is_set));
}

void read_prefetch_hints(Reader *reader, Op *op) {
  read_choice(reader, op, "isWrite", ", write", ", read");
  read_syntax(reader, op, ", locality<{$localityHint}>");
  read_choice(reader, op, "isDataCache", ", data", ", instr");
  read_syntax(reader, op, "{attrs} : {type0}");
}

bool print_prefetch_hints(Printer *printer, const Op *op) {
  print_text(printer, attr_int(print_take_attr(printer, op, "isWrite")) ? ", write" : ", read");
  print_syntax(printer, op, ", locality<{$localityHint}>");
  print_text(printer, attr_int(print_take_attr(printer, op, "isDataCache")) ? ", data" : ", instr");
  return print_syntax(printer, op, "{attrs} : {type0}");
}

void gen_prefetch_hints(Gen *gen, Op *op) {
  op_set_attr(gen->module, op, "isWrite", attr_bool(gen->arena, gen_percent(gen, 50)));
  op_set_attr(gen->module, op, "localityHint",
              attr_integer(gen->arena, ELEM_I(32), gen_below(gen, 4)));
  op_set_attr(gen->module, op, "isDataCache", attr_bool(gen->arena, true));
}
