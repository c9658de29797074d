#include "mutate/tokens.h"

#include "dialects/table.h"
#include "gen/gen.h"
#include "mutate/scramble.h"
#include "support/strings.h"
#include "text/case.h"
#include "text/reader.h"

#include <ctype.h>

typedef enum {
  TOKEN_NUMBER, // also one size of a shape
  TOKEN_ELEM,
  TOKEN_TYPE,  // a tensor or a vector, whole
  TOKEN_SIZE,  // `4x`
  TOKEN_VALUE, // `%0`, `@f` or `^bb1`
  TOKEN_OP,
  TOKEN_WORD,
  TOKEN_ITEM,  // `, 1`, up to the next comma or closing bracket
  TOKEN_GROUP, // a bracket, with all that it encloses
  TOKEN_LINE,
  TOKEN_KINDS,
} TokenKind;

typedef struct {
  const char *at;
  size_t length;
} Span;

typedef struct {
  Span *at;
  int count;
} Spans;

static const char DIGITS[] = "0123456789";

// To the first of `stops`, or to a closing bracket, that no bracket after `start` encloses.
static size_t length_until(const char *start, const char *stops) {
  const char *at = start;
  for (int open = 0; *at && (open || !strchr(stops, *at)); at++) {
    open += strchr("<([{", *at) != NULL;
    if (strchr(">)]}", *at) && at[-1] != '-' && open-- == 0)
      break;
  }
  return (size_t)(at - start);
}

static size_t group_length(const char *at) {
  size_t length = 1 + length_until(at + 1, "");
  return length + (at[length] != '\0');
}

static bool is_sigil(char c) { return c == '%' || c == '@' || c == '^'; }

// 0 if no such token starts here. `before` is the byte ahead of it.
static size_t token_length(TokenKind kind, const char *at, char before) {
  bool in_word =
      isalnum((unsigned char)before) || before == '_' || before == '.' || is_sigil(before);
  bool in_shape = before == 'x' || before == '<';
  bool is_named =
      kind == TOKEN_ELEM || kind == TOKEN_TYPE || kind == TOKEN_OP || kind == TOKEN_WORD;
  size_t word = is_named && (!in_word || before == 'x') ? identifier_length(at) : 0;
  switch (kind) {
  case TOKEN_NUMBER:
    if (*at == '?' || (in_word && before != 'x') || before == '-')
      return *at == '?';
    return isdigit((unsigned char)at[*at == '-']) ? 1 + strspn(at + 1, "0123456789.e") : 0;
  case TOKEN_ELEM:
    return word && elem_from_name(at, word, &(Elem){0}) ? word : 0;
  case TOKEN_TYPE:
    return word == strlen("tensor") && at[word] == '<' ? word + group_length(at + word) : 0;
  case TOKEN_SIZE: {
    size_t digits = !in_shape ? 0 : *at == '?' ? 1 : strspn(at, DIGITS);
    return digits && at[digits] == 'x' ? digits + 1 : 0;
  }
  case TOKEN_VALUE:
    return is_sigil(*at) ? 1 + strcspn(at + 1, " ,:()[]\n") : 0;
  case TOKEN_OP:
    return !in_word && before != '#' && before != '!' && memchr(at, '.', word) ? word : 0;
  case TOKEN_WORD:
    return in_word ? 0 : word;
  case TOKEN_ITEM:
    return *at == ',' ? 1 + length_until(at + 1, ",\n") : 0;
  case TOKEN_GROUP:
    return strchr("<([{", *at) ? group_length(at) : 0;
  default:
    return before == '\n' ? 1 + strcspn(at, "\n") - !strchr(at, '\n') : 0;
  }
}

static Spans find_tokens(Arena *arena, const char *text, TokenKind kind) {
  Spans tokens = {0};
  for (const char *at = text; *at; at++) {
    size_t length = token_length(kind, at, at == text ? '\n' : at[-1]);
    if (length)
      PUSH(arena, tokens.at, tokens.count, (Span){at, length});
  }
  return tokens;
}

// The row's own dialect is likelier to have the same operands and form.
static const char *other_op(Span old, Choices *choices) {
  const OpTable *table = op_table();
  const char *name = NULL;
  for (int tries = 0; tries < 8 && (!name || *name != *old.at); tries++)
    name = table->rows[choose_below(choices, table->count)]->name;
  return name;
}

static const char *stock_token(Arena *arena, TokenKind kind, Span old, Choices *choices) {
  static const char *const stock[TOKEN_KINDS] = {
      [TOKEN_NUMBER] = "0 0 0 1 1 2 3 -1 -1 -2 ? 12 13 24 25 63 64 65 255 300 65536 1000000 "
                       "1073741824 2147483647 2147483647 -2147483647 2147483648 -2147483648 "
                       "4294967296 4611686018427387904 9223372036854775807 -9223372036854775807 "
                       "-9223372036854775808 18446744073709551615 1.0e308 -0.0 0x7FC00000",
      [TOKEN_ELEM] = "i1 i2 i7 i8 i32 i64 ui8 ui64 si64 index f16 bf16 f32 f64 f8E4M3FN f4E2M1FN "
                     "f8E8M0FNU complex<f32> complex<f64> i128",
      [TOKEN_TYPE] = "i1 i64 index f32 tensor<f32> tensor<i1> tensor<i64> tensor<0xi64> "
                     "tensor<?xi64> tensor<30xi64> tensor<*xf32> vector<f32> vector<[2]xi1> "
                     "tuple<> tuple<tensor<f32>> !stablehlo.token !shape.witness ()->() none",
      [TOKEN_SIZE] = "0x ?x 1x1x 0x2147483647x 2147483647x0x 2147483647x2147483647x2147483647x0x "
                     "2147483647x2147483647x2147483647x 1x1x1x1x1x1x1x1x1x1x1x [2]x [2147483647]x",
      [TOKEN_GROUP] = "[] {} () <> [[]] [0] <0> <i64> <[]> [\"\"] [0.5] [unit]",
      [TOKEN_WORD] = "unit true false array dense tensor vector"};
  if (kind == TOKEN_OP)
    return other_op(old, choices);
  Strings words = text_split(arena, stock[kind] ? stock[kind] : "", " ");
  return words.count ? words.at[choose_below(choices, words.count)] : NULL;
}

