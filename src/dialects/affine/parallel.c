// A nest of affine loops whose rounds may run in any order.
#include "dialects/affine/parallel.h"

#include "dialects/affine/operands.h"
#include "dialects/common/flow.h"
#include "dialects/memref/atomic.h"
#include "dialects/memref/buffers.h"
#include "dialects/memref/nests.h"
#include "dialects/memref/ranged_loops.h"
#include "dialects/memref/rules.h"
#include "dialects/memref/subscripts.h"

#include <math.h>

// Each bound is the greatest or the least of a group of its map's results.
static const char *const map_names[] = {"lowerBoundsMap", "upperBoundsMap"};
static const char *const group_names[] = {"lowerBoundsGroups", "upperBoundsGroups"};

static void set_groups(Module *module, Op *op, int side, Dims sizes) {
  Tensor *groups =
      tensor_new(module->arena, type_tensor(module->arena, ELEM_I(32), DIMS(sizes.count)));
  for (int i = 0; i < sizes.count; i++)
    groups->lanes[i].bits = (uint64_t)sizes.at[i];
  op_set_attr(module, op, group_names[side], attr_from_tensor(module->arena, groups));
}

static void set_list(Module *module, Op *op, const char *name, Dims numbers) {
  op_set_attr(module, op, name, attr_int_list(module->arena, numbers));
}

void set_constant_bounds(Module *module, Op *op, Dims starts, Dims ends, Dims steps) {
  for (int side = 0; side < 2; side++) {
    const char *list = dims_text(module->arena, side ? ends : starts);
    op_set_attr(module, op, map_names[side],
                affine_map_from_text(module->arena, 0, 0,
                                     arena_strndup(module->arena, list + 1, strlen(list) - 2)));
    set_groups(module, op, side, dims_filled(steps.count, 1));
  }
  set_list(module, op, "steps", steps);
  set_list(module, op, "reductions", (Dims){0});
}

static void read_bounds(Reader *reader, Op *op, int side) {
  WrittenMap written = {0};
  Dims groups = {0};
  read_literal(reader, side ? "to (" : "= (");
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")")) {
    int before = written.results.count;
    bool is_group = try_literal(reader, side ? "min (" : "max (");
    do
      read_written_result(reader, &written);
    while (is_group && read_list_next(reader, ")"));
    dims_push(&groups, written.results.count - before);
  }
  op_add_written_map(reader->module, op, map_names[side], &written);
  set_groups(reader->module, op, side, groups);
}

static void read_parallel(Reader *reader, Op *op) {
  RegionArgs args = read_counters(reader);
  read_bounds(reader, op, 0);
  read_bounds(reader, op, 1);
  set_list(reader->module, op, "steps",
           try_literal(reader, "step") ? read_mixed_tuple(reader, op) : dims_filled(args.count, 1));
  Dims kinds = {0};
  for (bool more = try_literal(reader, "reduce ("); more; more = read_list_next(reader, ")"))
    dims_push(&kinds, spec_case(&(AttrSpec){.cases = update_kind_names}, read_string(reader)));
  set_list(reader->module, op, "reductions", kinds);
  read_arrow_results(reader, op);
  read_yielding_region(reader, op, args, op->row->terminator);
  read_attr_dict(reader, op);
}

