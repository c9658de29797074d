// StableHLO ops that pass values on: through loops, branches, barriers and composites.
#include "dialects/stablehlo/idioms.h"
#include "dialects/stablehlo/values.h"

#include <ctype.h>

static Tensors operands_of(const Op *op, const Tensor *const *in) {
  return (Tensors){(const Tensor **)in, op->operands.count};
}

static void set_results(const Tensor **out, Tensors results) {
  for (int i = 0; i < results.count; i++)
    out[i] = results.at[i];
}

// while

static void read_while(Reader *reader, Op *op) {
  RegionArgs args = {0};
  read_literal(reader, "(");
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")")) {
    const char *name = read_value_name(reader);
    read_syntax(reader, op, " = {%}");
    PUSH(reader->arena, args.at, args.count, (RegionArg){name, operand_type(op, args.count)});
  }
  if (args.count)
    read_syntax(reader, op, " : {types}");
  read_add_results(reader, op, values_types(reader->arena, op->operands));
  if (try_literal(reader, "attributes"))
    read_attr_dict(reader, op);
  read_literal(reader, "cond");
  read_region(reader, op, args);
  read_literal(reader, "do");
  read_region(reader, op, args);
}

static bool same_types(Arena *arena, Values a, Values b) {
  return types_equal(values_types(arena, a), values_types(arena, b));
}

static bool print_while(Printer *printer, const Op *op) {
  Arena *arena = printer->out->arena;
  Values cond_args = op->regions[0]->args, body_args = op->regions[1]->args;
  TRY(same_types(arena, op->operands, op->results) && same_types(arena, op->operands, cond_args) &&
      same_types(arena, op->operands, body_args));
  print_text(printer, "(");
  for (int i = 0; i < op->operands.count; i++) {
    print_text(printer, i ? ", " : "");
    print_value(printer, cond_args.at[i]);
    printer->names[body_args.at[i]->id] = printer->names[cond_args.at[i]->id];
    print_syntax(printer, op, " = {%}");
  }
  print_syntax(printer, op, "){if} : {types}{end}");
  print_attr_dict(printer, op, " attributes ");
  print_text(printer, " cond ");
  print_region(printer, op->regions[0], false);
  print_text(printer, " do ");
  print_region(printer, op->regions[1], false);
  return true;
}

static bool shape_while(Check *check, const Op *op) {
  Types carried = values_types(check->arena, op->operands);
  const Type *condition = type_tensor(check->arena, ELEM_BOOL, (Dims){0});
  // The specification allows tuples here, and no verifier does.
  TRY(check_hlo_values(check, op->operands, TENSOR_OR_TOKEN, NULL));
  TRY(check_region(check, 0, carried, (Types){&condition, 1}, "C1"));
  TRY(check_region(check, 1, carried, carried, "C2"));
  return check_results(check, carried, "C3");
}

// A carried value that ends the loop after a few rounds.
typedef struct {
  const Type *type;
  int position, start, step, limit;
  const char *direction;
  bool limit_first;
  bool indexes;                    // the body reads and writes tensors at the count
  Value *outer_limit, *outer_step; // NULL where the region has its own constant
} LoopCounter;

static Elem counter_elem(Gen *gen) {
  const Elem elems[] = {ELEM_I(32),  ELEM_I(64), ELEM_I(32), ELEM_I(64),
                        ELEM_UI(32), ELEM_I(8),  ELEM_F32,   ELEM_F64};
  int first = gen_below(gen, COUNT_OF(elems) - 1);
  for (int i = 0; i < COUNT_OF(elems); i++)
    if (palette_has_elem(gen->palette, elems[(first + i) % COUNT_OF(elems)]))
      return elems[(first + i) % COUNT_OF(elems)];
  return elems[0];
}

