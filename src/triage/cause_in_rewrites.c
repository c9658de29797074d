// Finds the rewrite after which an oracle first fails, by letting ever fewer patterns be tried.
#include "cover/motifs.h"
#include "dialects/table.h"
#include "ir/census.h"
#include "ir/function.h"
#include "ir/spell.h"
#include "target/hints.h"
#include "target/tries.h"
#include "text/reader.h"
#include "triage/inquiry.h"
#include "triage/signature.h"

// More tries than these are taken for a loop that never ends.
enum { MOST_TRIES = 1 << 13 };

typedef struct {
  const Inquiry *inquiry;
  Pass pass;
  PatternTries tries;
  // A pass that is cut short may fail for that alone, and then only the same finding counts.
  bool needs_same_finding;
} Search;

static Retrial retry_limited(const Search *search, Pass pass, PatternLimit limit) {
  pass.limit = arena_copy(search->inquiry->arena, &limit, sizeof limit);
  return retry(search->inquiry, search->inquiry->subject, &pass);
}

static Retrial retry_within(const Search *search, int tries) {
  return retry_limited(search, search->pass, (PatternLimit){tries});
}

static bool is_same(const Search *search, const Finding *found) {
  const Finding *original = search->inquiry->finding;
  return found->kind && is_same_finding(search->inquiry->arena, original, found);
}

static bool fails(const Search *search, Retrial retrial) {
  return search->needs_same_finding ? is_same(search, &retrial.finding)
                                    : retrial.finding.kind != FINDING_NONE;
}

// The fewest tries with which it fails, given that it does not with none. 0 if it never does.
static int fewest_that_fail(const Search *search) {
  int passing = 0, failing = search->tries.count ? search->tries.count : 1;
  for (; !fails(search, retry_within(search, failing)); failing *= 2) {
    if (failing >= MOST_TRIES || search->tries.count)
      return 0;
    passing = failing;
  }
  while (failing - passing > 1) {
    int middle = (passing + failing) / 2;
    *(fails(search, retry_within(search, middle)) ? &failing : &passing) = middle;
  }
  return failing;
}

static Cause pattern_of(const Search *search, const PatternTry *guilty) {
  return (Cause){CAUSE_PATTERN, try_name(search->inquiry->arena, guilty), guilty->label,
                 guilty->root};
}

static Ops ops_in(Arena *arena, const char *text) {
  const Module *module = read_module(arena, op_table(), text, 1, &(Diag){0});
  return module ? module_ops(module) : (Ops){0};
}

static const char *attrs_text(Arena *arena, const Op *op) {
  Strings texts = {0};
  for (int i = 0; i < op->attrs.count; i++)
    strings_push(arena, &texts, attr_text(arena, op->attrs.at[i].value));
  strings_sort(texts);
  return strings_join(arena, texts, " ");
}

// Its producers go with it, so it is the last that has no twin in the output.
static const char *folded_op(Arena *arena, const char *before, const char *after) {
  Ops old = ops_in(arena, before), new = ops_in(arena, after), twins = ops_in(arena, after);
  const char *folded = NULL;
  for (int i = 0; i < old.count; i++) {
    int twin = 0;
    while (twin < new.count &&
           (!new.at[twin] || op_identity(new.at[twin]) != op_identity(old.at[i])))
      twin++;
    if (twin < new.count)
      new.at[twin] = NULL;
    else if (is_essential(old.at[i]))
      folded = old.at[i]->name;
  }
  // A folder may change no more than an attribute.
  for (int i = 0; !folded && old.count == new.count &&i < old.count; i++)
    folded = is_essential(old.at[i]) &&
                     !text_equal(attrs_text(arena, old.at[i]), attrs_text(arena, twins.at[i]))
                 ? old.at[i]->name
                 : NULL;
  return folded;
}

static const char *op_on_stack(Arena *arena, const Finding *finding, const char *program) {
  Ops ops = ops_in(arena, program);
  Strings frames = text_split(arena, finding->detail, "\n");
  for (int i = 0; i < frames.count; i++)
    for (int j = 0; strstr(frames.at[i], "::fold") && j < ops.count; j++)
      if (names_class_of(arena, frames.at[i], ops.at[j]->name))
        return ops.at[j]->name;
  return NULL;
}

static Cause folder_between(const Search *search, const char *before, Retrial after) {
  Arena *arena = search->inquiry->arena;
  const char *op = *after.run.output ? folded_op(arena, before, after.run.output)
                                     : op_on_stack(arena, &after.finding, before);
  // A stripped tool has no names on its stack, and a pass that dies leaves no output.
  if (!op && !*after.run.output && (!after.finding.culprit || strstr(after.finding.culprit, "+0x")))
    op = last_op_in(arena, before);
  return op ? (Cause){CAUSE_FOLDER, arena_printf(arena, "%s folder", op), .op = op,
                      .before = before, .after = after.run.output}
            : (Cause){0};
}

