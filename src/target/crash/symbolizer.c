#include "target/crash/symbolizer.h"

#include "support/buffer.h"
#include "support/hash.h"
#include "support/process.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_TEMPLATE_ARGUMENTS_LENGTH = 48 };

static void stop(Symbolizer *symbolizer) {
  if (symbolizer->answers)
    fclose(symbolizer->answers);
  if (symbolizer->answers && symbolizer->owner == getpid())
    process_stop(symbolizer->pid, 0);
  symbolizer->answers = NULL;
}

static void start(Symbolizer *symbolizer, Arena *arena) {
  stop(symbolizer);
  symbolizer->owner = getpid();
  const char *program = program_find(arena, "llvm-symbolizer-" HLOFUZZ_CLANG_MAJOR);
  const char *argv[] = {program ? program : "llvm-symbolizer"};
  const char *environment[] = {"DEBUGINFOD_URLS", "LLVM_SYMBOLIZER_OPTS"};
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    fatal_system("cannot make a socket");
  symbolizer->pid =
      process_spawn(&(ProcessSpec){.argv = {argv, COUNT_OF(argv)},
                                   .environment = {environment, COUNT_OF(environment)},
                                   .descriptors = {ends[1], ends[1]}});
  close(ends[1]);
  symbolizer->socket = ends[0];
  if (symbolizer->pid < 0)
    close(ends[0]);
  else
    symbolizer->answers = fdopen(ends[0], "r");
}

// Not getline, which loses its place when a signal interrupts it.
static const char *read_line(FILE *stream, Arena *arena) {
  Buffer line = {.arena = arena};
  for (int c; (c = getc(stream)) != '\n';) {
    if (c != EOF)
      buffer_putc(&line, (char)c);
    else if (ferror(stream) && errno == EINTR)
      clearerr(stream);
    else
      break;
  }
  return buffer_text(&line);
}

// The last character of the bracket that opens at `at`.
static const char *bracket_end(const char *at) {
  char open = *at, close = open == '(' ? ')' : '>';
  for (int depth = 0; at[1]; at++) {
    depth += (*at == open) - (*at == close);
    if (depth == 0)
      break;
  }
  return at;
}

// Drops the return type, the parameters and long template arguments from a C++ name.
static const char *short_name(Arena *arena, const char *name, size_t longest_arguments) {
  static const char anonymous[] = "(anonymous namespace)::";
  Buffer kept = {.arena = arena};
  for (const char *at = name; *at; at++) {
    bool in_operator = text_ends_with(buffer_text(&kept), "operator");
    if (text_starts_with(at, anonymous)) {
      at += strlen(anonymous) - 1;
    } else if (in_operator && *at != '(') {
      size_t length = 1 + strspn(at + 1, "<>=");
      buffer_append(&kept, at, length);
      at += length - 1;
    } else if (*at == '(') {
      at = bracket_end(at);
      at += text_starts_with(at + 1, " const") ? strlen(" const") : 0;
      // The brackets of a return type are no parameters, and the name is still to come.
      if (at[1] == ' ' && !text_ends_with(buffer_text(&kept), "decltype"))
        break;
    } else if (*at == '<') {
      size_t length = (size_t)(bracket_end(at) - at) + 1;
      if (length <= longest_arguments)
        buffer_append(&kept, at, length);
      else
        buffer_puts(&kept, "<...>");
      at += length - 1;
    } else if (*at == ' ') {
      kept = (Buffer){.arena = arena};
    } else {
      buffer_putc(&kept, *at);
    }
  }
  return buffer_text(&kept);
}

// A question cannot hold these, so such a file goes by a descriptor of ours, which stays open.
static const char *quotable_path(Symbolizer *symbolizer, const char *path) {
  if (!strpbrk(path, "\"\r\n"))
    return path;
  Arena *arena = symbolizer->asked_as.arena = &symbolizer->arena;
  if (!map_get_text(&symbolizer->asked_as, path, strlen(path)))
    map_set_text(
        &symbolizer->asked_as, arena_strdup(arena, path), strlen(path),
        arena_printf(arena, "/proc/%d/fd/%d", (int)getpid(), open(path, O_RDONLY | O_CLOEXEC)));
  return map_get_text(&symbolizer->asked_as, path, strlen(path));
}

static bool has_died(const Symbolizer *symbolizer) {
  return symbolizer->answers && (feof(symbolizer->answers) || ferror(symbolizer->answers));
}

