// Element types with parameters. A type is passed by value, so it holds only a number for them.
#include "ir/elem.h"

#include "support/map.h"
#include "support/strings.h"

static struct {
  Arena arena;
  ElemStorage **storages;
  int storage_count;
  Strings spellings;
  Map by_spelling;
} interned;

void elem_add_storage(ElemStorage *storage_of) {
  PUSH(&interned.arena, interned.storages, interned.storage_count, storage_of);
}

static const Elem *find_elem(const char *spelling) {
  return map_get_text(&interned.by_spelling, spelling, strlen(spelling));
}

static const Elem *add_spelling(const char *spelling, const Elem *elem) {
  interned.by_spelling.arena = &interned.arena;
  map_set_text(&interned.by_spelling, arena_strdup(&interned.arena, spelling), strlen(spelling),
               elem);
  return elem;
}

static const Elem *add_elem(const char *spelling) {
  Elem elem;
  for (int i = 0; i < interned.storage_count && interned.spellings.count < UINT16_MAX; i++) {
    Arena scratch = {0};
    const char *own = text_keep(&interned.arena, interned.storages[i](&scratch, spelling, &elem));
    arena_free(&scratch);
    if (!own)
      continue;
    if (!find_elem(own)) {
      strings_push(&interned.arena, &interned.spellings, own);
      elem.interned = (uint16_t)interned.spellings.count;
      add_spelling(own, arena_copy(&interned.arena, &elem, sizeof elem));
    }
    return add_spelling(spelling, find_elem(own));
  }
  return NULL;
}

bool elem_intern(const char *spelling, Elem *elem) {
  const Elem *known = find_elem(spelling);
  known = known ? known : add_elem(spelling);
  if (known)
    *elem = *known;
  return known;
}

const char *elem_spelling(Elem elem) { return interned.spellings.at[elem.interned - 1]; }
