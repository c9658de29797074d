#include "dialects/vector/contract.h"

#include "text/affine_map.h"

enum { LHS, RHS, ACC, OPERAND_COUNT };

#define ITERATOR_PREFIX "#vector.iterator_type<"
#define OPERANDS_SYNTAX " {%}, {%}, {%}{attrs} : {type0}, {type1} into {result}"

// The custom form has strings where the generic form has enums.
static const Attr *iterators_as(Arena *arena, const Attr *list, AttrKind from, AttrKind to) {
  const Attr **items = NEW_ARRAY(arena, const Attr *, list->count);
  for (int64_t i = 0; i < list->count; i++) {
    const Attr *item = list->items[i];
    items[i] = item->kind != from
                   ? item
                   : attr_new(arena, (Attr){to, .prefix = ITERATOR_PREFIX, .text = item->text});
  }
  return attr_list(arena, items, list->count);
}

void read_contract(Reader *reader, Op *op) {
  const Attr *trait = read_attr(reader);
  for (int i = 0; i < trait->fields.count; i++)
    op_set_attr(reader->module, op, trait->fields.at[i].name, trait->fields.at[i].value);
  const Attr *iterators = op_attr(op, "iterator_types");
  if (iterators && iterators->kind == ATTR_LIST)
    op_set_attr(reader->module, op, "iterator_types",
                iterators_as(reader->arena, iterators, ATTR_STRING, ATTR_ENUM));
  read_syntax(reader, op, OPERANDS_SYNTAX);
}

bool print_contract(Printer *printer, const Op *op) {
  Arena *arena = printer->out->arena;
  Attr trait = {ATTR_DICT};
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++)
    dict_set(arena, &trait.fields, spec->name, print_take_attr(printer, op, spec->name));
  dict_set(arena, &trait.fields, "iterator_types",
           iterators_as(arena, op_attr(op, "iterator_types"), ATTR_ENUM, ATTR_STRING));
  print_text(printer, " ");
  spell_attr(printer->out, &trait);
  return print_syntax(printer, op, OPERANDS_SYNTAX);
}

typedef struct {
  int count;
  Dims of[OPERAND_COUNT]; // the loop of each dimension of each operand
} Loops;

// False unless each map picks different loops.
static bool parse_loops(Arena *arena, const Op *op, Loops *loops) {
  const Attr *maps = op_attr(op, "indexing_maps");
  *loops = (Loops){(int)op_attr(op, "iterator_types")->count};
  TRY(maps->count == OPERAND_COUNT);
  for (int i = 0; i < OPERAND_COUNT; i++) {
    AffineMap map;
    TRY(affine_map_parse(arena, maps->items[i], &map));
    loops->of[i] = affine_map_dims(&map);
    TRY(map.dim_count == loops->count && !map.symbol_count &&
        dims_below(loops->of[i], loops->count) && dims_unique(loops->of[i]));
  }
  return true;
}

// A mask with one dimension for each loop, all of which the two factors have between them.
static const Type *loop_space(Arena *arena, const Op *op, const Loops *loops) {
  Dims factor_loops = dims_concat(loops->of[LHS], loops->of[RHS]), sources = {0};
  for (int loop = 0; loop < loops->count; loop++)
    dims_push(&sources, dims_find(factor_loops, loop));
  const Type *joined = vector_join(arena, operand_type(op, LHS), operand_type(op, RHS));
  return type_with_elem(arena, vector_pick(arena, joined, sources), ELEM_BOOL);
}

const Type *contract_mask_type(Arena *arena, const Op *op) {
  Loops loops;
  parse_loops(arena, op, &loops);
  return loop_space(arena, op, &loops);
}

static const Type *type_over(Arena *arena, const Type *space, Dims loops, Elem elem) {
  return type_with_elem(arena, vector_pick_or_scalar(arena, space, loops), elem);
}

static bool check_loop(Check *check, const Loops *loops, int loop) {
  const Attr *iterator = op_attr(check->op, "iterator_types")->items[loop];
  const char *expected = dims_contain(loops->of[ACC], loop) ? "parallel" : "reduction";
  REQUIRE(iterator->kind == ATTR_ENUM && text_equal(iterator->text, expected),
          DIAG_INVALID_ATTRIBUTE, NULL, "iterator_types: expected entry %d to be %s, got %s", loop,
          expected, attr_text(check->arena, iterator));
  REQUIRE(dims_contain(loops->of[LHS], loop) || dims_contain(loops->of[RHS], loop),
          DIAG_INVALID_ATTRIBUTE, NULL, "indexing_maps: expected a factor to use d%d", loop);
  return true;
}

bool shape_contract(Check *check, const Op *op) {
  Loops loops;
  TRY(check_vector(check, op->operands.at[LHS], 1) && check_vector(check, op->operands.at[RHS], 1));
  REQUIRE(parse_loops(check->arena, op, &loops), DIAG_INVALID_ATTRIBUTE, NULL,
          "indexing_maps: expected 3 projected permutations of %d dimensions", loops.count);
  for (int i = 0; i < OPERAND_COUNT; i++)
    TRY(check_rank(check, op->operands.at[i], loops.of[i].count, NULL));
  for (int loop = 0; loop < loops.count; loop++)
    TRY(check_loop(check, &loops, loop));
  const Type *space = loop_space(check->arena, op, &loops);
  Elem from = operand_type(op, LHS)->elem, to = operand_type(op, ACC)->elem;
  for (int i = 0; i < OPERAND_COUNT; i++)
    TRY(check_equal(check, op->operands.at[i],
                    type_over(check->arena, space, loops.of[i], i == ACC ? to : from), NULL));
  return check_combining_kind(check, to) && check_result_is_destination(check, ACC);
}

