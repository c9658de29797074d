// A program that goes to VHLO, through any versions, and back is the same program: the same ops,
// operands, types and attributes, but that an attribute with its default value may come or go.
#include "compilers/jaxlib/jaxlib.h"
#include "ir/edit.h"
#include "text/reader.h"
#include "verify/check.h"

// Defaults

static bool is_all(const Attr *attr, int64_t value) {
  Dims numbers = attr_is_int(attr) ? DIMS(attr_int(attr)) : attr_dims(attr);
  return dims_equal(numbers, dims_filled(numbers.count, value));
}

// `false`, 0, an empty string, list or dictionary, or the case that stands for no choice.
static bool is_blank(const Attr *attr) {
  switch (attr->kind) {
  case ATTR_SCALAR:
    return attr_is_int(attr) && !attr_int(attr);
  case ATTR_STRING:
    return !*attr->text;
  case ATTR_ENUM:
    return text_equal(attr->text, "DEFAULT") || text_equal(attr->text, "NOTYPE");
  case ATTR_INTS:
  case ATTR_DENSE:
    return !attr_dims(attr).count;
  case ATTR_LIST:
    for (int64_t i = 0; i < attr->count; i++)
      TRY(attr->items[i]->kind != ATTR_SCALAR && attr->items[i]->kind != ATTR_DENSE &&
          is_blank(attr->items[i]));
    return true;
  case ATTR_STRUCT:
    for (int i = 0; i < attr->fields.count; i++)
      TRY(is_blank(attr->fields.at[i].value));
    return true;
  default:
    return attr->kind == ATTR_DICT && !attr->fields.count;
  }
}

// StableHLO's op definitions give these defaults. Every other one is blank.
static const struct {
  const char *name;
  int64_t value; // of every entry
} numeric_defaults[] = {
    {"window_strides", 1}, {"window_dilations", 1}, {"base_dilations", 1},
    {"lhs_dilation", 1},   {"rhs_dilation", 1},     {"window_reversal", 0},
    {"padding", 0},        {"api_version", 1},      {"dimension", -1},
};

static bool is_default(const char *name, const Attr *attr) {
  for (int i = 0; i < COUNT_OF(numeric_defaults); i++)
    if (text_equal(name, numeric_defaults[i].name))
      return is_all(attr, numeric_defaults[i].value);
  return is_blank(attr);
}

// "nothing" where it is missing, or says no more than that would.
static const char *meaning(Arena *arena, const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  // StableHLO spec: a collective has a `channel_id` alone, and only send and recv a `channel_type`.
  if (attr && text_equal(name, "channel_handle") && !op_is(op, "stablehlo.send") &&
      !op_is(op, "stablehlo.recv"))
    attr = attr_field(attr, "handle");
  return !attr || is_default(name, attr) ? "nothing" : attr_text(arena, attr);
}

// The comparison

typedef struct {
  Arena *arena;
  const Value **twins; // by value id before the round trip
  Finding *finding;
} Pairing;

// Returns false. `what` is free of numbers and types, so that it can be the gist.
static bool differ(Pairing *pairing, const Op *op, const char *what, const char *expected,
                   const char *actual) {
  Arena *arena = pairing->arena;
  Finding *finding = pairing->finding;
  finding->kind = FINDING_ROUND_TRIP;
  finding->gist = arena_printf(arena, "VHLO changes %s of %s", what, op->name);
  finding->summary =
      arena_printf(arena, "%s: expected %.200s, got %.200s", finding->gist, expected, actual);
  return false;
}

static bool pair_values(Pairing *pairing, const Op *op, Values before, Values after) {
  Arena *arena = pairing->arena;
  Types expected = values_types(arena, before), actual = values_types(arena, after);
  if (!types_equal(expected, actual))
    return differ(pairing, op, "the types", types_text(arena, expected), types_text(arena, actual));
  for (int i = 0; i < before.count; i++)
    pairing->twins[before.at[i]->id] = after.at[i];
  return true;
}

static bool same_attrs(Pairing *pairing, const Op *before, const Op *after, AttrDict named) {
  for (int i = 0; i < named.count; i++) {
    const char *name = named.at[i].name;
    const char *expected = meaning(pairing->arena, before, name);
    const char *actual = meaning(pairing->arena, after, name);
    if (!text_equal(expected, actual))
      return differ(pairing, before, name, expected, actual);
  }
  return true;
}

static bool same_operands(Pairing *pairing, const Op *before, const Op *after) {
  bool same = before->operands.count == after->operands.count;
  for (int i = 0; same && i < before->operands.count; i++)
    same = pairing->twins[before->operands.at[i]->id] == after->operands.at[i];
  return same || differ(pairing, before, "the operands", "the same values", "others");
}

static bool same_ops(Pairing *pairing, const Block *before, const Block *after);

static bool same_regions(Pairing *pairing, const Op *before, const Op *after) {
  bool same = before->region_count == after->region_count;
  for (int i = 0; same && i < before->region_count; i++) {
    const Block *expected = before->regions[i], *actual = after->regions[i];
    for (; expected && actual; expected = expected->next, actual = actual->next)
      TRY(pair_values(pairing, before, expected->args, actual->args) &&
          same_ops(pairing, expected, actual));
    same = !expected && !actual;
  }
  return same || differ(pairing, before, "the regions", "the same blocks", "others");
}

static bool same_ops(Pairing *pairing, const Block *before, const Block *after) {
  const Op *expected = before->first, *actual = after->first;
  for (; expected && op_is(actual, expected->name);
       expected = expected->next, actual = actual->next)
    TRY(same_operands(pairing, expected, actual) &&
        same_attrs(pairing, expected, actual, expected->attrs) &&
        same_attrs(pairing, expected, actual, actual->attrs) &&
        pair_values(pairing, expected, expected->results, actual->results) &&
        same_regions(pairing, expected, actual));
  return (!expected && !actual) ||
         differ(pairing, expected ? expected : actual, "the place",
                expected ? expected->name : "no op", actual ? actual->name : "no op");
}

static bool ran(const Step *step, const char *pass) {
  return step && step->pass && text_equal(step->pass->name, pass);
}

// What went into VHLO, where only changes of version followed. The target prints it, so that both
// sides spell each attribute alike.
static const Module *program_before_vhlo(const Step *step) {
  const Step *entry = step->earlier;
  while (ran(entry, "vhlo-to-version"))
    entry = entry->earlier;
  if (!ran(entry, "stablehlo-legalize-to-vhlo"))
    return NULL;
  RunResult printed = target_run(step->target, step->arena, NULL, entry->input);
  return printed.status == RUN_OK && !strstr(printed.output, "vhlo.")
             ? read_module(step->arena, step->output->table, printed.output, 1, &(Diag){0})
             : NULL;
}

bool oracle_vhlo_changes_nothing(const Step *step, Finding *finding) {
  if (!step->output || !ran(step, "vhlo-legalize-to-stablehlo"))
    return false;
  const Module *before = program_before_vhlo(step);
  if (!before)
    return false;
  Pairing pairing = {step->arena, NEW_ARRAY(step->arena, const Value *, before->value_count),
                     finding};
  return !same_ops(&pairing, &before->body, &step->output->body);
}