static const char *new_token(Arena *arena, TokenKind kind, Span old, Spans others,
                             Choices *choices) {
  bool repeats = kind == TOKEN_SIZE || kind >= TOKEN_ITEM;
  if (repeats && choose_percent(choices, 25))
    return "";
  if (repeats && kind != TOKEN_GROUP && choose_percent(choices, 30)) {
    Buffer copies = {.arena = arena};
    for (int i = choose_percent(choices, 85) ? 2 : choose_between(choices, 3, 26); i > 0; i--)
      buffer_append(&copies, old.at, old.length);
    return buffer_text(&copies);
  }
  const char *stock = choose_percent(choices, 75) ? stock_token(arena, kind, old, choices) : NULL;
  Span other = others.at[choose_below(choices, others.count)];
  return stock ? stock : arena_strndup(arena, other.at, other.length);
}

static const char *replace_token(Arena *arena, const char *text, Choices *choices) {
  static const int weights[TOKEN_KINDS] = {35, 8, 14, 12, 4, 5, 5, 8, 6, 3};
  TokenKind kind = choose_weighted(choices, weights, TOKEN_KINDS);
  Spans tokens = find_tokens(arena, text, kind);
  if (!tokens.count)
    return text;
  Span old = tokens.at[choose_below(choices, tokens.count)];
  const char *replacement = new_token(arena, kind, old, tokens, choices), *rest = text;
  // A type is written again at each use, and reads only if they all change.
  bool is_type = kind == TOKEN_ELEM || kind == TOKEN_TYPE || kind == TOKEN_SIZE;
  bool everywhere = choose_percent(choices, is_type ? 90 : 40);
  Buffer out = {.arena = arena};
  for (int i = 0; i < tokens.count; i++) {
    const Span *token = &tokens.at[i];
    bool same = token->length == old.length && memcmp(token->at, old.at, old.length) == 0;
    if (token->at < rest || !(everywhere ? same : token->at == old.at))
      continue;
    buffer_append(&out, rest, (size_t)(token->at - rest));
    buffer_puts(&out, replacement);
    rest = token->at + token->length;
  }
  buffer_puts(&out, rest);
  return buffer_text(&out);
}

// Changes several sizes, in types alone, so that ranks and equal sizes stay as the ops need them.
// An empty tensor can have any other sizes and still be run.
static const char *resize_types(Arena *arena, const char *text, Choices *choices) {
  static const char *const sizes[] = {NULL,          NULL,          NULL,         "0x",
                                      "0x",          "1x",          "?x",         "2147483647x",
                                      "2147483647x", "2147483647x", "1073741824x"};
  const char *by_last_digit[10], *rest = text;
  for (int i = 0; i < COUNT_OF(by_last_digit); i++)
    by_last_digit[i] = CHOOSE(choices, sizes);
  Spans tokens = find_tokens(arena, text, TOKEN_SIZE);
  Buffer out = {.arena = arena};
  for (int i = 0; i < tokens.count; i++) {
    const Span *token = &tokens.at[i];
    const char *size = *token->at == '?' ? NULL : by_last_digit[token->at[token->length - 2] - '0'];
    if (!size)
      continue;
    buffer_append(&out, rest, (size_t)(token->at - rest));
    buffer_puts(&out, size);
    rest = token->at + token->length;
  }
  buffer_puts(&out, rest);
  return buffer_text(&out);
}

// Few ops, so that a change which one of them allows is not refused by the next.
static const char *small_program(Arena *arena, Choices *choices) {
  const OpTable *table = op_table();
  Palette palette = palette_new(
      arena, table, table->languages[choose_below(choices, table->language_count)], true);
  palette.size = choose_between(choices, 1, 3);
  const OpRow *row = table->rows[choose_below(choices, table->count)];
  palette.focus = palette_has_row(&palette, row) ? row : NULL;
  return module_text(gen_program(arena, &palette, choices),
                     choose_percent(choices, 60) ? FORM_GENERIC : FORM_CUSTOM);
}

const char *mutate_tokens(Arena *arena, const char *text, Choices *choices) {
  if (choose_percent(choices, 35))
    text = small_program(arena, choices);
  Case valid;
  if (choose_percent(choices, 50) &&
      case_load(arena, op_table(), (Chunk){text, 1}, &valid, &(Diag){0})) {
    scramble_op(valid.module, choices);
    return module_text(valid.module, FORM_GENERIC);
  }
  do
    text = (choose_percent(choices, 25) ? resize_types : replace_token)(arena, text, choices);
  while (choose_percent(choices, 30));
  return text;
}
