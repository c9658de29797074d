#include "gen/numbers.h"
#include "gen/odds.h"

#include <math.h>

static Lane boundary_integer(Choices *choices, Elem elem) {
  uint64_t max = (uint64_t)signed_max(elem.width),
           bit = (uint64_t)1 << choose_below(choices, elem.width);
  const uint64_t values[] = {
      max, max + 1,    max + 1,         max - 1, max + 2, max / 2 + 1,         UINT64_MAX,
      0,   elem.width, elem.width - 1U, bit,     bit - 1, choose_bits(choices)};
  return lane_from_int(elem, CHOOSE(choices, values));
}

static Lane boundary_real(Choices *choices, Elem elem) {
  if (choose_percent(choices, ODDS_OF_ANY_BITS))
    return lane_from_int(elem, choose_bits(choices));
  const double values[] = {0,
                           INFINITY,
                           NAN,
                           float_largest(elem.format),
                           float_smallest_normal(elem.format),
                           float_decode(elem.format, 1),
                           ldexp(1, float_info(elem.format)->mantissa_bits + 1),
                           0.1};
  double value = CHOOSE(choices, values);
  return lane_from_real(elem, choose_percent(choices, 50) ? -value : value);
}

Lane random_lane(Choices *choices, Elem elem, int boundary_percent) {
  if (elem.kind == ELEM_COMPLEX)
    return (Lane){random_lane(choices, elem_part(elem), boundary_percent).bits,
                  random_lane(choices, elem_part(elem), boundary_percent).bits};
  if (choose_percent(choices, boundary_percent))
    return elem_is_integer(elem) ? boundary_integer(choices, elem) : boundary_real(choices, elem);
  static const double favourites[] = {0, 1, -1, 2, 0, 1};
  if (choose_percent(choices, ODDS_OF_IDENTITY))
    return lane_from_number(elem, CHOOSE(choices, favourites));
  if (elem_is_integer(elem))
    return lane_from_number(elem, choose_between(choices, elem_is_unsigned(elem) ? 0 : -9, 12));
  return lane_from_real(elem, choose_between(choices, -24, 24) / 4.0);
}

Tensor *random_tensor(Arena *arena, Choices *choices, const Type *type, int boundary_percent) {
  Tensor *tensor = tensor_new(arena, type);
  bool counting = choose_percent(choices, ODDS_OF_COUNTING);
  int start = choose_between(choices, -3, 3);
  for (int64_t i = 0; i < tensor->count; i++)
    tensor->lanes[i] = counting ? lane_from_number(type->elem, (double)(start + i))
                                : random_lane(choices, type->elem, boundary_percent);
  return tensor;
}

static Lane ordinary_part(Choices *choices, Elem elem, int64_t rank) {
  if (elem_is_bool(elem))
    return (Lane){choose_percent(choices, 50)};
  if (elem_is_integer(elem))
    return lane_from_int(elem, 1 + (uint64_t)rank %
                                       (uint64_t)signed_max(elem.width > 1 ? elem.width : 2));
  // Tenths make sums and products round. The first few are within the domain of asin.
  double size = fmod(0.3 + 0.4 * (double)rank, float_largest(elem.format) / 2);
  bool is_signed = float_info(elem.format)->specials != SPECIALS_POWERS;
  return lane_from_real(
      elem, is_signed && choose_percent(choices, ODDS_OF_NEGATIVE_ORDINARY) ? -size : size);
}

// As the weights of a model, so that a long sum of products stays near 1.
static Tensor *fill_as_weights(Choices *choices, Tensor *tensor) {
  enum { STEPS = 1 << 16 };
  Dims shape = tensor->type->shape;
  double most = shape.count > 1 ? fmin(1, 2 / sqrt((double)shape.at[shape.count - 1])) : 1;
  for (int64_t i = 0; i < tensor->count; i++) {
    double size = most * choose_between(choices, STEPS / 16, STEPS) / STEPS;
    tensor->lanes[i] =
        lane_from_real(tensor->type->elem, choose_percent(choices, 50) ? -size : size);
  }
  return tensor;
}

Tensor *ordinary_tensor(Arena *arena, Choices *choices, const Type *type) {
  enum { MANY_LANES = 128 };
  Tensor *tensor = tensor_new(arena, type);
  if (tensor->count >= MANY_LANES && type->elem.kind == ELEM_FLOAT && type->elem.width >= 16)
    return fill_as_weights(choices, tensor);
  Elem part = elem_part(type->elem);
  int start = choose_below(choices, 5);
  for (int64_t i = 0; i < tensor->count; i++) {
    Lane lane = ordinary_part(choices, part, start + i);
    if (type->elem.kind == ELEM_COMPLEX)
      lane.imag = ordinary_part(choices, part, choose_below(choices, 8)).bits;
    // Shuffled, or a sort would have nothing to do.
    int64_t place = (int64_t)(choose_bits(choices) % (uint64_t)(i + 1));
    tensor->lanes[i] = tensor->lanes[place];
    tensor->lanes[place] = lane;
  }
  return tensor;
}

Lane lane_below(Choices *choices, Elem elem, int64_t limit) {
  int64_t most = elem.width == 1 ? 1 : signed_max(elem.width);
  uint64_t end = limit <= most ? (uint64_t)limit : (uint64_t)most + 1, any = choose_bits(choices);
  const uint64_t numbers[] = {0, 1, 2, end - 1, end / 2, any, any, any};
  return lane_from_int(elem, CHOOSE(choices, numbers) % end);
}
