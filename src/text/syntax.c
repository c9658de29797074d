#include "text/syntax.h"

#include "support/strings.h"

Piece syntax_piece(const OpRow *row, const char *format) {
  static const char *const names[] = {[PIECE_OPERAND] = "%",     [PIECE_OPERANDS] = "%*",
                                      [PIECE_ATTRS] = "attrs",   [PIECE_TYPES] = "types",
                                      [PIECE_RESULT] = "result", [PIECE_RESULTS] = "results",
                                      [PIECE_REGION] = "region", [PIECE_SIGNATURE] = "signature",
                                      [PIECE_ALL] = "all",       [PIECE_SAME] = "same",
                                      [PIECE_INFER] = "infer",   [PIECE_VALUE_TYPE] = "valuetype",
                                      [PIECE_IF] = "if",         [PIECE_END] = "end"};
  if (*format != '{')
    return (Piece){PIECE_TEXT, format, strchrnul(format, '{')};
  const char *name = format + 1, *close = strchr(name, '}');
  size_t length = (size_t)(close - name);
  for (const AttrSpec *spec = row->attrs; *name == '$' && spec && spec->name; spec++)
    if (span_equal(name + 1, length - 1, spec->name))
      return (Piece){PIECE_ATTR, format, close + 1, spec};
  for (int kind = 0; kind < COUNT_OF(names); kind++)
    if (names[kind] && *names[kind] == *name && span_equal(name, length, names[kind]))
      return (Piece){kind, format, close + 1};
  if (length != 5 || !text_starts_with(name, "type"))
    bug("%s: {%.*s} is no part of a format", row->name, (int)length, name);
  return (Piece){PIECE_TYPE, format, close + 1, .operand = name[4] - '0'};
}

const char *syntax_skip_group(const char *format) {
  return strstr(format, "{end}") + strlen("{end}");
}
