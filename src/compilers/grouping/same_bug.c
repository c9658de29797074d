// Whether two signatures are of one bug.
#include "triage/signature.h"
#include "verify/check.h"

// A case with more kinds of op is not yet reduced, and may share one with a known bug by chance.
enum { MAX_OPS_OF_VARIANT = 3 };

// The stack was too damaged to read.
bool is_bare_signal(const char *site) {
  return text_starts_with(site, "SIG") && !strchr(site, ' ');
}

bool ops_include(Strings all, Strings some) {
  for (int i = 0; i < some.count; i++)
    TRY(strings_contain(all, some.at[i]));
  return some.count > 0;
}

// As `arith.shrsi` and `arith.shrui` are.
static bool same_but_for_sign(const char *a, const char *b) {
  size_t length = strlen(a);
  return text_equal(a, b) || (((text_ends_with(a, "si") && text_ends_with(b, "ui")) ||
                               (text_ends_with(a, "ui") && text_ends_with(b, "si"))) &&
                              length == strlen(b) && !strncmp(a, b, length - 2));
}

// They differ in the layout and the one op of their bodies.
static bool are_both_pooling(const char *a, const char *b) {
  return text_starts_with(a, "linalg.pooling_") && text_starts_with(b, "linalg.pooling_");
}

static bool ops_overlap(Strings a, Strings b) {
  for (int i = 0; i < a.count; i++)
    for (int j = 0; j < b.count; j++)
      if (same_but_for_sign(a.at[i], b.at[j]) || are_both_pooling(a.at[i], b.at[j]))
        return true;
  return false;
}

// The second part of a signature, for a crash after the function's address. The conversions to the
// LLVM dialect share their patterns, and so do the two expansions of CHLO.
static Strings passes_of(Arena *arena, const Signature *signature) {
  Strings parts = text_split(arena, signature->text, "|");
  Strings words = text_split(arena, parts.count > 1 ? parts.at[1] : "", " ");
  Strings passes = text_split(arena, words.count ? words.at[words.count - 1] : "", ",");
  for (int i = 0; i < passes.count; i++)
    if (text_ends_with(passes.at[i], "-to-llvm") && pass_has_one_job(passes.at[i]))
      passes.at[i] = "convert-to-llvm";
    else if (text_equal(passes.at[i], "chlo-legalize-to-hlo"))
      passes.at[i] = "chlo-legalize-to-stablehlo";
  return passes;
}

static const char *last_part(const Signature *signature) { return strrchr(signature->text, '|'); }

// Any rewrite that gives a value the wrong type or place can lead to these.
static bool is_common_objection(const char *cause) {
  static const char *const starts[] = {"type of return operand", "elementwise op",
                                       "operand does not dominate", "elements literal type"};
  for (int i = 0; i < COUNT_OF(starts); i++)
    if (text_starts_with(cause, starts[i]))
      return true;
  return false;
}

static bool ops_equal(Strings a, Strings b) { return ops_include(a, b) && ops_include(b, a); }

// Packing is not structured. A `tensor.empty` beside it is only where it puts its result.
static Strings without_linalg(Arena *arena, Strings ops) {
  Strings rest = {0};
  for (int i = 0; i < ops.count; i++)
    if (text_starts_with(ops.at[i], "linalg.")
            ? text_ends_with(ops.at[i], "pack")
            : !(rest.count && text_equal(ops.at[i], "tensor.empty") &&
                text_starts_with(ops.at[i - 1], "linalg.")))
      strings_push(arena, &rest, ops.at[i]);
  return rest;
}

// Structured ops share their verifier and most patterns, and their bodies meet the usual folders.
static bool differ_in_linalg_ops(Arena *arena, const Signature *known, const Signature *found) {
  bool both_object = known->cause && found->cause && text_starts_with(known->cause, "linalg.") &&
                     text_starts_with(found->cause, "linalg.");
  return (both_object || (!known->cause && !found->cause)) &&
         ops_equal(without_linalg(arena, known->ops), without_linalg(arena, found->ops));
}

static bool is_wrong_output(FindingKind kind) {
  return kind == FINDING_INVALID_IR || kind == FINDING_WRONG_SHAPE || kind == FINDING_WRONG_VALUE;
}

// A rewrite that forgets such a case gives a wrong type, size or value, as the sizes happen to be.
static bool forget_one_case(Arena *arena, const Signature *known, const Signature *found) {
  const char *ops = last_part(found);
  return is_wrong_output(known->kind) && is_wrong_output(found->kind) && ops &&
         (strstr(ops, "(scalable)") || strstr(ops, "(rank-reducing)")) && !strstr(ops, ".*") &&
         both_equal(last_part(known), ops) &&
         ops_equal(passes_of(arena, known), passes_of(arena, found));
}

