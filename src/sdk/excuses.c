#include "sdk/excuses.h"

#include "ir/census.h"
#include "ir/dialect.h"
#include "target/hints.h"
#include "triage/known.h"
#include "triage/listed.h"

// An engine takes a case that lasts ten seconds for a hang.
static const ReduceOptions quickly = {.seconds = 1, .patience = 0.3, .takes_dead_code = true};

static Arena lasting;
static Known known = {&lasting};

void excuses_add_known(Target *target, const char *path, const char *pipeline) {
  known_add_reproducers(&known, target, path, pipeline);
  ReduceOptions in_full = quickly;
  in_full.seconds = 30;
  known_sign_all(&known, target, in_full);
}

// Its canonical forms may hide from a folder what the user's pass does not.
static bool is_mlirs_own(Target *target, const Case *subject, Pipeline pipeline,
                         const Finding *finding) {
  Arena *arena = subject->module->arena;
  int position = pipeline_find(pipeline, finding->pass);
  Pipeline folding;
  TRY(!subject->module->is_partly_known && module_language(subject->module)->comes_with_framework);
  if (position < 0)
    return true;
  TRY(!pass_is_common(finding->pass) &&
      pipeline_parse(arena, pass_with_trait(PASS_FOLDS, 0), &folding, &(Diag){0}));
  for (int has_patterns = 0; has_patterns < 2; has_patterns++) {
    static const PatternLimit none = {0};
    folding.passes->limit = has_patterns ? NULL : &none;
    Finding stock = judge_case(&(Judge){target, QUICK_ATTEMPTS}, subject,
                               pipeline_with_pass(arena, pipeline, position, folding.passes));
    if (stock.kind && kinds_may_share_cause(stock.kind, finding->kind) &&
        (text_equal(stock.summary, finding->summary) ||
         both_equal(stock.culprit, finding->culprit)))
      return true;
  }
  return false;
}

const char *excuse_for(Target *target, const Case *subject, Pipeline pipeline,
                       const Finding *finding, const char **cause) {
  static const char stock[] = "a bug of MLIR's own, which shows without your pass";
  if (is_mlirs_own(target, subject, pipeline, finding))
    return stock;
  ReduceOptions options = quickly;
  options.known = known.signatures;
  options.has_known = known.signatures.count;
  Reproducer reduced;
  if (!reduce_case(target, subject, pipeline, options, &reduced))
    return NULL;
  Arena *arena = subject->module->arena;
  if (reduced.known)
    return arena_printf(arena, "the known bug of %s", reduced.known->path);
  *cause = reduced.cause.name;
  const ListedBug *listed = listed_bug_of(&reduced);
  if (listed)
    return arena_printf(arena, "the listed bug %s", listed->name);
  return is_mlirs_own(target, &reduced.subject, reduced.pipeline, &reduced.finding) ? stock : NULL;
}
