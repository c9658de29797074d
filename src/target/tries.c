#include "target/tries.h"

#include "cover/patterns.h"
#include "target/adapter.h"
#include "target/command/tool.h"
#include "target/unsafe_options.h"
#include "target/worker/wire.h"

bool target_list_tries(Target *target, Arena *arena, const Pass *pass, const char *program,
                       PatternTries *tries) {
  Compiler *compiler = target_compiler(target);
  *tries = (PatternTries){0};
  return compiler->adapter->list_tries && !(pass_traits(pass) & (PASS_EXECUTES | PASS_REIFIES)) &&
         !unsafe_option(compiler, arena, pass) &&
         compiler->adapter->list_tries(compiler, arena, pass, program, tries);
}

const char *try_name(Arena *arena, const PatternTry *each) {
  char name[MAX_PATTERN_NAME];
  pattern_name(name, each->label, each->root);
  return arena_strdup(arena, name);
}

bool worker_list_tries(Compiler *compiler, Arena *arena, const Pass *pass, const char *program,
                       PatternTries *tries) {
  const char *request = arena_printf(arena, WIRE_LIST_TRIES "%d\n%s",
                                     pass->limit ? pass->limit->tries : -1, pass->alone);
  RunResult run = worker_run(&compiler->worker, &compiler->symbolizer, arena, request, program);
  Strings lines = text_split(arena, run.status == RUN_OK ? run.output : run.diagnostic, "\n");
  for (int i = 0; i < lines.count; i++) {
    if (!text_starts_with(lines.at[i], WIRE_TRY))
      continue;
    const char *flags = lines.at[i] + strlen(WIRE_TRY), *root = strchr(flags, ' '),
               *label = root ? strchr(root + 1, ' ') : NULL;
    if (label)
      PUSH(arena, tries->at, tries->count,
           (PatternTry){label + 1, text_trim(arena, root, (size_t)(label - root)), flags[0] == '1',
                        run.status == RUN_OK, flags[1] == '1'});
  }
  return true;
}

// `NAME (%0 = dialect.op ...)`, where the name may have brackets and blanks of its own.
static PatternTry read_logged_try(Arena *arena, const char *text) {
  const char *end = text;
  for (int depth = 0; *end && (depth || !text_starts_with(end, " (")); end++)
    depth += (*end == '<' || *end == '(') - (*end == '>' || *end == ')');
  const char *op = end + strspn(end, " ("), *equals = *op == '%' ? strstr(op, " = ") : NULL;
  op = equals ? equals + strlen(" = ") : op;
  op += *op == '"';
  return (PatternTry){arena_strndup(arena, text, (size_t)(end - text)),
                      arena_strndup(arena, op, strcspn(op, " \"(<)"))};
}

bool command_list_tries(Compiler *compiler, Arena *arena, const Pass *pass, const char *program,
                        PatternTries *tries) {
  static const char opening[] = "Action `apply-pattern pattern: ";
  ToolTask task = tool_task(compiler, arena, pass->alone, FLAGS("--log-actions-to=-"), program);
  Strings lines = text_split(arena, tool_execute(compiler, arena, task).output, "\n");
  int drivers = 0;
  bool is_logged = false;
  for (const char **line = lines.at; line < lines.at + lines.count; line++) {
    if (!text_starts_with(*line, "[thread "))
      continue;
    is_logged = true;
    const char *rest = strstr(*line, opening);
    if (rest) {
      PUSH(arena, tries->at, tries->count, read_logged_try(arena, rest + strlen(opening)));
      tries->at[tries->count - 1].is_optional = drivers > 0;
    } else if (text_ends_with(*line, "completed `apply-pattern`")) {
      int open = tries->count - 1;
      while (open > 0 && tries->at[open].has_ended)
        open--;
      if (open >= 0)
        tries->at[open].has_ended = true;
    } else if (strstr(*line, WIRE_GREEDY_ACTION) || strstr(*line, WIRE_WALK_ACTION)) {
      drivers += strstr(*line, "] completed `") ? -1 : 1;
    }
  }
  return is_logged;
}
