// The regions of structured control flow, which the scf and affine dialects write alike.
#include "dialects/common/flow.h"
#include "eval/memory.h"

void read_assignment(Reader *reader, Op *op, RegionArgs *args) {
  RegionArg arg = {read_value_name(reader)};
  read_literal(reader, "=");
  read_operand(reader, op);
  arg.type = operand_type(op, op->operands.count - 1);
  PUSH(reader->arena, args->at, args->count, arg);
}

void read_assignments(Reader *reader, Op *op, RegionArgs *args) {
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")"))
    read_assignment(reader, op, args);
}

void print_assignments(Printer *printer, Values args, Values operands) {
  for (int i = 0; i < args.count; i++) {
    print_text(printer, i ? ", " : "");
    print_value(printer, args.at[i]);
    print_text(printer, " = ");
    print_value(printer, operands.at[i]);
  }
}

void print_iter_args(Printer *printer, const Op *op) {
  Values args = op->regions[0]->args;
  if (!op->results.count)
    return;
  print_text(printer, " iter_args(");
  print_assignments(
      printer, values_slice(args, 1, args.count),
      values_slice(op->operands, op->operands.count - op->results.count, op->operands.count));
  print_syntax(printer, op, ") -> ({results})");
}

bool check_yields_results(Check *check, const Block *block) {
  return !op_is(block->last, check->op->row->terminator) ||
         check_passed(check, "yielded values", block->last->operands,
                      values_types(check->arena, check->op->results));
}

bool check_alternatives(Check *check, const Op *op) {
  for (int i = 0; i < op->region_count; i++)
    TRY(!op->regions[i] || check_passed(check, "arguments", op->regions[i]->args, (Types){0}));
  FOR_EACH_BLOCK (block, op)
    TRY(check_yields_results(check, block));
  return true;
}

void gen_results_like(Gen *gen, Op *op, Values values) {
  for (int i = 0; i < values.count; i++)
    gen_result(gen, op, values.at[i]->type);
}

void gen_alternative(Gen *gen, Op *op) {
  GenPlace outer = gen_enter_region(gen, op, (Types){0}, false);
  gen_ops(gen, gen_below(gen, 3), 0);
  bool first = op->region_count == 1;
  Values yielded =
      first ? gen_passed(gen) : gen_passed_as(gen, values_types(gen->arena, op->results));
  if (first)
    gen_results_like(gen, op, yielded);
  gen_leave_region(gen, outer, yielded);
}

void set_results(const Tensor **out, Tensors results) {
  for (int i = 0; i < results.count; i++)
    out[i] = results.at[i];
}

void read_then_and_else(Reader *reader, Op *op) {
  read_arrow_results(reader, op);
  read_yielding_region(reader, op, (RegionArgs){0}, op->row->terminator);
  if (try_literal(reader, "else"))
    read_yielding_region(reader, op, (RegionArgs){0}, op->row->terminator);
  else
    PUSH(reader->arena, op->regions, op->region_count, NULL);
  read_attr_dict(reader, op);
}

bool print_then_and_else(Printer *printer, const Op *op) {
  print_syntax(printer, op, "{if} -> ({results}){end}");
  for (int i = 0; i < 2 && op->regions[i]; i++) {
    print_text(printer, i ? " else " : " ");
    print_region(printer, op->regions[i], false);
  }
  return print_syntax(printer, op, "{attrs}");
}

bool check_then_and_else(Check *check, const Op *op) {
  REQUIRE(op->regions[0] && (op->regions[1] || !op->results.count), DIAG_STRUCTURE, NULL,
          "expected a then region, and an else region if there are results");
  FOR_EACH_BLOCK (block, op)
    REQUIRE(!block->next && op_is(block->last, op->row->terminator), DIAG_STRUCTURE, NULL,
            "expected one block that ends in %s", op->row->terminator);
  return check_alternatives(check, op);
}

void gen_then_and_else(Gen *gen, Op *op) {
  gen_alternative(gen, op);
  if (op->results.count || gen_percent(gen, 50))
    gen_alternative(gen, op);
  else
    PUSH(gen->arena, op->regions, op->region_count, NULL);
}

RegionArgs read_counters(Reader *reader) {
  RegionArgs args = {0};
  read_literal(reader, "(");
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")")) {
    RegionArg counter = {read_value_name(reader), type_scalar(reader->arena, ELEM_IDX)};
    PUSH(reader->arena, args.at, args.count, counter);
  }
  return args;
}

Dims eval_round_counts(Eval *eval, Dims starts, Dims ends, Dims steps) {
  Dims rounds = {0};
  for (int i = 0; i < steps.count; i++) {
    int64_t span, past_end;
    if (steps.at[i] < 1)
      eval_stop(eval, DIAG_UNDEFINED, "the step is not positive");
    if (__builtin_sub_overflow(ends.at[i], starts.at[i], &span) ||
        __builtin_add_overflow(ends.at[i], steps.at[i], &past_end) || span > MAX_EXTENT ||
        span < -MAX_EXTENT || steps.at[i] > MAX_EXTENT)
      eval_stop(eval, DIAG_UNSUPPORTED, "the range is too long, or the counter overflows");
    dims_push(&rounds, span > 0 ? (span - 1) / steps.at[i] + 1 : 0);
  }
  return rounds;
}

void eval_counters(Eval *eval, const Tensor **counters, Dims starts, Dims steps, Dims round) {
  const Type *index = type_scalar(eval->arena, ELEM_IDX);
  eval_next_round(eval);
  for (int i = 0; i < round.count; i++)
    counters[i] =
        eval_filled(eval, index, (Lane){(uint64_t)(starts.at[i] + round.at[i] * steps.at[i])});
}