static bool print_parallel(Printer *printer, const Op *op) {
  print_text(printer, " (");
  print_values(printer, op->regions[0]->args);
  for (int side = 0, first = 0; side < 2; side++) {
    AffineMap map;
    TRY(affine_map_parse(printer->out->arena, print_take_attr(printer, op, map_names[side]), &map));
    Dims groups = attr_dims(print_take_attr(printer, op, group_names[side]));
    print_text(printer, side ? ") to (" : ") = (");
    for (int i = 0, result = 0; i < groups.count; result += (int)groups.at[i++]) {
      print_text(printer, i ? ", " : "");
      print_text(printer, groups.at[i] == 1 ? "" : side ? "min(" : "max(");
      print_written_results(printer, &map, values_slice(op->operands, first, op->operands.count),
                            result, result + (int)groups.at[i]);
      print_text(printer, groups.at[i] == 1 ? "" : ")");
    }
    first += affine_input_count(&map);
  }
  Mixed steps = mixed_from_dims(attr_dims(print_take_attr(printer, op, "steps")));
  print_text(printer, ") step ");
  print_mixed_tuple(printer, &steps);
  Dims kinds = attr_dims(print_take_attr(printer, op, "reductions"));
  for (int i = 0; i < kinds.count; i++)
    buffer_printf(printer->out, "%s\"%s\"", i ? ", " : " reduce (", update_kind_names[kinds.at[i]]);
  print_syntax(printer, op, "{if}) -> ({results}){end} ");
  print_region(printer, op->regions[0], false);
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_parallel(Check *check, const Op *op) {
  const Block *body = op->regions[0];
  int inputs = 0;
  for (int side = 0; side < 2; side++) {
    AffineMap map;
    const Attr *list = op_attr(op, group_names[side]);
    Dims groups = attr_is_int_sequence(list) ? attr_dims(list) : DIMS(0);
    TRY(check_any_affine_map(check, map_names[side], &map) &&
        check_count(check, group_names[side], groups, body->args.count, NULL) &&
        check_at_least(check, group_names[side], groups, 1, NULL));
    int64_t total = 0;
    for (int i = 0; i < groups.count; i++)
      total += groups.at[i] < DIMS_CAPACITY ? groups.at[i] : DIMS_CAPACITY + 1;
    REQUIRE(total == map.result_count, DIAG_INVALID_ATTRIBUTE, NULL,
            "%s: expected groups of %d results", group_names[side], map.result_count);
    inputs += affine_input_count(&map);
  }
  Dims kinds = op_dims(op, "reductions");
  TRY(check_count(check, "reductions", kinds, op->results.count, NULL));
  for (int i = 0; i < kinds.count; i++)
    REQUIRE(result_type(op, i)->kind == TYPE_SCALAR && kinds.at[i] != UPDATE_ASSIGN &&
                update_takes(kinds.at[i], result_type(op, i)->elem),
            DIAG_UNSUPPORTED, NULL, "hlofuzz does not know this reduction of a %s",
            TYPE_TEXT(result_type(op, i)));
  return check_count(check, "steps", op_dims(op, "steps"), body->args.count, NULL) &&
         check_operand_count(check, inputs, NULL) && check_indices(check, op->operands) &&
         check_indices(check, body->args) && check_yields_results(check, body);
}

static bool generate_parallel(Gen *gen, Op *op) {
  if (gen_percent(gen, 70))
    return generate_nest(gen, op);
  Value *source = gen_buffer(
      gen, (BufferWant){.classes = CLASS_SINT | CLASS_FLOAT, .min_rank = 1, .is_only_read = true});
  const Range ranges[] = {gen_range(gen, 4), gen_range(gen, 3)};
  GenPlace outer = gen_enter_parallel(gen, op, ranges, gen_between(gen, 1, 2));
  Op *load = build_start(&gen->place.builder, "affine.load", VALUES(source));
  Subscripts subscripts = gen_subscripts(gen, least_sizes(source), true);
  op_add_subscripts(gen, load, &subscripts, true);
  Value *term = build_finish(&gen->place.builder, load, NULL);
  gen_leave_region(gen, outer, VALUES(term));
  int kind = gen_update_kind(gen, term->type->elem);
  set_list(gen->module, op, "reductions", DIMS(kind));
  gen_result(gen, op, term->type);
  // Upstream's verifier wants a type with a sign for an extreme of integers, and lacks three kinds.
  CombiningKind combiner = update_combiner(kind);
  return combiner > COMBINE_MAXSI && combiner != COMBINE_MINNUMF && combiner != COMBINE_MAXNUMF &&
         combiner != COMBINE_XOR;
}

static Lane identity_of(CombiningKind kind, Elem elem) {
  switch (kind) {
  case COMBINE_MUL:
    return lane_from_number(elem, 1);
  case COMBINE_AND:
  case COMBINE_MINUI:
    return lane_from_int(elem, UINT64_MAX);
  case COMBINE_MINSI:
  case COMBINE_MAXSI:
    return lane_from_int(
        elem, (uint64_t)(kind == COMBINE_MINSI ? signed_max(elem.width) : signed_min(elem.width)));
  case COMBINE_MINNUMF:
  case COMBINE_MAXNUMF:
    return lane_from_real(elem, NAN);
  case COMBINE_MINIMUMF:
  case COMBINE_MAXIMUMF:
    return lane_from_real(elem, kind == COMBINE_MINIMUMF ? INFINITY : -INFINITY);
  default:
    return (Lane){0};
  }
}

static Dims eval_bounds(Eval *eval, const Op *op, int side, const Tensor *const **in) {
  const AffineMap *map = eval_affine_map(eval, op_attr(op, map_names[side]));
  Dims results = eval_affine_results(eval, map, *in), groups = op_dims(op, group_names[side]),
       bounds = {0};
  *in += affine_input_count(map);
  for (int i = 0, first = 0; i < groups.count; first += (int)groups.at[i++]) {
    dims_push(&bounds, results.at[first]);
    for (int j = first + 1; j < first + groups.at[i]; j++)
      bounds.at[i] = (results.at[j] < bounds.at[i]) == side ? results.at[j] : bounds.at[i];
  }
  return bounds;
}

static void evaluate_parallel(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  for (int i = 0; i < op->operands.count; i++)
    eval_decide(eval, in[i], 0);
  Dims starts = eval_bounds(eval, op, 0, &in), steps = op_dims(op, "steps"),
       kinds = op_dims(op, "reductions");
  Dims rounds = eval_round_counts(eval, starts, eval_bounds(eval, op, 1, &in), steps);
  Reordering *orders = NEW_ARRAY(eval->arena, Reordering, kinds.count);
  for (int i = 0; i < kinds.count; i++)
    out[i] = eval_filled(eval, result_type(op, i),
                         identity_of(update_combiner(kinds.at[i]), result_type(op, i)->elem));
  Tensors counters = {NEW_ARRAY(eval->arena, const Tensor *, steps.count), steps.count};
  eval_enter_parallel(eval);
  FOR_EACH_INDEX (round, rounds) {
    eval_counters(eval, counters.at, starts, steps, round);
    Tensors terms = eval_region(eval, op, 0, counters);
    for (int i = 0; i < terms.count; i++)
      out[i]->lanes[0] = accumulate_lane(update_combiner(kinds.at[i]), out[i]->type->elem,
                                         &orders[i], out[i]->lanes[0], terms.at[i]->lanes[0]);
  }
  eval_leave_parallel(eval);
}

static const OpRow rows[] = {
    {"affine.parallel", IN_UPSTREAM, .traits = OP_TRACKS_LANES | OP_SIZES_ITSELF,
     .operands = AT_LEAST(0), .results = AT_LEAST(0), .regions = 1,
     .attrs = ATTRS({"lowerBoundsMap"}, {"upperBoundsMap"}, {"lowerBoundsGroups", SPEC_VALUE},
                    {"upperBoundsGroups", SPEC_VALUE}, {"steps", SPEC_INT_LIST},
                    {"reductions", SPEC_INT_LIST}),
     .terminator = "affine.yield", .read = read_parallel, .print = print_parallel,
     BUFFER_RULES(parallel, 6)},
};

const OpFamily affine_parallel_family = {"affine_flow", rows, COUNT_OF(rows)};
