#include "cli/commands.h"

#include "dialects/table.h"
#include "gen/gen.h"
#include "oracle/judge.h"
#include "support/files.h"
#include "target/adapter.h"

#include <err.h>
#include <errno.h>

int worse_status(int a, int b) {
  static const int severity[] = {
      [EXIT_CLEAN] = 0, [EXIT_UNSUPPORTED] = 1, [EXIT_FINDING] = 2, [EXIT_USAGE] = 3};
  return severity[a] > severity[b] ? a : b;
}

static const char *read_by(TargetSpec spec, Arena *arena, const char *bytes, size_t size,
                           Diag *diag) {
  Target *target = target_open(&spec, &(Diag){0});
  const char *text =
      target ? text_keep(arena, target_read_bytecode(target, arena, bytes, size, diag)) : NULL;
  target_close(target);
  return text;
}

// The command's own target is asked first, and then each that is installed.
static const char *bytecode_as_text(const Options *options, Arena *arena, const char *bytes,
                                    size_t size, Diag *diag) {
  const char *text = read_by(target_spec(options, NULL), arena, bytes, size, diag);
  Strings names = target_choices(arena);
  for (int i = 0; !text && i < names.count; i++)
    if (!strchr(names.at[i], '@'))
      text = read_by((TargetSpec){names.at[i]}, arena, bytes, size, diag);
  diag_set(diag, DIAG_UNSUPPORTED, (Location){0},
           "the file is bytecode, and no installed target reads that");
  if (text)
    *diag = (Diag){0};
  return text;
}

static int visit_file(Arena *file_arena, Visit *where,
                      bool (*visit)(const Visit *visit, Diag *diag)) {
  size_t size;
  const char *text = file_read(file_arena, where->path, &size);
  if (!text && errno != EFBIG) {
    warn("cannot read %s", where->path);
    return EXIT_USAGE;
  }
  Diag diag = {0};
  if (!text)
    diag_set(&diag, DIAG_UNSUPPORTED, (Location){0}, "the file is past the limit of %d GiB",
             MAX_FILE_GIB);
  if (text && is_bytecode(text)) {
    text = bytecode_as_text(where->options, file_arena, text, size, &diag);
    size = text ? strlen(text) : 0;
  }
  if (!text || !check_is_text(text, size, &diag)) {
    diag_print(stderr, where->path, &diag);
    return diag_exit_status(&diag);
  }
  int status = EXIT_CLEAN;
  Chunks chunks = split_chunks(file_arena, text);
  where->file = text;
  for (int i = 0; i < chunks.count; i++) {
    arena_reset(where->arena);
    diag = (Diag){0};
    where->chunk = chunks.at[i];
    if (visit(where, &diag))
      continue;
    fflush(stdout);
    if (*diag.message)
      diag_print(stderr, where->path, &diag);
    status = worse_status(status, diag_exit_status(&diag));
  }
  return status;
}

int visit_chunks(const Options *options, bool (*visit)(const Visit *visit, Diag *diag),
                 void *context) {
  Arena file_arena = {0}, chunk_arena = {0};
  int status = EXIT_CLEAN;
  for (int i = 0; i < options->files.count; i++) {
    arena_reset(&file_arena);
    Visit where = {options, &chunk_arena, options->files.at[i], .context = context};
    status = worse_status(status, visit_file(&file_arena, &where, visit));
  }
  arena_free(&file_arena);
  arena_free(&chunk_arena);
  return status;
}

bool load_with_target(const Visit *visit, Target *target, Case *subject, Diag *diag) {
  if (load_subject(visit->arena, visit->chunk, subject, diag))
    return true;
  Case header;
  if (diag->kind != DIAG_UNSUPPORTED ||
      !case_read_header(visit->arena, visit->chunk, &header, &(Diag){0}))
    return false;
  RunResult run = target_run(target, visit->arena, NULL, visit->chunk.text);
  if (run.status != RUN_OK ||
      !load_subject(visit->arena, (Chunk){run.output, 1}, subject, &(Diag){0}))
    return false;
  header.module = subject->module;
  header.breaks = NULL;
  *subject = header;
  *diag = (Diag){0};
  return true;
}

Palette *narrowed_palette(const Options *options, const Language *language, bool with_guests) {
  Palette *palette = NEW(options->arena, Palette);
  *palette = palette_new(options->arena, op_table(), language, with_guests);
  Diag diag = {0};
  if ((options->ops && !palette_keep_ops(palette, options->arena, options->ops, &diag)) ||
      (options->types && !palette_keep_types(palette, options->arena, options->types, &diag)))
    fatal("%s", diag.message);
  if (options->size > 0)
    palette->size = (int)options->size;
  return palette;
}

Palette *palette_from_options(const Options *options, const Language *language) {
  Palette *palette = narrowed_palette(options, language, options->ops != NULL);
  if (!palette_is_usable(palette))
    fatal("--ops and --types leave nothing to generate in this dialect");
  return palette;
}

Module *numbered_program(Arena *arena, const Palette *palette, const Options *options,
                         int64_t index) {
  const int64_t key[] = {options->seed < 0 ? 0 : options->seed, index};
  Choices choices = choices_from_seed(hash_bytes(key, sizeof key));
  return gen_program(arena, palette, &choices);
}

Target *open_target(TargetSpec spec) {
  Diag diag = {0};
  Target *target = target_open(&spec, &diag);
  if (!target)
    fatal("%s", diag.message);
  return target;
}

const char *plainest_target_name(Arena *arena, const char *name) {
  const char *bare = arena_strndup(arena, name, strcspn(name, "@"));
  Target *target = target_open(&(TargetSpec){bare}, &(Diag){0});
  bool is_same = target && text_equal(name, target_name(target));
  target_close(target);
  return is_same ? bare : name;
}

TargetSpec target_spec(const Options *options, const char *otherwise) {
  TargetSpec spec = options->target;
  if (!spec.name && !spec.opt)
    spec.name = otherwise ? otherwise : default_target_name();
  spec.isolate = true;
  spec.trusted_pipeline =
      arena_printf(options->arena, "%s %s", options->pipeline ? options->pipeline : "",
                   options->lower ? options->lower : "");
  return spec;
}

TargetSpec baseline_spec(const Options *options) {
  TargetSpec spec = target_spec(options, NULL);
  bool is_named = target_kind_named(options->baseline) && !strpbrk(options->baseline, "/ ");
  spec.name = is_named ? options->baseline : NULL;
  spec.opt = is_named ? NULL : options->baseline;
  spec.python = NULL;
  return spec;
}

Pipeline checked_pipeline(Target *target, Arena *arena, const char *text) {
  Pipeline pipeline;
  Diag diag = {0};
  if (!pipeline_parse(arena, text, &pipeline, &diag) ||
      !target_check_pipeline(target, arena, pipeline, &diag))
    fatal("%s", diag.message);
  return pipeline;
}

Lowerings checked_lowerings(const Options *options, Target *target) {
  Arena *arena = options->arena;
  const char *text =
      options->lower ? pipeline_text(arena, checked_pipeline(target, arena, options->lower)) : NULL;
  return (Lowerings){text, text};
}