static LoopCounter draw_counter(Gen *gen, int other_count) {
  // Each test as `counter, limit` and as `limit, counter`, counting up and counting down.
  static const char *const tests[][2] = {
      {"LT", "GT"}, {"LT", "GT"}, {"LT", "GT"}, {"LE", "GE"}, {"NE", "NE"}};
  const char *const *test = CHOOSE(gen->choices, tests);
  LoopCounter counter = {type_tensor(gen->arena, counter_elem(gen), (Dims){0})};
  bool down = gen_percent(gen, 15);
  counter.position = gen_percent(gen, 30) ? gen_below(gen, other_count + 1) : 0;
  counter.step = gen_percent(gen, 25) ? 2 : 1;
  counter.start = gen_percent(gen, 30) ? gen_between(gen, 1, 3) : 0;
  counter.limit = counter.start + counter.step * gen_below(gen, 5);
  if (!text_equal(test[0], "NE") && counter.limit > 0 && gen_percent(gen, 30))
    counter.limit--;
  if (down) {
    // Both ends stay above the step, so that an unsigned counter does not wrap.
    int low = counter.start + counter.step;
    counter.start = counter.limit + counter.step;
    counter.limit = low;
    counter.step = -counter.step;
  }
  counter.limit_first = gen_percent(gen, 15);
  counter.direction = test[down != counter.limit_first];
  if (gen_percent(gen, 60)) {
    counter.outer_limit = gen_splat(gen, counter.type, counter.limit);
    counter.outer_step =
        gen_splat(gen, counter.type, counter.step < 0 ? -counter.step : counter.step);
  }
  return counter;
}

static void generate_loop_test(Gen *gen, Op *op, Types carried, const LoopCounter *counter) {
  GenPlace outer = gen_enter_region(gen, op, carried, false);
  Value *count = op->regions[0]->args.at[counter->position];
  Value *limit =
      counter->outer_limit ? counter->outer_limit : gen_splat(gen, counter->type, counter->limit);
  Value *goes_on =
      build_comparison(&gen->place.builder, counter->direction, NULL,
                       counter->limit_first ? limit : count, counter->limit_first ? count : limit);
  gen_leave_region(gen, outer, VALUES(goes_on));
}

static Value *generate_next_count(Gen *gen, Value *count, const LoopCounter *counter) {
  bool down = counter->step < 0;
  Value *step = counter->outer_step
                    ? counter->outer_step
                    : gen_splat(gen, counter->type, down ? -counter->step : counter->step);
  return build_op(&gen->place.builder, down ? "stablehlo.subtract" : "stablehlo.add",
                  VALUES(count, step), counter->type);
}

static void generate_loop_body(Gen *gen, Op *op, Types carried, const LoopCounter *counter) {
  GenPlace outer = gen_enter_region(gen, op, carried, false);
  Values args = op->regions[1]->args, next = {0};
  Value *count = args.at[counter->position];
  if (!counter->indexes)
    gen_ops(gen, gen_between(gen, 1, 3), 0);
  for (int i = 0; i < args.count; i++) {
    Value *value = args.at[i] == count    ? generate_next_count(gen, count, counter)
                   : gen_percent(gen, 15) ? args.at[i]
                   : counter->indexes     ? gen_loop_step(gen, args.at[i], count)
                                          : NULL;
    values_push(gen->arena, &next, value ? value : gen_returned(gen, carried.at[i]));
  }
  gen_leave_region(gen, outer, next);
}

static bool generate_while(Gen *gen, Op *op) {
  int other_count = gen_percent(gen, 8) ? 0 : gen_between(gen, 1, 3);
  // A loop that is built around a given tensor mostly walks along it.
  bool indexes = gen_percent(gen, gen->next_pick ? 85 : 15);
  other_count = indexes ? 1 + gen_percent(gen, 25) : other_count;
  LoopCounter counter = draw_counter(gen, other_count);
  counter.indexes = indexes;
  gen_hlo_operands(gen, op, counter.position, TENSOR_OR_TOKEN, false);
  op_add_operand(gen->module, op, gen_splat(gen, counter.type, counter.start));
  gen_hlo_operands(gen, op, other_count - counter.position, TENSOR_OR_TOKEN, false);
  Types carried = values_types(gen->arena, op->operands);
  generate_loop_test(gen, op, carried, &counter);
  generate_loop_body(gen, op, carried, &counter);
  gen_inferred_results(gen, op, carried.count);
  return true;
}