// The copies of a template have no names, and die in the same accessor.
static bool die_in_one_callee(const Signature *known, const Signature *found) {
  const char *end = found->cause ? strstr(found->cause, " < ") : NULL;
  return end && known->cause && known->culprit && found->culprit && strstr(known->culprit, "+0x") &&
         strstr(found->culprit, "+0x") && text_starts_with(end + strlen(" < "), found->culprit) &&
         !strncmp(known->cause, found->cause, (size_t)(end - found->cause) + 1);
}

// A destructor is where memory is freed.
static bool dies_in_shared_code(const Signature *signature) {
  return signature->cause && text_starts_with(signature->cause, "SIG") &&
         (!signature->culprit || strstr(signature->culprit, "::~"));
}

// A wild value or a spoilt heap ends in whatever shared code meets it next, under any pass.
static bool die_far_from_cause(const Signature *known, const Signature *found) {
  return dies_in_shared_code(known) && dies_in_shared_code(found) &&
         ops_equal(known->ops, found->ops);
}

// What follows the name of the op that the verifier objects to.
static const char *objection(const Signature *signature) {
  return signature->cause ? strstr(signature->cause, " op ") : NULL;
}

// An interpreter that lacks a case says so from each of its functions. Any misbuilt op fails to
// infer its type.
static bool give_up_alike(const Signature *known, const Signature *found) {
  const char *message = last_part(found);
  return message && text_starts_with(message, "| LLVM ERROR: ") &&
         !strstr(message, "Failed to infer") && both_equal(last_part(known), message) &&
         ops_equal(known->ops, found->ops);
}

// Ops that only use a wrong value stay in a case whose fault is in a constant other than the plain
// one, or in the folding of booleans.
static bool spoil_one_value(const Signature *known, const Signature *found) {
  if (text_ends_with(known->text, "(booleans)") && text_ends_with(found->text, "(booleans)"))
    return ops_overlap(known->ops, found->ops);
  return strstr(last_part(known), "| arith.constant ") &&
         strstr(last_part(found), "| arith.constant ") && ops_include(found->ops, known->ops);
}

// A conversion of types has one pattern for all ops, and needs another for the values of constants.
static bool convert_types_alike(const char *pass, const Signature *known, const Signature *found) {
  return pass_traits(&(Pass){pass}) & PASS_CHANGES_VALUES &&
         !strstr(known->cause, ".constant ") == !strstr(found->cause, ".constant ");
}

// A lowering that takes an op it should leave breaks one rule of the new op or another.
static bool object_to_one_new_op(Arena *arena, const Signature *known, const Signature *found) {
  const char *end = objection(found);
  const char *name = end ? arena_strndup(arena, found->cause, (size_t)(end - found->cause)) : "";
  return strchr(name, '.') && !strings_contain(found->ops, name) && objection(known) &&
         text_starts_with(known->cause, arena_printf(arena, "%s op ", name));
}

// One assertion in two instances of a template.
static bool fail_one_assertion(const Signature *known, const Signature *found) {
  const char *place = strstr(found->cause, " in "), *arguments = strchr(found->cause, '<');
  return !text_starts_with(found->cause, "SIG") && place && arguments > place &&
         arguments[-1] != ' ' && known->cause &&
         !strncmp(known->cause, found->cause, (size_t)(arguments - found->cause) + 1);
}

// The body of a matrix product comes with it, and no reduction makes it smaller.
static int count_written_ops(Strings ops) {
  bool has_product = false;
  int arith = 0;
  for (int i = 0; i < ops.count; i++) {
    has_product |= text_starts_with(ops.at[i], "linalg.") && strstr(ops.at[i], "mat");
    arith += text_starts_with(ops.at[i], "arith.");
  }
  return ops.count - (has_product ? arith : 0);
}

// What a loop that no reduction can take apart holds besides its own test and the way to an index.
static Strings ops_in_loop(Arena *arena, const Signature *signature) {
  Strings ops = signature->ops;
  Strings scaffold =
      text_split(arena,
                 "scf.for scf.while affine.for func.call "
                 "scf.execute_region arith.cmpi arith.addi arith.index_cast arith.remui",
                 " ");
  Strings rest = {0};
  // A terminator is named in the text only.
  bool has_loop = strstr(signature->text, " cf.cond_br");
  for (int i = 0; i < ops.count; i++) {
    has_loop |= text_ends_with(ops.at[i], ".for") || text_equal(ops.at[i], "scf.while");
    // One helper folds the positions of these two.
    const char *name = text_equal(ops.at[i], "vector.insert") ? "vector.extract" : ops.at[i];
    if (!strings_contain(scaffold, name))
      strings_push(arena, &rest, name);
  }
  return has_loop ? rest : (Strings){0};
}

