// Reading and writing memory.
#include "eval/memory.h"

#include "ir/spell.h"

enum { TAG_OF_BYTE, TAG_OF_LATER_BYTE, OUTSIDE = -1 };

const View *eval_view(Eval *eval, const Tensor *memref) {
  const View *view = memref->view;
  if (!view || view->fault)
    eval_trap(eval, view ? arena_printf(eval->arena, "it uses a bad view: %s", view->fault)
                         : "the memref is poison");
  if (view->allocation->is_dead)
    eval_trap(eval, view->allocation->home == HOME_STACK ? "a use of the stack after its scope"
                                                         : "a use after free");
  return view;
}

// OUTSIDE if it is not in the allocation.
static int64_t slot_at(const Tensor *memref, const Dims *index) {
  const View *view = memref->view;
  const Dims *shape = &memref->type->shape;
  const Type *vector = memref_form(memref->type)->vector;
  __int128 place = view->places ? 0 : view->layout.offset;
  for (int i = 0; i < shape->count; i++) {
    if (index->at[i] > MAX_EXTENT || index->at[i] < -MAX_EXTENT)
      return OUTSIDE;
    place = view->places ? place * shape->at[i] + index->at[i]
                         : place + (__int128)index->at[i] * view->layout.strides.at[i];
  }
  if (place < -MAX_EXTENT || place > MAX_EXTENT)
    return OUTSIDE;
  place = view->places ? view->places[place] : place;
  for (int i = 0; vector && i < type_rank(vector) && place <= MAX_EXTENT && place >= -MAX_EXTENT;
       i++)
    place = place * vector->shape.at[i] + index->at[shape->count + i];
  int width = view->lane_bytes ? view->lane_bytes : 1;
  place = view->base + place * width;
  return place >= 0 && place + width <= view->allocation->count ? (int64_t)place : OUTSIDE;
}

static bool is_in_view(const Tensor *memref, const Dims *index) {
  for (int i = 0; i < type_rank(memref->type); i++)
    if (index->at[i] < 0 || index->at[i] >= memref->type->shape.at[i])
      return false;
  return true;
}

// VectorOps.td calls an access past the end "target-specific". Passes flatten buffers on the
// strength of it, so an output goes on to the elements that follow.
static int64_t checked_slot(Eval *eval, const Tensor *memref, const Dims *index, Reach reach,
                            bool writes) {
  const View *view = eval_view(eval, memref);
  bool is_within = is_in_view(memref, index);
  bool goes_on = reach == REACH_ONWARD && !view->places;
  int64_t slot = is_within || goes_on ? slot_at(memref, index) : OUTSIDE;
  if (slot == OUTSIDE && (writes || is_within || !goes_on))
    eval_trap(eval, arena_printf(eval->arena, "an access out of bounds, at %s %s a %s",
                                 dims_text(eval->arena, *index),
                                 is_within ? "past the allocation of" : "in",
                                 type_text(eval->arena, memref->type)));
  const Allocation *allocation = view->allocation;
  if (!eval->options.is_output)
    eval->outcome->undecided |=
        !is_within || allocation->is_lent || (writes && allocation->is_shared);
  eval_spend(eval, 1);
  return slot;
}

static uint16_t tag_at(const Tensor *memref, int byte) {
  Elem elem = memref->type->elem;
  return !memref->view->lane_bytes ? TAG_OF_BYTE
         : byte                    ? TAG_OF_LATER_BYTE
                                   : (uint16_t)(elem.width << 8 | elem.format << 3 | elem.kind);
}

// The order of bytes is the target's, so those that were written as another type mean nothing.
static Lane lane_in_slot(const Tensor *memref, int64_t slot) {
  const Allocation *allocation = memref->view->allocation;
  for (int i = 0; slot != OUTSIDE && allocation->tags && (i == 0 || i < memref->view->lane_bytes);
       i++)
    if (allocation->tags[slot + i] != tag_at(memref, i))
      slot = OUTSIDE;
  return slot == OUTSIDE ? (Lane){.state = LANE_UNSPECIFIED} : allocation->slots[slot];
}

