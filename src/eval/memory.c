// Allocations, their lifetimes, and views of them.
#include "eval/memory.h"

#include "ir/function.h"
#include "ir/outputs.h"
#include "ir/spell.h"
#include "text/affine_map.h"

#include <stdarg.h>

const Tensor *eval_memref(Eval *eval, const Type *like, Dims shape, View view) {
  enum { VIEW_FUEL = 16 };
  eval_spend(eval, VIEW_FUEL);
  if (shape.count > MAX_RANK || !dims_below(shape, (int64_t)MAX_EXTENT + 1))
    eval_stop(eval, DIAG_UNSUPPORTED, "cannot make a view of the shape %s",
              dims_text(eval->arena, shape));
  Tensor *memref = tensor_new(eval->arena, memref_like(eval->arena, like, shape, NULL));
  memref->view = arena_copy(eval->arena, &view, sizeof view);
  return memref;
}

const Tensor *eval_faulty_view(Eval *eval, const Type *declared, const char *format, ...) {
  va_list args;
  va_start(args, format);
  const char *fault = arena_vprintf(eval->arena, format, args);
  va_end(args);
  if (!eval->options.is_output)
    eval_trap(eval, fault);
  Dims shape = declared->shape;
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = size_merge(shape.at[i], 0);
  return eval_memref(eval, declared, shape, (View){.fault = fault});
}

bool memref_fits(const Type *declared, const Tensor *memref) {
  Dims shape = memref->type->shape;
  if (!memref_is_usable(memref) || memref_form(declared)->is_unranked)
    return true;
  if (!shapes_compatible(declared->shape, shape))
    return false;
  if (memref_form(declared)->map || dims_contain(shape, 0))
    return true;
  Layout stated = memref_is_identity(declared) ? row_major_layout(shape) : memref_layout(declared);
  const Layout *actual = &memref->view->layout;
  for (int i = 0; i < shape.count; i++)
    if (shape.at[i] > 1 && !size_compatible(stated.strides.at[i], actual->strides.at[i]))
      return false;
  return size_compatible(stated.offset, actual->offset);
}

static _Noreturn void stop_at_layout(Eval *eval, const Type *type) {
  eval_stop(eval, DIAG_UNSUPPORTED, "cannot lay out a %s", type_text(eval->arena, type));
}

// The results of the map are an index into a row-major buffer that is just large enough. Returns
// its size.
static int64_t place_by_map(Eval *eval, const Type *type, const Dims *symbols, View *view) {
  AffineMap map;
  if (!affine_map_parse(eval->arena, &(Attr){ATTR_OPAQUE, .text = memref_form(type)->map}, &map) ||
      map.symbol_count != (symbols ? symbols->count : 0) ||
      map.dim_count + map.symbol_count > DIMS_CAPACITY)
    stop_at_layout(eval, type);
  Dims sizes = dims_filled(map.result_count, 0), at;
  eval_spend(eval, dims_product(type->shape));
  int64_t *places = NEW_ARRAY(eval->arena, int64_t, dims_product(type->shape));
  for (int is_sized = 0; is_sized < 2; is_sized++) {
    FOR_EACH_INDEX (index, type->shape) {
      Dims inputs = symbols ? dims_concat(index, *symbols) : index;
      if (!affine_map_evaluate(&map, inputs.at, &at) || !dims_below(at, MAX_EXTENT) ||
          dims_product(sizes) > MAX_EXTENT)
        stop_at_layout(eval, type);
      for (int i = 0; i < at.count; i++)
        sizes.at[i] = at.at[i] < sizes.at[i] ? sizes.at[i] : at.at[i] + 1;
      if (is_sized)
        places[index_offset(&type->shape, &index)] = index_offset(&sizes, &at);
    }
  }
  view->places = places;
  view->layout = memref_layout(type);
  return dims_product(sizes);
}

