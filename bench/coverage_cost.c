// bench-coverage-cost TARGET SAMPLE SCRATCH. Prints the seconds that the sample's cases take
// without and with block coverage once it has settled, and the blocks that passes reach on no
// program.
#include "cover/blocks.h"
#include "dialects/table.h"
#include "ir/census.h"
#include "oracle/judge.h"
#include "support/files.h"
#include "support/process.h"
#include "target/menu.h"

#include <inttypes.h>

enum { ROUNDS = 3, CASES_PER_TURN = 50 };

static Target *open_covered(const char *name, const char *coverage) {
  Diag diag = {0};
  Target *target =
      target_open(&(TargetSpec){name, .coverage = coverage, .is_screening = true}, &diag);
  if (!target)
    fatal("%s", diag.message);
  return target;
}

static double time_case(Target *target, Arena *arena, const char *path) {
  arena_reset(arena);
  const char *program = file_read(arena, path, NULL);
  Case header;
  Pipeline pipeline;
  if (!program || !case_read_header(arena, (Chunk){program, 1}, &header, &(Diag){0}) ||
      !header.pipeline || !pipeline_parse(arena, header.pipeline, &pipeline, &(Diag){0}))
    fatal("%s is no case with a pipeline", path);
  double start = monotonic_seconds();
  for (int i = 0; i < pipeline.count && *program; i++)
    program = target_run(target, arena, &pipeline.passes[i], program).output;
  return monotonic_seconds() - start;
}

int main(int argc, char **argv) {
  if (argc != 4)
    fatal("usage: bench-coverage-cost TARGET SAMPLE SCRATCH");
  Arena lasting = {0}, arena = {0};
  const char *blocks = arena_printf(&lasting, "%s/blocks", argv[3]);
  Target *targets[] = {open_covered(argv[1], NULL), open_covered(argv[1], blocks)};
  // It runs each pass on an empty function.
  for (int i = 0; i < op_table()->language_count; i++)
    menu_of(targets[1], &lasting, op_table()->languages[i], NULL);
  int64_t at_start = blocks_reached(blocks);
  Strings paths = folder_list(&lasting, argv[2]);
  double seconds[2] = {0};
  // In turns, so that both meet the same machine. The first round only warms them up.
  for (int round = 0; round < ROUNDS; round++)
    for (int first = 0; first < paths.count; first += CASES_PER_TURN)
      for (int side = 0; side < 2; side++)
        for (int i = first; i < first + CASES_PER_TURN && i < paths.count; i++)
          seconds[side] += time_case(targets[side], &arena, paths.at[i]) * (round > 0);
  printf("%f %f %" PRId64 "\n", seconds[0], seconds[1], at_start);
  target_close(targets[0]);
  target_close(targets[1]);
}
