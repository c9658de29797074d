#include "target/worker/inside/cover/uncovered.h"

#include "target/worker/inside/cover/breakpoints.h"
#include "target/worker/inside/cover/coverage.h"
#include "target/worker/inside/cover/instrumented.h"
#include "target/worker/wire.h"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static BlocksTally *tally;
static BlocksFile *file;
static bool is_in_command;

BlocksTrace *coverage_trace(void) { return file ? NULL : (BlocksTrace *)tally; }

Patterns *coverage_patterns(void) { return file ? &file->patterns : NULL; }

int coverage_new_blocks(void) { return tally ? tally->new_blocks : 0; }

void coverage_begin_run(void) {
  if (coverage_trace() && !coverage_trace()->continues)
    breakpoints_plant_again(coverage_trace());
}

bool coverage_knows(BlockKey key) { return file && blocks_file_has(file, key); }

void coverage_reach(BlockKey key) {
  if (!file || !blocks_file_add(file, key))
    return;
  int number = tally->new_blocks++;
  if (is_in_command && number < BLOCK_PLACES)
    tally->places[number] = (uint32_t)lseek(STDERR_FILENO, 0, SEEK_CUR);
}

bool coverage_is_in_command(void) { return is_in_command; }

void coverage_start_in_command(void) {
  is_in_command = true;
  coverage_start();
}

void coverage_count_trap(void) { tally->traps++; }

void coverage_start(void) {
  struct stat status;
  if (fstat(WIRE_TALLY_DESCRIPTOR, &status) != 0 ||
      (status.st_size != sizeof *tally && status.st_size != sizeof(BlocksTrace)))
    return;
  tally = mmap(NULL, (size_t)status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED,
               WIRE_TALLY_DESCRIPTOR, 0);
  if (tally == MAP_FAILED)
    fatal_system("cannot map shared memory");
  close(WIRE_TALLY_DESCRIPTOR);
  Diag diag = {0};
  if (blocks_are_traced(tally)) {
    breakpoints_arm(&diag);
    return;
  }
  file = blocks_file_map(tally->path, &diag);
  if (!file)
    fatal("%s", diag.message);
  bool has_breakpoints = breakpoints_arm(&diag), is_instrumented = instrumented_arm();
  blocks_file_set_unavailable(file, has_breakpoints || is_instrumented ? "" : diag.message);
}
