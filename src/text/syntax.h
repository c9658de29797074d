// A row's custom form as one format, which drives both reading and printing. Text is literal, and
// its blanks matter for printing only. In braces:
//
//   {%}          the next operand            {%*}         the remaining operands, with commas
//   {$name}      an attribute, by its spec   {attrs}      the other attributes, if any
//   {type0}      the type of operand 0       {types}      the types of all operands
//   {result}     one result's type           {results}    all result types, with commas
//   {signature}  `(a, b) -> c`               {region}     the next region
//   {all}        one type for every operand and the result
//   {same}       {all} where that is enough, or else {signature}
//   {infer}      no text: the one result has the type that the shape rule gives
//   {valuetype}  no text: the one result has the type of the `value` attribute
//   {if}...{end} printed if its first attribute or operand is there, and read if its start is
//
// A SPEC_MIXED attribute takes the next operands for its dynamic entries. An enum or flags are
// written as bare names. A row's own `read` and `print` functions can use formats for parts.
#ifndef HLOFUZZ_TEXT_SYNTAX_H
#define HLOFUZZ_TEXT_SYNTAX_H

#include "text/printer.h"
#include "text/reader.h"

void read_syntax(Reader *reader, Op *op, const char *format);
// False if the format cannot express the op.
bool print_syntax(Printer *printer, const Op *op, const char *format);

typedef enum {
  PIECE_TEXT,
  PIECE_OPERAND,
  PIECE_OPERANDS,
  PIECE_ATTR,
  PIECE_ATTRS,
  PIECE_TYPE,
  PIECE_TYPES,
  PIECE_RESULT,
  PIECE_RESULTS,
  PIECE_SIGNATURE,
  PIECE_REGION,
  PIECE_ALL,
  PIECE_SAME,
  PIECE_INFER,
  PIECE_VALUE_TYPE,
  PIECE_IF,
  PIECE_END,
} PieceKind;

typedef struct {
  PieceKind kind;
  const char *text, *next;
  const AttrSpec *spec; // of PIECE_ATTR
  int operand;          // of PIECE_TYPE
} Piece;

// The piece that the format starts with.
Piece syntax_piece(const OpRow *row, const char *format);
// What follows the next {end}.
const char *syntax_skip_group(const char *format);

#endif
