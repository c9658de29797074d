#include "support/strings.h"
#include "text/syntax.h"
#include "verify/verify.h"

static const char *read_case(Reader *reader, const AttrSpec *spec) {
  Cursor start = reader->cursor;
  const char *name = read_name(reader);
  if (spec_case(spec, name) < 0) {
    reader->cursor = start;
    Strings cases = {(const char **)spec->cases, spec_case_count(spec)};
    read_fail(reader, DIAG_INVALID_ATTRIBUTE, "%s: expected one of %s, got %s", spec->name,
              strings_join(reader->arena, cases, ", "), name);
  }
  return name;
}

static const Attr *read_flags(Reader *reader, const AttrSpec *spec) {
  Strings flags = {0};
  do
    strings_push(reader->arena, &flags, read_case(reader, spec));
  while (try_literal(reader, ","));
  return spec_attr(reader->arena, spec, strings_join(reader->arena, flags, ", "));
}

static const Attr *read_bracketed_ints(Reader *reader, Op *op, const AttrSpec *spec) {
  int64_t *ints = NULL, count = 0;
  read_literal(reader, "[");
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]")) {
    bool dynamic = spec->kind == SPEC_MIXED && read_peek(reader) == '%';
    if (dynamic)
      read_operand(reader, op);
    PUSH(reader->arena, ints, count, dynamic ? DYNAMIC : read_int(reader));
  }
  return attr_array(reader->arena, ELEM_I(64), ints, count);
}

static const Attr *read_by_spec(Reader *reader, Op *op, const AttrSpec *spec) {
  switch (spec->kind) {
  case SPEC_UNIT:
    return attr_unit(reader->arena);
  case SPEC_INT:
    return attr_i64(reader->arena, read_int(reader));
  case SPEC_INT32:
    return attr_integer(reader->arena, ELEM_I(32), (int64_t)read_lane(reader, ELEM_I(32)).bits);
  case SPEC_DIMS:
  case SPEC_MIXED:
  case SPEC_INTS:
    return read_bracketed_ints(reader, op, spec);
  case SPEC_ENUM:
  case SPEC_CASE:
    return spec_attr(reader->arena, spec, read_case(reader, spec));
  case SPEC_FLAGS:
    return read_flags(reader, spec);
  default:
    return read_attr(reader);
  }
}

static void read_type_of(Reader *reader, Values values) {
  Cursor start = reader->cursor;
  const Type *type = read_type(reader);
  Cursor end = reader->cursor;
  reader->cursor = start;
  for (int i = 0; i < values.count; i++)
    read_match_types(reader, values_slice(values, i, i + 1), (Types){&type, 1});
  reader->cursor = end;
}

static void infer_result(Reader *reader, Op *op) {
  op_add_result(reader->module, op, NULL);
  if (!verify_op(reader->module, op, reader->diag))
    longjmp(reader->failed, 1);
}

static void read_piece(Reader *reader, Op *op, Piece piece) {
  size_t length = (size_t)(piece.next - piece.text);
  switch (piece.kind) {
  case PIECE_TEXT:
    if (!try_literal_span(reader, piece.text, length))
      read_literal(reader, text_trim(reader->arena, piece.text, length));
    break;
  case PIECE_OPERAND:
    read_operand(reader, op);
    break;
  case PIECE_OPERANDS:
    read_operands(reader, op);
    break;
  case PIECE_ATTR:
    op_set_attr(reader->module, op, piece.spec->name, read_by_spec(reader, op, piece.spec));
    break;
  case PIECE_ATTRS:
    read_attr_dict(reader, op);
    break;
  case PIECE_TYPE:
    if (piece.operand >= op->operands.count)
      read_fail(reader, DIAG_OPERAND_COUNT, "%s needs more operands", op->name);
    read_type_of(reader, values_slice(op->operands, piece.operand, piece.operand + 1));
    break;
  case PIECE_TYPES:
    read_match_types(reader, op->operands, op->operands.count ? read_types(reader) : (Types){0});
    break;
  case PIECE_RESULT:
    op_add_result(reader->module, op, read_type(reader));
    break;
  case PIECE_RESULTS:
    read_add_results(reader, op, read_types(reader));
    break;
  case PIECE_REGION:
    read_region(reader, op, (RegionArgs){0});
    break;
  case PIECE_SIGNATURE:
  case PIECE_SAME:
  case PIECE_ALL:
    if (piece.kind == PIECE_SIGNATURE || (piece.kind == PIECE_SAME && read_peek(reader) == '(')) {
      read_signature(reader, op);
    } else if (op->operands.count) {
      read_type_of(reader, op->operands);
      op_add_result(reader->module, op, operand_type(op, 0));
    } else {
      op_add_result(reader->module, op, read_type(reader));
    }
    break;
  case PIECE_INFER:
    infer_result(reader, op);
    break;
  case PIECE_VALUE_TYPE:
    if (!op_attr(op, "value")->type)
      read_fail(reader, DIAG_INVALID_ATTRIBUTE, "%s: expected a value with a type", op->name);
    op_add_result(reader->module, op, op_attr(op, "value")->type);
    break;
  case PIECE_IF:
  case PIECE_END:
    break;
  }
}

static bool next_is_case(Reader *reader, const AttrSpec *spec) {
  const char *at = reader->cursor.at;
  return spec_case(spec, arena_strndup(reader->arena, at, identifier_length(at))) >= 0;
}

// Looks at the group's leading text, and at an operand or enum right after it.
static bool group_is_present(Reader *reader, const Op *op, const char *group) {
  Cursor start = reader->cursor;
  Piece piece = syntax_piece(op->row, group);
  bool present = true;
  if (piece.kind == PIECE_TEXT) {
    present = try_literal_span(reader, piece.text, (size_t)(piece.next - piece.text));
    piece = syntax_piece(op->row, piece.next);
  }
  if (piece.kind == PIECE_OPERAND || piece.kind == PIECE_OPERANDS)
    present &= read_peek(reader) == '%';
  if (piece.kind == PIECE_ATTR && piece.spec->kind == SPEC_ENUM && present &&
      strspn(group, ", ") == (size_t)(piece.text - group))
    present = next_is_case(reader, piece.spec);
  reader->cursor = start;
  return present;
}

void read_syntax(Reader *reader, Op *op, const char *format) {
  while (*format) {
    Piece piece = syntax_piece(op->row, format);
    read_piece(reader, op, piece);
    bool skip = piece.kind == PIECE_IF && !group_is_present(reader, op, piece.next);
    format = skip ? syntax_skip_group(format) : piece.next;
  }
}
