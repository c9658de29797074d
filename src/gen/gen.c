// Generates one op at a time, and takes back those that fail.
#include "gen/gen.h"

#include "ir/function.h"
#include "support/strings.h"
#include "verify/verify.h"

enum { MAX_GEN_DEPTH = 2, TRIES_PER_OP = 3 };

Value *gen_operand(Gen *gen, Op *op, Want want) {
  want.kinds = want.kinds ? want.kinds : op->row->kinds;
  want.classes = want.classes ? want.classes : op->row->classes;
  Value *value = gen_pick(gen, want);
  op_add_operand(gen->module, op, value);
  return value;
}

Value *gen_operand_of(Gen *gen, Op *op, const Type *type) {
  Value *value = gen_value(gen, type);
  op_add_operand(gen->module, op, value);
  return value;
}

void gen_result(Gen *gen, Op *op, const Type *type) { op_add_result(gen->module, op, type); }

void gen_inferred_results(Gen *gen, Op *op, int count) {
  while (op->results.count < count)
    gen_result(gen, op, NULL);
}

void gen_case(Gen *gen, Op *op, const char *attr, const char *name) {
  const AttrSpec *spec = row_attr_spec(op->row, attr);
  if (!name) {
    int first = gen_below(gen, spec_case_count(spec)),
        second = gen_below(gen, spec_case_count(spec));
    name = spec->cases[first];
    // By convention the first flag is `none`, which stands alone.
    if (spec->kind == SPEC_FLAGS && first > 0 && second > first)
      name = arena_printf(gen->arena, "%s, %s", name, spec->cases[second]);
  }
  op_set_attr(gen->module, op, attr, spec_attr(gen->arena, spec, name));
}

// Conditions and sizes may have types that the palette lacks.
static bool result_is_welcome(const Gen *gen, const Type *type) {
  if (!(type->kind & TYPE_DATA))
    return true;
  bool too_large = dims_product(type->shape) > MAX_GEN_LANES || type_rank(type) > MAX_GEN_RANK;
  return !too_large && (gen_has(gen, FEATURES_DYNAMIC) || !dims_contain(type->shape, DYNAMIC)) &&
         (elem_in(type->elem, CLASS_BOOL | CLASS_INDEX) ||
          palette_has_elem(gen->palette, type->elem));
}

static void loosen_result(Gen *gen, const Op *op) {
  Value *result = op->results.at[gen_below(gen, op->results.count)];
  const Type *type = result->type;
  if (type->kind != TYPE_TENSOR || type_rank(type) == 0 ||
      op->row->languages != gen->palette->language->bit)
    return;
  Dims shape = type->shape;
  shape.at[gen_below(gen, shape.count)] = DYNAMIC;
  result->type = type_with_shape(gen->arena, type, shape);
  if (!verify_op(gen->module, op, NULL))
    result->type = type;
}

static bool finish_op(Gen *gen, Op *op) {
  gen_inferred_results(gen, op, op->row->results);
  if (op_has(op, OP_SCRIPT))
    op_insert(&gen->module->body, NULL, op);
  else
    op_insert(gen->place.builder.block, gen->place.builder.before, op);
  TRY(verify_op(gen->module, op, NULL));
  for (int i = 0; i < op->results.count; i++)
    TRY(result_type(op, i) &&
        (op_has(op, OP_OWN_ELEMS) || result_is_welcome(gen, result_type(op, i))));
  if (gen_has(gen, FEATURE_LOOSE_RESULTS) && op->results.count &&
      gen_percent(gen, ODDS_OF_LOOSE_RESULT))
    loosen_result(gen, op);
  for (int i = 0; i < op->results.count; i++)
    if (!gen->hides_buffers || result_type(op, i)->kind != TYPE_MEMREF)
      values_push(gen->arena, &gen->place.pool, op->results.at[i]);
  return true;
}

static Op *last_placed(const Builder *builder) {
  return builder->before ? builder->before->previous : builder->block->last;
}

static Op *gen_form(Gen *gen, const OpRow *row, bool on_buffers) {
  if (!palette_has_row(gen->palette, row) || gen->stuck ||
      (on_buffers && !(row->generate_on_buffers && gen_has(gen, FEATURE_BUFFERS))) ||
      (row->regions && gen->place.depth >= MAX_GEN_DEPTH))
    return NULL;
  GenPlace place = gen->place;
  const Op *last_op = last_placed(&place.builder), *last_function = gen->module->body.last;
  Values *args = place.open_function ? &function_body(place.open_function)->args : NULL;
  int arg_count = args ? args->count : 0;

  Op *op = op_new(gen->module, row);
  bool is_made = (on_buffers ? row->generate_on_buffers : row->generate)(gen, op) && !gen->stuck &&
                 finish_op(gen, op);
  gen->hides_buffers = false;
  if (is_made)
    return op;

  gen->place = place;
  gen->stuck = false;
  while (last_placed(&place.builder) != last_op)
    op_erase(last_placed(&place.builder));
  while (gen->module->body.last != last_function)
    op_erase(gen->module->body.last);
  if (args)
    args->count = arg_count;
  return NULL;
}

