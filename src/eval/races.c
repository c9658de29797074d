// Finds data races, though the rounds of a parallel loop run one after another.
//
// The clock advances with each round. An access is concurrent with the present one if it came after
// a running loop began, and before that loop's present round did.
#include "eval/memory.h"

typedef struct Visit {
  uint32_t written, read; // times, or 0
  int update;             // the kind of the atomic update that wrote last, or 0
} Visit;

void eval_enter_parallel(Eval *eval) {
  eval->clock++;
  eval->parallel = arena_copy(
      eval->arena, &(ParallelLoop){eval->clock, eval->clock, eval->parallel}, sizeof(ParallelLoop));
}

void eval_next_round(Eval *eval) { eval->parallel->round = ++eval->clock; }

void eval_leave_parallel(Eval *eval) { eval->parallel = eval->parallel->outer; }

static bool is_concurrent(const Eval *eval, uint32_t time) {
  for (const ParallelLoop *loop = eval->parallel; loop; loop = loop->outer)
    if (time > loop->start && time < loop->round)
      return true;
  return false;
}

void eval_begin_update(Eval *eval, int kind) {
  eval->update = kind;
  eval->update_order = ORDER_FIXED;
}

UpdateOrder eval_update_order(const Eval *eval) { return eval->update_order; }

void eval_end_update(Eval *eval) { eval->update = 0; }

// SCFOps.td: "If there are data races, the behavior is undefined." Two stores of one value are let
// by, since no order of them can be told from another. In an output, other stores only spoil the
// element: scf.forall leaves their order "unspecified", and One-Shot Bufferize shares a buffer
// among threads on purpose "if the result of a write is never read" (OneShotAnalysis.cpp).
void eval_visit(Eval *eval, Allocation *allocation, int64_t slot, Lane *written) {
  static const char race[] = "a race between iterations of a parallel loop";
  if (!allocation->visits) {
    eval_spend(eval, allocation->count);
    allocation->visits = NEW_ARRAY(eval->arena, Visit, allocation->count);
  }
  Visit *visit = &allocation->visits[slot];
  const Lane *held = &allocation->slots[slot];
  bool follows_write = is_concurrent(eval, visit->written),
       follows_read = is_concurrent(eval, visit->read);
  bool is_harmless = eval->update ? visit->update != 0
                                  : written && !visit->update && written->bits == held->bits &&
                                        written->imag == held->imag;
  bool only_spoils = eval->options.is_output && written && !eval->update && !visit->update;
  if ((follows_write && !is_harmless && !only_spoils) || (follows_read && written))
    eval_trap(eval, race);
  if (follows_write && only_spoils && (!is_harmless || held->state == LANE_POISON)) {
    eval_note_misuse(eval, race);
    *written = (Lane){.state = LANE_POISON};
  }
  if (follows_write && eval->update && !written)
    eval->update_order =
        eval->update > 0 && eval->update == visit->update ? ORDER_COMMUTES : ORDER_OPEN;
  if (written)
    *visit = (Visit){follows_write ? visit->written : eval->clock, visit->read, eval->update};
  else if (!eval->update && !follows_read)
    visit->read = eval->clock;
}
