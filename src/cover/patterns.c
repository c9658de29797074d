#include "cover/patterns.h"

#include "support/strings.h"

#include <stdio.h>

void pattern_name(char name[MAX_PATTERN_NAME], const char *label, const char *root) {
  static const char *const anonymous[] = {"(anonymous namespace)::", "{anonymous}::"};
  // A function that is added as a pattern, as an op's own method is, gets no name of its own.
  if (!*label || text_ends_with(label, "FnPattern")) {
    snprintf(name, MAX_PATTERN_NAME, "%s nameless pattern", root);
    return;
  }
  int length = 0;
  while (*label && length < MAX_PATTERN_NAME - 1) {
    if (text_starts_with_any(label, anonymous, COUNT_OF(anonymous)))
      label = strstr(label, "::") + strlen("::");
    else
      name[length++] = *label++;
  }
  name[length] = '\0';
}

bool pattern_is_named(const char *name, const char *word) {
  char without_namespace[MAX_PATTERN_NAME];
  const char *plain = word;
  if (strstr(word, "anonymous")) {
    pattern_name(without_namespace, word, "");
    plain = without_namespace;
  }
  if (!*plain || !strstr(name, plain))
    return false;
  for (const char *at = name; at < name + strcspn(name, "<"); at++)
    if ((at == name || at[-1] == ':') && text_starts_with(at, plain) &&
        strchr("<", at[strlen(plain)]))
      return true;
  return false;
}

PatternCount *patterns_slot(Patterns *patterns, const char *name) {
  uint64_t key = hash_bytes(name, strlen(name)) | 1;
  for (uint64_t i = 0; i < PATTERN_SLOTS; i++) {
    uint32_t index = (key / 2 + i) % PATTERN_SLOTS;
    PatternCount *slot = &patterns->slots[index];
    uint64_t owner = 0;
    if (__atomic_compare_exchange_n(&slot->key, &owner, key, false, __ATOMIC_RELAXED,
                                    __ATOMIC_RELAXED)) {
      snprintf(slot->name, sizeof slot->name, "%s", name);
      patterns->used[__atomic_fetch_add(&patterns->used_count, 1, __ATOMIC_RELAXED)] = index;
    }
    if (!owner || owner == key)
      return slot;
  }
  return NULL;
}

void pattern_note_root(PatternCount *count, const char *root, const char *pass) {
  if (!*count->root && strlen(root) < sizeof count->root && strlen(pass) < sizeof count->pass) {
    snprintf(count->pass, sizeof count->pass, "%s", pass);
    snprintf(count->root, sizeof count->root, "%s", root);
  }
}

void pattern_count_try(PatternCount *count, const char *root, const char *pass, bool applied) {
  pattern_note_root(count, root, pass);
  __atomic_fetch_add(&count->tried, 1, __ATOMIC_RELAXED);
  if (applied)
    __atomic_fetch_add(&count->applied, 1, __ATOMIC_RELAXED);
}

void patterns_note_further(Patterns *patterns, const PatternCount *count) {
  uint32_t number = __atomic_fetch_add(&patterns->furthered_count, 1, __ATOMIC_RELAXED);
  patterns->furthered[number % MAX_FURTHERED] = (uint32_t)(count - patterns->slots);
}
