#include "dialects/enzyme/slopes.h"

#include "dialects/common/family.h"
#include "dialects/enzyme/diff.h"
#include "ir/function.h"
#include "verify/verify.h"

#include <math.h>

enum { MAX_ORDER = 2 };

static bool is_inexact(const Type *type) {
  return type->kind & TYPE_DATA && !elem_is_integer(type->elem);
}

static const Type *widened_type(Arena *arena, const Type *type) {
  if (is_inexact(type))
    return type_with_elem(arena, type,
                          type->elem.kind == ELEM_COMPLEX ? elem_complex(ELEM_F64) : ELEM_F64);
  Type *copy = arena_copy(arena, type, sizeof *type);
  copy->members = copy->results = (Types){0};
  for (int i = 0; i < type->members.count; i++)
    types_push(arena, &copy->members, widened_type(arena, type->members.at[i]));
  for (int i = 0; i < type->results.count; i++)
    types_push(arena, &copy->results, widened_type(arena, type->results.at[i]));
  return copy;
}

static Lane *widened_lanes(Arena *arena, const Type *type, const Lane *lanes, int64_t count) {
  Lane *wide = NEW_ARRAY(arena, Lane, count);
  Elem elem = widened_type(arena, type)->elem;
  for (int64_t i = 0; i < count; i++)
    wide[i] = lane_from_complex(elem, lane_complex(type->elem, lanes[i]));
  return wide;
}

static void widen_values(Arena *arena, Values values) {
  for (int i = 0; i < values.count; i++)
    values.at[i]->type = widened_type(arena, values.at[i]->type);
}

static const Module *widened_module(Eval *eval) {
  Arena *arena = eval->arena;
  Module *module = module_clone(arena, eval->module);
  Ops ops = module_ops(module);
  eval_spend(eval, 16L * ops.count);
  for (Op **op = ops.at; op < ops.at + ops.count; op++) {
    widen_values(arena, (*op)->results);
    FOR_EACH_BLOCK (block, *op)
      widen_values(arena, block->args);
    if (op_has(*op, OP_FUNCTION))
      op_set_attr(module, *op, "function_type",
                  attr_type(arena, widened_type(arena, function_type(*op))));
    const Attr *value = op_attr(*op, "value");
    if (value && value->lanes && is_inexact(value->type))
      op_set_attr(
          module, *op, "value",
          attr_new(arena,
                   (Attr){value->kind, widened_type(arena, value->type), .count = value->count,
                          .lanes = widened_lanes(arena, value->type, value->lanes, value->count)}));
  }
  verify_module(module, &(Diag){0});
  // So each op is checked before it runs, as one that looks at bits no longer fits its types.
  module->is_partly_known = true;
  return module;
}

static void note_formats(Point *point, const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    for (int j = 0; j < ops.at[i]->operands.count; j++) {
      const Type *type = operand_type(ops.at[i], j);
      if (!is_inexact(type))
        continue;
      point->tame = fmin(point->tame, pow(float_largest(type->elem.format), 1.0 / 6));
      point->unit = fmax(point->unit, unit_roundoff(type->elem.format));
    }
  }
}

static bool is_tame(const Point *point, const Tensor *tensor) {
  for (int64_t i = 0; i < tensor->count; i++) {
    double size =
        is_inexact(tensor->type) ? cabs(lane_complex(tensor->type->elem, tensor->lanes[i])) : 0;
    TRY(lane_is_known(tensor->lanes[i]) &&
        (size == 0 || (size <= point->tame && size >= 1 / point->tame)));
  }
  return true;
}

bool point_takes(const Point *point, const Tensor *tensor) {
  for (int64_t i = 0; i < tensor->count; i++)
    TRY(lane_disc(tensor->type->elem, tensor->lanes[i]) < 0x1p-100);
  return tensor->type->kind & TYPE_DATA && is_tame(point, tensor);
}

static Tensor *moved(Eval *eval, const Tensor *tensor, const double complex *direction,
                     double complex step) {
  Tensor *copy = eval_copy(eval, tensor);
  Elem elem = tensor->type->elem;
  for (int64_t i = 0; i < copy->count; i++)
    copy->lanes[i] = lane_from_complex(elem, lane_complex(elem, copy->lanes[i]) +
                                                 step * (direction ? direction[i] : 1));
  return copy;
}

// A jump or a pole is steep, and a corner has two slopes.
static bool is_smooth_along(Eval *eval, const Op *op, Tensors in, const Tensor *result, int operand,
                            double complex step) {
  const Tensor *sides[2];
  const Tensor **near = arena_copy(eval->arena, in.at, sizeof *in.at * (size_t)in.count);
  for (int side = 0; side < 2; side++) {
    near[operand] = moved(eval, in.at[operand], NULL, side ? step : -step);
    op->row->evaluate(eval, op, near, &sides[side]);
  }
  Elem elem = result->type->elem;
  for (int64_t i = 0; i < result->count; i++) {
    double complex middle = lane_complex(elem, result->lanes[i]);
    double complex left = (middle - lane_complex(elem, sides[0]->lanes[i])) / cabs(step),
                   right = (lane_complex(elem, sides[1]->lanes[i]) - middle) / cabs(step);
    TRY(cabs(left) < 0x1p18 && cabs(left - right) <= 0x1p-8 * (1 + cabs(left)));
  }
  return true;
}

