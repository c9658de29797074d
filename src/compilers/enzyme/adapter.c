// Enzyme-JAX, from the enzyme-ad package.
#include "target/adapter.h"
#include "compilers/enzyme/enzyme.h"

static void stock_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                          bool reparse) {

  // The native module is imported alone, because its package would import all of JAX.
  static const char start[] = "import sys, enzyme_ad; "
                              "sys.path.append(enzyme_ad.__path__[0] + \"/jax\"); "
                              "from enzyme_call import run_pass_pipeline as run; ";
  // As enzyme_worker.py does, it asks `optimization_passes` of the package for the real pipeline.
  static const char expansion[] =
      "import ast, re, enzyme_call; "
      "[exec(ast.unparse(f), globals()) "
      "for f in ast.parse(open(sys.path[-1] + \"/primitives.py\").read()).body "
      "if getattr(f, \"name\", 0) == \"optimization_passes\"]; "
      "sys.argv[1] = re.sub(\"" ENZYME_JAX_PASSES "(?:{(.*?)})?\", lambda m: optimization_passes("
      "inline=False, **dict(o.split(\"=\") for o in (m[1] or \"\").split())), sys.argv[1]); ";
  const char *program = "open(sys.argv[2]).read()";
  for (int i = 0; i < pipeline.count; i++)
    if (text_equal(pipeline.passes[i].name, "enzyme"))
      program = arena_printf(command->arena, "open(sys.argv[2]).read().replace(%s)",
                             strverscmp(compiler->name, "enzyme@0.0.16") < 0
                                 ? "\".activity<\", \"<activity \""
                                 : "\"<activity \", \".activity<\"");
  const char *run = arena_printf(command->arena, "m = run([], %s, sys.argv[1])[1]; ", program);
  const char *ending = reparse ? "print(run([], m, \"\")[1])" : "print(m)";
  // Inside `builtin.module(...)` the passes would match nothing.
  const char *passes = pipeline_inner_text(command->arena, pipeline);
  const char *script =
      arena_printf(command->arena, "%s%s%s%s", start,
                   strstr(passes, ENZYME_JAX_PASSES) ? expansion : "", run, ending);
  python_stock_command(command, script, passes);
}

static bool open_enzyme(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)spec;
  static const Adapter adapter = {run_in_worker, stock_command};
  compiler->adapter = &adapter;
  compiler->languages = IN_HLO;
  compiler->relaxes_floats = true;
  return python_worker_open(compiler, "enzyme", version);
}

const TargetKind enzyme_kind = {"enzyme",
                                "Enzyme-JAX, from the enzyme-ad package",
                                "0.0.14 0.0.15 0.0.16",
                                "0.0.16",
                                open_enzyme,
                                "enzyme-ad",
                                &enzyme_hints};
