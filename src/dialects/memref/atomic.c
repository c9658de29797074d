// Updates that are safe among the rounds of a parallel loop.
#include "dialects/memref/atomic.h"

#include "dialects/memref/buffers.h"
#include "dialects/memref/rules.h"
#include "dialects/memref/subscripts.h"
#include "ir/edit.h"

const char *const update_kind_names[] = {
    "addf",    "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu", "minimumf",
    "minnumf", "mins", "minu", "mulf",   "muli",     "ori",     "xori", NULL};

CombiningKind update_combiner(int64_t kind) {
  static const CombiningKind combiners[UPDATE_KINDS] = {
      COMBINE_ADD,      COMBINE_ADD,     COMBINE_AND,   COMBINE_ADD,
      COMBINE_MAXIMUMF, COMBINE_MAXNUMF, COMBINE_MAXSI, COMBINE_MAXUI,
      COMBINE_MINIMUMF, COMBINE_MINNUMF, COMBINE_MINSI, COMBINE_MINUI,
      COMBINE_MUL,      COMBINE_MUL,     COMBINE_OR,    COMBINE_XOR};
  return combiners[kind];
}

bool update_takes(int64_t kind, Elem elem) {
  return kind >= 0 && kind < UPDATE_KINDS && elem.kind != ELEM_COMPLEX &&
         (kind == UPDATE_ASSIGN ||
          text_ends_with(update_kind_names[kind], "f") == (elem.kind == ELEM_FLOAT));
}

int gen_update_kind(Gen *gen, Elem elem) {
  int kind = gen_percent(gen, 35) ? 0 : gen_below(gen, UPDATE_KINDS);
  while (kind == UPDATE_ASSIGN || !update_takes(kind, elem))
    kind = (kind + 1) % UPDATE_KINDS;
  return kind;
}

const char update_kind_sample[] =
    "func.func @main(%x: i32, %m: memref<i32>) {\n"
    "  %0 = memref.atomic_rmw assign %x, %m[] : (i32, memref<i32>) -> i32\n  return\n}\n";

static const Attr *renumbered(Arena *arena, const Attr *kind) {
  static const int64_t present[] = {0, 1, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14, 2, 5, 9, 15};
  return attr_is_int(kind) && attr_int(kind) >= 0 && attr_int(kind) < UPDATE_KINDS
             ? attr_i64(arena, present[attr_int(kind)])
             : kind;
}

void renumber_update_kinds(Module *output, const char *printed_sample) {
  Ops ops = strstr(printed_sample, "kind = 2 ") ? module_ops(output) : (Ops){0};
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    const Attr *kinds = op_is(op, "affine.parallel") ? op_attr(op, "reductions") : NULL;
    if (op_is(op, "memref.atomic_rmw") && op_attr(op, "kind"))
      op_set_attr(output, op, "kind", renumbered(output->arena, op_attr(op, "kind")));
    if (!kinds || kinds->kind != ATTR_LIST)
      continue;
    const Attr **items = NEW_ARRAY(output->arena, const Attr *, kinds->count);
    for (int64_t j = 0; j < kinds->count; j++)
      items[j] = renumbered(output->arena, kinds->items[j]);
    op_set_attr(output, op, "reductions", attr_list(output->arena, items, kinds->count));
  }
}

static bool check_updated(Check *check, int position) {
  TRY(check_subscripted(check, position, 0));
  const Type *element = memref_element(check->arena, operand_type(check->op, position));
  REQUIRE(element->kind == TYPE_SCALAR, DIAG_UNSUPPORTED, NULL,
          "hlofuzz knows updates of scalars only");
  return check_result_exactly(check, 0, element);
}

static bool shape_update(Check *check, const Op *op) {
  TRY(check_updated(check, 1) && check_element_of(check, op->operands.at[0], operand_type(op, 1)));
  REQUIRE(update_takes(op_int(op, "kind"), operand_type(op, 0)->elem), DIAG_INVALID_ATTRIBUTE, NULL,
          "kind: expected one for %s", TYPE_TEXT(operand_type(op, 0)));
  return true;
}

