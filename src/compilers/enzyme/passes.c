// The passes of Enzyme-JAX. It also has most of jaxlib's.
#include "compilers/enzyme/enzyme.h"
#include "dialects/enzyme/diff.h"
#include "dialects/table.h"
#include "ir/function.h"
#include "oracle/oracle.h"
#include "text/reader.h"
#include "verify/check.h"
#include "verify/verify.h"

// Bits that add groups of patterns: pads into products, finding `enzymexla` ops, and lowering them.
// The groups that move transposes and reshapes, like `enable_auto_batching_passes`, undo patterns
// that are always on, and never finish. ENZYME_JAX_PASSES has them without those.
#define ENZYME_PATTERN_SETS "passses=65535|passses=548863|passses=1049088"

static const KnownPass passes[] = {
    {"enzyme-batch", ON_MODULE, 130, PASS_NEEDS_BATCH},
    {"enzyme-hlo-opt", ON_MODULE, 280, PASS_NEEDS_SOURCE,
     "||||top_down=true|max_constant_expansion=1|cse=false|licm_passes=true|"
     "enable_convert_to_convolution=true|" ENZYME_PATTERN_SETS},
    // No pass of MLIR: see adapter.c. It has patterns that `enzyme-hlo-opt` lacks.
    {ENZYME_JAX_PASSES, ON_MODULE, 110, PASS_NEEDS_SOURCE,
     "|transpose_propagate=down reshape_propagate=down"},
    {"enzyme-hlo-unroll", ON_MODULE, 3, PASS_NEEDS_SOURCE, .needs = "stablehlo.while"},
    {"auto-batching", ON_MODULE, 30, PASS_NEEDS_SOURCE,
     .needs = "stablehlo.while stablehlo.concatenate stablehlo.slice"},
    {"canonicalize-elementwise-shapes", ON_MODULE, 6, PASS_NEEDS_SOURCE,
     .needs = "stablehlo.reshape"},
    {"lower-complex-operations", ON_MODULE, 3, PASS_NEEDS_SOURCE, "|concat-dimension=last",
     "stablehlo.complex"},
    {"optimize-communication", ON_MODULE, 6, PASS_NEEDS_SOURCE},
    {"arith-raise", ON_MODULE, 6},
    // They differentiate. What they leave can be run once FINISH has.
    {"enzyme-wrap", ON_MODULE, 0, PASS_CHANGES_VALUES | PASS_STATIC_SHAPES | PASS_NO_POISON},
    {"enzyme", ON_MODULE, 0, 0, .needs = "enzyme.fwddiff enzyme.autodiff"},
    {"remove-unnecessary-enzyme-ops", ON_MODULE, 0},

};

#define FINISH ",canonicalize,remove-unnecessary-enzyme-ops,enzyme-simplify-math,arith-raise"
#define WRAP(activity, mode)                                                                       \
  "enzyme-wrap{infn=main outfn= argTys=" activity " retTys=" activity " mode=" mode "}"

static const KnownSequence sequences[] = {
    {130, "enzyme" FINISH},
    {15, "enzyme" FINISH ",inline,enzyme-hlo-opt"},
    {15, "enzyme" FINISH ",enzyme-batch"},
    {15, "enzyme-batch,enzyme" FINISH},
    {12, WRAP("enzyme_dup", "ForwardMode") FINISH},
    {20, WRAP("enzyme_active", "ReverseModeCombined") FINISH},
    {25, "enzyme-batch,inline,enzyme-hlo-opt"},
    {10, "enzyme-hlo-opt,enzyme-batch"},
    {10, "enzyme,enzyme-batch"},
    {5, "enzyme-batch,arith-raise,canonicalize"},
    {5, "func.func(chlo-legalize-to-stablehlo),enzyme-batch"},
};

static const PassList list = {IN_HLO, passes, COUNT_OF(passes), sequences, COUNT_OF(sequences)};

// These write a transform script under a fixed name, which `enzyme-hlo-remove-transform` takes out.
static const char *has_script_already(const Step *step) {
  bool writes_script = text_equal(step->pass->name, ENZYME_JAX_PASSES) ||
                       text_equal(step->pass->name, "enzyme-hlo-generate-td");
  return writes_script && strstr(step->input, "__transform_main")
             ? "is for programs without a transform script"
             : NULL;
}

static const char *option_of(Arena *arena, const Pass *pass, const char *key) {
  Strings words = text_split(arena, pass->options, " ");
  for (int i = 0; i < words.count; i++)
    if (text_starts_with(words.at[i], key))
      return words.at[i] + strlen(key);
  return "";
}

// Without `outfn`, `enzyme-wrap` puts the derivative in the function's place. In reverse mode that
// gives no value of the function itself.
static Module *wrapped(const Pass *pass, const Module *input) {
  if (!text_equal(pass->name, "enzyme-wrap"))
    return NULL;
  Arena *arena = input->arena;
  Module *module = module_clone(arena, input);
  Op *function = function_find(module, option_of(arena, pass, "infn="));
  bool is_forward = text_equal(option_of(arena, pass, "mode="), "ForwardMode");
  Strings results = text_split(arena, option_of(arena, pass, "retTys="), ",");
  for (int i = 0; !is_forward && i < results.count; i++)
    results.at[i] = text_equal(results.at[i], "enzyme_active") ? "enzyme_activenoneed" : "";
  return function && !*option_of(arena, pass, "outfn=") &&
                 !function_is_referenced(module, function) &&
                 replace_by_derivative(module, function, is_forward,
                                       text_split(arena, option_of(arena, pass, "argTys="), ","),
                                       results) &&
                 verify_module(module, &(Diag){0})
             ? module
             : NULL;
}

static bool are_floats(Types types, const char *activities) {
  int count = *activities != 0;
  for (const char *comma = activities; (comma = strchr(comma, ',')); comma++)
    count++;
  for (int i = 0; i < types.count && !strstr(activities, "const"); i++)
    TRY(types.at[i]->kind & TYPE_DATA && elem_in(types.at[i]->elem, CLASS_INEXACT));
  return types.count == count;
}

// Its options must fit the function.
static const char *objects_to_input(const Step *step) {
  if (!text_equal(step->pass->name, "enzyme-wrap"))
    return has_script_already(step);
  Arena *arena = step->arena;
  const Module *input = read_module(arena, op_table(), step->input, 1, &(Diag){0});
  const Op *function = input ? function_find(input, option_of(arena, step->pass, "infn=")) : NULL;
  return !function || (are_floats(function_type(function)->members,
                                  option_of(arena, step->pass, "argTys=")) &&
                       are_floats(function_type(function)->results,
                                  option_of(arena, step->pass, "retTys=")))
             ? NULL
             : "is given activities that do not fit the function";
}

static void narrow(Arena *arena, Palette *palette, Pipeline pipeline) {
  (void)arena;
  palette->is_real_function = pipeline.count && text_equal(pipeline.passes->name, "enzyme-wrap");
}

// Its pipeline shares most of its patterns with `enzyme-hlo-opt`.
const Hints enzyme_hints = {PASS_LISTS(&list), PLAINER({ENZYME_JAX_PASSES, "enzyme-hlo-opt"}),
                            .narrow = narrow, .meaning_of = wrapped,
                            .objects_to_input = objects_to_input};
