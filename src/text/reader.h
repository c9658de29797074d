// Reads MLIR text: any op in generic form, and known ops in custom form. Locations are dropped.
// Every `read_*` function either succeeds or leaves through read_fail. A `try_*` may return false.
#ifndef HLOFUZZ_TEXT_READER_H
#define HLOFUZZ_TEXT_READER_H

#include "ir/op.h"

#include <setjmp.h>

// NULL on failure. The module is not verified. `first_line` is the line that `text` starts on.
Module *read_module(Arena *arena, const OpTable *table, const char *text, int first_line,
                    Diag *diag);
// One attribute that fills all of `text`. NULL on failure.
const Attr *read_lone_attr(Arena *arena, const char *text, Location start, Diag *diag);

enum { MAX_NESTING = 100 };

// Always at the start of a token. Copy it to look ahead, and assign it back to return.
typedef struct {
  const char *at, *line_start;
  int line;
} Cursor;

struct Reader {
  Module *module;
  Arena *arena;
  Cursor cursor;
  const char *token_end; // of the last token read
  const Op *custom_op;   // whose custom form is being read, outside its regions
  int depth, deepest;
  Map *types; // plain tensor and vector types, by their text
  struct Aliases *aliases;
  Map *blobs; // by name, once one was asked for
  struct Binding **buckets, *newest_binding;
  size_t bucket_count, binding_count;
  struct Label *labels; // of this region, newest first
  Map blocks;           // the same, by name
  Diag *diag;
  jmp_buf failed;
};

// Tokens (lexer.c)
_Noreturn void read_fail(Reader *reader, DiagKind kind, const char *format, ...) PRINTF_LIKE(3);
// Fails with "expected <what>, got <the next token>".
_Noreturn void read_fail_expecting(Reader *reader, const char *what);
Location read_location(const Reader *reader);
// Moves past `length` bytes, and then past blanks and comments.
void read_advance(Reader *reader, size_t length);
static inline char read_peek(const Reader *reader) { return *reader->cursor.at; }
// A literal is one or more punctuation marks or whole words, with or without blanks between them.
bool try_literal(Reader *reader, const char *literal);
bool try_literal_span(Reader *reader, const char *literal, size_t length);
void read_literal(Reader *reader, const char *literal);
size_t identifier_length(const char *text);
const char *read_identifier(Reader *reader);
// With its escapes as written.
const char *read_string(Reader *reader);
// An identifier or a string.
const char *read_name(Reader *reader);
int64_t read_int(Reader *reader);
// `[1, 2]`.
Dims read_dims(Reader *reader);
// Moves past a bracket of any kind and all that it encloses.
void read_balanced(Reader *reader);
// The text from `start` to the end of the last token.
const char *read_since(Reader *reader, Cursor start);
// After an opening bracket, `for (bool more = read_list_start(reader, "]"); more;
// more = read_list_next(reader, "]"))` visits each item.
bool read_list_start(Reader *reader, const char *close);
bool read_list_next(Reader *reader, const char *close);
// Bracket each recursive step.
void read_descend(Reader *reader);
static inline void read_ascend(Reader *reader) { reader->depth--; }

// Aliases (aliases.c)
// `#name = attribute` or `!name = type`.
void read_alias_definition(Reader *reader);
// What the text from `start` stands for, with a type as an ATTR_TYPE. NULL if it is no alias.
const Attr *use_alias(Reader *reader, Cursor start);
// As read_since, with each alias written out, so that the text stands alone.
const char *read_opaque_since(Reader *reader, Cursor start);

// Types (read_type.c)
const Type *read_type(Reader *reader);
// `a, b`.
Types read_types(Reader *reader);
// `(a, b)`, or one type without parentheses.
Types read_result_types(Reader *reader);

// After the element type, which is `element`, up to the closing `>` (read_memref.c). NULL for a
// memref that can only be carried as text.
const Type *read_memref_form(Reader *reader, const Type *plain, const Type *element,
                             bool is_unranked);
// A number, or `?`.
int64_t read_size_or_stride(Reader *reader);

// Attributes (read_attr.c, read_constant.c)
const Attr *read_attr(Reader *reader);
// Where a colon that follows is its own: a dialect's attribute may have a type.
const Attr *read_whole_attr(Reader *reader);
// `a = 1, b` up to and including `close`.
void read_fields(Reader *reader, AttrDict *fields, const char *close);
Lane read_lane(Reader *reader, Elem elem);
const Attr *read_number_attr(Reader *reader);
const Attr *read_dense_attr(Reader *reader);

// Ops (read_op.c)
typedef struct {
  const char *name;
  const Type *type;
} RegionArg;

typedef struct {
  RegionArg *at;
  int count;
} RegionArgs;

Value *read_value(Reader *reader);
void read_operand(Reader *reader, Op *op);
// `%a, %b`, or none. Leaves a comma that no value follows. Returns how many it read.
int read_operands(Reader *reader, Op *op);
// Fails unless the written types are those of the values.
void read_match_types(Reader *reader, Values values, Types types);
// `(a, b) -> c`: matches the operands and adds the results.
void read_signature(Reader *reader, Op *op);
void read_add_results(Reader *reader, Op *op, Types types);
// `{...}`, if there is one.
void read_attr_dict(Reader *reader, Op *op);
void read_skip_location(Reader *reader);
// `%name`, which a region is about to define.
const char *read_value_name(Reader *reader);
// `%name: type`, and its location.
RegionArg read_region_arg(Reader *reader);
// `{...}`. With no `args`, the entry block's label may declare them.
Block *read_region(Reader *reader, Op *op, RegionArgs args);
// `^label`.
void read_successor(Reader *reader, Op *op);

#endif
