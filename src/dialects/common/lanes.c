#include "dialects/common/lanes.h"

#include <string.h>

static Lane operand_lane(const Op *op, const Tensor *const *in, int operand, int64_t i) {
  if (operand >= op->operands.count)
    return (Lane){0};
  return in[operand]->lanes[type_rank(in[operand]->type) ? i : 0];
}

static void map_rule(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out,
                     Lane (*rule)(const LaneCall *call), bool tracks_bounds) {
  for (int index = 0; index < op->results.count; index++) {
    Tensor *result = eval_result(eval, op, index, out);
    LaneCall call = {eval, op, in[0]->type->elem, result->type->elem, index};
    for (int64_t i = 0; i < result->count; i++) {
      call.a = operand_lane(op, in, 0, i);
      call.b = operand_lane(op, in, 1, i);
      call.c = operand_lane(op, in, 2, i);
      Lane lane = rule(&call);
      LaneState state = operand_state(&call);
      bool settled = state == LANE_EXACT || (tracks_bounds && operands_are_known(&call));
      result->lanes[i] = settled ? lane : lane_degrade(lane, state);
    }
  }
}

void map_lanes(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out,
               Lane (*rule)(const LaneCall *call)) {
  map_rule(eval, op, in, out, rule, false);
}

void map_bounded_lanes(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out,
                       Lane (*rule)(const LaneCall *call)) {
  map_rule(eval, op, in, out, rule, true);
}

static Dims window_index(const Window *window, Dims index) {
  for (int i = 0; i < index.count; i++)
    index.at[i] = (window->start.count ? window->start.at[i] : 0) +
                  index.at[i] * (window->stride.count ? window->stride.at[i] : 1);
  return index;
}

void copy_window(Tensor *to, Window to_window, const Tensor *from, Window from_window, Dims sizes) {
  FOR_EACH_INDEX (index, sizes) {
    Dims target = window_index(&to_window, index), source = window_index(&from_window, index);
    if (index_in_bounds(&to->type->shape, &target) && index_in_bounds(&from->type->shape, &source))
      *tensor_at(to, &target) = *tensor_at(from, &source);
  }
}

void copy_transposed(Tensor *to, const Tensor *from, Dims permutation) {
  copy_broadcast(to, from, dims_inverse(permutation));
}

void copy_broadcast(Tensor *to, const Tensor *from, Dims dimensions) {
  const Dims *sizes = &from->type->shape;
  Lane *next = to->lanes;
  FOR_EACH_INDEX (target, to->type->shape) {
    int64_t offset = 0;
    for (int i = 0; i < dimensions.count; i++) {
      int64_t at = target.at[dimensions.at[i]];
      offset = offset * sizes->at[i] + (at < sizes->at[i] ? at : at % sizes->at[i]);
    }
    *next++ = from->lanes[offset];
  }
}

void copy_concatenated(Tensor *to, const Tensor *const *from, int count, int dim) {
  Window place = {dims_filled(type_rank(to->type), 0)};
  for (int i = 0; i < count; i++) {
    copy_window(to, place, from[i], (Window){0}, from[i]->type->shape);
    place.start.at[dim] += from[i]->type->shape.at[dim];
  }
}

void evaluate_reshape(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  if (result->count != in[0]->count)
    eval_stop(eval, DIAG_UNDEFINED, "the operand and the result differ in size");
  memcpy(result->lanes, in[0]->lanes, (size_t)result->count * sizeof(Lane));
}

void evaluate_transpose(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  copy_transposed(eval_result(eval, op, 0, out), in[0], op_dims(op, "permutation"));
}
