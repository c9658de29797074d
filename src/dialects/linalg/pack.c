// linalg.pack and linalg.unpack, which move between a plain layout and a tiled one.
#include "dialects/tensor/generate.h"

static bool is_pack(const Op *op) { return op_is(op, "linalg.pack"); }

static int leading_operands(const Op *op) {
  return op->operands.count - count_dynamic(op_dims(op, "static_inner_tiles"));
}

static bool has_padding(const Op *op) { return is_pack(op) && leading_operands(op) == 3; }

static Dims pack_segments(const Op *op) {
  return DIMS(1, 1, has_padding(op), op->operands.count - leading_operands(op));
}

// For each outer dimension of the tiled layout, the plain dimension that it runs along.
static Dims outer_order(const Op *op, int rank) {
  Dims order = op_dims(op, "outer_dims_perm");
  return order.count ? order : dims_range(0, rank);
}

#define TILING_SYNTAX                                                                              \
  "{if} outer_dims_perm = {$outer_dims_perm}{end} inner_dims_pos = {$inner_dims_pos}"              \
  " inner_tiles = {$static_inner_tiles} into "
#define TYPES_SYNTAX "{attrs} : {type0} -> {result}"

// The destination is written last, but is the second operand.
static void read_relayout(Reader *reader, Op *op) {
  read_operand(reader, op);
  op_add_operand(reader->module, op, op->operands.at[0]);
  if (is_pack(op) && try_literal(reader, "padding_value"))
    read_syntax(reader, op, "({%} : {type2})");
  read_syntax(reader, op, TILING_SYNTAX);
  Value *destination = read_value(reader);
  op->operands.at[1] = destination;
  read_syntax(reader, op, TYPES_SYNTAX);
  if (is_pack(op))
    op_set_segments(reader->module, op, pack_segments(op));
}

static bool print_relayout(Printer *printer, const Op *op) {
  print_take_attr(printer, op, SEGMENTS);
  print_syntax(printer, op, " {%}");
  printer->progress.operands++;
  if (has_padding(op))
    print_syntax(printer, op, " padding_value({%} : {type2})");
  print_syntax(printer, op, TILING_SYNTAX);
  print_value(printer, op->operands.at[1]);
  return print_syntax(printer, op, TYPES_SYNTAX);
}

static int64_t tile_count(int64_t size, int64_t tile) {
  return size == DYNAMIC || tile == DYNAMIC ? DYNAMIC : (size + tile - 1) / tile;
}

static Dims tiled_shape(const Op *op, Dims plain, Dims tiles) {
  Dims positions = op_dims(op, "inner_dims_pos");
  for (int i = 0; i < positions.count; i++)
    plain.at[positions.at[i]] = tile_count(plain.at[positions.at[i]], tiles.at[i]);
  return dims_concat(dims_pick(plain, outer_order(op, plain.count)), tiles);
}

static bool needs_padding(const Op *op, Dims plain, Dims tiles) {
  Dims sizes = dims_pick(plain, op_dims(op, "inner_dims_pos"));
  for (int i = 0; i < sizes.count; i++)
    if (sizes.at[i] != DYNAMIC && tiles.at[i] != DYNAMIC && sizes.at[i] % tiles.at[i])
      return true;
  return false;
}

// Without padding, a size is a multiple of its number of tiles, however large those are.
static bool counts_divide(const Op *op, Dims plain, Dims tiled) {
  Dims counts = dims_pick(tiled, dims_inverse(outer_order(op, plain.count)));
  for (int i = 0; i < plain.count; i++)
    if (plain.at[i] != DYNAMIC && counts.at[i] > 0 && plain.at[i] % counts.at[i])
      return false;
  return true;
}

