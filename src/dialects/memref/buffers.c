#include "dialects/memref/buffers.h"

#include "dialects/common/mixed.h"
#include "dialects/linalg/named.h"
#include "dialects/memref/nests.h"
#include "dialects/memref/subscripts.h"
#include "dialects/memref/views.h"
#include "dialects/tensor/generate.h"
#include "ir/edit.h"
#include "text/affine_map.h"

enum {
  ODDS_OF_NEW_VIEW = 22,
  ODDS_OF_NEW_BUFFER = 22,
  ODDS_OF_NO_CONTENTS = 6,
  ODDS_OF_STRIDES = 25,
  ODDS_OF_MAP = 8
};
enum { MAX_BUFFER_RANK = 3 };

static Dims constant_sizes(Mixed sizes) {
  for (int i = 0; i < sizes.numbers.count; i++)
    if (sizes.values[i] && value_constant(sizes.values[i]))
      sizes.numbers.at[i] = attr_int(value_constant(sizes.values[i]));
  for (int i = 0; i < sizes.numbers.count; i++)
    if (sizes.numbers.at[i] < 1 || sizes.numbers.at[i] > MAX_GEN_LANES)
      sizes.numbers.at[i] = DYNAMIC;
  return sizes.numbers;
}

Dims known_sizes(const Value *buffer) {
  const Op *op = buffer->op;
  Dims shape = buffer->type->shape, seen = shape;
  if (type_is_static(buffer->type) || !op || !op->row || op_has_opaque_type(op))
    return shape;
  if (op_is(op, "memref.alloc") || op_is(op, "memref.alloca"))
    seen = constant_sizes(mixed_from_operands(op, 0, shape));
  else if (op_is(op, "memref.subview"))
    seen = dims_pick(constant_sizes(op_mixed(op, "static_sizes")), subview_kept_dims(op));
  else if (op_is(op, "memref.cast") || op_is(op, "memref.memory_space_cast"))
    seen = known_sizes(op->operands.at[0]);
  for (int i = 0; seen.count == shape.count && i < shape.count; i++)
    shape.at[i] = size_merge(shape.at[i], seen.at[i]);
  return shape;
}

Dims least_sizes(const Value *buffer) {
  Dims sizes = known_sizes(buffer);
  for (int i = 0; i < sizes.count; i++)
    sizes.at[i] = size_merge(sizes.at[i], 1);
  return sizes;
}

// The allocation, global or argument of a public function that it is a view of, or NULL.
static const Value *root_of(const Gen *gen, const Value *buffer) {
  for (const Op *op; (op = buffer->op); buffer = op->operands.at[0]) {
    if (op_is(op, "memref.alloc") || op_is(op, "memref.alloca") || op_is(op, "memref.get_global"))
      return buffer;
    if (!text_starts_with(op->name, "memref.") || !op->operands.count || op->region_count ||
        op_is(op, "memref.distinct_objects"))
      return NULL;
  }
  const Op *function = gen->place.open_function;
  Values args =
      function && symbol_is_public(function) ? function_body(function)->args : (Values){0};
  for (int i = 0; i < args.count; i++)
    if (args.at[i] == buffer)
      return buffer;
  return NULL;
}

bool buffers_may_alias(const Gen *gen, const Value *a, const Value *b) {
  const Value *x = root_of(gen, a), *y = root_of(gen, b);
  return !x || !y || x == y;
}

static bool is_wanted(const Gen *gen, const Value *buffer, BufferWant want) {
  const Type *type = buffer->type;
  TRY(type_is_ranked_memref(type) && !memref_form(type)->vector && !dims_contain(type->shape, 0));
  TRY(dims_product(least_sizes(buffer)) <= MAX_GEN_LANES && type_rank(type) <= MAX_GEN_RANK);
  int rank = type_rank(type);
  for (int i = 0; i < want.apart_from.count; i++)
    TRY(!buffers_may_alias(gen, buffer, want.apart_from.at[i]));
  return (want.elem ? elem_equal(type->elem, *want.elem)
                    : elem_in(type->elem, want.classes ? want.classes : CLASS_ARITH)) &&
         rank >= want.min_rank && (!want.shape || dims_equal(known_sizes(buffer), *want.shape)) &&
         (!want.has_known_sizes || !dims_contain(known_sizes(buffer), DYNAMIC)) &&
         (!want.has_unit_stride || !rank || memref_layout(type).strides.at[rank - 1] == 1) &&
         (!want.is_identity || memref_is_identity(type)) &&
         (want.may_have_map || memref_has_strides(type));
}

const Type *gen_buffer_type(Gen *gen, BufferWant want) {
  static const int ranks[] = {1, 1, 2, 1, 2, 2, 1, 3, 0}, sizes[] = {4, 2, 3, 4, 6, 1, 5, 8};
  Dims shape = want.shape ? *want.shape : (Dims){0};
  int rank = want.shape ? 0 : CHOOSE(gen->choices, ranks);
  for (int i = shape.count; i >= 0 && (i < rank || i < want.min_rank); i++)
    dims_push(&shape, dims_product(shape) > 12 ? 2 : CHOOSE(gen->choices, sizes));
  Elem elem = want.elem ? *want.elem : gen_elem(gen, want.classes ? want.classes : CLASS_ARITH);
  gen->stuck |= dims_product(shape) > MAX_GEN_LANES || !dims_product(shape);
  return type_new(gen->arena, TYPE_MEMREF, elem, shape);
}

