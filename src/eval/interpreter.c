// Runs ops, regions and calls.
#include "eval/eval.h"

#include "eval/memory.h"
#include "ir/bound.h"
#include "ir/function.h"
#include "verify/verify.h"

// Regions and calls together must fit the stack.
enum { MAX_CALL_DEPTH = 100, MAX_REGION_DEPTH = 1000 };
// About what a small op spends.
enum { EMPTY_REGION_STEPS = 4 };

typedef struct Call {
  const Op *function;
  struct Call *caller;
} Call;

// Relaxed floats keep no NaN, infinity, subnormal or sign of zero that the input program meets.
static Lane relaxed_part(Elem elem, Lane part) {
  double value = lane_real(elem, part);
  if (value == 0 && !signbit(value))
    return part.state == LANE_EXACT ? lane_within(elem, part, (Interval){0, 0}) : part;
  bool is_normal = isfinite(value) && fabs(value) >= float_smallest_normal(elem.format);
  return lane_degrade(part, is_normal ? LANE_EXACT : LANE_IGNORED);
}

static bool lane_stays(Elem elem, Lane lane) {
  if (elem.kind == ELEM_COMPLEX)
    return false;
  Lane relaxed = relaxed_part(elem, lane);
  return relaxed.state == lane.state;
}

static const Tensor *with_limits(Eval *eval, const Tensor *constant) {
  Elem elem = constant->type->elem;
  if (!eval->options.relaxed_floats || eval->options.is_output || elem.kind != ELEM_FLOAT ||
      !tensor_is_splat(constant) || !isinf(lane_real(elem, constant->lanes[0])))
    return constant;
  return eval_filled(eval, constant->type,
                     (Lane){constant->lanes[0].bits, .state = LANE_IGNORED, .is_limit = true});
}

const Tensor *eval_relaxed(Eval *eval, const Tensor *tensor) {
  Elem elem = tensor->type->elem;
  if (!eval->options.relaxed_floats || eval->options.is_output || !tensor->count ||
      elem_is_integer(elem))
    return tensor;
  int64_t first = 0;
  while (first < tensor->count && lane_stays(elem, tensor->lanes[first]))
    first++;
  if (first == tensor->count)
    return tensor;
  Tensor *relaxed = eval_copy(eval, tensor);
  for (Lane *lane = relaxed->lanes; lane < relaxed->lanes + relaxed->count; lane++) {
    if (lane->is_limit || lane_stays(elem, *lane))
      continue;
    Lane imag = elem.kind == ELEM_COMPLEX ? relaxed_part(elem, lane_imag_part(*lane)) : (Lane){0};
    *lane = lane_from_parts(relaxed_part(elem, lane_real_part(*lane)), imag);
  }
  return relaxed;
}

static void check_declared_type(Eval *eval, const Type *declared, const Tensor *tensor) {
  for (int i = 0; declared->kind == TYPE_TUPLE && i < declared->members.count; i++)
    check_declared_type(eval, declared->members.at[i], tensor->members[i]);
  if (declared->kind == TYPE_MEMREF
          ? memref_fits(declared, tensor)
          : declared->kind != TYPE_TENSOR || type_compatible(declared, tensor->type))
    return;
  eval->outcome->wrong_size = true;
  const Type *actual =
      declared->kind == TYPE_MEMREF
          ? memref_like(eval->arena, declared, tensor->type->shape, &tensor->view->layout)
          : tensor->type;
  eval_stop(eval, DIAG_UNDEFINED, "a value declared as %s is a %s at run time",
            type_text(eval->arena, declared), type_text(eval->arena, actual));
}

static void bind(Eval *eval, Values values, const Tensor *const *tensors) {
  for (int i = 0; i < values.count; i++) {
    check_declared_type(eval, values.at[i]->type, tensors[i]);
    value_map_set(eval->values, values.at[i], eval_relaxed(eval, tensors[i]));
  }
}

// Bufferization makes such a tensor right after the buffer, and so before the writes to it.
static const Tensor *with_present_contents(Eval *eval, const Tensor *tensor) {
  Tensor memref = {type_new(eval->arena, TYPE_MEMREF, tensor->type->elem, tensor->type->shape),
                   .view = tensor->view};
  Tensor *present = eval_peek(eval, &memref);
  present->view = tensor->view;
  return present;
}

