#include "learn/learn.h"

#include "dialects/learned/harvest.h"
#include "oracle/finding.h"
#include "text/reader.h"

#include <ctype.h>
#include <err.h>
#include <inttypes.h>

enum { NAMED_CHUNKS = 5 };

typedef struct {
  Learned *learned;
  Target *target;
  Arena *arena;
  size_t most_bytes;
  ChunkCounts counts;
  int named;
} Lesson;

// A program on its way to be a test.
typedef struct {
  const char *text;
  int chunk;
} Piece;

typedef struct {
  Piece *at;
  int count;
} Pieces;

static Strings read_pieces(Lesson *lesson, Pieces pieces) {
  Strings texts = {0};
  for (int i = 0; i < pieces.count; i++)
    strings_push(lesson->arena, &texts, pieces.at[i].text);
  return target_read_all(lesson->target, lesson->arena, texts);
}

// A tool of another date than its tests refuses a whole chunk for one op. Each definition that
// starts in the first column is then tried alone, with the aliases.
static void add_definitions(Arena *arena, const char *text, int chunk, Pieces *pieces) {
  Buffer aliases = {.arena = arena}, definition = {.arena = arena};
  int before = pieces->count;
  Strings lines = text_split(arena, text, "\n");
  for (int i = 0; i < lines.count; i++) {
    const char *line = lines.at[i];
    bool is_inside = definition.length || isalpha((unsigned char)*line);
    buffer_printf(is_inside ? &definition : &aliases, "%s\n", line);
    if (is_inside && *line == '}') {
      PUSH(arena, pieces->at, pieces->count,
           (Piece){arena_printf(arena, "%s%s", buffer_text(&aliases), buffer_text(&definition)),
                   chunk});
      definition = (Buffer){.arena = arena};
    }
  }
  if (pieces->count == before + 1)
    pieces->count--;
}

static void name_chunk(Lesson *lesson, const TestChunk *test, const char *why) {
  if (lesson->named++ >= NAMED_CHUNKS)
    return;
  Arena *arena = lesson->arena;
  Diag diag = {0};
  Case own;
  // Ours has the exact place, where the fault is in a form that we read.
  if (!why && !case_load(arena, lesson->learned->table, test->chunk, &own, &diag) &&
      diag.kind != DIAG_UNSUPPORTED) {
    warnx("skipping the seed at %s:%d:%d: %s", test->path, diag.location.line, diag.location.column,
          diag.message);
    return;
  }
  warnx("skipping the seed at %s:%d: %s", test->path, test->chunk.first_line,
        why ? why
            : diagnostic_headline(
                  arena, target_run(lesson->target, arena, NULL, test->chunk.text).diagnostic));
}

// Returns why it gave no parts, or NULL.
static const char *add_parts(Lesson *lesson, const char *generic, int chunk, Pieces *parts) {
  Diag diag = {0};
  Module *module = read_module(lesson->arena, lesson->learned->table, generic, 1, &diag);
  if (!module)
    return arena_printf(lesson->arena, "hlofuzz cannot read its generic form: %s", diag.message);
  Strings texts = module->body.first ? split_test(module) : (Strings){0};
  int before = parts->count;
  for (int i = 0; i < texts.count; i++)
    if (strlen(texts.at[i]) <= lesson->most_bytes)
      PUSH(lesson->arena, parts->at, parts->count, (Piece){texts.at[i], chunk});
  return parts->count > before ? NULL
         : texts.count         ? arena_printf(lesson->arena,
                                              "it is larger than %zu bytes; `hlofuzz check` takes it whole",
                                              lesson->most_bytes)
                               : "it is empty";
}

static void read_tests(Lesson *lesson, TestChunks chunks) {
  Arena *arena = lesson->arena;
  Pieces whole = {0}, definitions = {0}, parts = {0};
  for (int i = 0; i < chunks.count; i++)
    PUSH(arena, whole.at, whole.count, (Piece){chunks.at[i].chunk.text, i});
  Strings generic = read_pieces(lesson, whole);
  const char **obstacles = NEW_ARRAY(arena, const char *, chunks.count);
  bool *is_used = NEW_ARRAY(arena, bool, chunks.count);
  for (int i = 0; i < chunks.count; i++) {
    if (generic.at[i])
      obstacles[i] = add_parts(lesson, generic.at[i], i, &parts);
    else if (!strstr(whole.at[i].text, "expected-error"))
      add_definitions(arena, whole.at[i].text, i, &definitions);
  }
  Strings saved = read_pieces(lesson, definitions);
  for (int i = 0; i < definitions.count; i++)
    if (saved.at[i])
      add_parts(lesson, saved.at[i], definitions.at[i].chunk, &parts);

  Strings checked = read_pieces(lesson, parts);
  for (int i = 0; i < parts.count; i++) {
    int chunk = parts.at[i].chunk;
    is_used[chunk] |= checked.at[i] && learned_add_test(lesson->learned, parts.at[i].text,
                                                        chunks.at[chunk].pipelines);
    obstacles[chunk] = checked.at[i] ? "it breaks a rule of an op that hlofuzz knows"
                                     : "the tool refuses it as hlofuzz prints it";
  }
  for (int i = 0; i < chunks.count; i++) {
    bool is_expected = !generic.at[i] && strstr(whole.at[i].text, "expected-error");
    lesson->counts.accepted += generic.at[i] != NULL;
    lesson->counts.used += generic.at[i] && is_used[i];
    lesson->counts.expected_errors += is_expected;
    lesson->counts.refused += !generic.at[i] && !is_expected;
    // A folder of tests has other files too.
    if (!is_used[i] && !is_expected &&
        (text_ends_with(chunks.at[i].path, ".mlir") || !lesson->learned->all.tests.count))
      name_chunk(lesson, &chunks.at[i], generic.at[i] ? obstacles[i] : NULL);
  }
}

ChunkCounts learn_tests(Learned *learned, Target *target, TestChunks chunks, const char *lowering,
                        size_t most_bytes) {
  Arena arena = {0};
  Lesson lesson = {learned, target, &arena, most_bytes};
  TestChunks fresh = {0};
  Strings known = learned->chunks;
  for (const TestChunk *test = chunks.at; test < chunks.at + chunks.count; test++) {
    const char *all = arena_printf(&arena, "%s\n%s", strings_join(&arena, test->pipelines, "\n"),
                                   test->chunk.text);
    const char *hash = arena_printf(learned->arena, "%016" PRIx64, hash_bytes(all, strlen(all)));
    if (strings_contain(known, hash)) {
      lesson.counts.learned_before++;
      continue;
    }
    strings_push(learned->arena, &learned->chunks, hash);
    PUSH(&arena, fresh.at, fresh.count, *test);
  }
  int tests = learned->all.tests.count, templates = learned->templates.count;
  read_tests(&lesson, fresh);
  arena_free(&arena);
  harvest_templates(learned, target, tests);
  if (learned->templates.count > templates ||
      (lowering &&
       !(learned->lowerings.count == 1 && strings_contain(learned->lowerings, lowering))))
    find_lowerings(learned, target, lowering);
  generalize_templates(learned, target, templates);
  group_tests(learned);
  return lesson.counts;
}
