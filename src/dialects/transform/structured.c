// Schedules for one structured op. Where a transform leaves a condition to its user, the comment
// beside it names that condition.
#include "dialects/linalg/loops.h"
#include "dialects/transform/script.h"
#include "ir/spell.h"

typedef struct {
  Script *script;
  Gen *gen;
  const Op *op;
  const char *handle;
  Dims sizes;    // of its loops
  Dims parallel; // the loops that index its destination
} Scheduled;

static bool is_on_buffers(const Scheduled *target) { return !target->op->results.count; }

static bool has_window(const Scheduled *target) { return op_structured(target->op)->image_map; }

static const char *list(const Scheduled *target, Dims dims) {
  return dims_text(target->gen->arena, dims);
}

// Some of the loops get a size. Returns how many, which is at least one unless there is none.
static int gen_tile_sizes(const Scheduled *target, Dims loops, Dims *sizes) {
  int count = 0, certain = gen_below(target->gen, loops.count);
  *sizes = dims_filled(target->sizes.count, 0);
  for (int i = 0; i < loops.count; i++) {
    if (i == certain || gen_percent(target->gen, 60)) {
      sizes->at[loops.at[i]] = gen_between(target->gen, 1, 3);
      count++;
    }
  }
  return count;
}

// "Vector sizes must be greater than or equal to their counterpart iteration space sizes."
static bool vectorize(const Scheduled *target, Dims bounds) {
  Gen *gen = target->gen;
  for (int i = 0; i < bounds.count; i++)
    bounds.at[i] = size_add(bounds.at[i], gen_percent(gen, 30) ? gen_between(gen, 1, 2) : 0);
  bool is_masked = !count_dynamic(bounds) && gen_percent(gen, 70);
  if (is_masked)
    script_modify(target->script, "structured.vectorize", target->handle,
                  "vector_sizes %s {vectorize_nd_extract}", list(target, bounds));
  else
    script_apply(target->script, 1, "structured.vectorize_children_and_apply_patterns",
                 script_match(target->script, "func.func"),
                 "{vectorize_nd_extract, vectorize_padding}");
  return true;
}

static bool vectorize_whole(const Scheduled *target) {
  vectorize(target, target->sizes);
  if (gen_percent(target->gen, 35))
    gen_vector_lowering(target->script);
  return true;
}

// The padding must not change a result: ones where it is cut off again, and zeros in a sum of
// products.
static bool pad_loops(const Scheduled *target, int loops_around) {
  Gen *gen = target->gen;
  const Structured *structured = op_structured(target->op);
  bool is_product = structured->indices && !structured->payload.arity;
  Dims padded = is_product ? dims_range(0, target->sizes.count) : target->parallel, multiples = {0};
  // An image would have to grow by more than its loops do.
  TRY(!is_on_buffers(target) && !has_window(target) && padded.count);
  Strings values = {0};
  for (int i = 0; i < target->op->operands.count; i++) {
    const Type *type = type_scalar(gen->arena, operand_type(target->op, i)->elem);
    strings_push(gen->arena, &values,
                 attr_text(gen->arena, attr_splat(gen->arena, type,
                                                  lane_from_number(type->elem, !is_product))));
  }
  while (multiples.count < padded.count)
    dims_push(&multiples, gen_between(gen, 1, 4));
  const char *parts = script_apply(
      target->script, 3, "structured.pad", target->handle,
      "pad_to_multiple_of %s {padding_values = [%s], padding_dimensions = %s, nofold_flags = %s}",
      list(target, multiples), strings_join(gen->arena, values, ", "), list(target, padded),
      list(target, dims_filled(values.count, gen_percent(gen, 50))));
  if (loops_around && gen_percent(gen, 40)) {
    const char *pad = script_apply(target->script, 1, "get_producer_of_operand",
                                   arena_printf(gen->arena, "%s#0[0]", parts), "%s", "");
    script_apply(target->script, 1, "structured.hoist_pad", pad, "by %d loops",
                 gen_between(gen, 1, loops_around));
  }
  return true;
}

static bool pad_whole(const Scheduled *target) { return pad_loops(target, 0); }

static bool tiles_only_parallel(const Scheduled *target, Dims tiles) {
  for (int i = 0; i < tiles.count; i++)
    TRY(!tiles.at[i] || dims_contain(target->parallel, i));
  return true;
}

// Pipelining and jamming reorder the rounds' accesses, so the rounds must not depend on each other.
static void reorder_rounds(const Scheduled *tile, const char *loops, int count, Dims bounds) {
  if (count > 1 && gen_percent(tile->gen, 50)) {
    script_modify(tile->script, "loop.unroll_and_jam", script_part(tile->script, loops, 1),
                  "{factor = 2}");
    return;
  }
  script_modify(tile->script, "structured.vectorize", tile->handle, "vector_sizes %s",
                list(tile, bounds));
  script_apply_typed(tile->script, "scf.for", script_part(tile->script, loops, count),
                     "loop.pipeline {read_latency = 1 : i64}", HANDLE);
}