static Tensors look_up(Eval *eval, Values values) {
  Tensors tensors = {NEW_ARRAY(eval->arena, const Tensor *, values.count), values.count};
  for (int i = 0; i < values.count; i++) {
    tensors.at[i] = eval_value(eval, values.at[i]);
    if (!tensors.at[i])
      eval_stop(eval, DIAG_UNSUPPORTED, "operand %d has no value", i);
    if (tensors.at[i]->view && tensors.at[i]->type->kind == TYPE_TENSOR)
      tensors.at[i] = with_present_contents(eval, tensors.at[i]);
  }
  return tensors;
}

static Values copy_values(Arena *arena, Values values) {
  Values copy = {0};
  for (int i = 0; i < values.count; i++)
    values_push(arena, &copy, arena_copy(arena, values.at[i], sizeof(Value)));
  return copy;
}

// A copy of the op with run-time types. StableHLO spec, "Shape mismatches and dynamism": a
// constraint that fails on those is undefined behaviour.
static const Op *with_run_time_types(Eval *eval, const Op *op, Tensors in) {
  if (op_has(op, OP_SIZES_ITSELF) || !op_has_dynamic_type(op))
    return op;
  eval_spend(eval, 32);
  Op *copy = arena_copy(eval->arena, op, sizeof *op);
  copy->operands = copy_values(eval->arena, op->operands);
  copy->results = copy_values(eval->arena, op->results);
  for (int i = 0; i < in.count; i++)
    if (in.at[i]->type->kind & (TYPE_TENSOR | TYPE_MEMREF))
      copy->operands.at[i]->type = in.at[i]->type;
  Diag diag = {0};
  Check check = {eval->module, eval->arena, copy, .at_run_time = true, .diag = &diag};
  if (check_op(&check))
    return copy;
  eval->outcome->wrong_size = diag.kind == DIAG_SHAPE;
  eval_stop(eval, diag.kind == DIAG_UNSUPPORTED ? DIAG_UNSUPPORTED : DIAG_UNDEFINED,
            "at run time, %s", diag.message);
}

// Applies what the row's traits say about states, so that most evaluators need not.
static void settle_states(Eval *eval, const Op *op, Tensors in, Tensors out) {
  if (op_has(op, OP_MOVES_DATA))
    return;
  bool tracks = op_has(op, OP_TRACKS_LANES);
  LaneState floor = LANE_EXACT;
  for (int i = 0; i < in.count && !tracks; i++)
    floor = state_join(floor, tensor_worst_state(in.at[i]));
  bool rounds = op_has(op, OP_INEXACT) || (eval->options.relaxed_floats && !tracks);
  bool keeps_poison = !op->row->language || !op->row->language->lacks_poison;
  for (int i = 0; i < out.count; i++) {
    bool integer = elem_is_integer(out.at[i]->type->elem);
    LaneState least = rounds && !integer ? state_join(floor, LANE_INEXACT) : floor;
    if (least == LANE_EXACT &&
        tensor_worst_state(out.at[i]) <= (integer ? LANE_EXACT : LANE_INEXACT))
      continue;
    Tensor *settled = eval_copy(eval, out.at[i]);
    for (Lane *lane = settled->lanes; lane < settled->lanes + settled->count; lane++) {
      *lane = lane_degrade(*lane, lane->state == LANE_EXACT ? least : floor);
      lane->is_fresh = lane->is_limit = false;
      if ((lane->state == LANE_POISON && !keeps_poison) || (integer && lane->state == LANE_INEXACT))
        lane->state = LANE_UNSPECIFIED;
    }
    out.at[i] = settled;
  }
}

// An evaluator may take for granted all that its shape rule checks.
static bool is_checked(const Eval *eval, const Op *op) {
  return !eval->module->is_partly_known || check_op(&(Check){eval->module, eval->arena, op});
}

static void give_poison(Eval *eval, const Op *op, Tensors out) {
  for (int i = 0; i < out.count; i++) {
    const Type *type = result_type(op, i);
    if (!(type->kind & TYPE_DATA))
      eval_trap(eval, eval->outcome->misuse);
    eval->outcome->lost_sizes |= type->kind == TYPE_TENSOR;
    out.at[i] = dims_contain(type->shape, DYNAMIC)
                    ? arena_copy(eval->arena, &(Tensor){type, .is_void = true}, sizeof(Tensor))
                    : eval_filled(eval, type, (Lane){.state = LANE_POISON});
  }
}

