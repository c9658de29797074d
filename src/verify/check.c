#include "verify/check.h"

#include "ir/function.h"
#include "support/strings.h"

#include <inttypes.h>

bool check_fail(Check *check, DiagKind kind, const char *constraint, const char *format, ...) {
  check->constraint = constraint;
  if (!check->diag)
    return false;
  va_list args;
  va_start(args, format);
  const char *message = arena_vprintf(check->arena, format, args);
  va_end(args);
  return diag_set(check->diag, kind, check->op->location, "%s%s%s: %s", check->op->name,
                  constraint ? " " : "", constraint ? constraint : "", message);
}

static int position_in(Values values, const Value *value) {
  for (int i = 0; i < values.count; i++)
    if (values.at[i] == value)
      return i;
  return -1;
}

const char *check_value_text(Check *check, const Value *value) {
  int operand = position_in(check->op->operands, value);
  int result = position_in(check->op->results, value);
  const char *role = operand >= 0  ? arena_printf(check->arena, "operand %d", operand)
                     : result >= 0 ? arena_printf(check->arena, "result %d", result)
                                   : "a region's value";
  return value->name ? arena_printf(check->arena, "%s (%s)", role, value->name) : role;
}

static bool fail_value(Check *check, DiagKind kind, const Value *value, const char *expected,
                       const char *constraint) {
  return check_fail(check, kind, constraint, "%s: expected %s, got %s",
                    check_value_text(check, value), expected, TYPE_TEXT(value->type));
}

static bool fail_type(Check *check, const Value *value, const Type *type, const char *constraint) {
  bool same_elem = type->kind == value->type->kind && elem_equal(type->elem, value->type->elem);
  return fail_value(check, same_elem ? DIAG_SHAPE : DIAG_ELEMENT_TYPE, value, TYPE_TEXT(type),
                    constraint);
}

bool check_compatible(Check *check, const Value *value, const Type *type, const char *constraint) {
  return type_compatible(value->type, type) || fail_type(check, value, type, constraint);
}

bool check_equal(Check *check, const Value *value, const Type *type, const char *constraint) {
  // At run time one side may be a declared type, and the other the type of a value.
  if (check->at_run_time)
    return check_compatible(check, value, type, constraint);
  return type_equal(value->type, type) || fail_type(check, value, type, constraint);
}

static bool check_limits(Check *check, const Type *type) {
  bool fits = type_rank(type) <= MAX_RANK;
  for (int i = 0; i < type_rank(type); i++)
    fits &= type->shape.at[i] <= MAX_EXTENT;
  REQUIRE(fits, DIAG_UNSUPPORTED, NULL, "%s is past the limit of rank %d and size %d",
          TYPE_TEXT(type), MAX_RANK, MAX_EXTENT);
  return true;
}

bool check_result(Check *check, int index, const Type *inferred, const char *constraint) {
  Value *result = check->op->results.at[index];
  if (!result->type) {
    result->type = inferred;
    return check_limits(check, inferred);
  }
  TRY(check_compatible(check, result, inferred, constraint));
  if (check->at_run_time)
    result->type = type_merge(check->arena, inferred, result->type);
  return true;
}

bool check_result_exactly(Check *check, int index, const Type *inferred) {
  const Value *result = check->op->results.at[index];
  TRY(!result->type || check_equal(check, result, inferred, NULL));
  return check_result(check, index, inferred, NULL);
}

bool check_results(Check *check, Types inferred, const char *constraint) {
  REQUIRE(check->op->results.count == inferred.count, DIAG_OPERAND_COUNT, constraint,
          "expected %d results, got %d", inferred.count, check->op->results.count);
  for (int i = 0; i < inferred.count; i++)
    TRY(check_result(check, i, inferred.at[i], constraint));
  return true;
}

bool check_shape(Check *check, const Value *value, Dims shape, const char *constraint) {
  return shapes_compatible(value->type->shape, shape) ||
         fail_value(check, DIAG_SHAPE, value,
                    arena_printf(check->arena, "the shape %s", DIMS_TEXT(shape)), constraint);
}

bool check_elem(Check *check, const Value *value, Elem elem, const char *constraint) {
  return elem_equal(value->type->elem, elem) ||
         fail_value(check, DIAG_ELEMENT_TYPE, value,
                    arena_printf(check->arena, "%s elements", elem_text(check->arena, elem)),
                    constraint);
}

static const char *set_text(Arena *arena, unsigned bits, const char *const *names) {
  Strings chosen = {0};
  for (int i = 0; names[i]; i++)
    if (bits >> i & 1)
      strings_push(arena, &chosen, names[i]);
  return strings_join(arena, chosen, " or ");
}

bool check_class(Check *check, const Value *value, unsigned classes, const char *constraint) {
  if (value->type->kind & TYPE_DATA && elem_in(value->type->elem, classes))
    return true;
  const char *names = set_text(check->arena, classes,
                               CASES("i1", "signless integer", "unsigned integer",
                                     "odd-width integer", "index", "floating-point", "complex"));
  return fail_value(check, DIAG_ELEMENT_TYPE, value,
                    arena_printf(check->arena, "%s elements", names), constraint);
}

