// Keeps the passes that give little from taking the time of the others. Each still runs, less
// often.
#ifndef HLOFUZZ_CAMPAIGN_THRIFT_H
#define HLOFUZZ_CAMPAIGN_THRIFT_H

#include "campaign/plan.h"

void thrift_charge(Rewrites *rewrites, const Pass *pass, double seconds);
// The mean time of a run, divided by that of this pass. It is 1 while that is unknown.
double thrift_speed(Rewrites *rewrites, const Pass *pass);
// Whether to leave out this case of the pipeline.
bool thrift_skips(const Plan *plan, Pipeline pipeline, uint64_t luck);

#endif
