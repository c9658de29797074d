#include "ir/spell.h"
#include "support/strings.h"
#include "text/scope.h"
#include "text/syntax.h"

#include <ctype.h>

// `%name` or `^name`, with its sigil.
static const char *read_sigil_name(Reader *reader, char sigil, const char *what) {
  const char *at = reader->cursor.at;
  size_t length = 1;
  while (*at == sigil && at[length] &&
         (isalnum((unsigned char)at[length]) || strchr("_$.-", at[length])))
    length++;
  if (length == 1)
    read_fail_expecting(reader, what);
  read_advance(reader, length);
  return arena_strndup(reader->arena, at, length);
}

const char *read_value_name(Reader *reader) { return read_sigil_name(reader, '%', "a value"); }

// MLIR lets a block use what one further down in the text defines.
static bool may_come_in_later_block(const Reader *reader, const char *name) {
  const char *label = reader->labels ? strchr(reader->cursor.at, '^') : NULL;
  const char *next_function =
      strstr(reader->cursor.at, op_table_with(reader->module->table, OP_FUNCTION)->name);
  for (const char *at = label;
       at && (at = strstr(at + 1, name)) && (!next_function || at < next_function);)
    if (at[strlen(name)] == ':' || text_starts_with(at + strlen(name), " ="))
      return true;
  return false;
}

Value *read_value(Reader *reader) {
  Cursor start = reader->cursor;
  const char *name = read_value_name(reader);
  int64_t number = try_literal(reader, "#") ? read_int(reader) : 0;
  Values values = scope_lookup(reader, name);
  if (number < 0 || number >= values.count) {
    const char *spelling = read_since(reader, start);
    reader->cursor = start;
    if (!values.count && may_come_in_later_block(reader, name))
      read_fail(reader, DIAG_UNSUPPORTED,
                "hlofuzz reads blocks in order, and %s is defined in a later one", spelling);
    read_fail(reader, DIAG_STRUCTURE, "the value %s is not defined", spelling);
  }
  return values.at[number];
}

void read_operand(Reader *reader, Op *op) {
  op_add_operand(reader->module, op, read_value(reader));
}

int read_operands(Reader *reader, Op *op) {
  int before = op->operands.count;
  while (read_peek(reader) == '%') {
    read_operand(reader, op);
    Cursor comma = reader->cursor;
    if (!try_literal(reader, ",") || read_peek(reader) != '%') {
      reader->cursor = comma;
      break;
    }
  }
  return op->operands.count - before;
}

void read_match_types(Reader *reader, Values values, Types types) {
  if (values.count != types.count)
    read_fail(reader, DIAG_OPERAND_COUNT, "expected %d operand types, got %d", values.count,
              types.count);
  for (int i = 0; i < values.count; i++) {
    const Value *value = values.at[i];
    if (!type_equal(value->type, types.at[i]))
      read_fail(reader,
                elem_equal(value->type->elem, types.at[i]->elem) ? DIAG_SHAPE : DIAG_ELEMENT_TYPE,
                "%s has the type %s, but is used as %s", value->name,
                type_text(reader->arena, value->type), type_text(reader->arena, types.at[i]));
  }
}

void read_add_results(Reader *reader, Op *op, Types types) {
  for (int i = 0; i < types.count; i++)
    op_add_result(reader->module, op, types.at[i]);
}

void read_signature(Reader *reader, Op *op) {
  Cursor start = reader->cursor;
  if (read_peek(reader) != '(')
    read_fail_expecting(reader, "a function type");
  const Type *type = read_type(reader);
  Cursor end = reader->cursor;
  reader->cursor = start;
  read_match_types(reader, op->operands, type->members);
  reader->cursor = end;
  read_add_results(reader, op, type->results);
}

void read_attr_dict(Reader *reader, Op *op) {
  if (try_literal(reader, "{"))
    read_fields(reader, &op->attrs, "}");
}

void read_skip_location(Reader *reader) {
  if (!try_literal(reader, "loc"))
    return;
  if (read_peek(reader) != '(')
    read_fail_expecting(reader, "'('");
  read_balanced(reader);
}