// StableHLO spec, while (C2) and "Dynamism": the body gives back the types that the loop was given,
// and a mismatch at run time is undefined. A bounded size may change, as that of XLA's stacks does.
static void check_carried_shape(Eval *eval, const Type *declared, const Type *first,
                                const Type *next) {
  for (int dim = 0; declared->kind == TYPE_TENSOR && dim < first->shape.count; dim++) {
    if (first->shape.at[dim] == next->shape.at[dim] || type_bounds(declared).at[dim] != DYNAMIC)
      continue;
    eval->outcome->wrong_size = true;
    eval_stop(eval, DIAG_UNDEFINED, "the body turns a %s into a %s", type_text(eval->arena, first),
              type_text(eval->arena, next));
  }
}

static void evaluate_while(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensors state = operands_of(op, in);
  while (eval_decide(eval, eval_region(eval, op, 0, state).at[0], 0)) {
    eval_spend(eval, 1 + state.count);
    state = eval_region(eval, op, 1, state);
    for (int i = 0; i < state.count; i++)
      check_carried_shape(eval, op->regions[1]->args.at[i]->type, in[i]->type, state.at[i]->type);
  }
  set_results(out, state);
}

// if, case

typedef struct {
  Elem selector;
  const char *no_arguments, *same_outputs, *results;
} Branching;

// Keeps the sizes that two compatible types agree on.
static const Type *least_static_type(Arena *arena, const Type *a, const Type *b) {
  if (a->kind != TYPE_TENSOR || type_equal(a, b))
    return a;
  Dims shape = a->shape;
  for (int i = 0; i < shape.count; i++)
    if (shape.at[i] != b->shape.at[i])
      shape.at[i] = DYNAMIC;
  return type_with_shape(arena, a, shape);
}

static bool shape_branches(Check *check, const Op *op) {
  const Branching *rule = op->row->detail;
  TRY(check_compatible(check, op->operands.at[0],
                       type_tensor(check->arena, rule->selector, (Dims){0}), "I1"));
  REQUIRE(op->region_count > 0, DIAG_STRUCTURE, "C1", "expected at least one branch");
  Types first = region_result_types(check, 0), inferred = region_result_types(check, 0);
  for (int region = 0; region < op->region_count; region++) {
    REQUIRE(!op->regions[region]->args.count, DIAG_STRUCTURE, rule->no_arguments,
            "region %d: expected no arguments, got %d", region, op->regions[region]->args.count);
    TRY(check_region(check, region, (Types){0}, first, rule->same_outputs));
    Types outputs = region_result_types(check, region);
    for (int i = 0; i < outputs.count; i++)
      inferred.at[i] = least_static_type(check->arena, inferred.at[i], outputs.at[i]);
  }
  return check_results(check, inferred, rule->results) &&
         check_hlo_values(check, op->results, TENSOR_OR_TOKEN, NULL);
}

static void generate_branches(Gen *gen, Op *op, int count) {
  int result_count = gen_percent(gen, 5) ? 0 : gen_percent(gen, 30) ? 2 : 1;
  for (int region = 0; region < count; region++) {
    GenPlace outer = gen_enter_region(gen, op, (Types){0}, false);
    gen_ops(gen, gen_below(gen, 3), 0);
    Values returned = {0};
    for (int i = 0; i < result_count; i++)
      values_push(gen->arena, &returned,
                  region ? gen_returned(gen, operand_type(op->regions[0]->last, i))
                         : gen_hlo_value(gen, TENSOR_OR_TOKEN, false));
    gen_leave_region(gen, outer, returned);
  }
  gen_inferred_results(gen, op, result_count);
}

static bool generate_if(Gen *gen, Op *op) {
  gen_operand_of(gen, op, type_tensor(gen->arena, ELEM_BOOL, (Dims){0}));
  generate_branches(gen, op, 2);
  return true;
}