static bool only_propagates(Strings passes) {
  return passes.count == 1 && pass_traits(&(Pass){passes.at[0]}) & PASS_PROPAGATES;
}

// An analysis that goes wrong on an op in a loop does so however the loop is written, and in each
// pass that runs it.
static bool differ_in_loop_form(Arena *arena, const Signature *known, const Signature *found) {
  Strings first = passes_of(arena, known), passes = passes_of(arena, found);
  return known->kind == FINDING_WRONG_VALUE && found->kind == FINDING_WRONG_VALUE &&
         passes.count == 1 && pass_has_one_job(passes.at[0]) &&
         (ops_equal(first, passes) || (only_propagates(first) && only_propagates(passes))) &&
         ops_equal(ops_in_loop(arena, known), ops_in_loop(arena, found));
}

// A `map` only holds the op that goes wrong, and `broadcast` is an older `broadcast_in_dim`.
static Strings plain_hlo_ops(Arena *arena, Strings ops) {
  Strings plain = {0};
  for (int i = 0; i < ops.count; i++)
    if (text_equal(ops.at[i], "stablehlo.broadcast"))
      strings_push(arena, &plain, "stablehlo.broadcast_in_dim");
    else if (!text_equal(ops.at[i], "stablehlo.map"))
      strings_push(arena, &plain, ops.at[i]);
  return plain;
}

static bool differ_in_hlo_form(Arena *arena, const Signature *known, const Signature *found) {
  bool is_alike = found->cause
                      ? both_equal(known->cause, found->cause) && !is_common_objection(found->cause)
                      : !known->cause;
  return is_alike && !ops_equal(known->ops, found->ops) &&
         ops_equal(plain_hlo_ops(arena, known->ops), plain_hlo_ops(arena, found->ops));
}

// Enzyme-JAX has no batching rule for any op of MHLO.
static bool batches_without_rule(const Signature *signature) {
  return strstr(signature->text, "-to-hlo,enzyme-batch |") ||
         text_ends_with(signature->text, GENERIC_COPY_LABEL);
}

// As where a transpose stays, since no reduction moves the position that is extracted from it.
static bool add_op_to_scalable_pair(Arena *arena, const Signature *known, const Signature *found) {
  return is_wrong_output(known->kind) && found->kind == FINDING_WRONG_VALUE &&
         text_ends_with(known->text, "(scalable)") && text_ends_with(found->text, "(scalable)") &&
         known->ops.count > 1 && ops_include(found->ops, known->ops) &&
         ops_equal(passes_of(arena, known), passes_of(arena, found));
}

// The function that died for one is called by that of the other, which may read the same garbage.
static bool die_one_call_apart(const Signature *known, const Signature *found) {
  return known->cause && found->cause && known->culprit && found->culprit &&
         (strstr(known->cause, found->culprit) || strstr(found->cause, known->culprit));
}

// An earlier pass renames the op that is given a wrong operand, and with it the wording.
static bool spoil_one_operand(const Signature *known, const Signature *found) {
  return strstr(known->cause, " op operand must be ") &&
         strstr(found->cause, " op operand must be ") && ops_overlap(known->ops, found->ops);
}

