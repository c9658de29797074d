#include "oracle/finding.h"

#include "text/reader.h"

#include <ctype.h>

enum { MAX_GIST_WORDS = 12 };

static const char *const kind_names[] = {[FINDING_NONE] = "none",
                                         [FINDING_CRASH] = "crash",
                                         [FINDING_HANG] = "hang",
                                         [FINDING_INVALID_IR] = "invalid-ir",
                                         [FINDING_ROUND_TRIP] = "round-trip",
                                         [FINDING_WRONG_VALUE] = "wrong-value",
                                         [FINDING_WRONG_SHAPE] = "wrong-shape",
                                         [FINDING_VERIFIER_GAP] = "verifier-gap"};

const char *finding_kind_name(FindingKind kind) { return kind_names[kind]; }

FindingKind finding_kind_named(const char *name) {
  for (int kind = 0; kind < COUNT_OF(kind_names); kind++)
    if (text_equal(kind_names[kind], name))
      return (FindingKind)kind;
  return FINDING_NONE;
}

FindingKind symptom_kind(Arena *arena, const char *text) {
  const char *symptom = header_value(arena, text, "symptom");
  return symptom ? finding_kind_named(arena_strndup(arena, symptom, strcspn(symptom, " ")))
                 : FINDING_NONE;
}

// Past `"-":3:8: `, `loc("-":3:8): ` or `unknown: `.
static const char *skip_location(const char *line) {
  const char *end = strstr(line, ": ");
  bool located = *line == '"' || *line == '<' || text_starts_with(line, "loc(") ||
                 text_starts_with(line, "unknown:") || text_starts_with(line, "callsite(") ||
                 text_starts_with(line, "fused[");
  return located && end ? end + 2 : line;
}

const char *diagnostic_headline(Arena *arena, const char *diagnostic) {
  const char *error = strstr(diagnostic, "error: ");
  const char *start = error ? error + strlen("error: ") : diagnostic + strspn(diagnostic, "\n");
  return skip_location(text_trim(arena, start, strcspn(start, "\n")));
}

// Past the bracket at `text`, and all that it encloses.
static const char *skip_brackets(const char *text) {
  int open = 0;
  do
    open += strchr("<([", *text) ? 1 : strchr(">)]", *text) && text[-1] != '-' ? -1 : 0;
  while (*++text && open > 0);
  return text;
}

static bool varies_between_programs(const char *word) {
  return word[strcspn(word, "0123456789")] || text_equal(word, "index") ||
         text_equal(word, "tensor") || text_equal(word, "vector") || text_equal(word, "complex") ||
         text_equal(word, "tuple");
}

const char *diagnostic_gist(Arena *arena, const OpTable *table, const char *diagnostic) {
  Strings words = {0};
  for (const char *at = diagnostic_headline(arena, diagnostic);
       *at && words.count < MAX_GIST_WORDS;) {
    size_t length = identifier_length(at);
    if (strchr("<([", *at)) {
      at = skip_brackets(at);
    } else if (*at == '%' || *at == '@' || isdigit((unsigned char)*at)) {
      at += 1 + strcspn(at + 1, " ,:)'");
    } else if (!length) {
      at++;
    } else {
      const char *word = arena_strndup(arena, at, length);
      const OpRow *row = op_table_find(table, word);
      if (row || !varies_between_programs(word))
        strings_push(arena, &words, row && row->traits & OP_ELEMENTWISE ? "elementwise" : word);
      at += length;
    }
  }
  return strings_join(arena, words, " ");
}
