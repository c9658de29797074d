// One element of a value: its bits, and how much of them a correct compiler must keep.
#ifndef HLOFUZZ_IR_LANE_H
#define HLOFUZZ_IR_LANE_H

#include "ir/elem.h"

// Ordered, so that the state of a result is the maximum over what it depends on.
typedef enum {
  LANE_EXACT,       // the same bits, or any NaN for a NaN
  LANE_INEXACT,     // rounded in a way that the specification leaves open: see ir/bound.h
  LANE_UNSPECIFIED, // any value
  LANE_IGNORED,     // likewise, because relaxed floats met a value that they do not keep
  LANE_POISON,
} LaneState;

typedef struct {
  uint64_t bits; // an integer, zero-extended, or a float or real part in its own format
  uint64_t imag;
  LaneState state : 8;
  // How far each part of an inexact lane may be from its bits, packed. Zero means
  // that no bound is known, so code that knows nothing of bounds cannot make a wrong one.
  unsigned error : 24, imag_error : 24;
  // Never written, and since then only moved. So unlike other unspecified lanes, it cannot be one
  // that has a fixed value which the interpreter failed to see.
  bool is_fresh : 1;
  // Ignored only as a constant infinity, which front ends start a minimum or a maximum from.
  bool is_limit : 1;
} Lane;

#define FRESH_LANE ((Lane){.state = LANE_UNSPECIFIED, .is_fresh = true})

static inline uint64_t width_mask(int width) { return ~(uint64_t)0 >> (64 - width); }
static inline int64_t sign_extend(uint64_t bits, int width) {
  uint64_t sign = (uint64_t)1 << (width - 1);
  return (int64_t)(((bits & width_mask(width)) ^ sign) - sign);
}
static inline int64_t signed_max(int width) { return (int64_t)(width_mask(width) >> 1); }
static inline int64_t signed_min(int width) { return -signed_max(width) - 1; }

static inline LaneState state_join(LaneState a, LaneState b) { return a > b ? a : b; }
// Whether the lane holds some value, but not a fixed one.
static inline bool state_is_open(LaneState state) {
  return state != LANE_EXACT && state != LANE_POISON;
}
// The lane, with a state no better than `state`. Unless that is exact, the lane loses its bound.
static inline Lane lane_degrade(Lane lane, LaneState state) {
  return state == LANE_EXACT ? lane : (Lane){lane.bits, lane.imag, state_join(lane.state, state)};
}
static inline bool lane_is_bounded(Lane lane) { return lane.state == LANE_INEXACT && lane.error; }

// Wraps to the width.
static inline Lane lane_from_int(Elem elem, uint64_t value) {
  return (Lane){value & width_mask(elem.width)};
}
Lane lane_from_real(Elem elem, double value);
Lane lane_from_complex(Elem elem, double _Complex value);
// A small number such as 0 or 1, in any element type.
Lane lane_from_number(Elem elem, double value);

// Sign-extended unless elem_is_unsigned.
int64_t lane_int(Elem elem, Lane lane);
// Of any element type. The real part of a complex one.
double lane_real(Elem elem, Lane lane);
double _Complex lane_complex(Elem elem, Lane lane);

// As `stablehlo.convert`: bounded where it rounds, and unspecified where no integer fits.
Lane lane_convert(Elem from, Elem to, Lane lane);
// Equal bits, or both NaN, in each part.
bool lane_same(Elem elem, Lane a, Lane b);

#endif
