// The list of targets, and finding one by its name.
#include "target/adapter.h"
#include "target/command/command.h"

static const TargetKind *const kinds[] = {&builtin_kind, &mlir_kind, &jaxlib_kind,
                                          &enzyme_kind,  &xla_kind,  &iree_kind};

// The bare name, and then each `name@version`.
static Strings spellings(Arena *arena, const TargetKind *kind) {
  Strings names = {0}, versions = text_split(arena, kind->versions, " ");
  strings_push(arena, &names, kind->name);
  for (int i = 0; i < versions.count; i++)
    strings_push(arena, &names, arena_printf(arena, "%s@%s", kind->name, versions.at[i]));
  return names;
}

Strings target_choices(Arena *arena) {
  Strings choices = {0};
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    Strings names = spellings(arena, kinds[i]);
    for (int j = 0; j < names.count; j++)
      strings_push(arena, &choices, names.at[j]);
  }
  return choices;
}

static const char *how_to_get(Arena *arena, const char *name, const TargetKind *kind) {
  // Without a version of its own, a target is linked into a worker when hlofuzz is built.
  bool is_linked = !kind->default_version && !strchr(name, '@');
  return arena_printf(arena, "run `hlofuzz setup %s`%s", name, is_linked ? " and build again" : "");
}

static bool open_kind(Compiler *compiler, const TargetKind *kind, const TargetSpec *spec) {
  const char *at = strchr(spec->name, '@');
  return kind->open(compiler, at ? arena_strdup(&compiler->arena, at + 1) : kind->default_version,
                    spec);
}

// A version in the spec's name gives way to the one found, so that a reproducer can be replayed.
static bool open_in_own_python(Compiler *compiler, const TargetSpec *spec, Diag *diag) {
  Arena *arena = &compiler->arena;
  const char *name = spec->name ? spec->name : "--opt";
  Strings choices = {0};
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    if (!kinds[i]->package)
      continue;
    strings_push(arena, &choices, kinds[i]->name);
    if (!span_equal(name, strcspn(name, "@"), kinds[i]->name))
      continue;
    compiler->python = arena_strdup(arena, spec->python);
    const char *version = python_package_version(arena, spec->python, kinds[i]->package, diag);
    return version && kinds[i]->open(compiler, version, spec);
  }
  return diag_usage(diag, "--python does not go with %s; the choices for --target are %s", name,
                    strings_join(arena, choices, ", "));
}

bool compiler_open(Compiler *compiler, const TargetSpec *spec, Diag *diag) {
  if (spec->linked)
    return spec->linked->open(compiler, NULL, spec);
  if (spec->python)
    return open_in_own_python(compiler, spec, diag);
  if (spec->opt)
    return command_open_own(compiler, spec->opt, diag);
  Arena *arena = &compiler->arena;
  const char *name = spec->name ? spec->name : "";
  compiler->worker.is_screening = spec->is_screening;
  compiler->worker.coverage = spec->coverage ? arena_strdup(arena, spec->coverage) : NULL;
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    if (!span_equal(name, strcspn(name, "@"), kinds[i]->name))
      continue;
    Strings choices = spellings(arena, kinds[i]);
    if (!strings_contain(choices, name))
      return diag_usage(diag, "unknown version '%s'; the choices are %s", name,
                        strings_join(arena, choices, ", "));
    return open_kind(compiler, kinds[i], &(TargetSpec){name, .isolate = spec->isolate}) ||
           diag_usage(diag, "the target '%s' is not installed; %s", name,
                      how_to_get(arena, name, kinds[i]));
  }
  return diag_usage(diag, "unknown target '%s'; the choices are %s", name,
                    strings_join(arena, target_choices(arena), ", "));
}

void targets_describe(FILE *stream) {
  Arena arena = {0};
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    fprintf(stream, "%s: %s\n", kinds[i]->name, kinds[i]->summary);
    Strings names = spellings(&arena, kinds[i]);
    for (int j = 0; j < names.count; j++) {
      Compiler compiler = {0};
      const char *name = names.at[j];
      if (!open_kind(&compiler, kinds[i], &(TargetSpec){name}))
        fprintf(stream, "  %-15s missing: %s\n", name, how_to_get(&arena, name, kinds[i]));
      else if (text_equal(compiler.name, name))
        fprintf(stream, "  %-15s ready\n", name);
      else
        fprintf(stream, "  %-15s ready, as %s\n", name, compiler.name);
      compiler_close(&compiler);
    }
  }
  fputs("--opt COMMAND: any tool that takes the options of mlir-opt\n", stream);
  arena_free(&arena);
}
