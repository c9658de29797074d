#include "target/unsafe_options.h"

#include "target/hints.h"
#include "target/process/confine.h"

#include <ctype.h>

static bool has_word(const char *text, const char *word) {
  for (const char *at = text; at && (at = strstr(at, word)); at++)
    if ((at == text || strchr("{| ", at[-1])) && strchr("}| ", at[strlen(word)]))
      return true;
  return false;
}

static bool is_flag_or_number(const char *word) {
  const char *value = strchr(word, '=');
  if (!value++)
    return true;
  bool is_number =
      isdigit((unsigned char)value[*value == '-']) && !value[strspn(value, "0123456789.,-")];
  bool may_be_a_name = strstr(word, "file") || strstr(word, "path") || strstr(word, "dir");
  return (is_number || text_equal(value, "true") || text_equal(value, "false")) && !may_be_a_name;
}

static bool is_hinted(const char *name, const char *word) {
  FOR_EACH_HINTS (hints) {
    for (const PassList *const *list = hints->lists; *list; list++) {
      for (int i = 0; i < (*list)->pass_count; i++)
        if (text_equal((*list)->passes[i].name, name) && has_word((*list)->passes[i].options, word))
          return true;
      for (int i = 0; i < (*list)->sequence_count; i++)
        if (has_word((*list)->sequences[i].pipeline, word))
          return true;
    }
  }
  return false;
}

static bool is_listed(Compiler *compiler, const char *name, const char *word) {
  const ListedPass *listed = catalog_find(compiler_catalog(compiler), name);
  for (int i = 0; listed && i < listed->setting_count; i++)
    if (text_equal(listed->settings[i].text, word))
      return true;
  return false;
}

const char *unsafe_option(Compiler *compiler, Arena *arena, const Pass *pass) {
  Strings command =
      compiler->adapter->runs_commands ? compiler->launcher.argv : compiler->worker.argv;
  if (!pass->options || !*pass->options || !command.count || compiler->is_reference)
    return NULL;
  if (!compiler->knows_confinement)
    compiler->is_confined = confinement_is_tight(command);
  compiler->knows_confinement = true;
  Strings words =
      compiler->is_confined ? (Strings){0} : text_split(arena, pass->options, " \t\n\v\f\r");
  for (int i = 0; i < words.count; i++)
    if (!is_flag_or_number(words.at[i]) && !has_word(compiler->trusted_pipeline, words.at[i]) &&
        !is_hinted(pass->name, words.at[i]) && !is_listed(compiler, pass->name, words.at[i]))
      return arena_printf(arena,
                          "its option '%s' could name a file or a program, and this compiler "
                          "cannot be confined in full. If you trust it, give it with --pipeline",
                          words.at[i]);
  return NULL;
}
