// The values of a derivative. Where there is none, its lanes are unspecified.
#include "dialects/common/family.h"
#include "dialects/enzyme/diff.h"
#include "dialects/enzyme/slopes.h"
#include "ir/function.h"

#include <math.h>

// Each list has one entry for each argument or result of the callee, which may be NULL.
typedef struct {
  Point point;
  int64_t width;
  const Tensor **tangents, **seeds;
  Tensor **pushed, **pulled; // the tangents of results, and the gradients of arguments
} Request;

static Lane slope_lane(Elem elem, Slope slope) {
  Lane lane = lane_from_complex(elem, slope.value);
  return isfinite(slope.error) && cabs(slope.value) < float_largest(elem.format) / 4
             ? lane_near(elem, lane, slope.value, slope.error)
             : lane_degrade(lane, LANE_UNSPECIFIED);
}

static void push_forward(Eval *eval, Request *request, int64_t slice) {
  Tensors args = request->point.args, results = request->point.results;
  const double complex **direction = NEW_ARRAY(eval->arena, const double complex *, args.count);
  for (int i = 0; i < args.count; i++) {
    const Tensor *tangent = request->tangents[i];
    double complex *lanes =
        tangent ? NEW_ARRAY(eval->arena, double complex, args.at[i]->count) : NULL;
    for (int64_t j = 0; tangent && j < args.at[i]->count; j++)
      lanes[j] = lane_complex(tangent->type->elem, tangent->lanes[slice * args.at[i]->count + j]);
    direction[i] = lanes;
  }
  Slope **slopes = point_slopes(&request->point, direction);
  for (int i = 0; slopes && i < results.count; i++)
    for (int64_t j = 0; request->pushed[i] && j < results.at[i]->count; j++)
      request->pushed[i]->lanes[slice * results.at[i]->count + j] =
          slope_lane(request->pushed[i]->type->elem, slopes[i][j]);
}

static void pull_back(Eval *eval, Request *request, int arg, int64_t lane) {
  Tensors args = request->point.args, results = request->point.results;
  const double complex **direction = NEW_ARRAY(eval->arena, const double complex *, args.count);
  double complex *unit = NEW_ARRAY(eval->arena, double complex, args.at[arg]->count);
  unit[lane] = 1;
  direction[arg] = unit;
  Slope **slopes = point_slopes(&request->point, direction);
  for (int64_t slice = 0; slopes && slice < request->width; slice++) {
    Slope sum = {0};
    for (int i = 0; i < results.count; i++) {
      const Tensor *seed = request->seeds[i];
      eval_spend(eval, results.at[i]->count);
      for (int64_t j = 0; seed && j < results.at[i]->count; j++) {
        double weight = lane_real(seed->type->elem, seed->lanes[slice * results.at[i]->count + j]);
        sum = (Slope){sum.value + weight * slopes[i][j].value,
                      sum.error + fabs(weight) * slopes[i][j].error};
      }
    }
    Tensor *gradient = request->pulled[arg];
    gradient->lanes[slice * args.at[arg]->count + lane] = slope_lane(gradient->type->elem, sum);
  }
}

// Only forward mode takes `dup` on tensors, and only reverse mode `active`. Nothing says whether
// the gradient of a complex number is conjugated.
static bool has_meaning(const Op *op, const char *name, Types types) {
  bool is_forward = op_is(op, "enzyme.fwddiff");
  for (int i = 0; i < types.count; i++) {
    int activity = activity_at(op, name, i);
    TRY(is_forward ? !is_active(activity) : !is_dup(activity));
    TRY(!(is_active(activity) || is_dup(activity)) ||
        (type_is_static(types.at[i]) && types.at[i]->kind & TYPE_DATA &&
         elem_in(types.at[i]->elem, is_forward ? CLASS_INEXACT : CLASS_FLOAT)));
  }
  return true;
}

static bool takes_all(const Point *point, const Tensor *const *tensors, int count) {
  for (int i = 0; i < count; i++)
    TRY(!tensors[i] || point_takes(point, tensors[i]));
  return true;
}

static Tensor *open_result(Eval *eval, const Op *op, int *next, const Tensor **out) {
  Tensor *result = eval_filled(eval, result_type(op, *next), (Lane){.state = LANE_UNSPECIFIED});
  out[(*next)++] = result;
  return result;
}

void evaluate_diff(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Arena *arena = eval->arena;
  const Op *callee = symbol_seen_from(eval->module, op, op_attr(op, "fn")->text);
  Types params = function_type(callee)->members, results = function_type(callee)->results;
  Request request = {.width = op_int(op, "width") > 1 ? op_int(op, "width") : 1,
                     NEW_ARRAY(arena, const Tensor *, params.count),
                     NEW_ARRAY(arena, const Tensor *, results.count),
                     NEW_ARRAY(arena, Tensor *, results.count),
                     NEW_ARRAY(arena, Tensor *, params.count)};
  Tensors args = {NEW_ARRAY(arena, const Tensor *, params.count), params.count};
  for (int i = 0; i < params.count; i++) {
    args.at[i] = *in++;
    request.tangents[i] = is_dup(activity_at(op, "activity", i)) ? *in++ : NULL;
  }
  int effects = eval->outcome->effects.count, next = 0;
  Tensors values = eval_call(eval, function_name(callee), args);
  if (eval->outcome->effects.count > effects)
    eval_stop(eval, DIAG_UNSUPPORTED, "a function with side effects has no derivative");
  bool is_known = has_meaning(op, "activity", params) && has_meaning(op, "ret_activity", results);
  for (int i = 0; i < results.count; i++) {
    int activity = activity_at(op, "ret_activity", i);
    if (activity < ACTIVE_UNNEEDED)
      out[next++] = values.at[i];
    request.pushed[i] = is_dup(activity) ? open_result(eval, op, &next, out) : NULL;
    request.seeds[i] = is_active(activity) ? *in++ : NULL;
    is_known &= tensor_worst_state(values.at[i]) <= LANE_INEXACT;
  }
  for (int i = 0; i < params.count; i++)
    request.pulled[i] =
        is_active(activity_at(op, "activity", i)) ? open_result(eval, op, &next, out) : NULL;
  if (!is_known || !point_at(eval, callee, args, &request.point) ||
      !takes_all(&request.point, request.tangents, params.count) ||
      !takes_all(&request.point, request.seeds, results.count))
    return;
  for (int64_t slice = 0; op_is(op, "enzyme.fwddiff") && slice < request.width; slice++)
    push_forward(eval, &request, slice);
  for (int i = 0; i < params.count; i++)
    for (int64_t lane = 0; request.pulled[i] && lane < args.at[i]->count; lane++)
      pull_back(eval, &request, i, lane);
}
