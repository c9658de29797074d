#include "dialects/learned/compose.h"

#include "dialects/learned/retype.h"
#include "dialects/learned/roles.h"
#include "dialects/learned/vary.h"
#include "ir/function.h"
#include "ir/spell.h"
#include "ir/value_map.h"
#include "verify/verify.h"

enum { TRIES = 4, DRAWS = 24, MOST_TEMPLATES = 4, LARGE_TEST_BYTES = 3000 };
enum {
  ODDS_OF_CHAINING = 65,
  ODDS_OF_NEWEST_VALUE = 60,
  ODDS_OF_NEW_ARGUMENT = 20,
  ODDS_OF_OP_OUTSIDE_GROUP = 15,
  ODDS_OF_FOLDABLE_PROGRAM = 25, // whose operands are mostly constants
  ODDS_OF_CONSTANT_OPERAND = 8,
  ODDS_OF_CONSTANT_IN_FOLDABLE = 75,
};

bool list_names_op(Strings list, const char *op_name) {
  size_t dot = strcspn(op_name, ".");
  for (int i = 0; i < list.count; i++)
    if (text_equal(list.at[i], op_name) || span_equal(op_name, dot, list.at[i]) ||
        (op_name[dot] && text_equal(list.at[i], op_name + dot + 1)))
      return true;
  return false;
}

static bool has_wanted_op(const Composer *composer, const Module *module) {
  Ops ops = block_ops(composer->arena, &module->body);
  for (int i = 0; i < ops.count; i++)
    if (list_names_op(composer->only, ops.at[i]->name))
      return true;
  return false;
}

const LearnedTest *draw_test(const Composer *composer) {
  for (int i = 0; i < DRAWS; i++) {
    const LearnedTest *test = pool_draw(composer->group->tests, composer->choices);
    if (test && choose_below(composer->choices, (int64_t)strlen(test->text)) < LARGE_TEST_BYTES &&
        (!composer->only.count || has_wanted_op(composer, test->module)) &&
        !(composer->lowerings & ~test->lowerings))
      return test;
  }
  return NULL;
}

// An op without a row may be isolated from above, unless it is seen not to be.
static bool sees_outside(const Module *module, const Op *op) {
  return op->row ? !op_has(op, OP_ISOLATED) : op_captures(module, op);
}

Values values_in_scope(const Place *place) {
  Arena *arena = place->module->arena;
  Ops path = {0};
  for (Op *op = place->before; op != place->function; op = op_parent(op)) {
    PUSH(arena, path.at, path.count, op);
    if (op_parent(op) != place->function && !sees_outside(place->module, op_parent(op)))
      break;
  }
  Values values = {0};
  for (int i = path.count - 1; i >= 0; i--) {
    const Block *block = path.at[i]->block;
    for (int j = 0; j < block->args.count; j++)
      values_push(arena, &values, block->args.at[j]);
    for (const Op *op = block->first; op != path.at[i]; op = op->next)
      for (int j = 0; j < op->results.count; j++)
        values_push(arena, &values, op->results.at[j]);
  }
  return values;
}

static Value *new_argument(const Place *place, const Type *type) {
  const Op *op = place->before;
  while (op_parent(op) != place->function && sees_outside(place->module, op_parent(op)))
    op = op_parent(op);
  return place->end && op_parent(op) == place->function
             ? block_add_arg(place->module, place->end->block, type)
             : NULL;
}

Value *value_of_type(const Place *place, const Type *type) {
  Choices *choices = place->composer->choices;
  Values scope = values_in_scope(place), fitting = {0};
  for (int i = 0; i < scope.count; i++) {
    const Op *maker = scope.at[i]->op;
    // Such a constant may be another op's dimension or mode, and out of range as data.
    if (type_equal(scope.at[i]->type, type) &&
        !(place->composer->lowerings && maker && op_is_like_constant(maker)))
      values_push(place->module->arena, &fitting, scope.at[i]);
  }
  Value *argument = !fitting.count || choose_percent(choices, ODDS_OF_NEW_ARGUMENT)
                        ? new_argument(place, type)
                        : NULL;
  if (argument || !fitting.count)
    return argument;
  return fitting
      .at[choose_percent(choices, ODDS_OF_NEWEST_VALUE) ? fitting.count - 1
                                                        : choose_below(choices, fitting.count)];
}

