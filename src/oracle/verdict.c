#include "oracle/verdict.h"

#include "dialects/table.h"
#include "ir/function.h"
#include "oracle/oracle.h"
#include "text/printer.h"
#include "text/reader.h"

// Both as the target prints them, so that defaults and spellings agree. Either may be NULL.
typedef struct {
  const Module *before, *after;
} Prints;

static const char *op_text(const Module *module, const Op *op) {
  Module *alone = module_new(module->arena, module->table);
  Cloner cloner = cloner_new(module, alone);
  op_insert(&alone->body, NULL, clone_op(&cloner, op));
  return module_text(alone, FORM_GENERIC);
}

// With every symbol that it names, at any depth. `seen` holds those that are being compared.
static bool is_unchanged(Prints prints, const Op *symbol, Map *seen) {
  if (map_get(seen, (uintptr_t)symbol))
    return true;
  map_set(seen, (uintptr_t)symbol, symbol);
  const Op *after = symbol_counterpart(prints.after, symbol);
  if (!after || !text_equal(op_text(prints.before, symbol), op_text(prints.after, after)))
    return false;
  FOR_EACH_BLOCK (block, symbol) {
    Ops ops = block_ops(seen->arena, block);
    for (int i = 0; i < ops.count; i++) {
      for (int j = 0; j < ops.at[i]->attrs.count; j++) {
        const Attr *attr = ops.at[i]->attrs.at[j].value;
        const Op *named = attr->kind == ATTR_SYMBOL
                              ? symbol_seen_from(prints.before, ops.at[i], attr->text)
                              : NULL;
        if (named && !is_unchanged(prints, named, seen))
          return false;
      }
    }
  }
  return true;
}

static bool came_back(Prints prints, const Op *symbol) {
  const Op *printed =
      prints.before && prints.after ? symbol_counterpart(prints.before, symbol) : NULL;
  return printed && is_unchanged(prints, printed, &(Map){prints.before->arena});
}

static int lanes_compared(const Judged *judged) {
  int count = 0;
  for (int i = 0; i < judged->lanes.count; i++)
    count += judged->lanes.was_compared[i];
  return count;
}

static const char *function_gap(Prints prints, const Judged *judged) {
  const Type *type = function_type(judged->function);
  bool returns_opaque = false;
  for (int i = 0; i < type->results.count; i++)
    returns_opaque |= type_has_opaque(type->results.at[i]);
  if ((judged->was_compared && (lanes_compared(judged) || !judged->lanes.count) &&
       !returns_opaque) ||
      came_back(prints, judged->function))
    return NULL;
  // A pass may erase or reshape what nothing can call.
  const Op *after = prints.after ? symbol_counterpart(prints.after, judged->function) : NULL;
  if (judged->is_dead && prints.after &&
      !(op_has(after, OP_FUNCTION) && type_equal(function_type(after), type)))
    return NULL;
  if (!judged->was_compared)
    return judged->obstacle ? judged->obstacle : "it was not run";
  return returns_opaque ? "hlofuzz does not know the type of a result"
                        : "the specification leaves every lane of its results open";
}

// Such as a function of a dialect that we do not know.
static const Op *changed_stranger(Prints prints, const Module *subject) {
  Ops ops = module_ops(subject);
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    bool is_outermost = !op_parent(op) || op_has(op_parent(op), OP_SYMBOL_TABLE);
    if (is_outermost && !op_has(op, OP_FUNCTION | OP_SYMBOL_TABLE) &&
        (op->region_count || op->results.count) && !(*function_name(op) && came_back(prints, op)))
      return op;
  }
  return NULL;
}

Extent judged_extent(const Judge *judge, const Case *subject) {
  const Step *last = judge->last, *first = last;
  if (subject->breaks || !last || last->unjudged->kind)
    return (Extent){judge->remark};
  if (!subject->module->body.first)
    return (Extent){"there is no program"};
  if (last->lowered && last->lowered->was_tried)
    return (Extent){last->lowered->obstacle, last->lowered->lanes,
                    .inputs_are_guessed = last->lowered->inputs_are_guessed};
  while (first->earlier)
    first = first->earlier;
  Arena *arena = last->arena;
  RunResult printed = target_run(last->target, arena, NULL, first->input);
  Extent extent = {.is_unchanged = !(last->traits & PASS_EXECUTES) &&
                                   text_equal(printed.output, last->run.output)};
  Prints prints = {0};
  if (!extent.is_unchanged && !(last->traits & PASS_EXECUTES))
    prints = (Prints){read_module(arena, op_table(), printed.output, 1, &(Diag){0}), last->output};
  const Trials *trials = last->trials;
  bool any_compared = false;
  for (const Judged *each = trials->functions; each < trials->functions + trials->function_count;
       each++) {
    extent.lanes_compared += lanes_compared(each);
    extent.lanes_open += each->lanes.count - lanes_compared(each);
    any_compared |= each->was_compared || came_back(prints, each->function);
    const char *gap = extent.is_unchanged || extent.gap ? NULL : function_gap(prints, each);
    if (gap)
      extent.gap = arena_printf(arena, "the values of @%s were not compared: %s",
                                function_name(each->function), gap);
  }
  if (extent.is_unchanged || extent.gap)
    return extent;
  const Op *stranger = changed_stranger(prints, subject->module);
  if (stranger)
    extent.gap = arena_printf(arena, "the values of a %s outside any function were not compared",
                              stranger->name);
  else if (!any_compared)
    extent.gap = "no function is left whose values could be compared";
  return extent;
}
