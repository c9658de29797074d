// What is known of a compiler's passes beyond what it says itself. A hint goes by the name of the
// pass, so it holds for every tool that has that pass. A pass without one is still drawn.
#ifndef HLOFUZZ_TARGET_HINTS_H
#define HLOFUZZ_TARGET_HINTS_H

#include "gen/palette.h"
#include "target/target.h"

struct Finding;
struct Step;

typedef enum { ON_MODULE, ON_FUNCTIONS } Nesting;

typedef struct {
  const char *name;
  Nesting nesting;
  int weight;      // 0 for a pass that only makes sense in a sequence
  unsigned traits; // PassTrait bits
  // Variants that share the weight, with `|` between them. An empty one has no options.
  const char *options;
  // For a pass that rewrites few ops: their names, with blanks between. Each program gets one.
  const char *needs;
} KnownPass;

typedef struct {
  int weight;
  const char *pipeline;
} KnownSequence;

typedef struct {
  unsigned languages; // the bits of those whose programs they are for
  const KnownPass *passes;
  int pass_count;
  const KnownSequence *sequences;
  int sequence_count;
} PassList;

// A pipeline with this in its text runs the rewrites of a plainer one, which gets the blame for a
// bug that it shows too.
typedef struct {
  const char *part, *plainer;
} PlainerPipeline;

#define PASS_LISTS(...) ((const PassList *const[]){__VA_ARGS__, NULL})
#define PLAINER(...) ((const PlainerPipeline[]){__VA_ARGS__, {NULL}})

// All but the lists is optional.
typedef struct Hints {
  const PassList *const *lists;
  const PlainerPipeline *plainer;
  // Passes that come with the framework into most tools, and so are no tool's own. With blanks
  // between the names, and at both ends.
  const char *common_passes;
  // The endings of the names of functions that make one rewrite, with blanks between.
  const char *rewriting_functions;
  // Fills in options that depend on the compiler's version. The result lives in `arena`.
  void (*complete)(Target *target, Arena *arena, Pass *pass);
  // Why the pass would fail on any program, given its run on an empty one, or NULL.
  const char *(*misuse)(Arena *arena, const Pass *pass, RunResult on_empty);
  // Keeps the generator within what the pipeline is documented for.
  void (*narrow)(Arena *arena, Palette *palette, Pipeline pipeline);
  // The pipeline that makes a program of what its bytecode was read as, or NULL.
  const char *(*unpacking)(const char *text);
  // How far a program is lowered, as a small number. Which passes pay depends most on that.
  uint64_t (*stage_of)(const char *text);
  // For a first pass that changes values by design: a program that computes what its output
  // should, or NULL.
  Module *(*meaning_of)(const Pass *pass, const Module *input);
  // Why the step's pass is not for what an earlier one left, or NULL.
  const char *(*objects_to_input)(const struct Step *step);
  // Why the step's pass need not keep this program's values, or NULL. Its other promises hold.
  const char *(*excuses_values)(const struct Step *step);
  // Mends what the generic form of the step's output means in another version of the compiler.
  void (*mend_output)(const struct Step *step, Module *output);
  // Whether the step's invalid output is the fault of the pipeline, and not of its pass.
  bool (*excuses_invalid_output)(const struct Step *step);
  // For promises that only these passes make, as in oracle/oracle.h.
  bool (*oracle)(const struct Step *step, struct Finding *finding);
} Hints;

// Those of every compiler, and then NULL.
const Hints *const *all_hints(void);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names the variable to declare
#define FOR_EACH_HINTS(hints)                                                                      \
  for (const Hints *const *each_ = all_hints(), *hints; (hints = *each_); each_++)
// NOLINTEND(bugprone-macro-parentheses)

// NULL for a pass without a hint.
const KnownPass *known_pass(const char *name);
// The name of the `index`th hinted pass with the trait, or NULL.
const char *pass_with_trait(PassTrait trait, int index);
static inline bool pass_is_test(const char *name) { return text_starts_with(name, "test-"); }
bool pass_is_common(const char *name);
bool pipeline_is_common(Pipeline pipeline);
// Whether it is listed for other languages only.
bool pass_is_hinted_elsewhere(const char *name, const Language *language);

// One thing to draw: a pass with one of its variants, or a sequence.
typedef struct {
  Pipeline pipeline;
  int weight;
} Candidate;

typedef struct {
  Candidate *at;
  int count;
} Candidates;

// So that variants can share a weight of 1.
enum { WEIGHT_SCALE = 120 };

// Everything with a weight in the lists for the language.
Candidates hinted_candidates(Arena *arena, const Language *language);

#endif