// False if the op went wrong. What the ops in its regions do is their own matter.
static bool speculate(Eval *eval, const Op *op, Tensors in, Tensors out) {
  jmp_buf gone_wrong;
  int depth = eval->depth;
  if (_setjmp(gone_wrong)) {
    eval->depth = depth;
    return false;
  }
  eval->speculating = &gone_wrong;
  op->row->evaluate(eval, with_run_time_types(eval, op, in), in.at, out.at);
  return true;
}

static bool has_void(Tensors tensors) {
  for (int i = 0; i < tensors.count; i++)
    if (tensors.at[i]->is_void)
      return true;
  return false;
}

// Control flow only hands a void value on.
static bool evaluate(Eval *eval, const Op *op, Tensors in, Tensors out) {
  bool hands_on = op_has(op, OP_ORDERS_EFFECTS | OP_TERMINATOR);
  if (eval->outcome->misuse && !hands_on && has_void(in))
    return false;
  if (op_has(op, OP_SPECULATABLE) && op->results.count && !eval->options.stops_at_misuse)
    return speculate(eval, op, in, out);
  op->row->evaluate(eval, with_run_time_types(eval, op, in), in.at, out.at);
  return true;
}

static Tensors run_op(Eval *eval, const Op *op) {
  jmp_buf *enclosing = eval->speculating;
  eval->speculating = NULL;
  eval->op = op;
  eval_spend(eval, 1 + op->operands.count);
  if (!op->row || !op->row->evaluate || (op_has_opaque_type(op) && !op_has(op, OP_CALL)) ||
      !is_checked(eval, op))
    eval_stop(eval, DIAG_UNSUPPORTED, "hlofuzz cannot run this op");
  Tensors in = look_up(eval, op->operands);
  Tensors out = {NEW_ARRAY(eval->arena, const Tensor *, op->results.count), op->results.count};
  const Language *language = op->row->language;
  if (language && language->evaluate_interned && !op_has(op, OP_ANY_TYPES) &&
      op_has_foreign_elems(op)) {
    language->evaluate_interned(eval, with_run_time_types(eval, op, in), in.at, out.at);
    bind(eval, op->results, out.at);
    eval->speculating = enclosing;
    return out;
  }
  bool is_computed = evaluate(eval, op, in, out);
  eval->op = op;
  eval->speculating = NULL;
  if (is_computed)
    settle_states(eval, op, in, out);
  else
    give_poison(eval, op, out);
  if (op_has(op, OP_CONSTANT))
    out.at[0] = with_limits(eval, out.at[0]);
  bind(eval, op->results, out.at);
  if (eval->options.observe)
    eval->options.observe(eval, op, in, out);
  eval->speculating = enclosing;
  return out;
}

void eval_jump(Eval *eval, const Block *target, Tensors args) {
  bind(eval, target->args, args.at);
  eval->jump = target;
}

Tensors eval_region(Eval *eval, const Op *op, int region, Tensors args) {
  const Op *enclosing = eval->op;
  if (++eval->depth > MAX_REGION_DEPTH)
    eval_stop(eval, DIAG_UNSUPPORTED, "regions and calls are nested past %d", MAX_REGION_DEPTH);
  // Or else a loop whose regions hold only their terminators would never meet the limit.
  if (op->regions[region]->first == op->regions[region]->last)
    eval_spend(eval, EMPTY_REGION_STEPS);
  eval_jump(eval, op->regions[region], args);
  for (;;) {
    const Block *block = eval->jump;
    FOR_EACH_OP (nested, block) {
      if (op_has(nested, OP_TERMINATOR) && !nested->row->evaluate) {
        eval->op = enclosing;
        eval->depth--;
        return look_up(eval, nested->operands);
      }
      run_op(eval, nested);
    }
  }
}

void eval_region_on_lanes(Eval *eval, const Op *op, int region, const Lane *args, Lane *results) {
  Values params = op->regions[region]->args;
  Tensors in = {NEW_ARRAY(eval->arena, const Tensor *, params.count), params.count};
  for (int i = 0; i < params.count; i++)
    in.at[i] = eval_filled(eval, params.at[i]->type, args[i]);
  Tensors out = eval_region(eval, op, region, in);
  for (int i = 0; i < out.count; i++)
    results[i] = out.at[i]->lanes[0];
}

