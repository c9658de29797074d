#include "dialects/transform/script.h"

#include <stdarg.h>

const char *script_apply(Script *script, int results, const char *name, const char *target,
                         const char *format, ...) {
  Arena *arena = script->gen->arena;
  va_list args;
  va_start(args, format);
  const char *handle = arena_printf(arena, "%%%d", script->handles++),
             *rest = arena_vprintf(arena, format, args);
  va_end(args);
  buffer_printf(&script->text, "    %s%s = transform.%s %s%s%s : (" HANDLE ") -> (", handle,
                results > 1 ? arena_printf(arena, ":%d", results) : "", name, target,
                *rest ? " " : "", rest);
  for (int i = 0; i < results; i++)
    buffer_puts(&script->text, i ? ", " HANDLE : HANDLE);
  buffer_puts(&script->text, ")\n");
  return handle;
}

void script_modify(Script *script, const char *name, const char *target, const char *format, ...) {
  va_list args;
  va_start(args, format);
  const char *rest = arena_vprintf(script->gen->arena, format, args);
  va_end(args);
  buffer_printf(&script->text, "    transform.%s %s%s%s : " HANDLE "\n", name, target,
                *rest ? " " : "", rest);
}

const char *script_part(const Script *script, const char *handle, int part) {
  return arena_printf(script->gen->arena, "%s#%d", handle, part);
}

void script_apply_typed(Script *script, const char *op_name, const char *target, const char *name,
                        const char *results) {
  int typed = script->handles++;
  buffer_printf(&script->text,
                "    %%%d = transform.cast %s : " HANDLE " to !transform.op<\"%s\">\n", typed,
                target, op_name);
  const char *attrs = name + strcspn(name, " ");
  buffer_printf(&script->text, "    transform.%.*s %%%d%s : (!transform.op<\"%s\">) -> (%s)\n",
                (int)(attrs - name), name, typed, attrs, op_name, results);
}

const char *script_match(Script *script, const char *op_name) {
  return script_apply(
      script, 1, arena_printf(script->gen->arena, "structured.match ops{[\"%s\"]} in", op_name),
      "%root", "%s", "");
}

const char *script_mark(Script *script, Op *op) {
  op_set_attr(script->gen->module, op, "scheduled", attr_unit(script->gen->arena));
  return script_apply(script, 1, "structured.match attributes {scheduled} in", "%root", "%s", "");
}

bool generate_script(Gen *gen, Op *op) {
  static const char flag[] = "transform.with_named_sequence";
  static bool (*const schedules[])(Script *) = {gen_structured_schedule, gen_loop_schedule,
                                                gen_pattern_schedule};
  static const int weights[] = {55, 12, 33};
  TRY(gen->palette->focus == op->row && !gen->place.depth && !gen->place.builder.block->first &&
      !dict_get(gen->module->attrs, flag));
  Script script = {gen, {.arena = gen->arena}};
  buffer_printf(&script.text, "%s @__transform_main(%%root: " HANDLE " {transform.readonly}) {\n",
                op->name);
  TRY(schedules[choose_weighted(gen->choices, weights, COUNT_OF(weights))](&script) && !gen->stuck);
  buffer_puts(&script.text, "    transform.yield\n  }");
  op_set_attr(gen->module, op, "text", attr_string(gen->arena, buffer_text(&script.text)));
  dict_set(gen->arena, &gen->module->attrs, flag, attr_unit(gen->arena));
  return true;
}