static bool check_tiling(Check *check, const Op *op, int rank) {
  Dims positions = op_dims(op, "inner_dims_pos"), tiles = op_dims(op, "static_inner_tiles");
  TRY(check_below(check, "inner_dims_pos", positions, rank, NULL));
  TRY(check_unique(check, "inner_dims_pos", positions, NULL));
  TRY(check_count(check, "inner_tiles", tiles, positions.count, NULL));
  Mixed mixed = op_mixed(op, "static_inner_tiles");
  for (int i = 0; i < tiles.count; i++) {
    // Upstream looks through a constant operand for a 0, but not for a negative size.
    const Attr *constant = mixed.values[i] ? value_constant(mixed.values[i]) : NULL;
    int64_t tile = constant && attr_int(constant) == 0 ? 0 : tiles.at[i];
    TRY(tile == DYNAMIC || check_at_least(check, "inner_tiles", DIMS(tile), 1, NULL));
  }
  return check_permutation(check, "outer_dims_perm", outer_order(op, rank), rank, NULL);
}

// Upstream looks through constant operands when it asks whether the tiles divide the sizes.
static Dims known_tiles(const Op *op) {
  Dims tiles = op_dims(op, "static_inner_tiles");
  for (int i = 0, operand = leading_operands(op); i < tiles.count; i++) {
    int64_t constant =
        tiles.at[i] == DYNAMIC ? attr_int(value_constant(op->operands.at[operand++])) : 0;
    if (constant > 0)
      tiles.at[i] = constant;
  }
  return tiles;
}

static bool shape_relayout(Check *check, const Op *op) {
  const Value *plain = op->operands.at[!is_pack(op)], *tiled = op->operands.at[is_pack(op)];
  Dims shape = plain->type->shape, tiles = op_dims(op, "static_inner_tiles");
  TRY(check_mixed_operands(check, 2 + has_padding(op)));
  TRY(!is_pack(op) || check_segments(check, pack_segments(op)));
  TRY(check_kind(check, plain, TYPE_TENSOR, NULL) && check_kind(check, tiled, TYPE_TENSOR, NULL));
  TRY(check_elem(check, tiled, plain->type->elem, NULL) && check_tiling(check, op, shape.count));
  TRY(check_shape(check, tiled, tiled_shape(op, shape, tiles), NULL));
  REQUIRE(dims_equal(dims_slice(tiled->type->shape, shape.count, shape.count + tiles.count), tiles),
          DIAG_SHAPE, NULL, "%s: expected the last sizes %s, got %s",
          check_value_text(check, tiled), DIMS_TEXT(tiles), TYPE_TEXT(tiled->type));
  if (has_padding(op))
    TRY(check_equal(check, op->operands.at[2], type_scalar(check->arena, plain->type->elem), NULL));
  REQUIRE(!is_pack(op) || has_padding(op) ||
              (!needs_padding(op, shape, known_tiles(op)) &&
               counts_divide(op, shape, tiled->type->shape)),
          DIAG_SHAPE, NULL, "expected a padding value, as the tiles %s do not divide %s",
          DIMS_TEXT(tiles), TYPE_TEXT(plain->type));
  return check_result_exactly(check, 0, operand_type(op, 1));
}

static void gen_layout(Gen *gen, Op *op, int rank, int tile_rank) {
  op_set_dims(gen->module, op, "inner_dims_pos",
              gen_subset(gen, rank, tile_rank, gen_percent(gen, 60)));
  if (gen_percent(gen, 40))
    op_set_dims(gen->module, op, "outer_dims_perm", gen_permutation(gen, rank));
}

// Takes over the layout and tiles of the inverse op that made the source, now and then.
static bool gen_undo(Gen *gen, Op *op, const char *inverse, Mixed *tiles, Mixed *sizes) {
  const Op *earlier = op->operands.at[0]->op;
  if (!op_is(earlier, inverse) || !gen_percent(gen, 70))
    return false;
  op_set_attr(gen->module, op, "inner_dims_pos", op_attr(earlier, "inner_dims_pos"));
  op_set_attr(gen->module, op, "outer_dims_perm", op_attr(earlier, "outer_dims_perm"));
  *tiles = op_mixed(earlier, "static_inner_tiles");
  *sizes = mixed_shape_of(&gen->place.builder, earlier->operands.at[0]);
  return true;
}