// `/path/file:line:column`, where line 0 is none.
static const char *short_source(Arena *arena, const char *place) {
  const char *file = basename(place), *column = strrchr(file, ':');
  const char *kept = arena_strndup(arena, file, column ? (size_t)(column - file) : 0);
  return strchr(kept, ':') && !text_ends_with(kept, ":0") ? kept : NULL;
}

static Symbol ask(Symbolizer *symbolizer, Arena *scratch, const char *path, uint64_t offset) {
  if (symbolizer->owner != getpid() || has_died(symbolizer))
    start(symbolizer, scratch);
  Arena *arena = &symbolizer->arena;
  Symbol symbol = {.whole_name = ""};
  const char *question = arena_printf(scratch, "\"%s\" 0x%" PRIx64 "\n", path, offset);
  if (!symbolizer->answers)
    return symbol;
  // If this fails, so does the read.
  TEMP_FAILURE_RETRY(send(symbolizer->socket, question, strlen(question), MSG_NOSIGNAL));
  // The answer is pairs of lines, a function and its source line, up to an empty one.
  for (const char *name; *(name = read_line(symbolizer->answers, scratch));) {
    symbol.source =
        text_keep(arena, short_source(scratch, read_line(symbolizer->answers, scratch)));
    if (text_equal(name, "??"))
      continue;
    strings_push(arena, &symbol.functions,
                 arena_strdup(arena, short_name(scratch, name, MAX_TEMPLATE_ARGUMENTS_LENGTH)));
    symbol.whole_name = arena_strdup(arena, short_name(scratch, name, SIZE_MAX));
  }
  return symbol;
}

Symbol symbolizer_find(Symbolizer *symbolizer, const char *path, uint64_t offset) {
  uint64_t key = hash_mix(hash_bytes(path, strlen(path)), offset);
  symbolizer->symbols.arena = &symbolizer->arena;
  const Symbol *known = map_get(&symbolizer->symbols, key);
  if (known)
    return *known;
  Arena scratch = {0};
  const char *asked_as = quotable_path(symbolizer, path);
  Symbol symbol = ask(symbolizer, &scratch, asked_as, offset);
  // Without the names, a known crash would be filed again.
  if (has_died(symbolizer))
    symbol = ask(symbolizer, &scratch, asked_as, offset);
  arena_free(&scratch);
  map_set(&symbolizer->symbols, key, arena_copy(&symbolizer->arena, &symbol, sizeof symbol));
  return symbol;
}

static bool read_at(int file, uint64_t position, void *into, size_t size) {
  return pread(file, into, size, (off_t)position) == (ssize_t)size;
}

static bool find_unwind_table(int file, Elf64_Phdr *segment) {
  Elf64_Ehdr header;
  if (!read_at(file, 0, &header, sizeof header))
    return false;
  for (int i = 0; i < header.e_phnum; i++)
    if (read_at(file, header.e_phoff + i * sizeof *segment, segment, sizeof *segment) &&
        segment->p_type == PT_GNU_EH_FRAME)
      return true;
  return false;
}

// `.eh_frame_hdr`, as linkers write it: a count, then sorted pairs of offsets from its own start.
uint64_t function_start(const char *path, uint64_t offset) {
  enum { DATA_RELATIVE_INT32 = 0x3b };
  struct {
    uint8_t version, pointer_encoding, count_encoding, table_encoding;
    uint32_t frames, count;
  } table;
  Elf64_Phdr segment;
  uint64_t start = offset;
  int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return start;
  bool has_table = find_unwind_table(file, &segment) &&
                   read_at(file, segment.p_offset, &table, sizeof table) &&
                   table.table_encoding == DATA_RELATIVE_INT32;
  for (uint64_t low = 0, high = has_table ? table.count : 0; low < high;) {
    uint64_t middle = (low + high) / 2;
    int32_t pair[2];
    if (!read_at(file, segment.p_offset + sizeof table + middle * sizeof pair, pair, sizeof pair))
      break;
    uint64_t address = segment.p_vaddr + (uint64_t)(int64_t)pair[0];
    if (address > offset) {
      high = middle;
    } else {
      start = address;
      low = middle + 1;
    }
  }
  close(file);
  return start;
}

void symbolizer_close(Symbolizer *symbolizer) {
  stop(symbolizer);
  arena_free(&symbolizer->arena);
  *symbolizer = (Symbolizer){0};
}