// Reduction leaves the ops that set a bug off or fall victim to it, which differ from case to case.
static bool is_variant(Arena *arena, const Signature *known, const Signature *found) {
  if (differ_in_loop_form(arena, known, found))
    return true;
  // There is seldom time to reduce a hang.
  TRY(found->kind == FINDING_HANG || count_written_ops(found->ops) <= MAX_OPS_OF_VARIANT);
  if (forget_one_case(arena, known, found) || add_op_to_scalable_pair(arena, known, found))
    return true;
  TRY(known->kind == found->kind);
  // An op whose verifier misses several constraints most often lacks one call.
  if (found->kind == FINDING_VERIFIER_GAP)
    return ops_equal(known->ops, found->ops);
  Strings first = passes_of(arena, known), second = passes_of(arena, found);
  TRY(first.count && second.count);
  const char *last = second.at[second.count - 1];
  bool same_last = text_equal(first.at[first.count - 1], last);
  bool same_pass =
      same_last || (first.count > 1 && second.count > 1 && text_equal(first.at[0], second.at[0]));
  bool one_job = same_last && pass_has_one_job(last);
  if (found->kind == FINDING_CRASH)
    return give_up_alike(known, found) || die_far_from_cause(known, found) ||
           (one_job &&
            (both_equal(known->culprit, found->culprit) || die_in_one_callee(known, found) ||
             (ops_equal(known->ops, found->ops) && die_one_call_apart(known, found))));
  if (same_last && differ_in_linalg_ops(arena, known, found))
    return true;
  if (same_last && (differ_in_hlo_form(arena, known, found) ||
                    (batches_without_rule(known) && batches_without_rule(found))))
    return true;
  if (!found->cause)
    return (one_job && (found->kind == FINDING_HANG || ops_overlap(known->ops, found->ops))) ||
           (same_last && spoil_one_value(known, found));
  bool same_ops = text_equal(last_part(known), last_part(found));
  // Reduction cannot drop an op that keeps the guilty one alive, or that an earlier pass needs.
  bool adds_ops = one_job && ops_include(found->ops, known->ops);
  if (!both_equal(known->cause, found->cause)) {
    if (second.count > 1 && known->cause &&
        (ops_equal(first, second)
             ? adds_ops
             : one_job && first.count == 1 && !text_equal(last, "convert-to-llvm") &&
                   spoil_one_operand(known, found)))
      return true;
    // Elementwise ops have one label, which alone says too little.
    same_ops &= !strstr(found->text, ".*") || ops_equal(known->ops, found->ops);
    // Few patterns of a collection match the same two ops.
    bool is_one_rewrite = found->ops.count > 1 || object_to_one_new_op(arena, known, found);
    return (same_ops && (one_job || (same_last && is_one_rewrite))) ||
           (one_job && both_equal(objection(known), objection(found)) &&
            (ops_overlap(known->ops, found->ops) || convert_types_alike(last, known, found)));
  }
  // One function of a dialect makes the constants of all its folders, and one of a batching pass
  // those that start its loops.
  if (same_last && (strstr(found->cause, ".constant op result must be statically shaped") ||
                    (pass_traits(&(Pass){last}) & PASS_NEEDS_BATCH &&
                     text_starts_with(found->cause, "arith.constant op"))))
    return true;
  // So does one of a pass with one job, for every op whose value it finds.
  if (one_job && text_starts_with(found->cause, "elements literal type"))
    return true;
  // What cannot be parsed again is the fault of the printer or the parser, whoever made it.
  return adds_ops || (!is_common_objection(found->cause) &&
                      (found->kind == FINDING_ROUND_TRIP || one_job || same_ops ||
                       (same_pass && ops_overlap(known->ops, found->ops))));
}

// A loop that allocates meets whichever limit comes first, so a last part such as `(memory)` tells
// no bugs apart.
static size_t length_without_limit(const Signature *signature) {
  const char *limit = signature->kind == FINDING_HANG ? strstr(signature->text, " | (") : NULL;
  return limit ? (size_t)(limit - signature->text) : strlen(signature->text);
}

static bool is_same_bug(const Signature *known, const Signature *found, bool is_flaky) {
  size_t length = length_without_limit(known);
  if (length == length_without_limit(found) && !strncmp(known->text, found->text, length))
    return true;
  TRY(kinds_may_share_cause(known->kind, FINDING_CRASH));
  // A size that is read from garbage ends in a crash or in a huge allocation.
  if (found->kind == FINDING_HANG)
    return both_equal(known->culprit, found->culprit) ||
           (known->kind == FINDING_CRASH && text_ends_with(found->text, "(memory)") &&
            known->ops.count > 1 && ops_include(found->ops, known->ops));
  TRY(found->kind == FINDING_CRASH);
  // After memory is corrupted, the place of the crash is chance.
  bool is_bare = is_bare_signal(found->cause);
  return (!is_bare && both_equal(known->cause, found->cause)) || fail_one_assertion(known, found) ||
         ((is_bare || is_flaky) && ops_include(found->ops, known->ops));
}

const Signature *signatures_find(Signatures known, const Signature *signature, bool is_flaky) {
  for (int i = 0; i < known.count; i++)
    if (is_same_bug(&known.at[i], signature, is_flaky))
      return &known.at[i];
  Arena arena = {0};
  const Signature *found = NULL;
  for (int i = 0; i < known.count && !found; i++)
    found = is_variant(&arena, &known.at[i], signature) ? &known.at[i] : NULL;
  arena_free(&arena);
  return found;
}