Value *gen_allocated(Gen *gen, const char *name, const Type *type) {
  gen->stuck |= !gen_allows(gen, name);
  Op *op = build_start(&gen->place.builder, name, (Values){0});
  op_set_segments(gen->module, op, DIMS(0, 0));
  return build_finish(&gen->place.builder, op, type);
}

void gen_global_for(Gen *gen, Op *op, const Type *type, const Attr *contents, bool is_constant) {
  Module *module = gen->module;
  const char *name = "global";
  for (int number = 1; symbol_seen_from(module, module->body.first, name); number++)
    name = arena_printf(gen->arena, "global_%d", number);
  Op *global = op_new_for(module, OP_GLOBAL);
  op_set_attr(module, global, "sym_name", attr_string(gen->arena, name));
  op_set_attr(module, global, "type", attr_type(gen->arena, type));
  op_set_attr(module, global, "initial_value",
              contents
                  ? contents
                  : gen_constant_attr(gen, type_contents(gen->arena, type), gen_percent(gen, 25)));
  op_set_attr(module, global, "constant", is_constant ? attr_unit(gen->arena) : NULL);
  if (gen_percent(gen, is_constant ? 80 : 20))
    op_set_attr(module, global, "sym_visibility", attr_string(gen->arena, "private"));
  op_insert(&module->body, NULL, global);
  op_set_attr(module, op, "name", attr_symbol(gen->arena, name));
}

static Value *gen_global(Gen *gen, const Type *type, bool is_constant) {
  Op *op = build_start(&gen->place.builder, "memref.get_global", (Values){0});
  gen_global_for(gen, op, type, NULL, is_constant);
  return build_finish(&gen->place.builder, op, type);
}

static void gen_contents(Gen *gen, Value *buffer) {
  Builder *builder = &gen->place.builder;
  const Type *type = buffer->type;
  bool is_plain = !memref_form(type)->map;
  if (is_plain && gen_allows(gen, "memref.copy") && gen->place.open_function &&
      gen_percent(gen, 40)) {
    Value *source = gen_unknown(gen, memref_like(gen->arena, type, type->shape, NULL));
    op_insert(builder->block, builder->before,
              build_start(builder, "memref.copy", VALUES(source, buffer)));
  } else if (is_plain && gen_allows(gen, "linalg.fill") && gen_percent(gen, 25)) {
    Op *fill = build_start(builder, "linalg.fill",
                           VALUES(gen_value(gen, type_scalar(gen->arena, type->elem)), buffer));
    op_set_segments(gen->module, fill, DIMS(1, 1));
    complete_named(gen->module, fill);
    op_insert(builder->block, builder->before, fill);
  } else {
    gen_filling(gen, buffer);
  }
}

Value *gen_private_buffer(Gen *gen, const Type *type) {
  Value *buffer = gen_allocated(gen, "memref.alloc", type);
  gen_contents(gen, buffer);
  return buffer;
}

// Rows with gaps between them, or elements too, at an offset.
static const Type *gen_strided(Gen *gen, const Type *type, BufferWant want) {
  Dims shape = type->shape, padded = shape;
  for (int i = 1; i < padded.count; i++)
    padded.at[i] += gen_below(gen, 3);
  Layout layout = row_major_layout(padded);
  int spread = want.has_unit_stride || gen_percent(gen, 70) ? 1 : 2,
      dynamic_percent = gen_percent(gen, 50) ? 80 : 0;
  for (int i = 0; i < shape.count; i++) {
    bool may_be_dynamic = i + 1 < shape.count || !want.has_unit_stride;
    layout.strides.at[i] = may_be_dynamic && gen_percent(gen, dynamic_percent)
                               ? DYNAMIC
                               : layout.strides.at[i] * spread;
  }
  layout.offset = gen_percent(gen, dynamic_percent) ? DYNAMIC : gen_below(gen, 4);
  return memref_like(gen->arena, type, shape, &layout);
}

static const Type *gen_mapped(Gen *gen, const Type *type) {
  static const char *const maps[][3] = {
      {"d0 floordiv 2, d0 mod 2", "d0 * 2 + 1", "d0 floordiv 4, d0 mod 4"},
      {"d1, d0", "d0 floordiv 2, d1 floordiv 2, d0 mod 2, d1 mod 2",
       "d0, d1 floordiv 4, d1 mod 4"}};
  const Attr *map = affine_map_from_text(gen->arena, type_rank(type), 0,
                                         CHOOSE(gen->choices, maps[type_rank(type) - 1]));
  return memref_with_form(gen->arena, type, (MemrefForm){.map = map->text});
}