static bool tile_with_loops(const Scheduled *target) {
  enum { NOTHING, VECTORIZE, PAD, REWRITE_LOOP, COALESCE, PROMOTE, REORDER };
  Gen *gen = target->gen;
  Script *script = target->script;
  Dims tiles, bounds = target->sizes;
  int count = gen_tile_sizes(target, dims_range(0, bounds.count), &tiles);
  TRY(count);
  const char *order = gen_percent(gen, 25)
                          ? arena_printf(gen->arena, " interchange = %s",
                                         list(target, gen_permutation(gen, bounds.count)))
                          : "";
  const char *parts = script_apply(script, 1 + count, "structured.tile_using_for", target->handle,
                                   "tile_sizes %s%s", list(target, tiles), order);
  Scheduled tile = *target;
  tile.handle = script_part(script, parts, 0);
  for (int i = 0; i < bounds.count; i++)
    bounds.at[i] = tiles.at[i] ? tiles.at[i] : bounds.at[i];
  bool buffers = is_on_buffers(target);
  const int weights[] = {
      15,
      35,
      buffers ? 0 : 20,
      15,
      count > 1 ? 6 : 0,
      buffers ? 15 : 0,
      buffers && tiles_only_parallel(target, tiles) && !count_dynamic(bounds) ? 20 : 0};
  switch (choose_weighted(gen->choices, weights, COUNT_OF(weights))) {
  case VECTORIZE:
    vectorize(&tile, bounds);
    if (gen_percent(gen, 60))
      (gen_percent(gen, 60) ? gen_hoisting : gen_vector_lowering)(script);
    return true;
  case PAD:
    return pad_loops(&tile, count);
  case REWRITE_LOOP:
    gen_loop_rewrite(script, script_part(script, parts, gen_between(gen, 1, count)));
    return true;
  case COALESCE:
    return script_apply(script, 1, "loop.coalesce", script_part(script, parts, 1), "%s", "");
  case PROMOTE:
    return script_apply(script, 1, "structured.promote", tile.handle, "%s",
                        gen_percent(gen, 50) ? "{use_alloca}" : "");
  case REORDER:
    reorder_rounds(&tile, parts, count, bounds);
    return true;
  default:
    return true;
  }
}

// "It is the user's responsibility to ensure that" only parallel loops are tiled so.
static bool tile_with_threads(const Scheduled *target) {
  Dims tiles;
  TRY(gen_tile_sizes(target, target->parallel, &tiles));
  return script_apply(target->script, 2, "structured.tile_using_forall", target->handle, "%s %s",
                      !has_window(target) && gen_percent(target->gen, 50) ? "num_threads"
                                                                          : "tile_sizes",
                      list(target, tiles));
}

// In a tiled reduction, each round would run the producer of the destination anew.
static bool fuse_producers(const Scheduled *target) {
  Dims tiles;
  bool has_threads = gen_percent(target->gen, 25);
  int count = gen_tile_sizes(target, target->parallel, &tiles);
  TRY(count && !is_on_buffers(target));
  return script_apply(target->script, has_threads ? 2 : 1 + count, "structured.fuse",
                      target->handle, "tile_sizes %s%s", list(target, tiles),
                      has_threads                    ? " {use_forall}"
                      : gen_percent(target->gen, 40) ? " {apply_cleanup}"
                                                     : "");
}

static bool split_reduction(const Scheduled *target) {
  Gen *gen = target->gen;
  Dims reduced = dims_complement(target->sizes.count, target->parallel), tiles;
  TRY(!is_on_buffers(target) && gen_tile_sizes(target, reduced, &tiles));
  int results = 3 + target->op->results.count;
  int64_t size = target->sizes.at[reduced.at[0]];
  if (gen_percent(gen, 30))
    return script_apply(target->script, results, "structured.tile_reduction_using_for",
                        target->handle, "by tile_sizes = %s", list(target, tiles));
  if (!has_window(target) && gen_percent(gen, 30))
    return script_apply(target->script, results, "structured.tile_reduction_using_forall",
                        target->handle, "by num_threads = %s", list(target, tiles));
  TRY(size > 1);
  return script_apply(target->script, 4, "structured.split_reduction", target->handle,
                      "{split_factor = %d, insert_split_dimension = %d%s}",
                      size % 2 ? (int)size : 2, gen_between(gen, 0, target->parallel.count),
                      gen_percent(gen, 40) ? ", inner_parallel" : "");
}

// It pads with zeros whatever the op computes, so each size divides its loop.
static bool pack_operands(const Scheduled *target) {
  Script *script = target->script;
  Dims sizes = target->sizes;
  TRY(!is_on_buffers(target) && sizes.count && !count_dynamic(sizes));
  for (int i = 0; i < sizes.count; i++)
    sizes.at[i] = gen_percent(target->gen, 60) ? gen_factors(target->gen, sizes.at[i], 2).at[0] : 0;
  script_apply(script, 1, "structured.pack", target->handle, "packed_sizes = %s",
               list(target, sizes));
  if (gen_percent(target->gen, 40))
    script_apply_typed(script, "linalg.pack", script_match(script, "linalg.pack"),
                       "structured.lower_pack",
                       "!transform.op<\"tensor.pad\">, !transform.op<\"tensor.expand_shape\">, "
                       "!transform.op<\"linalg.transpose\">");
  if (gen_percent(target->gen, 40))
    script_apply_typed(
        script, "linalg.unpack", script_match(script, "linalg.unpack"), "structured.lower_unpack",
        "!transform.op<\"tensor.empty\">, !transform.op<\"linalg.transpose\">, "
        "!transform.op<\"tensor.collapse_shape\">, !transform.op<\"tensor.extract_slice\">");
  return true;
}