static void note_aliased_arguments(Eval *eval, Tensors args) {
  for (int i = 0; i < args.count; i++)
    for (int j = 0; args.at[i]->view && j < i; j++)
      eval->outcome->has_aliased_arguments |=
          args.at[j]->view && args.at[j]->view->allocation == args.at[i]->view->allocation;
}

static Tensors run_function(Eval *eval, const Op *function, Tensors args) {
  int depth = 0;
  for (const Call *call = eval->calls; call; call = call->caller)
    if (call->function == function || ++depth > MAX_CALL_DEPTH)
      eval_stop(eval, DIAG_UNSUPPORTED, "calls are recursive, or nested past %d", MAX_CALL_DEPTH);
  const Module *declarer = eval->options.declarer;
  const Op *declared =
      declarer && eval->calls && (declarer != eval->module || !function_body(function))
          ? symbol_counterpart(declarer, function)
          : NULL;
  bool was_bodiless = declared && op_has(declared, OP_FUNCTION) && !function_body(declared);
  if (was_bodiless && !function_body(function) &&
      type_equal(function_type(declared), function_type(function)))
    return eval_uninterpreted(eval, function, args);
  if (was_bodiless || !function_body(function))
    eval_stop(eval, DIAG_UNSUPPORTED, "@%s has no body", function_name(function));
  if (!is_checked(eval, function))
    eval_stop(eval, DIAG_UNSUPPORTED, "hlofuzz cannot run @%s", function_name(function));
  Call *call = NEW(eval->arena, Call);
  *call = (Call){function, eval->calls};
  eval->calls = call;
  note_aliased_arguments(eval, args);
  const Allocation *stack = eval->newest;
  Tensors results = eval_region(eval, function, 0, args);
  eval_release_stack(eval, stack);
  for (int i = 0; call->caller && i < results.count; i++) {
    const Allocation *given = results.at[i]->view ? results.at[i]->view->allocation : NULL;
    eval->outcome->has_aliased_results |=
        given && (given->home == HOME_GLOBAL || (stack && given->number <= stack->number));
  }
  eval->calls = call->caller;
  return results;
}

Tensors eval_call(Eval *eval, const char *callee, Tensors args) {
  const Op *function = symbol_seen_from(eval->module, eval->op, callee);
  if (!op_has(function, OP_FUNCTION))
    eval_stop(eval, DIAG_UNSUPPORTED, "hlofuzz cannot run @%s", callee);
  return run_function(eval, function, args);
}

bool eval_is_in_callee(const Eval *eval) { return eval->calls && eval->calls->caller; }

// No caller could use a value without sizes.
static bool ends_well(Outcome *outcome, const Op *op) {
  if (!has_void(outcome->results))
    return true;
  outcome->wrong_size = outcome->misuse_is_of_size;
  return diag_set(&outcome->diag, DIAG_UNDEFINED, op->location, "%s", outcome->misuse);
}

static Eval *eval_start(Arena *arena, const Module *module, const Op *op, EvalOptions options,
                        Outcome *outcome) {
  Eval *eval = NEW(arena, Eval);
  *eval =
      (Eval){arena,          module, options, value_map_new(arena, module), op, .outcome = outcome,
             .made = {arena}};
  *outcome = (Outcome){.values = eval->values};
  return eval;
}

bool eval_function(Arena *arena, const Module *module, const Op *function, Tensors args,
                   EvalOptions options, Outcome *outcome) {
  Eval *eval = eval_start(arena, module, function, options, outcome);
  if (setjmp(eval->stopped))
    return false;
  Tensors passed = eval_pass_arguments(eval, function, args);
  outcome->results =
      eval_read_outputs(eval, function, passed, run_function(eval, function, passed));
  return ends_well(outcome, function);
}

bool eval_constant_op(Arena *arena, const Module *module, const Op *op, EvalOptions options,
                      Outcome *outcome) {
  Eval *eval = eval_start(arena, module, op, options, outcome);
  if (setjmp(eval->stopped))
    return false;
  for (int i = 0; i < op->operands.count; i++)
    run_op(eval, op->operands.at[i]->op);
  outcome->results = run_op(eval, op);
  return !outcome->misuse;
}
