#include "dialects/learned/vary.h"

#include "dialects/learned/retype.h"
#include "dialects/learned/roles.h"
#include "gen/numbers.h"
#include "ir/function.h"
#include "ir/spell.h"
#include "verify/check.h"
#include <stdlib.h>

enum { MAX_RENUMBERED_LANES = 256, BOUNDARY_PERCENT = 20, SPLAT_PERCENT = 35 };

typedef struct {
  const Learned *learned;
  Module *module;
  Arena *arena;
  Op *op;
  Choices *choices;
} Site;

static Value *draw_value(const Site *site) {
  Values operands = site->op->operands, results = site->op->results;
  int drawn = choose_below(site->choices, operands.count + results.count);
  return drawn < operands.count ? operands.at[drawn]
         : results.count        ? results.at[drawn - operands.count]
                                : NULL;
}

static bool draw_part(const Site *site, const char *text, PartKind kind, TypePart *part) {
  TypeParts parts = type_parts(site->arena, text);
  int seen = 0;
  for (int i = 0; i < parts.count; i++)
    if (parts.at[i].kind == kind && !choose_below(site->choices, ++seen))
      *part = parts.at[i];
  return seen;
}

static Elem other_elem(Choices *choices, Elem old) {
  static const uint8_t widths[] = {1, 4, 8, 8, 16, 32, 32, 64, 64};
  static const FloatFormat formats[] = {FORMAT_F32, FORMAT_F64, FORMAT_F16, FORMAT_BF16};
  if ((old.kind == ELEM_FLOAT) != choose_percent(choices, 25))
    return elem_float(CHOOSE(choices, formats));
  // Some dialects have signless integers only, and others none.
  bool keeps_kind = old.kind <= ELEM_SIGNED && choose_percent(choices, 80);
  return (Elem){keeps_kind ? old.kind : (uint8_t)choose_below(choices, ELEM_INDEX),
                CHOOSE(choices, widths)};
}

static int64_t other_number(Choices *choices, int64_t old) {
  int64_t small = old % MAX_EXTENT, power = (int64_t)1 << choose_between(choices, 1, 32);
  const int64_t numbers[] = {0,         1,         2,         3,         -1,     -2,
                             small + 1, small - 1, 2 * small, small / 2, -small, power - 1};
  return CHOOSE(choices, numbers);
}

// Mostly one that another type of the same name has, as many must be prime or a power of two.
static int64_t other_parameter(const Site *site, const Type *type, int64_t old) {
  const Type *other = pool_draw(types_like(site->learned, site->arena, type), site->choices);
  TypePart part;
  if (other && choose_percent(site->choices, 40) &&
      draw_part(site, type_text(site->arena, other), PART_NUMBER, &part))
    return part.number;
  return llabs(other_number(site->choices, old));
}

static Dims other_shape(Choices *choices, Dims shape) {
  int dim = choose_below(choices, shape.count), way = choose_below(choices, 5);
  if (way == 0 || !shape.count)
    return dims_inserted(shape, dim, choose_between(choices, 1, 3));
  if (way == 1)
    return dims_pick(shape, dims_complement(shape.count, DIMS(dim)));
  if (way == 2)
    return dims_filled(choose_below(choices, 2) * shape.count, DYNAMIC);
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = choose_between(choices, 1, 4);
  return shape;
}

static bool draw_substitution(const Site *site, const Type *type, Variation variation,
                              Substitution *substitution) {
  static const int64_t sizes[] = {0, 1, 1, 2, 3, 4, 5, 8, 16, DYNAMIC, DYNAMIC};
  PartKind kind = variation == VARY_ELEMENT_TYPE ? PART_ELEM
                  : variation == VARY_PARAMETER  ? PART_NUMBER
                                                 : PART_SHAPE;
  TypePart from;
  TRY(draw_part(site, type_text(site->arena, type), kind, &from));
  *substitution = (Substitution){from, from, variation == VARY_SIZE};
  if (variation == VARY_ELEMENT_TYPE)
    substitution->to.elem = other_elem(site->choices, from.elem);
  if (variation == VARY_PARAMETER)
    substitution->to.number = other_parameter(site, type, from.number);
  if (variation == VARY_RANK)
    substitution->to.shape = other_shape(site->choices, from.shape);
  if (variation != VARY_SIZE)
    return true;
  TRY(from.shape.count);
  substitution->from.shape = DIMS(from.shape.at[choose_below(site->choices, from.shape.count)]);
  substitution->to.shape = DIMS(CHOOSE(site->choices, sizes));
  return true;
}

