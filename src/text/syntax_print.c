#include "text/syntax.h"

static Values take_operands(Printer *printer, const Op *op, int count) {
  int first = printer->progress.operands;
  printer->progress.operands += count;
  return values_slice(op->operands, first, first + count);
}

// False for an op that lacks operands, as one may whose shape rule was not reached.
static bool print_bracketed_ints(Printer *printer, const Op *op, const AttrSpec *spec,
                                 const Attr *attr) {
  print_text(printer, "[");
  for (int64_t i = 0; i < attr->count; i++) {
    print_text(printer, i ? ", " : "");
    bool is_operand = spec->kind == SPEC_MIXED && attr->ints[i] == DYNAMIC;
    if (is_operand && printer->progress.operands >= op->operands.count)
      return false;
    if (is_operand)
      print_values(printer, take_operands(printer, op, 1));
    else
      buffer_int(printer->out, attr->ints[i]);
  }
  print_text(printer, "]");
  return true;
}

static bool print_by_spec(Printer *printer, const Op *op, const AttrSpec *spec) {
  const Attr *attr = print_take_attr(printer, op, spec->name);
  if (!attr)
    return false;
  switch (spec->kind) {
  case SPEC_UNIT:
    break;
  case SPEC_INT:
  case SPEC_INT32:
    buffer_int(printer->out, attr_int(attr));
    break;
  case SPEC_DIMS:
  case SPEC_MIXED:
  case SPEC_INTS:
    return print_bracketed_ints(printer, op, spec, attr);
  case SPEC_ENUM:
  case SPEC_FLAGS:
    print_text(printer, attr->text);
    break;
  case SPEC_CASE:
    print_text(printer, spec->cases[attr_int(attr)]);
    break;
  default:
    spell_attr(printer->out, attr);
  }
  return true;
}

static void take_later_attrs(Printer *printer, const Op *op, const char *format) {
  while (*format && op->attrs.count) {
    Piece piece = syntax_piece(op->row, format);
    if (piece.kind == PIECE_ATTR)
      print_take_attr(printer, op, piece.spec->name);
    format = piece.next;
  }
}

static bool print_one_type(Printer *printer, const Op *op) {
  for (int i = 0; i < op->operands.count; i++)
    if (op->results.count != 1 || !type_equal(operand_type(op, i), result_type(op, 0)))
      return false;
  print_value_types(printer, op->results);
  return true;
}

static bool print_piece(Printer *printer, const Op *op, Piece piece) {
  switch (piece.kind) {
  case PIECE_TEXT:
    buffer_append(printer->out, piece.text, (size_t)(piece.next - piece.text));
    break;
  case PIECE_OPERAND:
    print_values(printer, take_operands(printer, op, 1));
    break;
  case PIECE_OPERANDS:
    print_values(printer,
                 take_operands(printer, op, op->operands.count - printer->progress.operands));
    break;
  case PIECE_ATTR:
    return print_by_spec(printer, op, piece.spec);
  case PIECE_ATTRS:
    take_later_attrs(printer, op, piece.next);
    print_attr_dict(printer, op, " ");
    break;
  case PIECE_TYPE:
    spell_type(printer->out, operand_type(op, piece.operand));
    break;
  case PIECE_TYPES:
    print_value_types(printer, op->operands);
    break;
  case PIECE_RESULT:
  case PIECE_RESULTS:
    print_value_types(printer, op->results);
    return piece.kind == PIECE_RESULTS ? op->results.count > 0 : op->results.count == 1;
  case PIECE_REGION:
    print_region(printer, op->regions[printer->progress.regions++], true);
    break;
  case PIECE_ALL:
    return print_one_type(printer, op);
  case PIECE_SAME:
  case PIECE_SIGNATURE:
    if (piece.kind == PIECE_SIGNATURE || !print_one_type(printer, op))
      print_signature(printer, op);
    break;
  case PIECE_VALUE_TYPE:
    return op_attr(op, "value")->type && type_equal(op_attr(op, "value")->type, result_type(op, 0));
  case PIECE_INFER:
  case PIECE_IF:
  case PIECE_END:
    break;
  }
  return true;
}

static bool group_is_present(const Printer *printer, const Op *op, const char *group) {
  for (;;) {
    Piece piece = syntax_piece(op->row, group);
    if (piece.kind == PIECE_ATTR)
      return op_attr(op, piece.spec->name);
    if (piece.kind == PIECE_OPERAND || piece.kind == PIECE_OPERANDS)
      return printer->progress.operands < op->operands.count;
    if (piece.kind == PIECE_TYPES)
      return op->operands.count > 0;
    if (piece.kind == PIECE_RESULT || piece.kind == PIECE_RESULTS || piece.kind == PIECE_END)
      return op->results.count > 0;
    group = piece.next;
  }
}

bool print_syntax(Printer *printer, const Op *op, const char *format) {
  while (*format) {
    Piece piece = syntax_piece(op->row, format);
    if (!print_piece(printer, op, piece))
      return false;
    bool skip = piece.kind == PIECE_IF && !group_is_present(printer, op, piece.next);
    format = skip ? syntax_skip_group(format) : piece.next;
  }
  return true;
}
