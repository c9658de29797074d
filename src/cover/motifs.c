#include "cover/motifs.h"

#include "ir/edit.h"
#include "ir/memref.h"
#include "support/strings.h"

enum { DESCRIBED_OPERANDS = 3, DESCRIBED_LANES = 16 };

typedef enum {
  FROM_ARGUMENT,
  FROM_SPLAT,
  FROM_DENSE,
  FROM_POISON,
  FROM_OP,
  FROM_EARLIER_OPERAND,
} Origin;

typedef enum {
  ABOUT_ORIGINS,
  ABOUT_FORM,
  ABOUT_ELEMS,
  ABOUT_ATTRS,
  ABOUT_PARENT,
  ABOUT_OPERAND,
} About;

static uint64_t name_hash(const Op *op) { return hash_bytes(op->name, strlen(op->name)); }

static Origin origin_of(const Op *op, int operand) {
  const Value *value = op->operands.at[operand];
  for (int i = 0; i < operand; i++)
    if (op->operands.at[i] == value)
      return FROM_EARLIER_OPERAND;
  if (!value->op)
    return FROM_ARGUMENT;
  const Attr *constant = value_constant(value);
  if (constant)
    return constant->count == 1 ? FROM_SPLAT : FROM_DENSE;
  return op_has(value->op, OP_POISON) ? FROM_POISON : FROM_OP;
}

static uint64_t type_form(const Type *type) {
  return type->kind << 6 | (type->scalable != 0) << 5 | (type->bounds != NULL) << 4 |
         dims_contain(type->shape, DYNAMIC) << 3 | dims_contain(type->shape, 0) << 2 |
         (type_rank(type) == 0);
}

static uint64_t elem_form(Elem elem) { return elem_class(elem) << 1 | (elem.width <= 8); }

// Which of zero, all ones and the sign bit alone its lanes hold.
static uint64_t special_values(const Attr *constant) {
  uint64_t found = 0;
  for (int64_t i = 0; constant->lanes && i < constant->count && i < DESCRIBED_LANES; i++) {
    uint64_t bits = constant->lanes[i].bits, mask = width_mask(constant->type->elem.width);
    found |= (bits == 0) | (bits == mask) << 1 | (bits == (mask ^ mask >> 1)) << 2;
  }
  return found;
}

// A sum, since a compiler prints attributes in its own order.
static uint64_t attrs_form(const Op *op) {
  uint64_t form = 0;
  for (int i = 0; i < op->attrs.count; i++) {
    const NamedAttr *attr = &op->attrs.at[i];
    const AttrSpec *spec = op->row ? row_attr_spec(op->row, attr->name) : NULL;
    uint64_t choice = 0;
    if (attr->value->kind == ATTR_ENUM)
      choice = hash_bytes(attr->value->text, strcspn(attr->value->text, ","));
    else if (spec && spec->kind == SPEC_CASE)
      choice = (uint64_t)attr_int(attr->value);
    form += hash_mix(hash_bytes(attr->name, strlen(attr->name)), choice);
  }
  return form;
}

static void add(OpMotifs *motifs, int about, uint64_t detail) {
  motifs->at[motifs->count++] = hash_mix(hash_mix(motifs->at[0], (uint64_t)about), detail);
}

static OpMotifs describe(const Op *op, bool is_used) {
  OpMotifs motifs = {op, {name_hash(op)}, 1};
  uint64_t origins = is_used, form = 0, elems = 0;
  for (int i = 0; i < op->operands.count && i < DESCRIBED_OPERANDS; i++) {
    const Value *value = op->operands.at[i];
    Origin origin = origin_of(op, i);
    origins = hash_mix(origins, origin);
    form |= type_form(value->type);
    if (origin == FROM_OP)
      add(&motifs, ABOUT_OPERAND + i, name_hash(value->op));
    else if (origin == FROM_SPLAT || origin == FROM_DENSE)
      add(&motifs, ABOUT_OPERAND + i, special_values(value_constant(value)));
    else if (origin == FROM_POISON)
      add(&motifs, ABOUT_OPERAND + i, UINT32_MAX);
  }
  if (op->operands.count)
    elems = elem_form(operand_type(op, 0)->elem);
  if (op->results.count) {
    form = hash_mix(form, type_form(result_type(op, 0)));
    elems = hash_mix(elems, elem_form(result_type(op, 0)->elem));
  }
  add(&motifs, ABOUT_ORIGINS, origins);
  add(&motifs, ABOUT_FORM, form);
  add(&motifs, ABOUT_ELEMS, elems);
  if (op->attrs.count)
    add(&motifs, ABOUT_ATTRS, attrs_form(op));
  if (op_parent(op) && op_parent(op_parent(op)))
    add(&motifs, ABOUT_PARENT, name_hash(op_parent(op)));
  return motifs;
}

Motifs motifs_of(const Module *module) {
  Ops ops = module_ops(module);
  const int *uses = count_uses(module);
  bool *varies = NEW_ARRAY(module->arena, bool, module->value_count);
  Motifs motifs = {NEW_ARRAY(module->arena, OpMotifs, ops.count)};
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    if (!op_parent(op) || op_has(op, OP_TERMINATOR))
      continue;
    bool is_used = !op->results.count, op_varies = op->region_count;
    for (int j = 0; j < op->operands.count; j++)
      op_varies |= !op->operands.at[j]->op || varies[op->operands.at[j]->id];
    for (int j = 0; j < op->results.count; j++) {
      is_used |= uses[op->results.at[j]->id] > 0;
      varies[op->results.at[j]->id] = op_varies;
    }
    motifs.ops[motifs.count] = describe(op, is_used);
    motifs.ops[motifs.count++].is_trivial = !is_used || !op_varies;
  }
  return motifs;
}

static uint64_t mix_types(uint64_t hash, Values values) {
  for (int i = 0; i < values.count; i++) {
    const Type *type = values.at[i]->type;
    hash = hash_mix(hash, (uint64_t)type->kind << 8 | type->elem.width);
    const MemrefForm *form = memref_form(type);
    if (type->form)
      hash = hash_mix(hash, (uint64_t)form->layout.offset + form->is_strided + !form->map * 2UL +
                                !form->space * 4UL);
    if (type->kind == TYPE_OPAQUE)
      hash = hash_mix(hash, hash_bytes(type->spelling, strlen(type->spelling)));
    for (int j = 0; j < type_rank(type); j++)
      hash = hash_mix(hash, (uint64_t)type->shape.at[j]);
  }
  return hash;
}

uint64_t op_identity(const Op *op) {
  // A pass may do no more than add an attribute of its dialect.
  uint64_t hash = name_hash(op);
  for (int i = 0; i < op->attrs.count; i++)
    hash += strchr(op->attrs.at[i].name, '.') != NULL;
  return mix_types(mix_types(hash, op->operands), op->results);
}