static Value *gen_argument(Gen *gen, const Type *type, BufferWant want) {
  Dims shape = type->shape;
  for (int i = 0; i < shape.count && !want.shape && !want.has_known_sizes; i++)
    shape.at[i] = gen_percent(gen, gen_dynamic_percent(gen)) ? DYNAMIC : shape.at[i];
  bool is_strided = !want.is_identity && !count_dynamic(shape) && gen_percent(gen, ODDS_OF_STRIDES);
  return gen_unknown(gen, is_strided ? gen_strided(gen, type, want)
                                     : type_with_shape(gen->arena, type, shape));
}

Value *gen_new_buffer(Gen *gen, BufferWant want) {
  enum { ARGUMENT, HEAP, STACK, GLOBAL, CONSTANT, SOURCES };
  const Type *type = gen_buffer_type(gen, want);
  // A caller may pass one buffer for two arguments.
  const Op *function = gen->place.open_function;
  bool takes_arguments = function && (!want.apart_from.count || symbol_is_public(function));
  int globals = gen_allows(gen, "memref.get_global");
  const int weights[SOURCES] = {takes_arguments ? 55 : 0, 1 + 25 * gen_allows(gen, "memref.alloc"),
                                8 * gen_allows(gen, "memref.alloca"), 5 * globals,
                                8 * globals * want.is_only_read};
  int source = choose_weighted(gen->choices, weights, SOURCES);
  if (source == ARGUMENT || gen->stuck)
    return gen_argument(gen, type, want);
  if (source == HEAP && want.may_have_map && !want.has_unit_stride && !want.is_identity &&
      type_rank(type) >= 1 && type_rank(type) <= 2 && gen_percent(gen, ODDS_OF_MAP))
    type = gen_mapped(gen, type);
  Value *buffer = source >= GLOBAL
                      ? gen_global(gen, type, source == CONSTANT)
                      : gen_allocated(gen, source == HEAP ? "memref.alloc" : "memref.alloca", type);
  if (source < GLOBAL && !gen_percent(gen, ODDS_OF_NO_CONTENTS))
    gen_contents(gen, buffer);
  // A loop's stack ends with each round, so nothing may carry that out.
  if (source != CONSTANT && (source != STACK || !gen->place.depth))
    values_push(gen->arena, &gen->place.pool, buffer);
  return buffer;
}

Value *gen_buffer(Gen *gen, BufferWant want) {
  static const char *const views[] = {"memref.subview",      "memref.subview",
                                      "memref.subview",      "memref.cast",
                                      "memref.expand_shape", "memref.collapse_shape",
                                      "memref.transpose",    "memref.reinterpret_cast"};
  if (!want.shape && gen_percent(gen, ODDS_OF_NEW_VIEW)) {
    const Op *view = gen_named(gen, CHOOSE(gen->choices, views));
    if (view && is_wanted(gen, view->results.at[0], want))
      return view->results.at[0];
  }
  Value *found = NULL;
  for (int i = gen->place.pool.count - 1; i >= 0 && (!found || gen_percent(gen, 55)); i--)
    found = is_wanted(gen, gen->place.pool.at[i], want) ? gen->place.pool.at[i] : found;
  if (found && !gen_percent(gen, ODDS_OF_NEW_BUFFER))
    return found;
  return want.shape && !want.is_identity && gen_allows(gen, "memref.subview") &&
                 gen_percent(gen, ODDS_OF_NEW_VIEW)
             ? gen_view_of_shape(gen, want)
             : gen_new_buffer(gen, want);
}

Value *gen_buffer_operand(Gen *gen, Op *op, BufferWant want) {
  op_add_operand(gen->module, op, gen_buffer(gen, want));
  return op->operands.at[op->operands.count - 1];
}

Value *gen_passed_buffer(Gen *gen) {
  Value *buffer = gen_buffer(gen, (BufferWant){0});
  return value_outlives_call(buffer)
             ? buffer
             : gen_private_buffer(gen, gen_buffer_type(gen, (BufferWant){0}));
}

void gen_hide_unless_pooled(Gen *gen, const Value *source) {
  gen->hides_buffers = true;
  for (int i = 0; i < gen->place.pool.count; i++)
    gen->hides_buffers &= gen->place.pool.at[i] != source;
}

Value *gen_allocation_to_free(Gen *gen) {
  Value *buffer = NULL;
  for (int i = 0; i < gen->place.pool.count; i++) {
    Value *value = gen->place.pool.at[i];
    if (op_is(value->op, "memref.alloc") && value->op->block == gen->place.builder.block &&
        is_wanted(gen, value, (BufferWant){.may_have_map = true}))
      buffer = value;
  }
  if (!buffer || !gen_allows(gen, "memref.load"))
    return NULL;
  Op *load = build_start(&gen->place.builder, "memref.load", VALUES(buffer));
  gen_indices(gen, load, least_sizes(buffer));
  values_push(gen->arena, &gen->place.pool, build_finish(&gen->place.builder, load, NULL));
  Values kept = {0};
  for (int i = 0; i < gen->place.pool.count; i++) {
    Value *value = gen->place.pool.at[i];
    if (value->type->kind != TYPE_MEMREF || !value->op || !buffers_may_alias(gen, value, buffer))
      values_push(gen->arena, &kept, value);
  }
  gen->place.pool = kept;
  return buffer;
}