// Its numbers get the shape and the element type that `type` spells.
static bool fit_constant(Module *module, Op *constant, const Type *type) {
  Arena *arena = module->arena;
  TypeParts parts = type_parts(arena, type_text(arena, type));
  const TypePart *shape = first_part(parts, PART_SHAPE), *elem = first_part(parts, PART_ELEM);
  TRY(!shape || !dims_contain(shape->shape, DYNAMIC));
  AttrDict attrs = constant->attrs;
  for (const NamedAttr *attr = attrs.at; attr < attrs.at + attrs.count; attr++) {
    const Type *old = attr->value->type;
    if (!elem || (attr->value->kind != ATTR_SCALAR && attr->value->kind != ATTR_DENSE))
      continue;
    const Type *fitted =
        type->kind & TYPE_DATA
            ? type
            : type_new(arena, old->kind, elem->elem,
                       shape && old->kind != TYPE_SCALAR ? shape->shape : old->shape);
    op_set_attr(module, constant, attr->name, constant_in_type(arena, attr->value, fitted));
  }
  constant->results.at[0]->type = type;
  return true;
}

Value *constant_of_type(const Place *place, const Type *type) {
  const Composer *composer = place->composer;
  const Template *like =
      pool_draw(constants_like(composer->learned, composer->arena, type), composer->choices);
  if (!like || composer->lowerings & ~like->lowerings)
    return NULL;
  Cloner cloner = cloner_new(like->module, place->module);
  Op *constant = clone_op(&cloner, like->op);
  bool is_exact = type_equal(result_type(constant, 0), type);
  if (!is_exact && !fit_constant(place->module, constant, type))
    return NULL;
  op_insert(place->before->block, place->before, constant);
  if (renumber_constant(place->module, constant, module_integer_limit(place->module),
                        composer->choices) ||
      (is_exact && !composer->lowerings))
    return constant->results.at[0];
  op_erase(constant);
  return NULL;
}

bool may_draw(const Composer *composer, const Template *template) {
  return template && (!composer->only.count || list_names_op(composer->only, template->of->name)) &&
         (!composer->lowerings ||
          (template->is_faithful && !(composer->lowerings & ~template->lowerings)));
}

// The test's own dialects have ops that its pass has never met.
static const LearnedOp *draw_op(const Composer *composer) {
  const LearnedOp *op = pool_draw(composer->group->ops, composer->choices);
  if (!op || !choose_percent(composer->choices, ODDS_OF_OP_OUTSIDE_GROUP))
    return op;
  const TestGroup *dialect =
      learned_group(composer->learned,
                    arena_printf(composer->arena, "%s.", dialect_of(composer->arena, op->name)));
  return dialect ? pool_draw(dialect->ops, composer->choices) : op;
}

const Template *draw_template(const Place *place) {
  const Composer *composer = place->composer;
  Choices *choices = composer->choices;
  Values scope = values_in_scope(place);
  const Value *fed = !scope.count || !choose_percent(choices, ODDS_OF_CHAINING) ? NULL
                     : choose_percent(choices, ODDS_OF_NEWEST_VALUE)
                         ? scope.at[scope.count - 1]
                         : scope.at[choose_below(choices, scope.count)];
  Pool takers = fed ? templates_taking(composer->learned, composer->arena, fed->type) : (Pool){0};
  for (int i = 0; i < DRAWS; i++) {
    bool chains = takers.count && i < DRAWS / 2;
    const LearnedOp *op = chains ? NULL : draw_op(composer);
    const Template *template = pool_draw(op ? op->templates : takers, choices);
    if (!may_draw(composer, template) || op_is_like_constant(template->op))
      continue;
    double favour = composer->favour ? composer->favour(composer->data, template->of->name) : 1;
    if (chains && !pool_has(composer->group->ops, template->of))
      favour *= ODDS_OF_OP_OUTSIDE_GROUP / 100.0;
    if (choose_percent(choices, (int)(100 * favour)))
      return template;
  }
  return NULL;
}

static bool has_symbol(const Module *module, const char *name) {
  FOR_EACH_OP (op, &module->body)
    if (text_equal(function_name(op), name))
      return true;
  return false;
}