static void set_entry(Mixed *mixed, int64_t i, int64_t number, Value *value) {
  mixed->numbers.at[i] = value ? DYNAMIC : number;
  mixed->values[i] = value;
}

// Returns whether the tiles are sure to divide the source.
static bool gen_tiles(Gen *gen, Op *op, Mixed *tiles, Mixed *sizes) {
  Builder *builder = &gen->place.builder;
  Value *source = op->operands.at[0];
  int rank = type_rank(source->type);
  gen_layout(gen, op, rank, gen_between(gen, gen_percent(gen, 95), rank < 2 ? rank : 2));
  Dims positions = op_dims(op, "inner_dims_pos");
  Mixed outer = mixed_shape_of(builder, source);
  bool divides = true;
  for (int i = 0; i < positions.count; i++) {
    int dim = (int)positions.at[i];
    int64_t size = foresee_size(gen, source, dim);
    int64_t tile =
        size > 0 && gen_percent(gen, 60) ? gen_factors(gen, size, 2).at[0] : gen_between(gen, 1, 3);
    gen_push_number(gen, tiles, tile, gen_dynamic_percent(gen) / 2);
    divides &= tile == 1 || (size >= 0 && size % tile == 0);
    Value *count = NULL;
    if (outer.values[dim] || tiles->values[i])
      count = build_op(builder, "arith.ceildivui",
                       VALUES(mixed_build(builder, &outer, dim), mixed_build(builder, tiles, i)),
                       type_scalar(gen->arena, ELEM_IDX));
    set_entry(&outer, dim, tile_count(size, tile), count);
  }
  *sizes = mixed_pick(&outer, outer_order(op, rank));
  for (int i = 0; i < positions.count; i++)
    mixed_push_entry(sizes, tiles, i);
  return divides;
}

static bool generate_pack(Gen *gen, Op *op) {
  Elem elem = gen_tensor_operand(gen, op, (Want){.min_rank = 1, .max_rank = 3})->type->elem;
  Mixed tiles = {0}, sizes;
  bool divides = gen_undo(gen, op, "linalg.unpack", &tiles, &sizes)
                     ? !needs_padding(op, operand_type(op, 0)->shape, tiles.numbers)
                     : gen_tiles(gen, op, &tiles, &sizes);
  op_add_operand(gen->module, op, gen_sized_tensor(gen, elem, &sizes, true));
  if (!divides || gen_percent(gen, 30))
    gen_operand_of(gen, op, type_scalar(gen->arena, elem));
  op_add_mixed(gen->module, op, "static_inner_tiles", &tiles);
  op_set_segments(gen->module, op, pack_segments(op));
  return true;
}

// Reads the source's last dimensions as tiles, of which the last may be cut short.
static void gen_untiling(Gen *gen, Op *op, Mixed *tiles, Mixed *sizes) {
  Builder *builder = &gen->place.builder;
  Mixed shape = mixed_shape_of(builder, op->operands.at[0]);
  int tile_rank = gen_between(gen, 1, shape.numbers.count / 2);
  int rank = shape.numbers.count - tile_rank;
  gen_layout(gen, op, rank, tile_rank);
  *tiles = mixed_pick(&shape, dims_range(rank, rank + tile_rank));
  *sizes = mixed_pick(&shape, dims_inverse(outer_order(op, rank)));
  for (int i = 0; i < tile_rank; i++) {
    int dim = (int)op_dims(op, "inner_dims_pos").at[i];
    int64_t count = sizes->numbers.at[dim], tile = tiles->numbers.at[i];
    if (count != DYNAMIC && tile != DYNAMIC) {
      int64_t cut = gen_percent(gen, 40) ? gen_below(gen, tile) : 0;
      set_entry(sizes, dim, count * tile - cut, NULL);
      continue;
    }
    Values factors = VALUES(mixed_build(builder, sizes, dim), mixed_build(builder, tiles, i));
    set_entry(sizes, dim, DYNAMIC, build_op(builder, "arith.muli", factors, factors.at[0]->type));
  }
}

