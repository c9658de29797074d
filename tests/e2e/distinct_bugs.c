// `distinct_bugs FOLDER TARGET`: under --known, no listed bug of the target may hide another.
#include "support/files.h"
#include "triage/known.h"
#include "triage/versions.h"

#include <stdlib.h>

enum { SKIPPED = 77, REDUCTION_SECONDS = 30 };

static void sign_files(Arena *arena, Target *target, const char *path, Signatures *signatures) {
  Strings entries = folder_list(arena, path);
  for (int i = 0; i < entries.count; i++)
    sign_files(arena, target, entries.at[i], signatures);
  Arena scratch = {0};
  const char *text = text_ends_with(path, ".mlir") ? file_read(&scratch, path, NULL) : NULL;
  Case subject;
  Pipeline pipeline = {0};
  Reproducer reproducer;
  ReduceOptions options = {REDUCTION_SECONDS, 1, .may_change_pass = true, .only_signs = true};
  // Each hang takes many times the limit to reduce.
  if (text && (!strstr(text, "// symptom: hang") || getenv("HLOFUZZ_REPLAY_ALL")) &&
      load_subject(&scratch, (Chunk){text, 1}, &subject, &(Diag){0}) &&
      strings_contain(subject.reproduces, target_name(target)) &&
      (!subject.pipeline || pipeline_parse(&scratch, subject.pipeline, &pipeline, &(Diag){0}))) {
    target_set_floats(target, subject.floats);
    if (reduce_case(target, &subject, pipeline, options, &reproducer))
      signatures_add(arena, signatures, reproducer.signature, path);
  }
  arena_free(&scratch);
}

int main(int argc, char **argv) {
  if (argc != 3)
    fatal("usage: distinct_bugs FOLDER TARGET");
  Arena arena = {0};
  Diag diag = {0};
  Target *target = target_open(&(TargetSpec){argv[2]}, &diag);
  if (!target) {
    puts(diag.message);
    return getenv("HLOFUZZ_REQUIRE_TARGETS") ? EXIT_FAILURE : SKIPPED;
  }
  Signatures all = {0};
  sign_files(&arena, target, argv[1], &all);
  int hidden = 0;
  for (int i = 0; i < all.count; i++) {
    const Signature *same = identical_signature((Signatures){all.at, i}, &all.at[i], false);
    if (same)
      printf("%s hides %s: %s\n", same->path, all.at[i].path, same->identity);
    hidden += same != NULL;
  }
  printf("%d bugs, %d hidden\n", all.count, hidden);
  target_close(target);
  return hidden || !all.count ? EXIT_FAILURE : EXIT_SUCCESS;
}
