#include "text/printer.h"

#include "support/strings.h"
#include "text/syntax.h"

enum { TRACKED_ATTRS = 64 }; // the bits of Progress.attrs

void print_newline(Printer *printer) {
  buffer_putc(printer->out, '\n');
  for (int i = 0; i < printer->indent; i++)
    print_text(printer, "  ");
}

void print_value(Printer *printer, const Value *value) {
  int *name = &printer->names[value->id];
  if (!*name)
    *name = value->op ? ++printer->result_count : -++printer->arg_count;
  print_text(printer, *name < 0 ? "%arg" : "%");
  buffer_int(printer->out, (*name < 0 ? -*name : *name) - 1);
}

void print_values(Printer *printer, Values values) {
  for (int i = 0; i < values.count; i++) {
    if (i)
      print_text(printer, ", ");
    print_value(printer, values.at[i]);
  }
}

void print_value_types(Printer *printer, Values values) {
  for (int i = 0; i < values.count; i++) {
    if (i)
      print_text(printer, ", ");
    spell_type(printer->out, values.at[i]->type);
  }
}

void print_region_arg(Printer *printer, const Value *arg) {
  print_value(printer, arg);
  print_text(printer, ": ");
  spell_type(printer->out, arg->type);
}

void print_signature(Printer *printer, const Op *op) {
  print_text(printer, "(");
  print_value_types(printer, op->operands);
  print_text(printer, ") -> ");
  spell_result_types(printer->out, values_types(printer->out->arena, op->results));
}

const Attr *print_take_attr(Printer *printer, const Op *op, const char *name) {
  for (int i = 0; i < op->attrs.count; i++) {
    if (text_equal(op->attrs.at[i].name, name)) {
      printer->progress.attrs |= (uint64_t)1 << i;
      return op->attrs.at[i].value;
    }
  }
  return NULL;
}

void print_attr_dict(Printer *printer, const Op *op, const char *prefix) {
  AttrDict rest = {0};
  for (int i = 0; i < op->attrs.count; i++)
    if (i >= TRACKED_ATTRS || !(printer->progress.attrs >> i & 1))
      PUSH(printer->out->arena, rest.at, rest.count, op->attrs.at[i]);
  if (!rest.count)
    return;
  print_text(printer, prefix);
  print_text(printer, "{");
  spell_fields(printer->out, rest);
  print_text(printer, "}");
}

static void number_blocks(Printer *printer, const Block *entry) {
  int number = 1;
  for (const Block *block = entry ? entry->next : NULL; block; block = block->next, number++)
    map_set(&printer->block_numbers, (uintptr_t)block,
            arena_copy(printer->out->arena, &number, sizeof number));
}

void print_successor(Printer *printer, const Block *block) {
  const int *number = map_get(&printer->block_numbers, (uintptr_t)block);
  print_text(printer, "^bb");
  buffer_int(printer->out, number ? *number : 0);
}

static void print_generic_attrs(Printer *printer, const Op *op, bool properties) {
  AttrDict chosen = {0};
  for (int i = 0; i < op->attrs.count; i++)
    if (op->attrs.at[i].is_property == properties)
      PUSH(printer->out->arena, chosen.at, chosen.count, op->attrs.at[i]);
  if (!chosen.count)
    return;
  print_text(printer, properties ? " <{" : " {");
  spell_fields(printer->out, chosen);
  print_text(printer, properties ? "}>" : "}");
}

static void print_generic_op(Printer *printer, const Op *op) {
  print_text(printer, "\"");
  print_text(printer, op->name);
  print_text(printer, "\"(");
  print_values(printer, op->operands);
  print_text(printer, ")");
  for (int i = 0; i < op->successor_count; i++) {
    print_text(printer, i ? ", " : " [");
    print_successor(printer, op->successors[i]);
  }
  print_text(printer, op->successor_count ? "]" : "");
  print_generic_attrs(printer, op, true);
  for (int i = 0; i < op->region_count; i++) {
    print_text(printer, i ? ", " : " (");
    print_region(printer, op->regions[i], true);
  }
  print_text(printer, op->region_count ? ")" : "");
  print_generic_attrs(printer, op, false);
  print_text(printer, " : ");
  print_signature(printer, op);
}