static bool insert_with_odds(const Place *place, const Module *donor, int constant_percent,
                             Values *results) {
  const Op *function = donor->body.last, *end = function ? function_end(function) : NULL;
  TRY(end && (!function->previous || !op_parent(place->function)));
  // Two tests may mean different things by one name.
  for (const Op *symbol = donor->body.first; symbol != function; symbol = symbol->next)
    TRY(*function_name(symbol) && !has_symbol(place->module, function_name(symbol)));
  Cloner cloner = cloner_new(donor, place->module);
  Values args = end->block->args;
  for (int i = 0; i < args.count; i++) {
    Value *value = choose_percent(place->composer->choices, constant_percent)
                       ? constant_of_type(place, args.at[i]->type)
                       : NULL;
    value = value ? value : value_of_type(place, args.at[i]->type);
    TRY(value);
    value_map_set(cloner.map, args.at[i], value);
  }
  for (const Op *symbol = donor->body.first; symbol != function; symbol = symbol->next)
    op_insert(&place->module->body, place->module->body.first, clone_op(&cloner, symbol));
  for (const Op *op = end->block->first; op != end; op = op->next)
    op_insert(place->before->block, place->before, clone_op(&cloner, op));
  *results = clone_op(&cloner, end)->operands;
  return true;
}

bool insert_body(const Place *place, const Module *donor, Values *results) {
  return insert_with_odds(place, donor, ODDS_OF_CONSTANT_OPERAND, results);
}

void finish_function(const Place *place) {
  Module *module = place->module;
  if (!place->end)
    return;
  const int *uses = count_uses(module);
  FOR_EACH_OP (op, place->end->block) {
    bool is_used = !op->results.count;
    for (int i = 0; i < op->results.count; i++)
      is_used |= uses[op->results.at[i]->id] > 0;
    if (!is_used && op_is_like_constant(op))
      op_erase(op);
    else if (!is_used)
      op_add_operands(module, place->end, op->results);
  }
  function_set_type(module, place->function, values_types(module->arena, place->end->operands));
}

// A test with the body of its last open function taken out.
static bool open_frame(const Composer *composer, Place *place) {
  // A lowering may need what a test's function says of itself.
  const LearnedTest *test = composer->lowerings ? draw_test(composer) : NULL;
  test = test ? test : pool_draw(composer->group->tests, composer->choices);
  TRY(test);
  *place = (Place){composer, module_clone(composer->arena, test->module)};
  Ops ops = module_ops(place->module);
  for (int i = ops.count - 1; i >= 0 && !place->end; i--) {
    place->function = ops.at[i];
    place->end = op_is_like_function(ops.at[i]) ? open_end(place->module, ops.at[i]) : NULL;
  }
  TRY(place->end);
  while (place->end->previous)
    op_erase(place->end->previous);
  place->end->operands = (Values){0};
  place->before = place->end;
  op_set_attr(place->module, place->function, "res_attrs", NULL);
  FOR_EACH_OP (op, &place->module->body)
    if (op != place->function && op_attr(op, "function_type") &&
        !function_is_referenced(place->module, op))
      op_erase(op);
  return true;
}

static void drop_unused_arguments(const Place *place) {
  Values args = place->end->block->args;
  const int *uses = count_uses(place->module);
  bool *kept = NEW_ARRAY(place->module->arena, bool, args.count);
  for (int i = 0; i < args.count; i++)
    kept[i] = uses[args.at[i]->id];
  function_keep_arguments(place->module, place->function, kept);
}

Module *compose_program(const Composer *composer) {
  Choices *choices = composer->choices;
  for (int attempt = 0; attempt < TRIES; attempt++) {
    Place place;
    if (!open_frame(composer, &place))
      continue;
    int odds = choose_percent(choices, ODDS_OF_FOLDABLE_PROGRAM) ? ODDS_OF_CONSTANT_IN_FOLDABLE
                                                                 : ODDS_OF_CONSTANT_OPERAND;
    // A conversion stops at the first op that it cannot take, so many programs are short.
    int wanted = choose_between(choices, 1, choose_between(choices, 1, MOST_TEMPLATES)), added = 0;
    for (int i = 0; i < wanted; i++) {
      const Template *template = draw_template(&place);
      added += template && insert_with_odds(&place, template->module, odds, &(Values){0});
    }
    drop_unused_arguments(&place);
    finish_function(&place);
    Diag diag = {0};
    if (added && (verify_module(place.module, &diag) || diag.kind == DIAG_UNSUPPORTED))
      return place.module;
  }
  return NULL;
}
