// The set of reached blocks, as every worker of a campaign maps it. It takes no lock and each
// change is one atomic write, so a worker may die at any point.
#ifndef HLOFUZZ_COVER_BLOCKS_FILE_H
#define HLOFUZZ_COVER_BLOCKS_FILE_H

#include "cover/patterns.h"
#include "support/diag.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdint.h>

enum { BLOCK_SLOT_BITS = 22, BLOCK_SLOTS = 1 << BLOCK_SLOT_BITS, BLOCK_MAX_PROBES = 1024 };

// A hash of the library plus the block's offset in it, so the same in every process.
typedef uint32_t BlockKey;

typedef struct {
  _Atomic uint64_t magic;
  _Atomic int64_t reached;
  _Atomic uint32_t reason_length;
  char reason[236];
} BlocksHeader;

typedef struct {
  BlocksHeader header;
  _Atomic BlockKey slots[BLOCK_SLOTS]; // 0 is empty
  Patterns patterns;
} BlocksFile;

// So many breakpoints in one run take a tenth of a second or more.
enum { SLOW_TRAP_COUNT = 10000, BLOCK_PLACES = 1 << 16 };

// The memory that one worker shares with the target that started it.
typedef struct {
  atomic_int new_blocks, traps; // the worker adds, and the target takes
  char path[PATH_MAX];          // of the BlocksFile
  // How much a command had written to standard error at each new block, which in a pack tells the
  // program that reached it.
  uint32_t places[BLOCK_PLACES];
} BlocksTally;

// As the path of a BlocksFile, it asks for every block of each run, and not for a campaign's new
// ones.
#define BLOCKS_OF_EACH_RUN ""
enum { TRACED_BLOCKS = 1 << 19, TRACED_FILES = 2048, TRACED_PATH = 512 };

// Addresses are those of the file.
typedef struct {
  uint32_t file, function, block;
  uint64_t stack; // the pointer at that moment
} TracedBlock;

// The tally of such a worker.
typedef struct {
  BlocksTally tally;
  bool continues; // the next run adds only the blocks that are not here yet
  atomic_int count;
  TracedBlock blocks[TRACED_BLOCKS]; // of the last run, in the order of their first use
  char paths[TRACED_FILES][TRACED_PATH];
  bool is_decoded[1 << 23]; // by the key of a function
} BlocksTrace;

static inline bool blocks_are_traced(const BlocksTally *tally) { return !*tally->path; }

// For the file at `path`, where a bad one is fatal. `descriptor` is for the worker to map it too.
BlocksTally *blocks_tally_new(const char *path, int *descriptor);
void blocks_tally_free(BlocksTally *tally);

// Creates the file if there is none. NULL, with the cause, when that fails or it is another file.
BlocksFile *blocks_file_map(const char *path, Diag *diag);
void blocks_file_unmap(BlocksFile *file);
// An empty reason says that coverage works.
void blocks_file_set_unavailable(BlocksFile *file, const char *reason);

// The rest is inline because signal handlers call it, and must run no instrumented code.

// The slot that holds the key or would take it, or NULL when the set is too full.
static inline _Atomic BlockKey *blocks_file_slot(BlocksFile *file, BlockKey key) {
  // Neighbours in the code stay neighbours here, so that a function touches few pages.
  uint32_t first = ((key >> 8) * 0x9E3779B1U >> (32 - BLOCK_SLOT_BITS)) + (key & 255) / 8;
  for (uint32_t i = 0; i < BLOCK_MAX_PROBES; i++) {
    _Atomic BlockKey *slot = &file->slots[(first + i) % BLOCK_SLOTS];
    BlockKey held = *slot;
    if (!held || held == key)
      return slot;
  }
  return NULL;
}

static inline bool blocks_file_has(BlocksFile *file, BlockKey key) {
  _Atomic BlockKey *slot = blocks_file_slot(file, key);
  return slot && *slot == key;
}

// True for exactly one of all who add the key.
static inline bool blocks_file_add(BlocksFile *file, BlockKey key) {
  for (_Atomic BlockKey *slot; (slot = blocks_file_slot(file, key)) && *slot != key;) {
    if (atomic_compare_exchange_strong(slot, &(BlockKey){0}, key)) {
      file->header.reached++;
      return true;
    }
  }
  return false;
}

#endif