// The offset takes the first symbol.
static int64_t place_by_strides(Eval *eval, const Type *type, const Dims *symbols, View *view) {
  Layout *layout = &view->layout;
  *layout = symbols ? memref_layout(type) : memref_sample_layout(type, type->shape);
  Dims numbers = dims_concat(DIMS(layout->offset), layout->strides);
  for (int i = 0, next = 0; symbols && i < numbers.count && next < symbols->count; i++)
    if (numbers.at[i] == DYNAMIC)
      numbers.at[i] = symbols->at[next++];
  if (!dims_below(numbers, MAX_EXTENT))
    stop_at_layout(eval, type);
  *layout = (Layout){dims_slice(numbers, 1, numbers.count), numbers.at[0]};
  return layout_extent(*layout, type->shape);
}

const Tensor *eval_allocate(Eval *eval, const Type *type, Home home, const Dims *symbols) {
  for (int i = 0; i < type_rank(type); i++)
    if (type->shape.at[i] < 0)
      eval_stop(eval, DIAG_UNDEFINED, "the size of dimension %d is negative", i);
  View view = {NEW(eval->arena, Allocation)};
  int64_t elements =
      (memref_form(type)->map ? place_by_map : place_by_strides)(eval, type, symbols, &view);
  int64_t count =
      dims_product(dims_concat(DIMS(elements), memref_element(eval->arena, type)->shape));
  eval_spend(eval, count);
  *view.allocation = (Allocation){home,     NEW_ARRAY(eval->arena, Lane, count),
                                  count,    eval->newest ? eval->newest->number + 1 : 1,
                                  eval->op, .older = eval->newest};
  for (int64_t i = 0; i < count; i++)
    view.allocation->slots[i] = FRESH_LANE;
  eval->newest = view.allocation;
  return eval_memref(eval, type, type->shape, view);
}

const Tensor *eval_allocate_holding(Eval *eval, const Type *type, Home home,
                                    const Tensor *contents) {
  int rank = type_rank(contents->type) - type_rank(memref_element(eval->arena, type));
  const Type *sized =
      type_with_shape(eval->arena, type, dims_slice(contents->type->shape, 0, rank));
  const Tensor *memref = eval_allocate(eval, sized, home, NULL);
  // It is filled before any round can see it.
  ParallelLoop *loop = eval->parallel;
  eval->parallel = NULL;
  eval_overwrite(eval, memref, contents);
  eval->parallel = loop;
  return memref;
}

const Tensor *eval_global(Eval *eval, const Op *global) {
  const Tensor *memref = map_get(&eval->made, (uintptr_t)global);
  if (memref)
    return memref;
  const Type *type = global_type(global),
             *contents = type ? type_contents(eval->arena, type) : NULL;
  const Attr *initial = op_attr(global, "initial_value");
  bool has_value = initial && initial->kind != ATTR_UNIT;
  if (!type || (has_value && (initial->kind != ATTR_DENSE || !type_equal(initial->type, contents))))
    eval_stop(eval, DIAG_UNSUPPORTED, "cannot read @%s", function_name(global));
  memref = eval_allocate_holding(
      eval, type, HOME_GLOBAL,
      has_value ? eval_attr(eval, initial)
                : eval_filled(eval, contents, (Lane){.state = LANE_UNSPECIFIED}));
  memref->view->allocation->is_constant = op_attr(global, "constant");
  map_set(&eval->made, (uintptr_t)global, memref);
  return memref;
}

void eval_free(Eval *eval, const Tensor *memref) {
  if (memref_is_usable(memref) && memref->view->allocation->is_dead)
    eval_trap(eval, "a double free");
  Allocation *allocation = eval_view(eval, memref)->allocation;
  if (allocation->home == HOME_STACK || allocation->home == HOME_GLOBAL)
    eval_trap(eval, "it frees memory that is not from the heap");
  allocation->is_dead = true;
}

void eval_release_stack(Eval *eval, const Allocation *mark) {
  for (Allocation *each = eval->newest; each != mark; each = each->older) {
    eval_spend(eval, 1);
    each->is_dead |= each->home == HOME_STACK;
  }
}
