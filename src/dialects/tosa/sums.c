#include "dialects/tosa/sums.h"

static Lane accumulated(const Sum *sum, Term term) {
  Lane lane = maybe_flushed(term.elem, term.lane);
  return elem_equal(term.elem, sum->elem) ? lane : lane_convert(term.elem, sum->elem, lane);
}

static Wide centered(Term term) { return (Wide)lane_int(term.elem, term.lane) - term.zero; }

static void add_whole(Sum *sum, Wide addend, LaneState state) {
  sum->state = state_join(sum->state, state);
  sum->whole =
      lane_int(sum->elem, checked_lane(sum->eval, sum->elem, sum->whole + addend, sum->state));
}

void sum_take(Sum *sum, Term term) {
  eval_spend(sum->eval, 1);
  if (elem_is_integer(sum->elem)) {
    add_whole(sum, centered(term), term.lane.state);
    return;
  }
  sum->real += lane_real(term.elem, term.lane);
  reordering_add(&sum->order, sum->elem, accumulated(sum, term));
}

void sum_take_product(Sum *sum, Term a, Term b) {
  eval_spend(sum->eval, 1);
  if (elem_is_integer(sum->elem)) {
    add_whole(sum, centered(a) * centered(b), state_join(a.lane.state, b.lane.state));
    return;
  }
  sum->real += lane_real(a.elem, a.lane) * lane_real(b.elem, b.lane);
  reordering_add_product(&sum->order, sum->elem, accumulated(sum, a), accumulated(sum, b));
}

Lane sum_total(const Sum *sum) {
  if (elem_is_integer(sum->elem))
    return lane_degrade(lane_from_int(sum->elem, (uint64_t)sum->whole), sum->state);
  return float_result(
      sum->elem, reordering_bound(&sum->order, sum->elem, lane_from_real(sum->elem, sum->real)));
}
