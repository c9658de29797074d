#include "learn/run_lines.h"

#include "support/process.h"
#include "target/catalog.h"
#include "target/pass_trial.h"

// With each continuation joined to the line before it.
static Strings commands_in(Arena *arena, const char *file) {
  Strings commands = {0};
  const char *start = "";
  for (const char *at = file; (at = strstr(at, "RUN:")); at += strcspn(at, "\r\n")) {
    at += strlen("RUN:");
    char *line = arena_printf(arena, "%s %s", start, text_trim(arena, at, strcspn(at, "\r\n")));
    bool continues = text_ends_with(line, "\\");
    line[strlen(line) - continues] = '\0';
    start = continues ? line : "";
    if (!continues)
      strings_push(arena, &commands, line);
  }
  return commands;
}

static const char *runnable(Target *target, Arena *arena, const char *text) {
  Pipeline pipeline;
  if (!pipeline_parse(arena, text, &pipeline, &(Diag){0}))
    return NULL;
  for (int i = 0; i < pipeline.count; i++)
    if (!target_has_pass(target, arena, &pipeline.passes[i]))
      return NULL;
  return pipeline_inner_text(arena, pipeline);
}

// Its passes, "" for a flag that is none, and NULL for passes that cannot be run so.
static const char *ask_target(Target *target, Arena *arena, const char *name, const char *value) {
  static const char *const pipeline_flags[] = {"pass-pipeline", "passes", "p"};
  // A file of the test's, or one to write, is not at hand.
  bool names_file = value && (strstr(value, "%S") || strstr(value, "%t") || strstr(value, "%p"));
  for (int i = 0; value && i < COUNT_OF(pipeline_flags); i++)
    if (text_equal(name, pipeline_flags[i]))
      return names_file ? NULL : runnable(target, arena, value);
  Catalog catalog = target_catalog(target);
  ListedPass *listed = catalog_find(catalog, name);
  if (catalog.count && !listed)
    return "";
  const char *anchor =
      listed ? listed_pass_anchor(target, listed) : pass_anchor(target, arena, name);
  if (!value || names_file)
    return !anchor ? "" : names_file ? NULL : nested_pass(arena, anchor, name);
  const char *pass = arena_printf(arena, *value == '{' ? "%s%s" : "%s{%s}", name, value);
  // Some passes start only with their options.
  const char *nest = anchor ? anchor : pass_anchor(target, arena, pass);
  return nest ? runnable(target, arena, nested_pass(arena, nest, pass)) : listed ? NULL : "";
}

static const char *meaning_of(RunLines *run_lines, const char *flag) {
  const char **known = map_get_text(&run_lines->flags, flag, strlen(flag));
  if (!known) {
    Arena *lasting = run_lines->flags.arena, scratch = {0};
    const char *equals = strchr(flag, '=');
    known = NEW(lasting, const char *);
    *known = text_keep(lasting, ask_target(run_lines->target, &scratch,
                                           arena_strndup(&scratch, flag, strcspn(flag, "=")),
                                           equals ? equals + 1 : NULL));
    map_set_text(&run_lines->flags, arena_strdup(lasting, flag), strlen(flag), known);
    arena_free(&scratch);
  }
  return *known;
}

// Follows the test through a pipe for as long as the same tool gets it. NULL if no pass does.
static const char *pipeline_of(RunLines *run_lines, Arena *arena, const char *command) {
  Strings words, passes = {0};
  if (!strstr(command, "%s") || !command_split(arena, command, &words))
    return NULL;
  const char *tool = NULL;
  bool starts_stage = true;
  for (int i = 0; i < words.count; i++) {
    const char *word = words.at[i];
    if (starts_stage && (text_equal(word, "env") || strchr(word, '=')))
      continue;
    if (starts_stage && (text_equal(word, "not") || (tool && !text_equal(word, tool))))
      break;
    tool = starts_stage ? word : tool;
    starts_stage = text_equal(word, "|");
    if (text_equal(word, "&&") || text_equal(word, ";") || text_equal(word, "||"))
      break;
    if (*word != '-' || !word[strspn(word, "-")])
      continue;
    word += strspn(word, "-");
    if ((text_equal(word, "p") || text_equal(word, "pass-pipeline")) && i + 1 < words.count)
      word = arena_printf(arena, "%s=%s", word, words.at[++i]);
    const char *meaning = meaning_of(run_lines, word);
    if (!meaning)
      break;
    if (*meaning)
      strings_push(arena, &passes, meaning);
  }
  Pipeline pipeline;
  return passes.count && pipeline_parse(arena,
                                        arena_printf(arena, "builtin.module(%s)",
                                                     strings_join(arena, passes, ",")),
                                        &pipeline, &(Diag){0})
             ? pipeline_text(arena, pipeline)
             : NULL;
}

Strings pipelines_in_run_lines(RunLines *run_lines, const char *file) {
  Arena *lasting = run_lines->flags.arena, scratch = {0};
  Strings commands = commands_in(&scratch, file), pipelines = {0};
  for (int i = 0; i < commands.count; i++) {
    const char *pipeline = pipeline_of(run_lines, &scratch, commands.at[i]);
    if (pipeline && !strings_contain(pipelines, pipeline))
      strings_push(lasting, &pipelines, arena_strdup(lasting, pipeline));
  }
  arena_free(&scratch);
  return pipelines;
}