static Dims gen_shuffled(Gen *gen, Dims dims) {
  return gen_percent(gen, 50) ? dims : dims_pick(dims, gen_permutation(gen, dims.count));
}

// The first `rank` loops are those of the left factor, and the rest are free in the right one.
static Loops gen_loops(Gen *gen, int rank) {
  Loops loops = {rank + gen_below(gen, 2), {dims_range(0, rank)}};
  int reduced = gen_below(gen, rank);
  for (int loop = 0; loop < loops.count; loop++) {
    bool reduces = loop == reduced || (loop < rank && gen_percent(gen, 20));
    if (reduces || loop >= rank || gen_percent(gen, 25))
      dims_push(&loops.of[RHS], loop);
    if (!reduces)
      dims_push(&loops.of[ACC], loop);
  }
  loops.of[RHS] = gen_shuffled(gen, loops.of[RHS]);
  loops.of[ACC] = gen_shuffled(gen, loops.of[ACC]);
  return loops;
}

static void set_loops(Gen *gen, Op *op, const Loops *loops) {
  Dims names = gen_shuffled(gen, dims_range(0, loops->count));
  const Attr **maps = NEW_ARRAY(gen->arena, const Attr *, OPERAND_COUNT);
  for (int i = 0; i < OPERAND_COUNT; i++)
    maps[i] = affine_map_from_dims(gen->arena, loops->count, dims_pick(names, loops->of[i]));
  const Attr **iterators = NEW_ARRAY(gen->arena, const Attr *, loops->count);
  for (int loop = 0; loop < loops->count; loop++) {
    const char *text = dims_contain(loops->of[ACC], loop) ? "parallel" : "reduction";
    iterators[names.at[loop]] =
        attr_new(gen->arena, (Attr){ATTR_ENUM, .prefix = ITERATOR_PREFIX, .text = text});
  }
  op_set_attr(gen->module, op, "indexing_maps", attr_list(gen->arena, maps, OPERAND_COUNT));
  op_set_attr(gen->module, op, "iterator_types", attr_list(gen->arena, iterators, loops->count));
}

static bool promotes(Elem from, Elem to) {
  return elem_equal(from, to) || (from.kind == to.kind && from.width < to.width);
}

bool generate_contract(Gen *gen, Op *op) {
  const Type *lhs = gen_vector_operand(gen, op, (Want){.min_rank = 1, .max_rank = 3})->type;
  Loops loops = gen_loops(gen, type_rank(lhs));
  const Type *space =
      vector_join(gen->arena, lhs, gen_vector_type(gen, lhs->elem, loops.count - type_rank(lhs)));
  Elem wider = gen_elem(gen, CLASS_ARITH), to = promotes(lhs->elem, wider) ? wider : lhs->elem;
  gen_operand_of(gen, op, vector_pick(gen->arena, space, loops.of[RHS]));
  op_add_operand(gen->module, op,
                 gen_often_zero(gen, type_over(gen->arena, space, loops.of[ACC], to)));
  set_loops(gen, op, &loops);
  gen_combining_kind(gen, op, to, 70);
  return true;
}

static Lane promoted(const Tensor *tensor, Dims index, Elem to) {
  Elem from = tensor->type->elem;
  Lane lane = *tensor_at(tensor, &index);
  if (!elem_is_integer(to))
    return lane_convert(from, to, lane);
  return lane_degrade(lane_from_int(to, (uint64_t)sign_extend(lane.bits, from.width)), lane.state);
}

void evaluate_contract(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Elem elem = in[ACC]->type->elem;
  if (!promotes(in[LHS]->type->elem, elem))
    eval_stop(eval, DIAG_UNSUPPORTED, "only a wider result of the same kind has a meaning");
  Loops loops;
  parse_loops(eval->arena, op, &loops);
  const Tensor *space = eval_new(eval, loop_space(eval->arena, op, &loops));
  const Tensor *mask = eval_enclosing_mask(eval, op);
  Tensor *result = eval_copy(eval, in[ACC]);
  CombiningKind kind = combining_kind(op);
  // The documentation sums the products whatever the kind, and the lowerings combine them by it.
  bool ambiguous = kind != COMBINE_ADD && space->count > result->count;
  Reordering *orders = NEW_ARRAY(eval->arena, Reordering, result->count);
  int64_t step = 0;
  FOR_EACH_INDEX (index, space->type->shape) {
    if (!eval_lane_enabled(eval, mask, step++))
      continue;
    Lane a = promoted(in[LHS], dims_pick(index, loops.of[LHS]), elem);
    Lane b = promoted(in[RHS], dims_pick(index, loops.of[RHS]), elem);
    Dims target = dims_pick(index, loops.of[ACC]);
    Lane *total = tensor_at(result, &target);
    *total =
        lane_degrade(accumulate_product(kind, elem, &orders[total - result->lanes], *total, a, b),
                     ambiguous ? LANE_UNSPECIFIED : LANE_EXACT);
  }
  out[0] = result;
}
