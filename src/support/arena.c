#include "support/arena.h"

#include <sanitizer/asan_interface.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The gap stays poisoned, so that ASan sees an overflow from one allocation into the next.
enum { CHUNK_SIZE = 1 << 18, ALIGNMENT = 16, GAP = 16, FIRST_CAPACITY = 4, MAX_KEPT_CHUNKS = 128 };

typedef struct ArenaChunk {
  struct ArenaChunk *previous;
  size_t used, size;
  alignas(ALIGNMENT) char data[];
} ArenaChunk;

static void add_chunk(Arena *arena, size_t needed) {
  if (arena->spare && needed <= CHUNK_SIZE) {
    ArenaChunk *spare = arena->spare;
    arena->spare = spare->previous;
    spare->previous = arena->chunk;
    arena->chunk = spare;
    return;
  }
  size_t size = needed > CHUNK_SIZE ? needed : CHUNK_SIZE;
  ArenaChunk *chunk = malloc(sizeof *chunk + size);
  if (!chunk)
    fatal_system("cannot allocate %zu bytes", size);
  *chunk = (ArenaChunk){.previous = arena->chunk, .size = size};
  ASAN_POISON_MEMORY_REGION(chunk->data, size);
  arena->chunk = chunk;
}

void *arena_alloc(Arena *arena, size_t size) {
  size_t needed = (size + GAP + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (!arena->chunk || arena->chunk->size - arena->chunk->used < needed)
    add_chunk(arena, needed);
  char *memory = arena->chunk->data + arena->chunk->used;
  arena->chunk->used += needed;
  ASAN_UNPOISON_MEMORY_REGION(memory, size);
  return memset(memory, 0, size);
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
  void *copy = arena_alloc(arena, size);
  return size ? memcpy(copy, data, size) : copy;
}

char *arena_strndup(Arena *arena, const char *text, size_t length) {
  char *copy = arena_alloc(arena, length + 1);
  return length ? memcpy(copy, text, length) : copy;
}

char *arena_strdup(Arena *arena, const char *text) {
  return arena_strndup(arena, text, strlen(text));
}

char *arena_vprintf(Arena *arena, const char *format, va_list args) {
  char *text;
  int length = vasprintf(&text, format, args);
  if (length < 0)
    fatal_system("cannot format text");
  char *copy = arena_strndup(arena, text, (size_t)length);
  free(text);
  return copy;
}

char *arena_printf(Arena *arena, const char *format, ...) {
  va_list args;
  va_start(args, format);
  char *text = arena_vprintf(arena, format, args);
  va_end(args);
  return text;
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t item_size) {
  if (count == 0)
    return arena_alloc(arena, FIRST_CAPACITY * item_size);
  // The capacity is not stored: it is the next power of two.
  if (count < FIRST_CAPACITY || (count & (count - 1)) != 0)
    return items;
  return memcpy(arena_alloc(arena, 2 * count * item_size), items, count * item_size);
}

void arena_reset(Arena *arena) {
  for (int kept = 0; arena->chunk; kept++) {
    ArenaChunk *chunk = arena->chunk;
    arena->chunk = chunk->previous;
    if (chunk->size > CHUNK_SIZE || kept >= MAX_KEPT_CHUNKS) {
      free(chunk);
      continue;
    }
    ASAN_POISON_MEMORY_REGION(chunk->data, chunk->used);
    chunk->used = 0;
    chunk->previous = arena->spare;
    arena->spare = chunk;
  }
}

void arena_free(Arena *arena) {
  arena_reset(arena);
  while (arena->spare) {
    ArenaChunk *chunk = arena->spare;
    arena->spare = chunk->previous;
    free(chunk);
  }
}
