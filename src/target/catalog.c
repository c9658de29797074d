#include "target/catalog.h"

#include <ctype.h>

enum { PASS_INDENT = 6, OPTION_INDENT = 8 };

static size_t name_length(const char *text) {
  size_t length = 0;
  while (isalnum((unsigned char)text[length]) || (text[length] && strchr("-_.", text[length])))
    length++;
  // The dash before a description follows a long name with no blank.
  return length - (length && text[length - 1] == '-');
}

static const char *description_in(Arena *arena, const char *line) {
  const char *dash = strstr(line, "- ");
  return dash ? text_trim(arena, dash + 2, strlen(dash + 2)) : "";
}

static void add_setting(Arena *arena, ListedPass *pass, const char *option, const char *value,
                        const char *description) {
  PUSH(arena, pass->settings, pass->setting_count,
       (Setting){arena_printf(arena, "%s=%s", option, value), description});
}

static Catalog read_sections(Arena *arena, const char *start) {
  Catalog catalog = {0};
  Strings lines = text_split(arena, start, "\n");
  const char *option = NULL, *about_option = "";
  for (int i = 0; i < lines.count; i++) {
    size_t indent = strspn(lines.at[i], " ");
    const char *word = lines.at[i] + indent, *about = description_in(arena, word);
    ListedPass *pass = catalog.count ? &catalog.at[catalog.count - 1] : NULL;
    if (*word == '=' && option) {
      add_setting(arena, pass, option, arena_strndup(arena, word + 1, name_length(word + 1)),
                  arena_printf(arena, "%s %s", about_option, about));
    } else if (*word == '-' && indent > 0) {
      word += strspn(word, "-");
      const char *name = arena_strndup(arena, word, name_length(word));
      option = NULL;
      if (indent < PASS_INDENT && catalog.count)
        break;
      if (indent == PASS_INDENT && *name && !catalog_find(catalog, name))
        PUSH(arena, catalog.at, catalog.count, (ListedPass){name, about});
      if (indent != OPTION_INDENT || !pass || !*name)
        continue;
      option = name;
      about_option = about;
      // An option of one letter has a blank before its value.
      bool takes_value = word[strlen(name)] == '=' || text_starts_with(word + strlen(name), " <");
      for (int value = 0; !takes_value && value < 2; value++)
        add_setting(arena, pass, name, value ? "false" : "true", about);
    }
  }
  return catalog;
}

// Python's argparse wraps the list, also after a hyphen, and indents it deeper than the next flag.
static Catalog read_wrapped_list(Arena *arena, const char *start) {
  Catalog catalog = {0};
  const char *end = strstr(start, "\n  -");
  Strings words =
      text_split(arena, end ? arena_strndup(arena, start, (size_t)(end - start)) : start, " \n");
  Strings names = text_split(arena, strings_join(arena, words, ""), ",");
  for (int i = 0; i < names.count; i++)
    if (name_length(names.at[i]) == strlen(names.at[i]))
      PUSH(arena, catalog.at, catalog.count, (ListedPass){names.at[i], ""});
  return catalog;
}

Catalog catalog_read(Arena *arena, const char *help) {
  const char *sections = strstr(help, " Passes:\n"), *list = strstr(help, "Available passes");
  list = list ? strchr(list, ':') : NULL;
  return sections ? read_sections(arena, sections)
         : list   ? read_wrapped_list(arena, list + 1)
                  : (Catalog){0};
}

ListedPass *catalog_find(Catalog catalog, const char *name) {
  for (int i = 0; i < catalog.count; i++)
    if (text_equal(catalog.at[i].name, name))
      return &catalog.at[i];
  return NULL;
}