static bool generate_unpack(Gen *gen, Op *op) {
  Want want = {.min_rank = 2, .nonempty = true};
  const Op *pack = gen_percent(gen, 30) ? gen_named(gen, "linalg.pack") : NULL;
  Value *source = pack && type_is_wanted(result_type(pack, 0), want) ? pack->results.at[0]
                                                                     : gen_tensor(gen, want, 20);
  op_add_operand(gen->module, op, source);
  Mixed tiles, sizes;
  if (!gen_undo(gen, op, "linalg.pack", &tiles, &sizes))
    gen_untiling(gen, op, &tiles, &sizes);
  op_add_operand(gen->module, op, gen_sized_tensor(gen, source->type->elem, &sizes, true));
  op_add_mixed(gen->module, op, "static_inner_tiles", &tiles);
  return true;
}

// Sizes that do not fit the tiles are undefined behaviour, and so is more padding than they need.
static Dims eval_tiles(Eval *eval, const Op *op, const Tensor *const *in) {
  const Type *plain = in[!is_pack(op)]->type, *tiled = in[is_pack(op)]->type;
  in += leading_operands(op);
  Dims tiles = eval_mixed(eval, op, "static_inner_tiles", &in);
  if (!dims_below(dims_shifted(tiles, -1), MAX_EXTENT) ||
      !dims_equal(tiled_shape(op, plain->shape, tiles), tiled->shape) ||
      (is_pack(op) && !has_padding(op) && needs_padding(op, plain->shape, tiles)))
    eval_stop(eval, DIAG_UNDEFINED, "the tiles %s do not make a %s of a %s",
              dims_text(eval->arena, tiles), type_text(eval->arena, tiled),
              type_text(eval->arena, plain));
  return tiles;
}

static void evaluate_relayout(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  Dims tiles = eval_tiles(eval, op, in), positions = op_dims(op, "inner_dims_pos");
  out[0] = eval_filled(eval, in[1]->type, has_padding(op) ? in[2]->lanes[0] : (Lane){0});
  const Tensor *plain = is_pack(op) ? in[0] : out[0], *tiled = is_pack(op) ? out[0] : in[0];
  Dims order = outer_order(op, type_rank(plain->type));
  FOR_EACH_INDEX (index, plain->type->shape) {
    Dims outer = index, inner = {0};
    for (int i = 0; i < positions.count; i++) {
      dims_push(&inner, index.at[positions.at[i]] % tiles.at[i]);
      outer.at[positions.at[i]] /= tiles.at[i];
    }
    Dims place = dims_concat(dims_pick(outer, order), inner);
    if (is_pack(op))
      *tensor_at(tiled, &place) = *tensor_at(plain, &index);
    else
      *tensor_at(plain, &index) = *tensor_at(tiled, &place);
  }
}

#define RELAYOUT_ROW(op_name)                                                                      \
  TENSOR_ROW(op_name),                                                                             \
      .traits = OP_MOVES_DATA | OP_SIZES_ITSELF, .operands = AT_LEAST(2),                          \
      .attrs = ATTRS({"outer_dims_perm", SPEC_DIMS, OPTIONAL}, {"inner_dims_pos", SPEC_DIMS},      \
                     {"static_inner_tiles", SPEC_MIXED}),                                          \
      .read = read_relayout, .print = print_relayout, .shape = shape_relayout, .weight = 15,       \
      .evaluate = evaluate_relayout, .reify = reify_like_destination

static const OpRow rows[] = {
    {RELAYOUT_ROW("linalg.pack"), .generate = generate_pack},
    {RELAYOUT_ROW("linalg.unpack"), .generate = generate_unpack},
};

DEFINE_FAMILY(linalg_pack);