bool check_kind(Check *check, const Value *value, unsigned kinds, const char *constraint) {
  return value->type->kind & kinds ||
         fail_value(
             check, DIAG_ELEMENT_TYPE, value,
             set_text(check->arena, kinds,
                      CASES("a scalar", "a tensor", "a vector", "a tuple", "a token", "a function",
                            "an opaque type", "a witness", "a memref", "a shape")),
             constraint);
}

bool check_rank(Check *check, const Value *value, int rank, const char *constraint) {
  return type_rank(value->type) == rank ||
         fail_value(check, DIAG_SHAPE, value, arena_printf(check->arena, "rank %d", rank),
                    constraint);
}

bool check_static(Check *check, const Value *value, const char *constraint) {
  return type_is_static(value->type) ||
         fail_value(check, DIAG_SHAPE, value, "a static shape", constraint);
}

bool check_indices(Check *check, Values values) {
  for (int i = 0; i < values.count; i++)
    if (!type_is_scalar(values.at[i]->type, CLASS_INDEX))
      return fail_value(check, DIAG_ELEMENT_TYPE, values.at[i], "index", NULL);
  return true;
}

bool check_operand_count(Check *check, int count, const char *constraint) {
  REQUIRE(check->op->operands.count == count, DIAG_OPERAND_COUNT, constraint,
          "expected %d operands, got %d", count, check->op->operands.count);
  return true;
}

bool check_count(Check *check, const char *name, Dims dims, int count, const char *constraint) {
  REQUIRE(dims.count == count, DIAG_INVALID_ATTRIBUTE, constraint,
          "%s: expected %d entries, got %s", name, count, DIMS_TEXT(dims));
  return true;
}

bool check_below(Check *check, const char *name, Dims dims, int64_t end, const char *constraint) {
  REQUIRE(dims_below(dims, end), DIAG_INDEX_OUT_OF_BOUNDS, constraint,
          "%s: expected values in [0, %" PRId64 "), got %s", name, end, DIMS_TEXT(dims));
  return true;
}

bool check_at_least(Check *check, const char *name, Dims dims, int64_t low,
                    const char *constraint) {
  for (int i = 0; i < dims.count; i++)
    REQUIRE(dims.at[i] >= low, DIAG_INVALID_ATTRIBUTE, constraint,
            "%s: expected values of at least %" PRId64 ", got %s", name, low, DIMS_TEXT(dims));
  return true;
}

bool check_unique(Check *check, const char *name, Dims dims, const char *constraint) {
  REQUIRE(dims_unique(dims), DIAG_INVALID_ATTRIBUTE, constraint,
          "%s: expected no repeated value, got %s", name, DIMS_TEXT(dims));
  return true;
}

bool check_permutation(Check *check, const char *name, Dims dims, int rank,
                       const char *constraint) {
  REQUIRE(dims_are_permutation(dims, rank), DIAG_INVALID_ATTRIBUTE, constraint,
          "%s: expected a permutation of %d dimensions, got %s", name, rank, DIMS_TEXT(dims));
  return true;
}

Types region_arg_types(Check *check, int region) {
  return values_types(check->arena, check->op->regions[region]->args);
}

Types region_result_types(Check *check, int region) {
  return values_types(check->arena, check->op->regions[region]->last->operands);
}

bool check_region(Check *check, int region, Types args, Types results, const char *constraint) {
  Types actual_args = region_arg_types(check, region);
  Types actual_results = region_result_types(check, region);
  REQUIRE(types_compatible(actual_args, args) && types_compatible(actual_results, results),
          DIAG_ELEMENT_TYPE, constraint, "region %d: expected the type %s, got %s", region,
          TYPE_TEXT(type_function(check->arena, args, results)),
          TYPE_TEXT(type_function(check->arena, actual_args, actual_results)));
  return true;
}

const Op *check_callee(Check *check, const char *attr_name) {
  const char *name = op_attr(check->op, attr_name)->text;
  const Op *callee = symbol_seen_from(check->module, check->op, name);
  const Attr *type = op_has(callee, OP_FUNCTION) ? op_attr(callee, "function_type") : NULL;
  if (type && type->kind == ATTR_TYPE && type->type->kind == TYPE_FUNCTION)
    return callee;
  // An unknown op may be a function of its own dialect, or hold a table of symbols.
  bool is_unknown = callee && !callee->row;
  for (const Op *parent = op_parent(check->op); parent; parent = op_parent(parent))
    is_unknown |= !parent->row;
  check_fail(check, is_unknown ? DIAG_UNSUPPORTED : DIAG_STRUCTURE, NULL,
             "%s: expected a function of this module, got @%s", attr_name, name);
  return NULL;
}
