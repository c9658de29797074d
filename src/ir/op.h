// Values, ops, blocks, regions and the module that owns them.
#ifndef HLOFUZZ_IR_OP_H
#define HLOFUZZ_IR_OP_H

#include "ir/attr.h"
#include "ir/table.h"
#include "support/diag.h"
#include "support/map.h"

typedef struct Block Block;

struct Value {
  const Type *type;   // NULL for a new result until the shape rule infers it
  Op *op;             // NULL for a block argument
  int id;             // below the module's value_count
  const char *name;   // as the input spelled it, for messages, or NULL
  Value *replacement; // see value_replace
};

typedef struct {
  Value **at;
  int count;
} Values;

// A list on the stack. Do not push to it.
#define VALUES(...)                                                                                \
  ((Values){(Value *[]){__VA_ARGS__}, (int)(sizeof((Value *[]){__VA_ARGS__}) / sizeof(Value *))})

struct Block {
  Values args;
  Op *first, *last;
  Op *parent;  // NULL for the module's body
  Block *next; // in the same region
};

struct Op {
  const OpRow *row; // NULL for an op that hlofuzz does not know
  const char *name;
  Values operands, results;
  AttrDict attrs;
  Block **regions; // the entry block of each, or NULL for an empty one
  int region_count;
  Block **successors;
  int successor_count;
  Block *block;
  Op *previous, *next;
  Location location;
};

struct Module {
  Arena *arena;
  const OpTable *table;
  Block body;
  AttrDict attrs;
  int value_count;
  bool is_partly_known; // the verifier met something that it could not check
  Map *functions;       // by name: hints for function_find, which may be out of date
};

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument names the variable to declare
// The body may erase `op`, and does not visit ops that it inserts beside it.
#define FOR_EACH_OP(op, block)                                                                     \
  for (Op *op = (block)->first, *op##_next = op ? op->next : NULL; op;                             \
       op = op##_next, op##_next = op ? op->next : NULL)
// Every block of every region of the op. `break` leaves one region only.
#define FOR_EACH_BLOCK(block, op)                                                                  \
  for (int block##_region = 0; block##_region < (op)->region_count; block##_region++)              \
    for (Block *block = (op)->regions[block##_region]; block; block = block->next)
// NOLINTEND(bugprone-macro-parentheses)

Module *module_new(Arena *arena, const OpTable *table);

// The op belongs to no block until it is inserted.
Op *op_new(Module *module, const OpRow *row);
Op *op_new_named(Module *module, const char *name);
// The op that the table has for this one trait.
Op *op_new_for(Module *module, OpTrait trait);
void op_add_operand(Module *module, Op *op, Value *value);
void op_add_operands(Module *module, Op *op, Values values);
Value *op_add_result(Module *module, Op *op, const Type *type);
// A NULL value removes the attribute.
void op_set_attr(Module *module, Op *op, const char *name, const Attr *value);
void op_set_int(Module *module, Op *op, const char *name, int64_t value);
void op_set_dims(Module *module, Op *op, const char *name, Dims dims);
// Adds a region and returns its entry block.
Block *op_add_region(Module *module, Op *op);
Value *block_add_arg(Module *module, Block *block, const Type *type);

// Inserts before `before`, or at the end if that is NULL.
void op_insert(Block *block, Op *before, Op *op);
void op_erase(Op *op);

static inline const Attr *op_attr(const Op *op, const char *name) {
  return dict_get(op->attrs, name);
}
static inline int64_t op_int(const Op *op, const char *name) { return attr_int(op_attr(op, name)); }
static inline Dims op_dims(const Op *op, const char *name) { return attr_dims(op_attr(op, name)); }
static inline const Type *operand_type(const Op *op, int i) { return op->operands.at[i]->type; }
static inline const Type *result_type(const Op *op, int i) { return op->results.at[i]->type; }
// False for NULL.
static inline bool op_has(const Op *op, unsigned traits) {
  return op && op->row && op->row->traits & traits;
}
bool op_is(const Op *op, const char *name);
// The op whose region holds this one, or NULL.
static inline Op *op_parent(const Op *op) { return op->block ? op->block->parent : NULL; }
bool op_has_opaque_type(const Op *op);
// Whether an operand or result has elements with parameters that another dialect defines.
bool op_has_foreign_elems(const Op *op);
// Whether an operand or result is a memref.
bool op_has_buffers(const Op *op);
// Whether an operand or result is, or holds, a tensor with a `?` dimension.
bool op_has_dynamic_type(const Op *op);

void values_push(Arena *arena, Values *values, Value *value);
Values values_slice(Values values, int start, int end);
Types values_types(Arena *arena, Values values);
// Of an op with OP_CONSTANT: the first of its row's attributes that it has, or else the first.
const char *constant_attr_name(const Op *op);
// That attribute of the constant that defines it, or NULL.
const Attr *value_constant(const Value *value);

#endif