static bool print_custom_op(Printer *printer, const Op *op) {
  const OpRow *row = op->row;
  if (printer->form == FORM_GENERIC || !row || (!row->print && !row->syntax) ||
      op->attrs.count > TRACKED_ATTRS || (!op_has(op, OP_ANY_TYPES) && op_has_opaque_type(op)))
    return false;
  bool short_name = op_has(op, OP_RETURN) && op_parent(op);
  print_text(printer, short_name ? strchr(op->name, '.') + 1 : op->name);
  return row->print ? row->print(printer, op) : print_syntax(printer, op, row->syntax);
}

static void print_op(Printer *printer, const Op *op) {
  if (op_has(op, OP_FUNCTION) && !op_parent(op) && !printer->has_outer_values)
    printer->result_count = printer->arg_count = 0;
  print_values(printer, op->results);
  print_text(printer, op->results.count ? " = " : "");
  Progress enclosing = printer->progress;
  size_t start = printer->out->length;
  printer->progress = (Progress){0};
  if (op_has(op, OP_SCRIPT) && op_attr(op, "text")) {
    print_text(printer, op_attr(op, "text")->text);
  } else if (!print_custom_op(printer, op)) {
    printer->out->length = start;
    printer->progress = (Progress){0};
    print_generic_op(printer, op);
  }
  printer->progress = enclosing;
}

static void print_block_ops(Printer *printer, const Block *block) {
  printer->indent++;
  FOR_EACH_OP (op, block) {
    print_newline(printer);
    print_op(printer, op);
  }
  printer->indent--;
}

void print_region(Printer *printer, const Block *entry, bool with_args) {
  number_blocks(printer, entry);
  print_text(printer, "{");
  for (const Block *block = entry; block; block = block->next) {
    if (block != entry || (with_args && (block->args.count || !block->first))) {
      print_newline(printer);
      print_successor(printer, block);
      for (int i = 0; i < block->args.count; i++) {
        print_text(printer, i ? ", " : "(");
        print_region_arg(printer, block->args.at[i]);
      }
      print_text(printer, block->args.count ? "):" : ":");
    }
    print_block_ops(printer, block);
  }
  print_newline(printer);
  print_text(printer, "}");
}

void print_module(Buffer *out, const Module *module, Form form) {
  Printer printer = {out, module, form, .names = NEW_ARRAY(out->arena, int, module->value_count),
                     .block_numbers = {out->arena}};
  FOR_EACH_OP (op, &module->body)
    printer.has_outer_values |= op->results.count > 0;
  // A module that came first would be taken for the outermost one.
  if (module->attrs.count || op_has(module->body.first, OP_SYMBOL_TABLE)) {
    print_text(&printer, "module");
    AttrDict others = {0};
    for (const NamedAttr *attr = module->attrs.at; attr < module->attrs.at + module->attrs.count;
         attr++) {
      // Since LLVM 24 the name cannot stand among the attributes.
      if (text_equal(attr->name, "sym_name") && attr->value->kind == ATTR_STRING) {
        print_text(&printer, " @");
        spell_name(out, attr->value->text);
      } else {
        dict_set(out->arena, &others, attr->name, attr->value);
      }
    }
    print_attr_dict(&printer, &(Op){.attrs = others}, " attributes ");
    print_text(&printer, " {");
    print_block_ops(&printer, &module->body);
    print_text(&printer, "\n}\n");
    return;
  }
  FOR_EACH_OP (op, &module->body) {
    print_op(&printer, op);
    print_newline(&printer);
  }
}

const char *module_text(const Module *module, Form form) {
  Buffer out = {.arena = module->arena};
  print_module(&out, module, form);
  return buffer_text(&out);
}
