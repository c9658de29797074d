// The engine without feedback: the corpus once, and then fresh cases until it is stopped.
#include "campaign/harness.h"
#include "campaign/next_case.h"
#include "support/files.h"

#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
  if (argc != 2 || !getenv(CAMPAIGN_VARIABLE))
    fatal("this program is run by `hlofuzz fuzz --engine blind`");
  Harness harness;
  harness_start(&harness, true);
  Strings seeds = folder_list(&harness.lasting, harness.folder.corpus);
  Choices choices = choices_from_seed(strtoull(argv[1], NULL, 10));
  for (int64_t i = 0; !harness_is_done(&harness); i++) {
    arena_reset(&harness.arena);
    const char *seed = i < seeds.count ? file_read(&harness.arena, seeds.at[i], NULL) : NULL;
    harness_run(&harness, seed ? seed : fresh_case(&harness.arena, harness.plan, &choices));
  }
  pause();
}