Op *gen_op(Gen *gen, const OpRow *row) { return gen_form(gen, row, row && !row->generate); }

Op *gen_any_form(Gen *gen, const OpRow *row) {
  return gen_form(gen, row,
                  !row->generate || (row->generate_on_buffers && gen_has(gen, FEATURE_BUFFERS) &&
                                     gen_percent(gen, ODDS_OF_FORM_ON_BUFFERS)));
}

Op *gen_named_on_buffers(Gen *gen, const char *name) {
  return gen_form(gen, op_table_find(gen->palette->table, name), true);
}

Op *gen_named(Gen *gen, const char *name) {
  return gen_op(gen, op_table_find(gen->palette->table, name));
}

Op *gen_named_on(Gen *gen, const char *name, Value *value) {
  const OpRow *row = op_table_find(gen->palette->table, name);
  if (!row || (row->classes && !elem_in(value->type->elem, row->classes)))
    return NULL;
  gen->next_pick = value;
  Op *op = gen_op(gen, row);
  gen->next_pick = NULL;
  return op;
}

Value *gen_keep(Gen *gen, Op *op) {
  if (!palette_has_row(gen->palette, op->row))
    return NULL;
  if (finish_op(gen, op))
    return op->results.at[0];
  op_erase(op);
  return NULL;
}

void gen_ops(Gen *gen, int count, unsigned traits) {
  if (gen->idiom && !traits && gen->place.open_function && gen_percent(gen, ODDS_OF_IDIOM)) {
    gen->idiom(gen);
    return;
  }
  for (int tries = count * TRIES_PER_OP; count > 0 && tries > 0; tries--) {
    const OpRow *row = gen->rows[gen_below(gen, gen->row_count)];
    count -= (row->traits & traits) == traits && gen_any_form(gen, row);
  }
}

GenPlace gen_enter_region(Gen *gen, Op *op, Types args, bool isolated) {
  GenPlace outer = gen->place, *inner = &gen->place;
  inner->builder.block = op_add_region(gen->module, op);
  inner->builder.before = NULL;
  inner->depth++;
  if (!op_has(op, OP_ORDERS_EFFECTS))
    inner->features &= ~FEATURE_BUFFERS;
  if (isolated) {
    gen->next_pick = NULL;
    inner->pool = (Values){0};
    inner->open_function = NULL;
    inner->counter = NULL;
    inner->features &= ~FEATURES_DYNAMIC;
  }
  for (int i = 0; i < args.count; i++)
    values_push(gen->arena, &inner->pool,
                block_add_arg(gen->module, inner->builder.block, args.at[i]));
  return outer;
}

Op *gen_leave_region(Gen *gen, GenPlace outer, Values yielded) {
  Block *block = gen->place.builder.block;
  Op *terminator = build_start(&gen->place.builder, block->parent->row->terminator, yielded);
  op_insert(block, NULL, terminator);
  gen->place = outer;
  return terminator;
}

static void pool_values(Gen *gen, Values values) {
  for (int i = 0; i < values.count; i++)
    if (!type_has_opaque(values.at[i]->type))
      values_push(gen->arena, &gen->place.pool, values.at[i]);
}

// A region that is generated without captures is mutated without them.
static void pool_scope(Gen *gen, const Op *op) {
  Op *parent = op_parent(op);
  if (op_has(parent, OP_FUNCTION)) {
    gen->place.open_function = function_is_referenced(gen->module, parent) ? NULL : parent;
  } else {
    gen->place.depth++;
    if (!op_has(parent, OP_ORDERS_EFFECTS))
      gen->place.features &= ~FEATURE_BUFFERS;
    if (parent->row && parent->row->language && parent->row->language->regions_capture &&
        !op_has(parent, OP_ISOLATED))
      pool_scope(gen, parent);
  }
  pool_values(gen, op->block->args);
  for (const Op *earlier = op->block->first; earlier != op; earlier = earlier->next)
    pool_values(gen, earlier->results);
}

void gen_move_before(Gen *gen, Op *op) {
  gen->place = (GenPlace){builder_before(gen->module, op), .features = gen->place.features};
  pool_scope(gen, op);
}