// With no pattern, the pass that runs every folder does little else.
static Cause folder_alone(const Search *search) {
  Pipeline folding;
  pipeline_parse(search->inquiry->arena, pass_with_trait(PASS_FOLDS, 0), &folding, &(Diag){0});
  Retrial folded = retry_limited(search, *folding.passes, (PatternLimit){0});
  return is_same(search, &folded.finding) ? folder_between(search, search->inquiry->input, folded)
                                          : (Cause){0};
}

// A conversion that is cut short declines, so it goes by the op that reduction has left. Of the
// patterns that are tried on an op, the last is the one that took it.
static Cause converter(const Search *search) {
  const char *op = last_op_in(search->inquiry->arena, search->inquiry->input);
  Ops ops = ops_in(search->inquiry->arena, search->inquiry->input);
  for (int next = ops.count; op || next > 0;) {
    for (int i = search->tries.count - 1; op && i >= 0; i--)
      if (!search->tries.at[i].is_optional && text_equal(search->tries.at[i].root, op))
        return pattern_of(search, &search->tries.at[i]);
    next--;
    op = next >= 0 && is_essential(ops.at[next]) ? ops.at[next]->name : NULL;
  }
  return (Cause){0};
}

static PatternTries tries_within(const Search *search, int limit) {
  Pass pass = search->pass;
  pass.limit = &(PatternLimit){limit};
  PatternTries tries;
  target_list_tries(search->inquiry->judge.target, search->inquiry->arena, &pass,
                    search->inquiry->input, &tries);
  return tries;
}

// The last to apply in a loop of rewrites is a part of it.
static Cause endless_pattern(const Search *search) {
  PatternTries tries = tries_within(search, MOST_TRIES);
  for (int i = MOST_TRIES - 1; tries.count > MOST_TRIES && i >= 0; i--)
    if (tries.at[i].has_applied)
      return pattern_of(search, &tries.at[i]);
  return (Cause){0};
}

static Cause rewrite_at(Search *search, int number) {
  if (number > search->tries.count)
    search->tries = tries_within(search, number - 1);
  if (number > search->tries.count)
    return (Cause){0};
  const PatternTry *last = &search->tries.at[number - 1];
  if (!last->is_optional) {
    Cause by_op = converter(search);
    return by_op.kind ? by_op : pattern_of(search, last);
  }
  Retrial after = retry_within(search, number);
  // The driver folds what a pattern has made before it tries the next.
  Retrial unfolded =
      retry_limited(search, search->pass, (PatternLimit){number, .stops_there = true});
  if (unfolded.run.status == RUN_OK && !unfolded.finding.kind) {
    Search rest = *search;
    Inquiry from_there = *search->inquiry;
    Case subject = *from_there.subject;
    subject.module = read_module(from_there.arena, op_table(), unfolded.run.output, 1, &(Diag){0});
    from_there.subject = &subject;
    from_there.input = unfolded.run.output;
    from_there.pipeline = (Pipeline){&rest.pass, 1};
    from_there.position = 0;
    rest.inquiry = &from_there;
    Cause folder = subject.module && load_subject(from_there.arena, (Chunk){case_text(&subject), 1},
                                                  &subject, &(Diag){0})
                       ? folder_alone(&rest)
                       : (Cause){0};
    if (folder.kind)
      return folder;
  }
  Cause cause = pattern_of(search, last);
  cause.before = retry_within(search, number - 1).run.output;
  cause.after = after.run.output;
  return cause;
}

Cause cause_in_rewrites(Inquiry *inquiry) {
  Search search = {inquiry, inquiry->pipeline.passes[inquiry->position]};
  if (!target_list_tries(inquiry->judge.target, inquiry->arena, &search.pass, inquiry->input,
                         &search.tries))
    return (Cause){0};
  inquiry->has_tried_patterns = true;
  bool hangs = inquiry->finding->kind == FINDING_HANG;
  const PatternTry *fatal = NULL;
  for (const PatternTry *each = search.tries.at; each < search.tries.at + search.tries.count;
       each++) {
    fatal = each->has_ended ? fatal : each;
    search.needs_same_finding |= !each->is_optional;
  }
  // An earlier pattern may have left what it died of. Where a hang stood is chance.
  Cause died_in = fatal && !hangs ? pattern_of(&search, fatal) : (Cause){0};
  if (died_in.kind && !fatal->is_optional)
    return died_in;
  if (fatal && search.tries.count == 1)
    search.tries.count = 0;
  Retrial untried = retry_within(&search, 0);
  if (is_same(&search, &untried.finding))
    return folder_alone(&search);
  search.needs_same_finding |= untried.finding.kind != FINDING_NONE;
  int number = fewest_that_fail(&search);
  Cause cause = number  ? rewrite_at(&search, number)
                : hangs ? endless_pattern(&search)
                        : converter(&search);
  return cause.kind ? cause : died_in;
}