// Automatic differentiation goes op by op, so each op must have a derivative, whether or not the
// whole has one.
static void observe_op(Eval *eval, const Op *op, Tensors in, Tensors out) {
  Point *point = eval->options.observer;
  // An inner derivative is itself a quotient of differences.
  point->noise = op->row && op->row->evaluate == evaluate_diff ? 0x1p-32 : point->noise;
  for (int i = 0; i < out.count; i++) {
    point->is_smooth &= is_tame(point, out.at[i]);
    for (int64_t j = 0; is_inexact(out.at[i]->type) && j < out.at[i]->count; j++)
      point->largest =
          fmax(point->largest, cabs(lane_complex(out.at[i]->type->elem, out.at[i]->lanes[j])));
  }
  for (int i = 0; i < in.count && point->is_smooth && op_has(op, OP_ELEMENTWISE) && out.count == 1;
       i++) {
    if (!is_inexact(in.at[i]->type) || value_constant(op->operands.at[i]))
      continue;
    point->is_smooth = !op_has_dynamic_type(op) &&
                       is_smooth_along(eval, op, in, out.at[0], i, 0x1p-24) &&
                       (in.at[i]->type->elem.kind != ELEM_COMPLEX ||
                        is_smooth_along(eval, op, in, out.at[0], i, 0x1p-24 * I));
  }
}

static bool run(Point *point, Tensors args, bool observes, Tensors *results) {
  Eval *eval = point->eval;
  EvalOptions options = {eval->options.fuel - eval->outcome->spent, eval->options.vscale,
                         .observe = observes ? observe_op : NULL, .observer = point,
                         .nesting = eval->options.nesting + 1};
  Outcome outcome;
  bool ran = eval_function(eval->arena, point->module, point->function, args, options, &outcome);
  eval_spend(eval, outcome.is_out_of_fuel ? options.fuel + 1 : outcome.spent);
  *results = outcome.results;
  return ran && !outcome.undecided;
}

bool point_at(Eval *eval, const Op *function, Tensors args, Point *point) {
  TRY(eval->options.nesting < MAX_ORDER);
  *point = (Point){eval,
                   map_get(&eval->made, (uintptr_t)eval->module),
                   .tame = 0x1p16,
                   .largest = 1,
                   .noise = 0x1p-42,
                   .is_smooth = true};
  if (!point->module)
    map_set(&eval->made, (uintptr_t)eval->module, point->module = widened_module(eval));
  point->function = symbol_counterpart(point->module, function);
  note_formats(point, eval->module);
  for (int i = 0; i < args.count; i++) {
    const Tensor *arg = args.at[i];
    TRY(point_takes(point, arg));
    if (is_inexact(arg->type))
      arg = arena_copy(eval->arena,
                       &(Tensor){widened_type(eval->arena, arg->type), arg->count,
                                 widened_lanes(eval->arena, arg->type, arg->lanes, arg->count)},
                       sizeof *arg);
    PUSH(eval->arena, point->args.at, point->args.count, arg);
  }
  return run(point, point->args, true, &point->results) && point->is_smooth;
}

Slope **point_slopes(Point *point, const double complex *const *direction) {
  Arena *arena = point->eval->arena;
  double length = 0x1p-16;
  for (int i = 0; i < point->args.count; i++)
    for (int64_t j = 0; direction[i] && j < point->args.at[i]->count; j++)
      length = fmax(length, cabs(direction[i][j]));
  // A derivative of a derivative must rise above the noise of the inner one.
  double step = (point->eval->options.nesting ? 0x1p-14 : 0x1p-17) / length;
  Tensors sides[2];
  for (int side = 0; side < 2; side++) {
    Tensors args = {NEW_ARRAY(arena, const Tensor *, point->args.count), point->args.count};
    for (int i = 0; i < args.count; i++)
      args.at[i] = direction[i]
                       ? moved(point->eval, point->args.at[i], direction[i], side ? step : -step)
                       : point->args.at[i];
    if (!run(point, args, false, &sides[side]))
      return NULL;
  }
  Slope **slopes = NEW_ARRAY(arena, Slope *, point->results.count);
  for (int i = 0; i < point->results.count; i++) {
    const Tensor *result = point->results.at[i];
    if (sides[0].at[i]->count != result->count || sides[1].at[i]->count != result->count)
      return NULL;
    slopes[i] = NEW_ARRAY(arena, Slope, result->count);
    for (int64_t j = 0; j < result->count; j++) {
      Elem elem = result->type->elem;
      double complex left = lane_complex(elem, sides[0].at[i]->lanes[j]),
                     middle = lane_complex(elem, result->lanes[j]),
                     right = lane_complex(elem, sides[1].at[i]->lanes[j]),
                     value = (right - left) / (2 * step);
      // The bend within the step, the noise of the differences, and the constants of a formula.
      double error = (2 * cabs(right - 2 * middle + left) + point->largest * point->noise) / step +
                     cabs(value) * (0x1p-13 + 8 * point->unit);
      slopes[i][j] = (Slope){value, error};
    }
  }
  return slopes;
}
