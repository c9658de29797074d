#include "target/process/confine.h"

#include "support/files.h"
#include "support/landlock.h"
#include "support/map.h"
#include "target/adapter.h"

#include <ctype.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  Strings writable, runnable;
  bool has_script;  // which may start anything
  bool has_profile; // which is written at exit
} Needs;

typedef struct {
  int ruleset;
  bool is_tight, has_profile;
} Confinement;

static Arena lasting;
static const char *own_scratch;
static pid_t scratch_owner;

static void remove_scratch(void) {
  if (scratch_owner == getpid())
    folder_remove(own_scratch);
}

const char *scratch_folder(void) {
  const char *given = getenv(SCRATCH_VARIABLE), *temporary = getenv("TMPDIR");
  if (given && is_folder(given))
    return given;
  if (!own_scratch) {
    own_scratch = mkdtemp(arena_printf(&lasting, "%s/hlofuzz-XXXXXX",
                                       temporary && is_folder(temporary) ? temporary : "/tmp"));
    scratch_owner = getpid();
    if (own_scratch)
      atexit(remove_scratch);
  }
  return own_scratch ? own_scratch : "/nonexistent";
}

static const char *folder_of(const char *path) { return dirname(arena_strdup(&lasting, path)); }

static void need_output(Needs *needs, const char *path) {
  while (!is_folder(path) && !text_starts_with(path, "/dev/"))
    path = folder_of(path);
  if (!text_equal(path, "/") && !text_starts_with(path, "/dev/"))
    strings_push(&lasting, &needs->writable, path);
}

// The runtimes that count coverage write beside the objects, or into the current folder.
static void need_profile_output(Needs *needs, const char *path) {
  int file = open(path, O_RDONLY | O_CLOEXEC);
  struct stat status;
  size_t size = file >= 0 && fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
  char *bytes = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0) : MAP_FAILED;
  if (file >= 0)
    close(file);
  if (bytes == MAP_FAILED)
    return;
  bool has_llvm_profile = memmem(bytes, size, "LLVM_PROFILE_FILE", strlen("LLVM_PROFILE_FILE"));
  needs->has_profile |= has_llvm_profile;
  if (has_llvm_profile && !getenv("LLVM_PROFILE_FILE"))
    need_output(needs, ".");
  for (const char *at = bytes;
       (at = memmem(at + 1, size - (size_t)(at + 1 - bytes), ".gcda", sizeof ".gcda"));) {
    needs->has_profile = true;
    const char *start = at;
    while (start > bytes && isprint((unsigned char)start[-1]))
      start--;
    if (*start == '/' && !strings_contain(needs->writable, folder_of(start)))
      need_output(needs, folder_of(start));
  }
  munmap(bytes, size);
}

// What a script writes cannot be told, so it gets its own folder, and each place that it names.
static void need_for_script(Needs *needs, const char *path) {
  const char *text = file_read(&lasting, path, NULL);
  needs->has_script = true;
  need_output(needs, folder_of(path));
  Strings words = text_split(&lasting, text ? strchrnul(text, '\n') : "", " \t\n\"'=;:,|&<>(){}[]");
  for (int i = 0; i < words.count; i++) {
    const char *word = words.at[i] + (*words.at[i] == '$');
    const char *value = getenv(arena_strndup(&lasting, word, strcspn(word, "/")));
    word = value ? value : words.at[i];
    if (*word == '/' && (is_folder(word) || access(word, X_OK) != 0))
      need_output(needs, word);
  }
  if (text && (strchr(text, '>') || strstr(text, "tee ") || strstr(text, "open(")))
    need_output(needs, ".");
}

static bool is_system_file(const char *path) {
  return text_starts_with(path, "/usr/bin/") || text_starts_with(path, "/usr/lib/");
}

static bool is_ours(const char *path) {
  return text_starts_with(path, helper_path(&lasting, "")) ||
         text_starts_with(path, cache_folder(&lasting));
}

static void need_for_word(Needs *needs, const char *word, bool is_program) {
  const char *equals = strchr(word, '='), *value = !is_program && equals ? equals + 1 : word;
  const char *path = is_program || !file_exists(value) ? program_find(&lasting, value) : value;
  if (!path || is_folder(path)) {
    if (value[strcspn(value, "/")] && (path || is_folder(folder_of(value))))
      need_output(needs, value);
    return;
  }
  strings_push(&lasting, &needs->runnable, path);
  // The programs of a Python package lie beside the environment's `bin`.
  if (file_exists(arena_printf(&lasting, "%s/../pyvenv.cfg", folder_of(path))))
    strings_push(&lasting, &needs->runnable, arena_printf(&lasting, "%s/..", folder_of(path)));
  if (is_ours(path) || is_system_file(path))
    return;
  if (program_is_native(path))
    need_profile_output(needs, path);
  else if (access(path, X_OK) == 0 || text_ends_with(path, ".py") || text_ends_with(path, ".sh"))
    need_for_script(needs, path);
  else
    strings_push(&lasting, &needs->writable, path);
}

