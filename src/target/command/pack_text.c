#include "target/command/pack_text.h"
#include "dialects/table.h"

#include <stdlib.h>

#define SPLIT_LINE "// -----"

static const char *next_line(const char *line) {
  const char *end = strchrnul(line, '\n');
  return end + (*end != '\0');
}

static const char *find_in_line(const char *line, const char *text) {
  return memmem(line, (size_t)(next_line(line) - line), text, strlen(text));
}

static bool is_module(const char *line) {
  return text_starts_with(line, "module ") || text_starts_with(line, "\"builtin.module\"");
}

bool pack_can_hold(const char *program) {
  // Two modules of one name would clash, and a resource's data stands at the end of the file.
  bool is_named =
      is_module(program) && (text_starts_with(program, "module @") ||
                             strstr(program, "}) {sym_name") || find_in_line(program, "sym_name"));
  return !is_named && !strchr("#!/\n", *program) && !strstr(program, "\n#") &&
         !strstr(program, SPLIT_LINE) && !strstr(program, "dense_resource<") &&
         !strstr(program, PACK_MARK);
}

static bool starts_chunk(Members members, int index) {
  return index == 0 || members.at[index - 1].chunk != members.at[index].chunk;
}

static bool ends_chunk(Members members, int index) {
  return index + 1 == members.count || starts_chunk(members, index + 1);
}

static void write_lines(Buffer *text, int *line, const char *lines) {
  for (const char *at = lines; *at; at = next_line(at))
    (*line)++;
  buffer_puts(text, lines);
  if (!text_ends_with(lines, "\n"))
    buffer_putc(text, '\n');
}

// Mark 2N stands before member N, and mark 2N + 1 after it.
static void write_mark(Buffer *text, int *line, int number) {
  buffer_puts(text, op_table_with(op_table(), OP_FUNCTION)->name);
  buffer_puts(text, " private @" PACK_MARK);
  buffer_int(text, number);
  write_lines(text, line, "()\n");
}

// The number of the mark that the line declares, in either form, or -1.
static int read_mark(Members members, const char *line) {
  const char *name = find_in_line(line, PACK_MARK);
  long number = name ? strtol(name + strlen(PACK_MARK), NULL, 10) : -1;
  return number >= 0 && number < 2L * members.count ? (int)number : -1;
}

const char *pack_write(Arena *arena, Members members, bool mark_each) {
  Buffer text = {.arena = arena};
  int line = 1;
  for (int i = 0; i < members.count; i++) {
    Member *member = &members.at[i];
    if (i && starts_chunk(members, i))
      write_lines(&text, &line, SPLIT_LINE);
    if (mark_each || starts_chunk(members, i))
      write_mark(&text, &line, 2 * i);
    member->first_line = line;
    bool needs_module = !is_module(member->program);
    if (needs_module)
      write_lines(&text, &line, "module {");
    write_lines(&text, &line, member->program);
    if (needs_module)
      write_lines(&text, &line, "}");
    member->last_line = line - 1;
    if (ends_chunk(members, i))
      write_mark(&text, &line, 2 * i + 1);
  }
  return buffer_text(&text);
}

// Copies the module that starts at `*line` without its indentation, and moves past it. NULL when a
// crash has cut it short.
static const char *take_module(Arena *arena, const char **line) {
  const char *last = strstr(*line, "\n  }"), *end = last ? strchr(last + 1, '\n') : NULL;
  if (!end) {
    *line += strlen(*line);
    return NULL;
  }
  char *module = arena_alloc(arena, (size_t)(end - *line) + 2), *to = module;
  for (; *line <= end; *line = next_line(*line)) {
    const char *from = *line + (text_starts_with(*line, "  ") ? 2 : 0);
    to = mempcpy(to, from, (size_t)(next_line(from) - from));
  }
  return module;
}

void pack_read_output(Arena *arena, Members members, const char *output) {
  int next = members.count;
  for (const char *line = output; *line;) {
    if (text_starts_with(line, "  ") && is_module(line + 2)) {
      const char *module = take_module(arena, &line);
      if (next < members.count) {
        members.at[next].output = module;
        next = ends_chunk(members, next) ? members.count : next + 1;
      }
      continue;
    }
    // A crash may cut a mark's number short, but then no module follows.
    int mark = read_mark(members, line);
    if (mark >= 0)
      next = mark % 2 ? members.count : mark / 2;
    line = next_line(line);
  }
}

// From `<stdin>:12:3: error:`, or in an older MLIR `within split at <stdin>:9 offset :4:3: error:`.
static int line_of_error(const char *line) {
  static const char file[] = "<stdin>:", offset[] = " offset :";
  const char *error = find_in_line(line, ": error: "), *at = find_in_line(line, file);
  if (!error || !at || at > error)
    return 0;
  char *end;
  long number = strtol(at + strlen(file), &end, 10);
  if (text_starts_with(end, offset))
    number += strtol(end + strlen(offset), NULL, 10) - 1;
  return (int)number;
}

static Member *member_at_line(Members members, int line) {
  for (int i = 0; line && i < members.count; i++)
    if (members.at[i].first_line <= line && line <= members.at[i].last_line)
      return &members.at[i];
  return NULL;
}

// A mark comes under a heading, and with an empty line after it. In generic form it has two lines.
static int mark_under(Members members, const char *heading) {
  if (!find_in_line(heading, " IR Dump Before "))
    return -1;
  int mark = read_mark(members, next_line(heading));
  return mark >= 0 ? mark : read_mark(members, next_line(next_line(heading)));
}

// The start of the last line of the module under the heading. NULL for none, or for half of one.
static const char *end_of_module_under(const char *heading) {
  const char *end = find_in_line(heading, " IR Dump Before ") && is_module(next_line(heading))
                        ? strstr(next_line(heading), "\n}")
                        : NULL;
  return end && strchr(end + 1, '\n') ? end + 1 : NULL;
}

PackPlace pack_read_log(Arena *arena, Members members, const char *log, bool has_outputs) {
  PackPlace place = {-1, -1, log};
  Member *subject = NULL;
  for (const char *line = log; *line; line = next_line(line)) {
    const char *end = has_outputs && subject ? end_of_module_under(line) : NULL;
    if (end) {
      subject->output =
          arena_strndup(arena, next_line(line), (size_t)(next_line(end) - next_line(line)));
      // An empty line follows it.
      line = *next_line(end) == '\n' ? next_line(end) : end;
      continue;
    }
    int mark = mark_under(members, line);
    if (mark >= 0) {
      if (subject)
        subject->was_left = true;
      while (*line && *line != '\n')
        line = next_line(line);
      Member *marked = &members.at[mark / 2];
      marked->log_start = marked->was_reached ? marked->log_start : (size_t)(line - log);
      marked->was_reached = true;
      subject = mark % 2 ? NULL : marked;
      place = (PackPlace){marked->chunk, subject ? mark / 2 : -1, next_line(line)};
      continue;
    }
    Member *located = member_at_line(members, line_of_error(line));
    if (located && located->chunk > place.chunk) {
      subject = located;
      subject->was_rejected = true;
      place.member = -1;
    }
    if (subject) {
      subject->log.arena = arena;
      buffer_append(&subject->log, line, (size_t)(next_line(line) - line));
    }
  }
  return place;
}