static bool rewrite_op(const Scheduled *target) {
  Gen *gen = target->gen;
  Script *script = target->script;
  if (has_window(target) && gen_percent(gen, 70))
    return gen_percent(gen, 50)
               ? script_apply(script, 2, "structured.convert_conv2d_to_img2col", target->handle,
                              "%s", "")
               : script_apply(script, 1, "structured.decompose", target->handle, "%s", "");
  if (gen_percent(gen, 30))
    return script_apply(script, 1, "structured.flatten_elementwise", target->handle, "%s", "");
  const char *generic = script_apply(script, 1, "structured.generalize", target->handle, "%s", "");
  if (target->sizes.count > 1 && gen_percent(gen, 60))
    generic =
        script_apply(script, 1, "structured.interchange", generic, "iterator_interchange = %s",
                     list(target, gen_permutation(gen, target->sizes.count)));
  return gen_percent(gen, 50) ||
         script_apply(script, 1, "structured.specialize", generic, "%s", "");
}

static Op *gen_structured(Gen *gen) {
  static const char *const common[] = {"linalg.generic", "linalg.generic", "linalg.generic",
                                       "linalg.reduce", "linalg.matmul"};
  const OpTable *table = gen->palette->table;
  const OpRow *row = op_table_find(table, CHOOSE(gen->choices, common));
  if (gen_percent(gen, 35))
    for (int i = 0, seen = 0; i < table->count; i++)
      row = table->rows[i]->evaluate == evaluate_loops && !gen_below(gen, ++seen) ? table->rows[i]
                                                                                  : row;
  return gen_any_form(gen, row);
}

// The ops that rewrite the layout, pad and insert have vector forms too.
static bool vectorize_relayout(Script *script) {
  static const char *const names[] = {"linalg.pack", "linalg.unpack", "tensor.pad",
                                      "tensor.insert_slice"};
  Op *op = gen_named(script->gen, CHOOSE(script->gen->choices, names));
  TRY(op);
  Dims tiles = dims_filled(op_is(op, "linalg.pack") ? type_rank(operand_type(op, 0))
                                                    : type_rank(result_type(op, 0)),
                           gen_between(script->gen, 1, 2));
  if (tiles.count && !op_is(op, "tensor.insert_slice") && gen_percent(script->gen, 50))
    return script_apply(script, 1 + tiles.count, "structured.tile_using_for",
                        script_mark(script, op), "tile_sizes %s",
                        dims_text(script->gen->arena, tiles));
  script_modify(script, "structured.vectorize", script_mark(script, op), "%s", "");
  return true;
}

bool gen_structured_schedule(Script *script) {
  static bool (*const schedules[])(const Scheduled *) = {
      tile_with_loops, tile_with_threads, fuse_producers, split_reduction,
      vectorize_whole, pad_whole,         pack_operands,  rewrite_op};
  static const int weights[] = {30, 8, 12, 18, 16, 5, 7, 8};
  Gen *gen = script->gen;
  gen->place.features &= ~(FEATURE_EMPTY | FEATURE_SCALABLE);
  gen->place.features |= gen_percent(gen, 20) ? gen->palette->features & FEATURE_BUFFERS : 0;
  if (gen_percent(gen, 10))
    return vectorize_relayout(script);
  bool (*schedule)(const Scheduled *) =
      schedules[choose_weighted(gen->choices, weights, COUNT_OF(weights))];
  if (schedule == fuse_producers)
    gen_structured(gen);
  Op *op = gen_structured(gen);
  TRY(op);
  const AffineMap *maps = op_maps(gen->arena, op);
  Scheduled target = {script,
                      gen,
                      op,
                      script_mark(script, op),
                      dims_filled(maps[0].dim_count, DYNAMIC),
                      affine_map_dims(&maps[input_count(op)])};
  for (int i = 0; i < op->operands.count; i++) {
    Dims map = affine_map_dims(&maps[i]);
    for (int j = 0; j < map.count; j++)
      if (map.at[j] >= 0)
        target.sizes.at[map.at[j]] =
            size_merge(target.sizes.at[map.at[j]], operand_type(op, i)->shape.at[j]);
  }
  TRY(!dims_contain(target.sizes, 0));
  // Upstream numbers these loops in another order, but always has the parallel ones first.
  if (has_window(&target)) {
    target.sizes = dims_filled(target.sizes.count, DYNAMIC);
    target.parallel = dims_range(0, target.parallel.count);
  }
  return schedule(&target);
}