static bool generate_update(Gen *gen, Op *op) {
  Value *buffer = gen_buffer(gen, (BufferWant){.classes = op->row->classes});
  gen_operand_of(gen, op, type_scalar(gen->arena, buffer->type->elem));
  op_add_operand(gen->module, op, buffer);
  gen_indices(gen, op, least_sizes(buffer));
  op_set_int(gen->module, op, "kind",
             gen_percent(gen, 10) ? UPDATE_ASSIGN : gen_update_kind(gen, buffer->type->elem));
  return true;
}

// `kind` is as for eval_begin_update.
static void eval_update(Eval *eval, const Op *op, const Tensor *const *memref, int kind,
                        const Lane *operand, const Tensor **out) {
  Dims index = eval_subscripts(eval, memref);
  eval_begin_update(eval, kind);
  Lane old = eval_load(eval, memref[0], &index, REACH_WITHIN), next;
  UpdateOrder order = eval_update_order(eval);
  if (!operand)
    eval_region_on_lanes(eval, op, 0, &old, &next);
  else
    next = op_int(op, "kind") == UPDATE_ASSIGN
               ? *operand
               : combine_lanes(update_combiner(op_int(op, "kind")), memref[0]->type->elem, old,
                               *operand);
  eval_store(eval, memref[0], &index, REACH_WITHIN,
             lane_degrade(next, order == ORDER_OPEN ? LANE_UNSPECIFIED : LANE_EXACT));
  eval_end_update(eval);
  out[0] = eval_filled(eval, result_type(op, 0),
                       lane_degrade(old, order == ORDER_FIXED ? LANE_EXACT : LANE_UNSPECIFIED));
}

static void evaluate_update(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int kind = (int)op_int(op, "kind");
  eval_update(eval, op, in + 1,
              elem_is_integer(in[0]->type->elem) && kind != UPDATE_ASSIGN ? kind : -1, in[0]->lanes,
              out);
}

static void read_generic(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}[{%*}] : {type0} {region}{attrs}");
  op_add_result(reader->module, op, memref_element(reader->arena, operand_type(op, 0)));
}

static bool shape_generic(Check *check, const Op *op) {
  TRY(check_updated(check, 0));
  Types element = values_types(check->arena, op->results);
  return check_region(check, 0, element, element, NULL);
}

static bool generate_generic(Gen *gen, Op *op) {
  Value *buffer = gen_buffer_operand(gen, op, (BufferWant){.classes = op->row->classes});
  gen_indices(gen, op, least_sizes(buffer));
  const Type *element = type_scalar(gen->arena, buffer->type->elem);
  Value *other = gen_value(gen, element);
  GenPlace outer = gen_enter_region(gen, op, (Types){&element, 1}, true);
  const char *name = element->elem.kind == ELEM_FLOAT ? "arith.subf" : "arith.subi";
  gen_leave_region(gen, outer,
                   VALUES(build_op(&gen->place.builder, name,
                                   VALUES(other, op->regions[0]->args.at[0]), element)));
  return true;
}

static void evaluate_generic(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  eval_update(eval, op, in, -1, NULL, out);
}

#define UPDATE_ROW(op_name)                                                                        \
  BUFFER_ROW(op_name, OP_EFFECTS), .results = 1, .classes = CLASS_SINT | CLASS_FLOAT,              \
                                   .family = "memref_access"

static const OpRow rows[] = {
    {UPDATE_ROW("memref.atomic_rmw"), .operands = AT_LEAST(2),
     .attrs = ATTRS({"kind", SPEC_CASE, .cases = update_kind_names}),
     .syntax = " {$kind} {%}, {%}[{%*}]{attrs} : ({type0}, {type1}) -> {result}",
     BUFFER_RULES(update, 3)},
    {UPDATE_ROW("memref.generic_atomic_rmw"), .operands = AT_LEAST(1), .regions = 1,
     .terminator = "memref.atomic_yield", .syntax = " {%}[{%*}] : {type0} {region}{attrs}",
     .read = read_generic, BUFFER_RULES(generic, 1)},
    {"memref.atomic_yield", .traits = OP_TERMINATOR, .operands = 1,
     .syntax = " {%}{attrs} : {type0}"},
};

DEFINE_FAMILY(memref_atomic);
