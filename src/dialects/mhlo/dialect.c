// MHLO has no rows. A compiler's output is read as the StableHLO that it mirrors.
#include "dialects/mhlo/mhlo.h"

#include "dialects/common/older_attrs.h"
#include "ir/edit.h"
#include "support/buffer.h"
#include "text/reader.h"
#include <string.h>

bool has_mhlo_ops(const char *text) { return strstr(text, "\"mhlo.") != NULL; }

// In the names of ops, attributes and types, but not in other strings.
static bool names_the_dialect(const char *text, const char *at) {
  if (at == text || (at[4] != '.' && at[4] != '<'))
    return false;
  const char *quote = strchr(at, '"');
  return at[-1] == '#' || at[-1] == '!' || (at[-1] == '"' && quote && quote[1] == '(');
}

static const char *with_dialect_renamed(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  const char *rest = text;
  for (const char *at = strstr(text, "mhlo"); at; at = strstr(at + 1, "mhlo")) {
    if (!names_the_dialect(text, at))
      continue;
    buffer_append(&out, rest, (size_t)(at - rest));
    buffer_puts(&out, "stablehlo");
    rest = at + strlen("mhlo");
  }
  buffer_puts(&out, rest);
  return buffer_text(&out);
}

// MHLO keeps lists of integers and of flags in dense attributes, and brackets some enums otherwise.
static const Attr *stablehlo_attr(Arena *arena, const AttrSpec *spec, const Attr *attr) {
  if (spec->kind == SPEC_ENUM && attr->kind == ATTR_ENUM)
    return spec_attr(arena, spec, attr->text);
  if (attr->kind != ATTR_DENSE || type_rank(attr->type) != 1 ||
      attr->type->shape.at[0] > DIMS_CAPACITY)
    return attr;
  Elem elem = attr->type->elem;
  bool is_list = spec->kind == SPEC_ANY ? elem_is_bool(elem) : wants_array(spec);
  return is_list && elem_is_integer(elem) ? as_array(arena, elem, attr) : attr;
}

static Module *read_as_stablehlo(Arena *arena, const OpTable *table, const char *text, Diag *diag) {
  Module *module = read_module(arena, table, with_dialect_renamed(arena, text), 1, diag);
  Ops ops = module ? module_ops(module) : (Ops){0};
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    for (const AttrSpec *spec = op->row ? op->row->attrs : NULL; spec && spec->name; spec++)
      if (op_attr(op, spec->name))
        op_set_attr(module, op, spec->name, stablehlo_attr(arena, spec, op_attr(op, spec->name)));
  }
  return module;
}

const Dialect mhlo_dialect = {"mhlo", .is_in_output = has_mhlo_ops,
                              .read_output = read_as_stablehlo};
