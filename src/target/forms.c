#include "target/forms.h"

#include "support/hash.h"

#include <string.h>

enum { SAMPLE_INTERVAL = 8, LONG_NUMBER = 10 };

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool is_in_word(char c) {
  return is_digit(c) || ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_' || c == '.' || c == '?';
}

// Names of values do not matter. Nor does a number, unless it is 0, is long, or is part of a name
// such as `f32`.
static uint64_t take_token(const char **text) {
  const char *at = *text;
  uint64_t hash = (unsigned char)*at;
  if (!is_in_word(*at)) {
    for (at++; strchr("%^@", (int)hash) && is_in_word(*at);)
      at++;
    *text = at;
    return hash;
  }
  hash = 0;
  for (bool is_name = false; is_in_word(*at);) {
    const char *start = at++;
    if (is_name || !is_digit(*start)) {
      is_name = *start != 'x' && *start != '?' && *start != '.' && *start != 'e';
      hash = hash * 131 + (unsigned char)*start;
      continue;
    }
    while (is_digit(*at))
      at++;
    hash = hash * 131 + (at - start >= LONG_NUMBER ? 3 : at - start == 1 && *start == '0' ? 2 : 1);
  }
  *text = at;
  return hash;
}

// A form is three tokens in a row, with the first word of their line, which names the op. Returns
// whether the text has one that was never read.
static bool visit_forms(Forms *forms, const char *text, bool marks) {
  uint64_t op = 0, older = 0, old = 0;
  while (*text) {
    if (*text == ' ' || *text == '\n') {
      if (*text++ == '\n')
        op = older = old = 0;
      continue;
    }
    bool is_word = is_in_word(*text) && !is_digit(*text);
    uint64_t token = take_token(&text);
    op = op || !is_word ? op : token;
    bool *was_read = &forms->was_read[hash_mix(hash_mix(op * 31 + older, old), token) % FORM_SLOTS];
    if (!*was_read && !marks)
      return true;
    *was_read = true;
    older = old;
    old = token;
  }
  return false;
}

bool forms_want_round_trip(Forms *forms, const char *text) {
  return ++forms->outputs % SAMPLE_INTERVAL == 0 || visit_forms(forms, text, false);
}

void forms_note_read(Forms *forms, const char *text) { visit_forms(forms, text, true); }
