#include "dialects/stablehlo/reduction.h"

#include "dialects/common/reordering.h"

#include <complex.h>

typedef struct {
  Tensor *result;
  Combiner combiner;
  LaneState state;
  Reordering *orders; // for each lane of a floating-point sum or product, or else NULL
} Column;

struct Reduction {
  Eval *eval;
  const Op *op;
  int region;
  Column *columns;
  Lane *args, *results;
};

static bool is_identity(Combiner combiner, Elem elem, Lane lane) {
  Lane identity;
  if (!combiner_identity(combiner, elem, &identity) || lane_disc(elem, lane) > 0)
    return false;
  return elem_is_integer(elem) ? lane.bits == identity.bits
                               : lane_complex(elem, lane) == lane_complex(elem, identity);
}

// StableHLO spec, reduce: the schedule is any binary tree, "interspersed with an
// implementation-defined amount of init_values".
static Column start_column(Eval *eval, const Op *op, int region, int i, const Tensor *init) {
  if (type_rank(init->type))
    eval_stop(eval, DIAG_UNSUPPORTED, "the specification defines initial values of rank 0 only");
  Elem elem = reducer_elem(op, region, i);
  Lane first = lane_convert(init->type->elem, elem, init->lanes[0]);
  Column column = {.combiner = reducer_combiner(eval->module, op, region, i)};
  column.state = is_identity(column.combiner, elem, first)
                     ? combiner_order_state(column.combiner, elem)
                     : LANE_UNSPECIFIED;
  Lane start = lane_degrade(first, column.state);
  if (column.state == LANE_INEXACT)
    start = lane_near(elem, start, lane_complex(elem, first), 0);
  column.result = eval_filled(eval, result_type(op, i), start);
  if (column.state == LANE_INEXACT)
    column.orders = NEW_ARRAY(eval->arena, Reordering, column.result->count);
  return column;
}

Reduction *reduction_start(Eval *eval, const Op *op, int region, const Tensor *const *inits,
                           const Tensor **out) {
  int count = op->results.count;
  Reduction *reduction = NEW(eval->arena, Reduction);
  *reduction = (Reduction){eval,
                           op,
                           region,
                           NEW_ARRAY(eval->arena, Column, count),
                           NEW_ARRAY(eval->arena, Lane, 2 * count),
                           NEW_ARRAY(eval->arena, Lane, count)};
  for (int i = 0; i < count; i++) {
    reduction->columns[i] = start_column(eval, op, region, i, inits[i]);
    out[i] = reduction->columns[i].result;
  }
  return reduction;
}

void reduction_add(Reduction *reduction, int64_t to, const Tensor *const *sources, int64_t from) {
  int count = reduction->op->results.count;
  Lane *terms = reduction->args + count;
  for (int i = 0; i < count; i++) {
    const Tensor *result = reduction->columns[i].result;
    reduction->args[i] = result->lanes[to];
    terms[i] = lane_convert(sources[i]->type->elem, result->type->elem, sources[i]->lanes[from]);
  }
  eval_region_on_lanes(reduction->eval, reduction->op, reduction->region, reduction->args,
                       reduction->results);
  for (int i = 0; i < count; i++) {
    const Column *column = &reduction->columns[i];
    Lane *total = &column->result->lanes[to], combined = reduction->results[i];
    Elem elem = column->result->type->elem;
    if (column->orders) {
      reordering_combine(&column->orders[to], column->combiner == COMBINER_MULTIPLY, elem, *total,
                         terms[i]);
      *total = reordering_bound(&column->orders[to], elem, combined);
    } else {
      *total = lane_degrade(combined, column->state);
    }
  }
}

void reduction_unspecify(Reduction *reduction, int64_t to) {
  for (int i = 0; i < reduction->op->results.count; i++)
    reduction->columns[i].result->lanes[to].state = LANE_UNSPECIFIED;
}
