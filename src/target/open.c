// Finds a compiler and its version by name.
#include "support/files.h"
#include "target/adapter.h"
#include "target/command/command.h"

#include <ctype.h>
#include <stdlib.h>

const char *default_target_name(void) { return target_kinds()[0]->name; }

const TargetKind *target_kind_named(const char *name) {
  for (const TargetKind *const *kind = target_kinds(); *kind; kind++)
    if (span_equal(name, strcspn(name, "@"), (*kind)->name))
      return *kind;
  return NULL;
}

// It becomes part of a path.
bool is_version(const char *text) {
  for (const char *at = text; *at; at++)
    if (!isalnum((unsigned char)*at) && !strchr(".+", *at))
      return false;
  return isdigit((unsigned char)*text);
}

static int compare_versions(const void *a, const void *b) {
  return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

static Strings sorted_once(Arena *arena, Strings versions) {
  Strings once = {0};
  for (int i = 0; i < versions.count; i++)
    if (is_version(versions.at[i]) && !strings_contain(once, versions.at[i]))
      strings_push(arena, &once, versions.at[i]);
  if (once.count)
    qsort((void *)once.at, (size_t)once.count, sizeof *once.at, compare_versions);
  return once;
}

Strings kind_installed_versions(Arena *arena, const TargetKind *kind) {
  Strings versions = kind->system_versions ? kind->system_versions(arena) : (Strings){0};
  Strings folders = folder_list(arena, cache_folder(arena));
  const char *prefix = arena_printf(arena, "%s-", kind->name);
  for (int i = 0; i < folders.count; i++) {
    const char *name = strrchr(folders.at[i], '/') + 1;
    if (text_starts_with(name, prefix) &&
        cached_bin_folder(arena, kind->name, name + strlen(prefix)))
      strings_push(arena, &versions, name + strlen(prefix));
  }
  return sorted_once(arena, versions);
}

// The bare name, and then each `name@version`.
static Strings spellings(Arena *arena, const TargetKind *kind) {
  const char *installed = strings_join(arena, kind_installed_versions(arena, kind), " ");
  Strings names = {0},
          versions = sorted_once(
              arena,
              text_split(arena, arena_printf(arena, "%s %s", kind->versions, installed), " "));
  strings_push(arena, &names, kind->name);
  for (int i = 0; i < versions.count; i++)
    strings_push(arena, &names, arena_printf(arena, "%s@%s", kind->name, versions.at[i]));
  return names;
}

Strings target_choices(Arena *arena) {
  Strings choices = {0};
  for (const TargetKind *const *kind = target_kinds(); *kind; kind++) {
    Strings names = spellings(arena, *kind);
    for (int i = 0; i < names.count; i++)
      strings_push(arena, &choices, names.at[i]);
  }
  return choices;
}

static const char *how_to_get(Arena *arena, const char *name, const TargetKind *kind) {
  // Without a version of its own, a target is linked into a worker when hlofuzz is built.
  bool is_linked = !kind->default_version && !strchr(name, '@');
  return arena_printf(arena, "run `hlofuzz setup %s`%s", name, is_linked ? " and build again" : "");
}

// The newest that we test, or else the newest that is here.
static const char *version_of_bare_name(Arena *arena, const TargetKind *kind) {
  Strings installed = kind->default_version ? kind_installed_versions(arena, kind) : (Strings){0};
  return !installed.count || strings_contain(installed, kind->default_version)
             ? kind->default_version
             : installed.at[installed.count - 1];
}

static bool open_kind(Compiler *compiler, const TargetKind *kind, const TargetSpec *spec) {
  Arena *arena = &compiler->arena;
  const char *at = strchr(spec->name, '@');
  compiler->kind = kind;
  return kind->open(compiler, at ? arena_strdup(arena, at + 1) : version_of_bare_name(arena, kind),
                    spec);
}

// A version in the spec's name gives way to the one found, so that a reproducer can be replayed.
static bool open_in_own_python(Compiler *compiler, const TargetSpec *spec, Diag *diag) {
  Arena *arena = &compiler->arena;
  const char *name = spec->name ? spec->name : "--opt";
  const TargetKind *kind = compiler->kind = target_kind_named(name);
  if (kind && kind->package) {
    compiler->python = arena_strdup(arena, spec->python);
    const char *version = python_package_version(arena, spec->python, kind->package, diag);
    return version && kind->open(compiler, version, spec);
  }
  Strings choices = {0};
  for (const TargetKind *const *each = target_kinds(); *each; each++)
    if ((*each)->package)
      strings_push(arena, &choices, (*each)->name);
  return diag_usage(diag, "--python does not go with %s; the choices for --target are %s", name,
                    strings_join(arena, choices, ", "));
}

bool compiler_open(Compiler *compiler, const TargetSpec *spec, Diag *diag) {
  Arena *arena = &compiler->arena;
  if (spec->linked)
    return spec->linked->open(compiler, NULL, spec);
  compiler->worker.is_screening = spec->is_screening;
  compiler->worker.coverage = text_keep(arena, spec->coverage);
  if (spec->python)
    return open_in_own_python(compiler, spec, diag);
  if (spec->opt)
    return command_open_own(compiler, spec->opt, diag);
  const char *name = spec->name ? spec->name : "", *at = strchr(name, '@');
  const TargetKind *kind = target_kind_named(name);
  if (!kind)
    return diag_usage(diag, "unknown target '%s'; the choices are %s", name,
                      strings_join(arena, target_choices(arena), ", "));
  if (at && !(*kind->versions && is_version(at + 1)))
    return diag_usage(diag, "unknown version '%s'; the choices include %s", name,
                      strings_join(arena, spellings(arena, kind), ", "));
  return open_kind(compiler, kind, &(TargetSpec){name, .isolate = spec->isolate}) ||
         diag_usage(diag, "the target '%s' is not installed; %s", name,
                    how_to_get(arena, name, kind));
}

void targets_describe(FILE *stream) {
  Arena arena = {0};
  for (const TargetKind *const *kind = target_kinds(); *kind; kind++) {
    fprintf(stream, "%s: %s\n", (*kind)->name, (*kind)->summary);
    Strings names = spellings(&arena, *kind);
    for (int i = 0; i < names.count; i++) {
      Compiler compiler = {0};
      const char *name = names.at[i];
      if (!open_kind(&compiler, *kind, &(TargetSpec){name}))
        fprintf(stream, "  %-15s missing: %s\n", name, how_to_get(&arena, name, *kind));
      else if (text_equal(compiler.name, name))
        fprintf(stream, "  %-15s ready\n", name);
      else
        fprintf(stream, "  %-15s ready, as %s\n", name, compiler.name);
      compiler_close(&compiler);
    }
  }
  fputs("Any other version is a target too, once `hlofuzz setup` has installed it.\n"
        "--opt COMMAND: any tool that takes the options of mlir-opt\n",
        stream);
  arena_free(&arena);
}
