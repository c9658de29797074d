#include "target/worker/inside/cover/uncovered.h"

#include "target/worker/inside/cover/coverage.h"
#include "target/worker/inside/cover/instrumented.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// Keys are spaced like the addresses of blocks, which the set's layout expects.
enum { MAX_REGIONS = 4096, KEY_STRIDE = 16 };

// The guards or counters of one library.
typedef struct {
  uint8_t *start;
  size_t size;
  BlockKey first_key;
  bool has_counters;
  uint8_t *seen; // 0xFF for each counter that is in the set, shared by all of a worker's children
} Region;

static Region regions[MAX_REGIONS];
static int region_count;
static bool is_armed;

// NULL for one that is known, since every file of a library announces it.
static Region *add_region(void *start, void *stop) {
  size_t size = (size_t)((uint8_t *)stop - (uint8_t *)start);
  for (int i = region_count - 1; i >= 0; i--)
    if (regions[i].start == start)
      return NULL;
  if (!size || region_count == MAX_REGIONS)
    return NULL;
  // Not hash_bytes, which may itself be instrumented.
  BlockKey key = (BlockKey)(size + (size_t)region_count) * 0x9E3779B1U;
  regions[region_count] = (Region){start, size, key};
  return &regions[region_count++];
}

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler chose these names.
void __sanitizer_set_death_callback(void (*callback)(void)) __attribute__((weak));

void __sanitizer_cov_trace_pc_guard_init(uint32_t *start, uint32_t *stop) {
  const Region *region = add_region(start, stop);
  for (uint32_t i = 0; region && start + i < stop; i++)
    start[i] = region->first_key + i * KEY_STRIDE;
}

void __sanitizer_cov_trace_pc_guard(uint32_t *guard) {
  if (!is_armed || !*guard)
    return;
  coverage_reach(*guard);
  *guard = 0;
}

void __sanitizer_cov_8bit_counters_init(uint8_t *start, uint8_t *stop) {
  Region *region = add_region(start, stop);
  if (region)
    region->has_counters = true;
}
// NOLINTEND(bugprone-reserved-identifier)

bool instrumented_within(uintptr_t start, uintptr_t size) {
  for (int i = 0; i < region_count; i++)
    if ((uintptr_t)regions[i].start - start < size)
      return true;
  return false;
}

bool instrumented_arm(void) {
  for (Region *region = regions; region < regions + region_count; region++) {
    if (!region->has_counters)
      continue;
    region->seen =
        mmap(NULL, region->size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (region->seen == MAP_FAILED)
      fatal_system("cannot map shared memory");
    memset(region->start, 0, region->size);
  }
  if (__sanitizer_set_death_callback)
    __sanitizer_set_death_callback(instrumented_collect);
  atexit(instrumented_collect);
  is_armed = true;
  return region_count > 0;
}

static void collect_span(const Region *region, size_t from, size_t to) {
  for (size_t i = from; i < to; i++) {
    if (region->start[i] & ~region->seen[i]) {
      coverage_reach(region->first_key + (BlockKey)i * KEY_STRIDE);
      region->seen[i] = 0xFF;
    }
  }
}

void instrumented_collect(void) {
  enum { SPAN = 256 };
  for (const Region *region = regions; region < regions + region_count; region++) {
    size_t size = region->seen ? region->size : 0, at = 0;
    // A loop without a branch, which the compiler vectorizes, passes over nearly everything.
    for (; at + SPAN <= size; at += SPAN) {
      uint8_t unseen = 0;
      for (size_t i = 0; i < SPAN; i++)
        unseen |= region->start[at + i] & ~region->seen[at + i];
      if (unseen)
        collect_span(region, at, at + SPAN);
    }
    collect_span(region, at, size);
  }
}