static bool vary_types(const Site *site, Variation variation) {
  const Value *value = draw_value(site);
  Substitution substitution;
  return value && draw_substitution(site, value->type, variation, &substitution) &&
         substitute(site->module, &substitution);
}

static bool vary_one_type(const Site *site) {
  Value *value = draw_value(site);
  Op *function = enclosing_function(site->op), *end = open_end(site->module, function);
  TRY(value && end && !(value->op && op_is_like_constant(value->op)));
  const Type *old = value->type, *other = NULL;
  Substitution substitution;
  if (draw_substitution(site, old, choose_below(site->choices, VARY_ONE_TYPE), &substitution))
    other = substituted_type(site->arena, old, &substitution);
  else
    other = pool_draw(types_like(site->learned, site->arena, old), site->choices);
  TRY(other && !type_equal(old, other));
  value->type = other;
  function_set_type(site->module, function, values_types(site->arena, end->operands));
  return true;
}

static Lane draw_lane(Choices *choices, Elem elem, int64_t limit) {
  return limit && elem_is_integer(elem) ? lane_below(choices, elem, limit)
                                        : random_lane(choices, elem, BOUNDARY_PERCENT);
}

static const Attr *renumbered(Arena *arena, const Attr *attr, int64_t limit, Choices *choices) {
  const Type *type = attr->type;
  if (attr->kind == ATTR_SCALAR || type->scalable || choose_percent(choices, SPLAT_PERCENT) ||
      dims_product(type->shape) > MAX_RENUMBERED_LANES)
    return attr_splat(arena, type, draw_lane(choices, type->elem, limit));
  Tensor *tensor = tensor_new(arena, type);
  for (int64_t i = 0; i < tensor->count; i++)
    tensor->lanes[i] = draw_lane(choices, type->elem, limit);
  return attr_from_tensor(arena, tensor);
}

bool renumber_constant(Module *module, Op *constant, int64_t limit, Choices *choices) {
  // Of several, which is the value cannot be told.
  const NamedAttr *found = NULL;
  for (const NamedAttr *attr = constant->attrs.at;
       attr < constant->attrs.at + constant->attrs.count; attr++) {
    bool has_numbers = attr->value->kind == ATTR_SCALAR || attr->value->kind == ATTR_DENSE;
    TRY(!found || !has_numbers);
    found = has_numbers ? attr : found;
  }
  TRY(found);
  op_set_attr(module, constant, found->name,
              renumbered(module->arena, found->value, limit, choices));
  return true;
}

static const Attr *other_value(const Site *site, const Attr *attr);

static const Attr *other_ints(const Site *site, const Attr *attr) {
  int64_t count = attr->count, *ints = NEW_ARRAY(site->arena, int64_t, count + 1);
  for (int64_t i = 0; i < count; i++)
    ints[i] = attr->ints[i];
  int at = choose_below(site->choices, count), other = choose_below(site->choices, count);
  int way = count ? choose_below(site->choices, 6) : 0;
  int64_t saved = ints[at];
  Elem elem = attr->type->elem;
  if (way >= 2)
    ints[at] =
        way == 2
            ? ints[other]
            : lane_int(elem, lane_from_int(elem, (uint64_t)other_number(site->choices, saved)));
  if (way == 2)
    ints[other] = saved;
  return attr_array(site->arena, elem, ints, count + (way == 0) - (way == 1));
}

static const Attr *other_list(const Site *site, const Attr *attr) {
  if (!attr->count || choose_percent(site->choices, 15))
    return attr_list(site->arena, attr->items, attr->count ? attr->count - 1 : 0);
  const Attr **items =
      arena_copy(site->arena, (const void *)attr->items, sizeof *items * (size_t)attr->count);
  int at = choose_below(site->choices, attr->count);
  items[at] = other_value(site, items[at]);
  return attr_list(site->arena, items, attr->count);
}

