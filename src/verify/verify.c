#include "verify/verify.h"

#include "ir/edit.h"
#include "verify/attr_spec.h"

static bool check_arity(Check *check, const char *what, int arity, int count) {
  int least = arity < 0 ? -1 - arity : arity;
  REQUIRE(arity < 0 ? count >= least : count == least, DIAG_OPERAND_COUNT, NULL,
          "expected %s%d %s, got %d", arity < 0 ? "at least " : "", least, what, count);
  return true;
}

static bool check_kinds(Check *check, Values values, unsigned kinds) {
  for (int i = 0; kinds && i < values.count; i++)
    TRY(!values.at[i]->type || check_kind(check, values.at[i], kinds, NULL));
  return true;
}

static bool check_region_structure(Check *check, const Op *op) {
  for (int i = 0; i < op->region_count && !op_has(op, OP_MANY_BLOCKS); i++)
    REQUIRE(op->regions[i] && !op->regions[i]->next, DIAG_STRUCTURE, NULL,
            "region %d: expected exactly one block", i);
  // The region of a terminator has none of its own, unless the row names one.
  if (op_has(op, OP_TERMINATOR | OP_SYMBOL_TABLE) && !op->row->terminator)
    return true;
  FOR_EACH_BLOCK (block, op) {
    const Op *last = block->last;
    REQUIRE(last && (!last->row || op_has(last, OP_TERMINATOR)), DIAG_STRUCTURE, NULL,
            "expected a terminator at the end of the block, got %s", last ? last->name : "nothing");
    REQUIRE(!op->row->terminator || op_is(last, op->row->terminator) ||
                (op_has(op, OP_MANY_BLOCKS) && (!last->row || last->row->evaluate)),
            // A function takes any terminator, and each says itself what it may end.
            op_has(op, OP_FUNCTION) ? DIAG_UNSUPPORTED : DIAG_STRUCTURE, NULL,
            "expected %s at the end of the region, got %s", op->row->terminator, last->name);
  }
  return true;
}

bool check_op(Check *check) {
  const Op *op = check->op;
  const OpRow *row = op->row;
  REQUIRE(row, DIAG_UNSUPPORTED, NULL, "hlofuzz does not know this op");
  // First, since on buffers an op may have no results.
  REQUIRE(op_has(op, OP_ANY_TYPES) || !op_has_opaque_type(op), DIAG_UNSUPPORTED, NULL,
          "hlofuzz does not know one of the types in %s -> %s",
          types_text(check->arena, values_types(check->arena, op->operands)),
          op->results.count && result_type(op, 0) ? TYPE_TEXT(result_type(op, 0)) : "...");
  TRY(check_arity(check, "operands", row->operands, op->operands.count));
  TRY(check_arity(check, "results", row->results, op->results.count));
  TRY(check_arity(check, "regions", row->regions, op->region_count));
  REQUIRE(!op->successor_count || op_has(op, OP_HAS_SUCCESSORS), DIAG_STRUCTURE, NULL,
          "expected no successors, got %d", op->successor_count);
  TRY(check_region_structure(check, op));
  TRY(check_attr_specs(check, op));
  TRY(check_kinds(check, op->operands, row->kinds) && check_kinds(check, op->results, row->kinds));
  if (!row->shape)
    return true;
  if (op_has(op, OP_ANY_TYPES) || !op_has_foreign_elems(op))
    return row->shape(check, op);
  REQUIRE(row->language && row->language->shape_interned, DIAG_UNSUPPORTED, NULL,
          "hlofuzz does not know it on such elements");
  return row->language->shape_interned(check, op);
}

bool verify_op(const Module *module, const Op *op, Diag *diag) {
  return check_op(&(Check){.module = module, .arena = module->arena, .op = op, .diag = diag});
}

typedef struct {
  const Module *module;
  // By value id: 0 out of scope, or the number of isolated ops around it plus 1.
  int *level;
  Diag *invalid, unsupported;
} Walk;

static void set_level(Walk *walk, Values values, int level) {
  for (int i = 0; i < values.count; i++)
    walk->level[values.at[i]->id] = level;
}

static bool check_placement(Check *check, const Walk *walk, int level) {
  const Op *op = check->op;
  for (int i = 0; i < op->operands.count; i++)
    REQUIRE(walk->level[op->operands.at[i]->id] == level, DIAG_STRUCTURE, NULL,
            "%s is not in scope here", check_value_text(check, op->operands.at[i]));
  REQUIRE(!op->next || !(op_has(op, OP_TERMINATOR) || op->successor_count), DIAG_STRUCTURE, NULL,
          "expected to be the last op of its block");
  return true;
}

static bool verify_blocks(Walk *walk, const Block *entry, int level);

static bool verify_tree(Walk *walk, const Op *op, int level) {
  Diag diag;
  diag.kind = DIAG_NONE; // not an initializer, which would clear the message for every op
  Check check = {.module = walk->module, .arena = walk->module->arena, .op = op, .diag = &diag};
  if (!check_placement(&check, walk, level) || !check_op(&check)) {
    if (diag.kind != DIAG_UNSUPPORTED) {
      *walk->invalid = diag;
      return false;
    }
    if (walk->unsupported.kind == DIAG_NONE)
      walk->unsupported = diag;
  }
  for (int i = 0; i < op->region_count; i++)
    TRY(verify_blocks(walk, op->regions[i], level + op_has(op, OP_ISOLATED)));
  return true;
}

// A value is in scope from its definition to the end of its region, in the order of the text.
static bool verify_blocks(Walk *walk, const Block *entry, int level) {
  for (const Block *block = entry; block; block = block->next) {
    set_level(walk, block->args, level);
    FOR_EACH_OP (op, block) {
      TRY(verify_tree(walk, op, level));
      set_level(walk, op->results, level);
    }
  }
  for (const Block *block = entry; block; block = block->next) {
    set_level(walk, block->args, 0);
    FOR_EACH_OP (op, block)
      set_level(walk, op->results, 0);
  }
  return true;
}

bool verify_module(const Module *module, Diag *diag) {
  Walk walk = {module, NEW_ARRAY(module->arena, int, module->value_count), diag};
  TRY(verify_blocks(&walk, &module->body, 1));
  ((Module *)module)->is_partly_known = walk.unsupported.kind != DIAG_NONE;
  if (!module->is_partly_known)
    return true;
  *diag = walk.unsupported;
  return false;
}

bool verifies_like(const Module *edited, const Module *original) {
  Diag diag = {0};
  return verify_module(edited, &diag) ||
         (diag.kind == DIAG_UNSUPPORTED && !verify_module(original, &(Diag){0}));
}

Check first_broken_op(const Module *module, Diag *diag) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Check check = {module, module->arena, ops.at[i], .diag = diag};
    diag->kind = DIAG_NONE;
    if (!check_op(&check) && diag->kind != DIAG_UNSUPPORTED)
      return check;
  }
  return (Check){0};
}
