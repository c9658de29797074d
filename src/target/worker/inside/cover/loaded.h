// Reads the headers of a loaded program or library.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_COVER_LOADED_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_COVER_LOADED_H

#include <link.h>
#include <stddef.h>

typedef struct dl_phdr_info Loaded;

static inline void *loaded_address(const Loaded *loaded, uintptr_t offset) {
  return (void *)(loaded->dlpi_addr + offset); // NOLINT(performance-no-int-to-ptr)
}

// The first segment of the type that has the flags, or NULL.
static inline const Elf64_Phdr *loaded_segment(const Loaded *loaded, unsigned type,
                                               unsigned flags) {
  for (int i = 0; i < loaded->dlpi_phnum; i++)
    if (loaded->dlpi_phdr[i].p_type == type && (loaded->dlpi_phdr[i].p_flags & flags) == flags)
      return &loaded->dlpi_phdr[i];
  return NULL;
}

// An entry of the dynamic section, or 0.
static inline uintptr_t loaded_number(const Loaded *loaded, int tag) {
  const Elf64_Phdr *segment = loaded_segment(loaded, PT_DYNAMIC, 0);
  const Elf64_Dyn *entry = segment ? loaded_address(loaded, segment->p_vaddr) : NULL;
  for (; entry && entry->d_tag != DT_NULL; entry++)
    if (entry->d_tag == tag)
      return entry->d_un.d_val;
  return 0;
}

// The loader relocates these entries in some files only.
static inline const void *loaded_table(const Loaded *loaded, int tag) {
  uintptr_t value = loaded_number(loaded, tag), base = loaded->dlpi_addr;
  return value ? loaded_address(loaded, value < base ? value : value - base) : NULL;
}

#endif