static const Attr *other_value(const Site *site, const Attr *attr) {
  Arena *arena = site->arena;
  TypePart part;
  if (attr->kind == ATTR_SCALAR && elem_is_integer(attr->type->elem) &&
      choose_percent(site->choices, 85))
    return attr_integer(arena, attr->type->elem, other_number(site->choices, attr_int(attr)));
  if (attr->kind == ATTR_SCALAR || attr->kind == ATTR_DENSE)
    return renumbered(arena, attr, 0, site->choices);
  if (attr->kind == ATTR_INTS || attr->kind == ATTR_LIST)
    return attr->kind == ATTR_INTS ? other_ints(site, attr) : other_list(site, attr);
  if (attr->kind != ATTR_OPAQUE || *attr->text != '#' ||
      !draw_part(site, attr->text, PART_NUMBER, &part))
    return attr;
  part.number = llabs(other_number(site->choices, part.number));
  return attr_new(arena, (Attr){ATTR_OPAQUE,
                                .text = text_with_parts(arena, attr->text, (TypeParts){&part, 1})});
}

static bool is_structural(const NamedAttr *attr) {
  return strcasestr(attr->name, "segment") || attr->value->kind == ATTR_SYMBOL;
}

static bool vary_attribute(const Site *site, Op *op) {
  TRY(op->attrs.count);
  NamedAttr attr = op->attrs.at[choose_below(site->choices, op->attrs.count)];
  TRY(!is_structural(&attr));
  const Attr *other = other_value(site, attr.value);
  const Attr *seen =
      pool_draw(values_of_attribute(site->learned, site->arena, op, attr.name), site->choices);
  if (other == attr.value && seen && seen->kind == attr.value->kind)
    other = seen;
  op_set_attr(site->module, op, attr.name, other);
  return !text_equal(attr_text(site->arena, other), attr_text(site->arena, attr.value));
}

// Some dialects give an op its settings as constant operands, or as lists of them.
static bool vary_constant(const Site *site) {
  Op *op = site->op;
  while (op && op->operands.count) {
    Op *source = NULL;
    for (int i = 0, seen = 0; i < op->operands.count; i++)
      if (value_is_fixed(op->operands.at[i], 2) && !choose_below(site->choices, ++seen))
        source = op->operands.at[i]->op;
    op = source;
  }
  return op && op_is_like_constant(op) && vary_attribute(site, op);
}

// One attribute goes, or one comes that the op has in another test.
static bool vary_attribute_set(const Site *site) {
  const LearnedOp *learned = learned_find_op(site->learned, site->op->name);
  const Template *other = learned ? pool_draw(learned->templates, site->choices) : NULL;
  AttrDict attrs = other && choose_percent(site->choices, 60) ? other->op->attrs : site->op->attrs;
  TRY(attrs.count);
  NamedAttr attr = attrs.at[choose_below(site->choices, attrs.count)];
  TRY(!is_structural(&attr));
  bool is_there = op_attr(site->op, attr.name);
  op_set_attr(site->module, site->op, attr.name, is_there ? NULL : attr.value);
  if (!is_there)
    site->op->attrs.at[site->op->attrs.count - 1] = attr;
  return true;
}

static bool vary_operand_count(const Site *site) {
  Values old = site->op->operands;
  TRY(old.count && !op_attr(site->op, "operandSegmentSizes"));
  site->op->operands = (Values){0};
  op_add_operands(site->module, site->op, values_slice(old, 0, old.count - 1));
  if (choose_percent(site->choices, 50))
    op_add_operands(site->module, site->op, VALUES(old.at[old.count - 1], old.at[old.count - 1]));
  return true;
}

bool vary(const Learned *learned, Module *module, Op *op, Variation variation, Choices *choices) {
  Site site = {learned, module, module->arena, op, choices};
  switch (variation) {
  case VARY_ONE_TYPE:
    return vary_one_type(&site);
  case VARY_CONSTANT:
    return vary_constant(&site);
  case VARY_ATTRIBUTE:
    return vary_attribute(&site, op);
  case VARY_ATTRIBUTE_SET:
    return vary_attribute_set(&site);
  case VARY_OPERAND_COUNT:
    return vary_operand_count(&site);
  default:
    return vary_types(&site, variation);
  }
}

bool variation_is_faithful(const Module *varied, Variation variation) {
  // An op on floats may mean nothing on integers, whatever the verifier takes.
  TRY(variation > VARY_ELEMENT_TYPE && variation < VARY_ONE_TYPE);
  Values values = module_values(varied);
  for (int i = 0; i < values.count; i++)
    TRY(type_equal(values.at[i]->type, values.at[0]->type) &&
        !(values.at[i]->op && values.at[i]->op->attrs.count));
  return true;
}