static void need_for_environment(Needs *needs) {
  static const char *const outputs[] = {"LLVM_PROFILE_FILE", "GCOV_PREFIX"};
  static const char *const sanitizers[] = {"ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS",
                                           "MSAN_OPTIONS", "TSAN_OPTIONS"};
  for (int i = 0; i < COUNT_OF(outputs); i++)
    if (getenv(outputs[i])) {
      needs->has_profile = true;
      need_output(needs, getenv(outputs[i]));
    }
  for (int i = 0; i < COUNT_OF(sanitizers); i++) {
    const char *options = getenv(sanitizers[i]);
    Strings each = text_split(&lasting, options ? options : "", ":, ");
    for (int j = 0; j < each.count; j++)
      if (text_starts_with(each.at[j], "log_path=") ||
          text_starts_with(each.at[j], "coverage_dir=") || text_equal(each.at[j], "coverage=1"))
        need_output(needs, strchr(each.at[j], '=') + 1);
  }
}

static void allow_what_is_installed(Needs *needs) {
  const char *search = getenv("PATH");
  Strings folders =
      text_split(&lasting,
                 arena_printf(&lasting, "/usr:/bin:/sbin:/lib:/lib64:/opt:/nix/store:%s",
                              search ? search : ""),
                 ":");
  for (int i = 0; i < folders.count; i++)
    if (*folders.at[i] == '/')
      strings_push(&lasting, &needs->runnable, folders.at[i]);
  strings_push(&lasting, &needs->runnable, cache_folder(&lasting));
  strings_push(&lasting, &needs->runnable, helper_path(&lasting, ""));
  strings_push(&lasting, &needs->runnable, helper_path(&lasting, "hlofuzz-no-symbols"));
}

static Confinement confinement_for(Strings command, const char *also_writable) {
  static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/full"};
  Needs needs = {0};
  for (int i = 0; i < command.count; i++)
    need_for_word(&needs, command.at[i], i == 0);
  need_for_environment(&needs);
  bool writes_nothing = !needs.writable.count && !needs.has_script;
  for (int i = 0; i < COUNT_OF(devices); i++)
    strings_push(&lasting, &needs.writable, devices[i]);
  strings_push(&lasting, &needs.writable, scratch_folder());
  if (also_writable)
    strings_push(&lasting, &needs.writable, also_writable);
  allow_what_is_installed(&needs);
  int ruleset = landlock_ruleset(needs.writable, needs.has_script ? NULL : &needs.runnable);
  return (Confinement){ruleset, ruleset && writes_nothing, needs.has_profile};
}

// A ruleset holds the files that it names, and a file of blocks may be made anew under one name.
static const Confinement *kept_confinement(Strings command, const char *also_writable) {
  static Map kept = {&lasting};
  Arena scratch = {0};
  struct stat status = {0};
  if (also_writable)
    stat(also_writable, &status);
  const char *key = arena_printf(&scratch, "%s\n%ju\n%s", scratch_folder(),
                                 (uintmax_t)status.st_ino, strings_join(&scratch, command, "\n"));
  Confinement *found = map_get_text(&kept, key, strlen(key));
  if (!found) {
    found = NEW(&lasting, Confinement);
    *found = confinement_for(command, also_writable);
    map_set_text(&kept, arena_strdup(&lasting, key), strlen(key), found);
  }
  arena_free(&scratch);
  return found;
}

void confine(ProcessSpec *spec, Arena *arena, Strings command, const char *also_writable) {
  spec->ruleset = kept_confinement(command, also_writable)->ruleset;
  Strings environment = {0};
  for (int i = 0; i < spec->environment.count; i++)
    strings_push(arena, &environment, spec->environment.at[i]);
  strings_push(arena, &environment, arena_printf(arena, "TMPDIR=%s", scratch_folder()));
  spec->environment = environment;
}

bool command_writes_profile(Strings command) {
  return kept_confinement(command, NULL)->has_profile;
}

bool confinement_is_tight(Strings command) { return kept_confinement(command, NULL)->is_tight; }
