// `hlofuzz init`
#include "cli/commands.h"
#include "support/files.h"

#include <libgen.h>
#include <sys/stat.h>

// Each template, and its place in the project.
static const struct {
  const char *name, *place;
  bool needs_fuzzer;
} files[] = {{"settings.sh", ".hlofuzz/settings.sh"},
             {"install.sh", ".hlofuzz/install.sh"},
             {"fuzz-change.sh", ".hlofuzz/fuzz-change.sh"},
             {"hlofuzz.yml", ".github/workflows/hlofuzz.yml"},
             {"Dockerfile", ".clusterfuzzlite/Dockerfile", true},
             {"build.sh", ".clusterfuzzlite/build.sh", true},
             {"project.yaml", ".clusterfuzzlite/project.yaml", true},
             {"cflite_pr.yml", ".github/workflows/cflite_pr.yml", true},
             {"cflite_build.yml", ".github/workflows/cflite_build.yml", true},
             {"cflite_batch.yml", ".github/workflows/cflite_batch.yml", true}};

typedef struct {
  Strings fuzzers, tools; // names of CMake's targets
} Project;

static bool is_plain_name(const char *name) {
  return *name &&
         !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+-")];
}

static void read_cmake_lists(Arena *arena, const char *text, Project *project) {
  Strings calls = text_split(arena, text, ")");
  for (int i = 0; i < calls.count; i++) {
    const char *open = strrchr(calls.at[i], '(');
    Strings words = text_split(arena, open ? open + 1 : "", " \t\r\n");
    if (!open || !words.count || !is_plain_name(words.at[0]))
      continue;
    const char *before = text_trim(arena, calls.at[i], (size_t)(open - calls.at[i])),
               *line = strrchr(before, '\n');
    line = line ? line : before;
    if (strchr(line, '#'))
      continue;
    if (text_ends_with(line, "hlofuzz_add_fuzzer") && !strings_contain(words, "afl"))
      strings_push(arena, &project->fuzzers, words.at[0]);
    else if ((text_ends_with(line, "_executable") || text_ends_with(line, "_tool")) &&
             text_ends_with(words.at[0], "-opt"))
      strings_push(arena, &project->tools, words.at[0]);
  }
}

static void read_project(Arena *arena, const char *folder, Project *project) {
  const char *text = file_read(arena, arena_printf(arena, "%s/CMakeLists.txt", folder), NULL);
  if (!text)
    return;
  read_cmake_lists(arena, text, project);
  Strings entries = folder_list(arena, folder);
  for (int i = 0; i < entries.count; i++) {
    struct stat status;
    // Another project within this one has its own history.
    if (lstat(entries.at[i], &status) == 0 && S_ISDIR(status.st_mode) &&
        !file_exists(arena_printf(arena, "%s/.git", entries.at[i])))
      read_project(arena, entries.at[i], project);
  }
}

static const char *tool_of(const Options *options, Project project) {
  Arena *arena = options->arena;
  const char *tool = options->target.opt     ? basename(arena_strdup(arena, options->target.opt))
                     : project.tools.count   ? project.tools.at[0]
                     : project.fuzzers.count ? arena_printf(arena, "%s-opt", project.fuzzers.at[0])
                                             : NULL;
  if (!tool || !is_plain_name(tool))
    fatal("give --opt with the name of the CMake target of your *-opt tool");
  return tool;
}

int cli_init(const Options *options) {
  Arena *arena = options->arena;
  const char *root = options->files.count ? options->files.at[0] : ".";
  if (!is_folder(root))
    fatal("%s is no folder", root);
  Project project = {0};
  read_project(arena, root, &project);
  const char *tests = is_folder(arena_printf(arena, "%s/test", root))    ? "test"
                      : is_folder(arena_printf(arena, "%s/tests", root)) ? "tests"
                                                                         : "";
  const char *const blanks[][2] = {{"@TOOL@", tool_of(options, project)},
                                   {"@FUZZERS@", strings_join(arena, project.fuzzers, " ")},
                                   {"@TESTS@", tests}};
  for (int i = 0; i < COUNT_OF(files); i++) {
    const char *path = arena_printf(arena, "%s/%s", root, files[i].place),
               *source = helper_path(arena, arena_printf(arena, "init/%s", files[i].name));
    const char *text = file_read(arena, source, NULL);
    if (!text)
      fatal_system("cannot read %s", source);
    if (files[i].needs_fuzzer && !project.fuzzers.count)
      continue;
    if (file_exists(path)) {
      printf("kept %s, which is there already\n", path);
      continue;
    }
    for (int j = 0; j < COUNT_OF(blanks); j++)
      text = text_replace(arena, text, blanks[j][0], blanks[j][1]);
    folder_make(dirname(arena_strdup(arena, path)));
    file_write(path, text);
    if (text_starts_with(text, "#!") && chmod(path, 0755) != 0)
      fatal_system("cannot make %s executable", path);
    printf("wrote %s\n", path);
  }
  if (!project.fuzzers.count)
    puts("ClusterFuzzLite needs a linked fuzzer: call hlofuzz_add_fuzzer, and run this again.");
  printf("Now set `repository` in %s/.hlofuzz/settings.sh, and read how it builds %s.\n", root,
         blanks[0][1]);
  return EXIT_CLEAN;
}
