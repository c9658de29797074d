#include "campaign/thrift.h"

#include "target/hints.h"

#include <math.h>

// A slow pass gets, for each time that it is drawn, at most this many times the mean time of a run.
// Its first runs are slow anyway, as they meet breakpoints.
enum { MOST_TIME = 3, FREE_RUNS = 12 };
enum { DEAD_END_TRIES = 20, IDLE_TRIES = 60, MOST_RUNS_PER_CHANGE = 30 };
static const double SHARE_OF_DEAD_END = 0.2, SHARE_OF_IDLE = 0.2;

void thrift_charge(Rewrites *rewrites, const Pass *pass, double seconds) {
  PassActivity *activity = rewrites_pass(rewrites, pass->name);
  // These have a share of the time to themselves.
  if (!activity || pass_traits(pass) & PASS_EXECUTES)
    return;
  int64_t microseconds = llround(seconds * 1e6);
  __atomic_fetch_add(&activity->microseconds, microseconds, __ATOMIC_RELAXED);
  __atomic_fetch_add(&rewrites->microseconds, microseconds, __ATOMIC_RELAXED);
  __atomic_fetch_add(&rewrites->timed_runs, 1, __ATOMIC_RELAXED);
}

double thrift_speed(Rewrites *rewrites, const Pass *pass) {
  const PassActivity *known = rewrites_pass(rewrites, pass->name);
  if (!known || !known->microseconds || known->activity.runs < FREE_RUNS / 2)
    return 1;
  return (double)rewrites->microseconds / (double)rewrites->timed_runs *
         (double)(known->activity.runs + FREE_RUNS) / (double)known->microseconds;
}

static double share_to_run(const Plan *plan, const Pass *pass) {
  Rewrites *rewrites = &plan->feedback->rewrites;
  const PassActivity *known = rewrites_pass(rewrites, pass->name);
  if (!known)
    return 1;
  Activity activity = known->activity;
  double share = fmin(1, MOST_TIME * thrift_speed(rewrites, pass));
  if (known->dead_ends > DEAD_END_TRIES && 2 * known->dead_ends > activity.fired)
    return share * SHARE_OF_DEAD_END;
  // A user's own pass that seldom fires needs its tries the most.
  bool is_idle = activity.runs > IDLE_TRIES &&
                 activity.runs > MOST_RUNS_PER_CHANGE * activity.fired && !plan->passes &&
                 !known_pass(pass->name) &&
                 (pass_is_common(pass->name) || (plan->target.name && !plan->learned));
  return is_idle ? share * SHARE_OF_IDLE : share;
}

bool thrift_skips(const Plan *plan, Pipeline pipeline, uint64_t luck) {
  enum { STEPS = 1 << 12 };
  double share = 1;
  for (int i = 0; !plan->pipeline && i < pipeline.count; i++)
    share = fmin(share, share_to_run(plan, &pipeline.passes[i]));
  return (double)(hash_mix(luck, STEPS) % STEPS) >= share * STEPS;
}
