// The dialect's types. The ops on them are StableHLO's.
#include "dialects/common/family.h"
#include "dialects/quant/quant.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static const char prefix[] = "!quant.uniform<";

static bool skip(const char **at, char mark) {
  *at += strspn(*at, " ");
  TRY(**at == mark);
  *at += 1 + strspn(*at + 1, " ");
  return true;
}

static int64_t scan_integer(const char **at) { return strtoll(*at, (char **)at, 10); }

// `u8` is `ui8`.
static bool scan_elem(Arena *arena, const char **at, Elem *elem) {
  int length = (int)strcspn(*at, "<>:, ");
  const char *name = **at == 'u' && (*at)[1] != 'i'
                         ? arena_printf(arena, "ui%.*s", length - 1, *at + 1)
                         : arena_strndup(arena, *at, (size_t)length);
  *at += length;
  return elem_from_name(name, strlen(name), elem);
}

static Quantized with_full_range(Quantized type) {
  bool is_unsigned = type.storage.kind == ELEM_UNSIGNED;
  type.low = is_unsigned ? 0 : signed_min(type.storage.width);
  type.high =
      is_unsigned ? (int64_t)width_mask(type.storage.width) : signed_max(type.storage.width);
  return type;
}

// `i8<-127:127>:f32:0, {0.5:3, 2.0}>`, after the prefix.
static bool parse(Arena *arena, const char *at, Quantized *type) {
  *type = (Quantized){0};
  TRY(scan_elem(arena, &at, &type->storage) && elem_in(type->storage, CLASS_INT) &&
      type->storage.width <= 32);
  *type = with_full_range(*type);
  if (skip(&at, '<')) {
    type->low = scan_integer(&at);
    TRY(skip(&at, ':'));
    type->high = scan_integer(&at);
    TRY(skip(&at, '>'));
  }
  TRY(skip(&at, ':') && scan_elem(arena, &at, &type->expressed) &&
      type->expressed.kind == ELEM_FLOAT);
  type->axis = skip(&at, ':') ? (int)scan_integer(&at) : PER_TENSOR;
  TRY(type->axis >= PER_TENSOR && skip(&at, ',') && skip(&at, '{') == (type->axis != PER_TENSOR));
  do {
    int count = type->count;
    PUSH(arena, type->scales, count, strtod(at, (char **)&at));
    PUSH(arena, type->zero_points, type->count, skip(&at, ':') ? scan_integer(&at) : 0);
    TRY(isnormal(type->scales[count - 1]) && type->scales[count - 1] > 0);
  } while (type->axis != PER_TENSOR && skip(&at, ','));
  return (type->axis == PER_TENSOR || skip(&at, '}')) && skip(&at, '>') && !*at &&
         type->low < type->high;
}

static const char *spelled(Arena *arena, const Quantized *type) {
  Buffer text = {.arena = arena};
  Quantized full = with_full_range(*type);
  buffer_printf(&text, "%s%c%d", prefix, type->storage.kind == ELEM_UNSIGNED ? 'u' : 'i',
                type->storage.width);
  if (type->low != full.low || type->high != full.high)
    buffer_printf(&text, "<%" PRId64 ":%" PRId64 ">", type->low, type->high);
  buffer_printf(&text, ":%s", elem_text(arena, type->expressed));
  buffer_puts(&text, type->axis == PER_TENSOR ? ", " : arena_printf(arena, ":%d, {", type->axis));
  for (int i = 0; i < type->count; i++) {
    buffer_printf(&text, "%s%s", i ? ", " : "",
                  lane_text(arena, ELEM_F64, lane_from_real(ELEM_F64, type->scales[i])));
    if (type->zero_points[i])
      buffer_printf(&text, ":%" PRId64, type->zero_points[i]);
  }
  buffer_puts(&text, type->axis == PER_TENSOR ? ">" : "}>");
  return buffer_text(&text);
}

static const char *storage_of(Arena *arena, const char *spelling, Elem *storage) {
  Quantized type;
  if (!text_starts_with(spelling, prefix) || !parse(arena, spelling + strlen(prefix), &type))
    return NULL;
  *storage = type.storage;
  return spelled(arena, &type);
}

const Quantized *quantized_of(Elem elem) {
  // Like the types themselves, for the life of the process.
  static Arena arena;
  static Map parsed = {&arena};
  if (!elem.interned || !text_starts_with(elem_spelling(elem), prefix))
    return NULL;
  if (!map_get(&parsed, elem.interned)) {
    Quantized *type = NEW(&arena, Quantized);
    parse(&arena, elem_spelling(elem) + strlen(prefix), type);
    map_set(&parsed, elem.interned, type);
  }
  return map_get(&parsed, elem.interned);
}

bool quantized_elem(Arena *arena, const Quantized *parameters, Elem *elem) {
  Quantized type = parameters->low == parameters->high ? with_full_range(*parameters) : *parameters;
  return elem_intern(spelled(arena, &type), elem);
}

const Type *expressed_type(Arena *arena, const Type *type) {
  const Quantized *parameters = quantized_of(type->elem);
  return parameters ? type_with_elem(arena, type, parameters->expressed) : type;
}

const Dialect quant_dialect = {"quant", .storage_of = storage_of};