Lane eval_load(Eval *eval, const Tensor *memref, const Dims *index, Reach reach) {
  int64_t slot = checked_slot(eval, memref, index, reach, false);
  if (eval->parallel && slot != OUTSIDE && is_in_view(memref, index))
    eval_visit(eval, memref->view->allocation, slot, NULL);
  return lane_in_slot(memref, slot);
}

void eval_store(Eval *eval, const Tensor *memref, const Dims *index, Reach reach, Lane lane) {
  int64_t slot = checked_slot(eval, memref, index, reach, true);
  Allocation *allocation = memref->view->allocation;
  if (allocation->is_constant)
    eval_trap(eval, "a write to a constant");
  if (eval->parallel)
    eval_visit(eval, allocation, slot, &lane);
  allocation->slots[slot] = lane;
  for (int i = 0; allocation->tags && (i == 0 || i < memref->view->lane_bytes); i++)
    allocation->tags[slot + i] = tag_at(memref, i);
}

const Tensor *eval_load_element(Eval *eval, const Tensor *memref, Dims index) {
  Tensor *element = eval_new(eval, memref_element(eval->arena, memref->type));
  Lane *next = element->lanes;
  FOR_EACH_INDEX (inner, element->type->shape) {
    Dims at = dims_concat(index, inner);
    *next++ = eval_load(eval, memref, &at, REACH_WITHIN);
  }
  return element;
}

void eval_store_element(Eval *eval, const Tensor *memref, Dims index, const Tensor *element) {
  const Lane *next = element->lanes;
  FOR_EACH_INDEX (inner, element->type->shape) {
    Dims at = dims_concat(index, inner);
    eval_store(eval, memref, &at, REACH_WITHIN, *next++);
  }
}

Tensor *eval_contents(Eval *eval, const Tensor *memref) {
  eval_view(eval, memref);
  Tensor *contents = eval_new(eval, type_contents(eval->arena, memref->type));
  Lane *next = contents->lanes;
  FOR_EACH_INDEX (index, contents->type->shape)
    *next++ = eval_load(eval, memref, &index, REACH_WITHIN);
  return contents;
}

Tensor *eval_peek(Eval *eval, const Tensor *memref) {
  Tensor *contents = eval_new(eval, type_contents(eval->arena, memref->type));
  Lane *next = contents->lanes;
  FOR_EACH_INDEX (index, contents->type->shape)
    *next++ = lane_in_slot(memref, slot_at(memref, &index));
  return contents;
}

void eval_overwrite(Eval *eval, const Tensor *memref, const Tensor *contents) {
  eval_view(eval, memref);
  const Type *type = type_contents(eval->arena, memref->type);
  const Lane *next = contents->lanes;
  FOR_EACH_INDEX (index, type->shape)
    eval_store(eval, memref, &index, REACH_WITHIN, *next++);
}

bool memrefs_are_same(const Tensor *a, const Tensor *b) {
  const View *x = a->view, *y = b->view;
  return x->allocation == y->allocation && x->base == y->base && x->places == y->places &&
         x->layout.offset == y->layout.offset && dims_equal(x->layout.strides, y->layout.strides) &&
         dims_equal(a->type->shape, b->type->shape) && elem_equal(a->type->elem, b->type->elem);
}

bool eval_memrefs_overlap(Eval *eval, const Tensor *a, const Tensor *b) {
  const Allocation *allocation = eval_view(eval, a)->allocation;
  if (allocation != eval_view(eval, b)->allocation || allocation->tags)
    return allocation == b->view->allocation;
  eval_spend(eval, allocation->count);
  bool *is_in_a = NEW_ARRAY(eval->arena, bool, allocation->count);
  for (int side = 0; side < 2; side++) {
    const Type *type = type_contents(eval->arena, (side ? b : a)->type);
    eval_spend(eval, dims_product(type->shape));
    FOR_EACH_INDEX (index, type->shape) {
      int64_t slot = slot_at(side ? b : a, &index);
      if (slot == OUTSIDE)
        continue;
      if (side && is_in_a[slot])
        return true;
      is_in_a[slot] = !side;
    }
  }
  return false;
}