RegionArg read_region_arg(Reader *reader) {
  RegionArg arg = {read_value_name(reader)};
  read_literal(reader, ":");
  arg.type = read_type(reader);
  read_skip_location(reader);
  return arg;
}

void read_successor(Reader *reader, Op *op) {
  Block *block = scope_block(reader, read_sigil_name(reader, '^', "a block"));
  PUSH(reader->arena, op->successors, op->successor_count, block);
}

static void read_generic_op(Reader *reader, Op *op) {
  read_literal(reader, "(");
  read_operands(reader, op);
  read_literal(reader, ")");
  if (try_literal(reader, "[")) {
    do
      read_successor(reader, op);
    while (read_list_next(reader, "]"));
  }
  if (try_literal(reader, "<")) {
    read_attr_dict(reader, op);
    read_literal(reader, ">");
    // A known op is printed in a way that every version reads.
    for (int i = 0; !op->row && i < op->attrs.count; i++)
      op->attrs.at[i].is_property = true;
  }
  if (try_literal(reader, "(")) {
    do
      read_region(reader, op, (RegionArgs){0});
    while (read_list_next(reader, ")"));
  }
  read_attr_dict(reader, op);
  read_literal(reader, ":");
  read_signature(reader, op);
  const Language *language = op->row ? op->row->language : NULL;
  if (language && language->upgrade)
    language->upgrade(reader->module, op);
}

static void read_module_op(Reader *reader, Op *op) {
  if (try_literal(reader, "@"))
    op_set_attr(reader->module, op, "sym_name", attr_string(reader->arena, read_name(reader)));
  if (try_literal(reader, "attributes"))
    read_attr_dict(reader, op);
  read_region(reader, op, (RegionArgs){0});
}

// An op of the functions' own dialect may go without its prefix.
static const char *full_name(const Reader *reader, const char *bare) {
  if (text_equal(bare, "module"))
    return "builtin.module";
  const char *function = op_table_with(reader->module->table, OP_FUNCTION)->name;
  return arena_printf(reader->arena, "%.*s.%s", (int)strcspn(function, "."), function, bare);
}

// The row only finds the end, in either form.
static void read_script(Reader *reader, Op *op, Cursor start) {
  op->row->read(reader, op);
  op_set_attr(reader->module, op, "text",
              attr_string(reader->arena, read_opaque_since(reader, start)));
}

static Op *read_op_body(Reader *reader) {
  Cursor start = reader->cursor;
  bool generic = *start.at == '"';
  if (!generic && !identifier_length(start.at))
    read_fail_expecting(reader, "an op");
  const char *name = read_name(reader);
  bool bare = !generic && !strchr(name, '.');
  if (bare)
    name = full_name(reader, name);
  Op *op = op_new_named(reader->module, name);
  op->location = (Location){start.line, (int)(start.at - start.line_start) + 1};
  reader->custom_op = generic ? NULL : op;
  if (op_has(op, OP_SCRIPT)) {
    read_script(reader, op, start);
  } else if (generic) {
    read_generic_op(reader, op);
  } else if (op_is(op, "builtin.module")) {
    read_module_op(reader, op);
  } else if (op->row && op->row->read) {
    op->row->read(reader, op);
  } else if (op->row && op->row->syntax) {
    read_syntax(reader, op, op->row->syntax);
  } else {
    bool takes_values = read_peek(reader) == '%' || read_peek(reader) == '@';
    reader->cursor = start;
    reader->custom_op = NULL;
    if (bare && !takes_values)
      read_fail_expecting(reader, "an op");
    read_fail(reader, DIAG_UNSUPPORTED,
              op->row ? "hlofuzz reads %s in generic form only"
                      : "hlofuzz does not know %s, and can carry it in generic form only",
              name);
  }
  reader->custom_op = NULL;
  read_skip_location(reader);
  return op;
}

typedef struct {
  const char *name;
  int64_t count;
} ResultName;