static bool generate_case(Gen *gen, Op *op) {
  const Type *index = type_tensor(gen->arena, ELEM_I(32), (Dims){0});
  int count = gen_between(gen, 1, 3);
  op_add_operand(gen->module, op,
                 gen_percent(gen, 45) ? gen_splat(gen, index, gen_between(gen, -1, count))
                                      : gen_value(gen, index));
  generate_branches(gen, op, count);
  return true;
}

static void evaluate_if(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  set_results(out, eval_region(eval, op, eval_decide(eval, in[0], 0) ? 0 : 1, (Tensors){0}));
}

static void evaluate_case(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int64_t index = eval_decide(eval, in[0], 0);
  int region = index >= 0 && index < op->region_count ? (int)index : op->region_count - 1;
  set_results(out, eval_region(eval, op, region, (Tensors){0}));
}

// optimization_barrier

static void read_barrier(Reader *reader, Op *op) {
  read_syntax(reader, op, op->row->syntax);
  if (!op->operands.count)
    try_literal(reader, "()");
  read_add_results(reader, op, values_types(reader->arena, op->operands));
}

static bool print_barrier(Printer *printer, const Op *op) {
  return op->operands.count && print_syntax(printer, op, op->row->syntax);
}

static bool shape_barrier(Check *check, const Op *op) {
  TRY(check_hlo_values(check, op->operands, TENSOR_OR_TOKEN, NULL));
  TRY(check_results(check, values_types(check->arena, op->operands), "C1"));
  for (int i = 0; i < op->results.count; i++)
    TRY(check_result_exactly(check, i, operand_type(op, i)));
  return true;
}

static bool generate_barrier(Gen *gen, Op *op) {
  gen_hlo_operands(gen, op, gen_percent(gen, 4) ? 0 : gen_between(gen, 1, 3), TENSOR_OR_TOKEN,
                   false);
  gen_inferred_results(gen, op, op->operands.count);
  return true;
}

static void evaluate_barrier(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  (void)eval;
  set_results(out, operands_of(op, in));
}

static Value *reify_barrier(Builder *builder, const Op *op, int result, int dim) {
  return build_size(builder, op->operands.at[result], dim);
}

// composite

static void read_composite(Reader *reader, Op *op) {
  read_syntax(reader, op, " {$name} {%*}");
  if (try_literal(reader, "(")) {
    do
      read_region(reader, op, (RegionArgs){0});
    while (read_list_next(reader, ")"));
  }
  read_syntax(reader, op, "{attrs} : {signature}");
}

static bool print_composite(Printer *printer, const Op *op) {
  return !op->region_count &&
         print_syntax(printer, op, " {$name}{if} {%*}{end}{attrs} : {signature}");
}

// `dialect.op`, with any number of further parts.
static bool is_namespaced(const char *name) {
  bool dotted = false;
  TRY(isalpha((unsigned char)*name));
  for (; *name; name++) {
    dotted |= *name == '.';
    TRY(*name == '.' ? name[1] && name[1] != '.'
                     : isalnum((unsigned char)*name) || *name == '_' || (dotted && *name == '$'));
  }
  return dotted;
}

static bool check_signature_part(Check *check, const char *what, Values values, Types types,
                                 const char *constraint) {
  REQUIRE(values.count == types.count, DIAG_OPERAND_COUNT, constraint, "expected %d %s, got %d",
          types.count, what, values.count);
  for (int i = 0; i < values.count; i++)
    TRY(check_compatible(check, values.at[i], types.at[i], constraint) &&
        check_equal(check, values.at[i], types.at[i], NULL));
  return check_hlo_values(check, values, ANY_HLO_VALUE, NULL);
}

static bool shape_composite(Check *check, const Op *op) {
  const char *name = op_attr(op, "name")->text;
  const Attr *attributes = op_attr(op, "composite_attributes");
  REQUIRE(!attributes || attributes->kind == ATTR_DICT, DIAG_INVALID_ATTRIBUTE, "I3",
          "composite_attributes: expected a dictionary, got %s",
          attr_text(check->arena, attributes));
  REQUIRE(is_namespaced(name), DIAG_INVALID_ATTRIBUTE, "C1",
          "name: expected the form \"namespace.op\", got \"%s\"", name);
  const Op *callee = check_callee(check, "decomposition");
  return callee &&
         check_signature_part(check, "operands", op->operands, function_type(callee)->members,
                              "C3") &&
         check_signature_part(check, "results", op->results, function_type(callee)->results, "C4");
}