static Op *read_op(Reader *reader) {
  Cursor start = reader->cursor;
  ResultName *names = NULL;
  int name_count = 0;
  int64_t named = 0;
  for (bool more = *start.at == '%'; more; more = read_list_next(reader, "=")) {
    ResultName result = {read_value_name(reader)};
    result.count = try_literal(reader, ":") ? read_int(reader) : 1;
    if (result.count < 1 || result.count > MAX_EXTENT)
      read_fail(reader, DIAG_SYNTAX, "a result count must be positive");
    PUSH(reader->arena, names, name_count, result);
    named += result.count;
  }
  Op *op = read_op_body(reader);
  Cursor end = reader->cursor;
  reader->cursor = start;
  if (named && named != op->results.count)
    read_fail(reader, DIAG_OPERAND_COUNT, "%s has %d results, but %d are named", op->name,
              op->results.count, (int)named);
  for (int i = 0, first = 0; i < name_count; first += (int)names[i++].count)
    scope_bind(reader, names[i].name,
               values_slice(op->results, first, first + (int)names[i].count));
  reader->cursor = end;
  return op;
}

static void define_arg(Reader *reader, Block *block, RegionArg arg) {
  Value **value = NEW(reader->arena, Value *);
  *value = block_add_arg(reader->module, block, arg.type);
  scope_bind(reader, arg.name, (Values){value, 1});
}

static Block *read_block_label(Reader *reader, Op *parent) {
  const char *label = read_sigil_name(reader, '^', "a block");
  Block *block = scope_block(reader, label);
  if (block->parent)
    read_fail(reader, DIAG_STRUCTURE, "the block %s is defined twice", label);
  block->parent = parent;
  if (try_literal(reader, "("))
    for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")"))
      define_arg(reader, block, read_region_arg(reader));
  read_literal(reader, ":");
  return block;
}

Block *read_region(Reader *reader, Op *op, RegionArgs args) {
  read_descend(reader);
  read_literal(reader, "{");
  const Op *custom_op = reader->custom_op;
  reader->custom_op = NULL;
  Scope enclosing = scope_enter(reader);
  Block *block = op_add_region(reader->module, op);
  for (int i = 0; i < args.count; i++)
    define_arg(reader, block, args.at[i]);
  if (!args.count && read_peek(reader) == '^')
    block = read_block_label(reader, op);
  else if (!args.count && read_peek(reader) == '}')
    block = NULL;
  Block *entry = op->regions[op->region_count - 1] = block;
  while (!try_literal(reader, "}") && block) {
    if (read_peek(reader) == '^')
      block = block->next = read_block_label(reader, op);
    else
      op_insert(block, NULL, read_op(reader));
  }
  scope_leave(reader, enclosing);
  reader->custom_op = custom_op;
  read_ascend(reader);
  return entry;
}

static void unwrap_module_op(Module *module) {
  Op *outer = module->body.first;
  if (!op_is(outer, "builtin.module") || outer->next || outer->region_count != 1)
    return;
  op_erase(outer);
  module->attrs = outer->attrs;
  if (outer->regions[0])
    FOR_EACH_OP (op, outer->regions[0])
      op_insert(&module->body, NULL, op);
}

Module *read_module(Arena *arena, const OpTable *table, const char *text, int first_line,
                    Diag *diag) {
  Reader reader = {module_new(arena, table), arena,
                   {text, text, first_line}, .types = &(Map){arena},
                   .blobs = &(Map){arena},   .diag = diag};
  if (setjmp(reader.failed))
    return NULL;
  read_advance(&reader, 0);
  Scope outside = scope_enter(&reader);
  while (read_peek(&reader)) {
    if (read_peek(&reader) == '#' || read_peek(&reader) == '!')
      read_alias_definition(&reader);
    else if (text_starts_with(reader.cursor.at, "{-#"))
      read_balanced(&reader);
    else
      op_insert(&reader.module->body, NULL, read_op(&reader));
  }
  scope_leave(&reader, outside);
  unwrap_module_op(reader.module);
  return reader.module;
}