static bool generate_composite(Gen *gen, Op *op) {
  Arena *arena = gen->arena;
  const Op *callee = gen_callee(gen, 0);
  const Type *type = function_type(callee);
  // Composites of one name are taken to mean the same, so each is named after its decomposition.
  op_set_attr(gen->module, op, "name",
              attr_string(arena, arena_printf(arena, "hlofuzz.%s", function_name(callee))));
  op_set_attr(gen->module, op, "decomposition", attr_symbol(arena, function_name(callee)));
  if (gen_percent(gen, 30))
    op_set_attr(gen->module, op, "version", attr_integer(arena, ELEM_I(32), gen_below(gen, 3)));
  if (gen_percent(gen, 30)) {
    Attr attributes = {ATTR_DICT};
    dict_set(arena, &attributes.fields, "axis", attr_i64(arena, gen_below(gen, 3)));
    op_set_attr(gen->module, op, "composite_attributes", attr_new(arena, attributes));
  }
  for (int i = 0; i < type->members.count; i++)
    gen_operand_of(gen, op, type->members.at[i]);
  for (int i = 0; i < type->results.count; i++)
    gen_result(gen, op, type->results.at[i]);
  return true;
}

static void evaluate_composite(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  set_results(out, eval_call(eval, op_attr(op, "decomposition")->text, operands_of(op, in)));
}

static Version since_composite(const Op *op) {
  return op->region_count ? VERSION(1, 14, 0) : VERSION(0, 19, 0);
}

#define CONTROL_ROW(op_name, more_traits)                                                          \
  .name = (op_name), .languages = IN_HLO, .results = AT_LEAST(0),                                  \
  .traits = OP_MOVES_DATA | OP_SIZES_ITSELF | (more_traits)
#define REGIONS(count) .regions = (count), .terminator = "stablehlo.return"

static const OpRow rows[] = {
    {CONTROL_ROW("stablehlo.while", OP_ORDERS_EFFECTS), .operands = AT_LEAST(0), REGIONS(2),
     .read = read_while, .print = print_while, .shape = shape_while, .generate = generate_while,
     .weight = 30, .evaluate = evaluate_while},
    {CONTROL_ROW("stablehlo.if", OP_ORDERS_EFFECTS), .operands = 1, REGIONS(2),
     .detail = &(const Branching){{ELEM_SIGNLESS, 1}, "C1", "C2", "C3"}, .shape = shape_branches,
     .generate = generate_if, .weight = 20, .evaluate = evaluate_if},
    {CONTROL_ROW("stablehlo.case", OP_ORDERS_EFFECTS), .operands = 1, REGIONS(AT_LEAST(0)),
     .detail = &(const Branching){{ELEM_SIGNLESS, 32}, "C2", "C3", "C4"}, .shape = shape_branches,
     .generate = generate_case, .weight = 12, .evaluate = evaluate_case},
    {CONTROL_ROW("stablehlo.optimization_barrier", 0), .operands = AT_LEAST(0),
     .syntax = "{attrs}{if} {%*} : {types}{end}", .read = read_barrier, .print = print_barrier,
     .shape = shape_barrier, .generate = generate_barrier, .weight = 6,
     .evaluate = evaluate_barrier, .reify = reify_barrier},
    {CONTROL_ROW("stablehlo.composite", OP_ORDERS_EFFECTS | OP_EFFECTS | OP_MANY_BLOCKS),
     .operands = AT_LEAST(0), .regions = AT_LEAST(0),
     .attrs = ATTRS({"name", SPEC_STRING}, {"decomposition", SPEC_SYMBOL},
                    {"version", SPEC_INT32, OPTIONAL}),
     .read = read_composite, .print = print_composite, .shape = shape_composite,
     .generate = generate_composite, .weight = 8, .evaluate = evaluate_composite,
     .since = since_composite},
};

DEFINE_FAMILY(hlo_control);
