#include "support/files.h"

#include "support/buffer.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_within_limit(FILE *file, Buffer *contents) {
  const size_t limit = (size_t)MAX_FILE_GIB << 30;
  struct stat status;
  size_t expected = fstat(fileno(file), &status) == 0 ? (size_t)status.st_size : 0;
  if (expected <= limit) {
    contents->capacity = expected + 1;
    contents->data = arena_alloc(contents->arena, contents->capacity);
  }
  char chunk[1 << 16];
  while (expected <= limit && contents->length <= limit) {
    buffer_append(contents, chunk, fread(chunk, 1, sizeof chunk, file));
    if (feof(file) || ferror(file))
      return !ferror(file);
  }
  errno = EFBIG;
  return false;
}

const char *file_read(Arena *arena, const char *path, size_t *size) {
  FILE *file = fopen(path, "rbe");
  if (!file)
    return NULL;
  Buffer contents = {.arena = arena};
  bool is_read = read_within_limit(file, &contents);
  fclose(file);
  if (size)
    *size = contents.length;
  return is_read ? buffer_text(&contents) : NULL;
}

static bool write_all(int file, const char *text) {
  for (size_t left = strlen(text); left;) {
    ssize_t written = TEMP_FAILURE_RETRY(write(file, text, left));
    if (written < 0)
      return false;
    text += written;
    left -= (size_t)written;
  }
  return true;
}

// A link cannot replace a file, so that takes a hidden name and a rename.
static bool give_name(int file, const char *path, const char *hidden) {
  char nameless[32];
  snprintf(nameless, sizeof nameless, "/proc/self/fd/%d", file);
  return linkat(AT_FDCWD, nameless, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0 ||
         (linkat(AT_FDCWD, nameless, AT_FDCWD, hidden, AT_SYMLINK_FOLLOW) == 0 &&
          rename(hidden, path) == 0);
}

static bool write_nameless(const char *path, const char *hidden, const char *text) {
  char folder[PATH_MAX];
  snprintf(folder, sizeof folder, "%s", path);
  int file = open(dirname(folder), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  if (file < 0)
    return false;
  bool written = write_all(file, text) && give_name(file, path, hidden);
  close(file);
  return written;
}

void file_write(const char *path, const char *text) {
  const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
  char hidden[PATH_MAX];
  snprintf(hidden, sizeof hidden, "%.*s.%s.%d", (int)(name - path), path, name, (int)getpid());
  if (write_nameless(path, hidden, text))
    return;
  // NFS, for one, has no nameless files.
  unlink(hidden);
  int file = open(hidden, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0 || !write_all(file, text) || close(file) != 0 || rename(hidden, path) != 0) {
    int cause = errno;
    unlink(hidden);
    errno = cause;
    fatal_system("cannot write %s", path);
  }
}

int memory_file(const char *contents) {
  int file = memfd_create("hlofuzz", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  if (file < 0 || pwrite(file, contents, strlen(contents), 0) != (ssize_t)strlen(contents))
    fatal_system("cannot make a file in memory");
  return file;
}

void *file_map(int descriptor, size_t size) {
  // On a full disk, a write to a hole would end the writer with SIGBUS.
  if (descriptor < 0 || ftruncate(descriptor, (off_t)size) != 0 ||
      (TEMP_FAILURE_RETRY(fallocate(descriptor, 0, 0, (off_t)size)) != 0 && errno != EOPNOTSUPP))
    return NULL;
  void *mapped = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
  return mapped == MAP_FAILED ? NULL : mapped;
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void folder_make(const char *path) {
  if (is_folder(path))
    return;
  char parent[PATH_MAX];
  snprintf(parent, sizeof parent, "%s", path);
  if (*path)
    folder_make(dirname(parent));
  if (mkdir(path, 0777) != 0 && !(errno == EEXIST && is_folder(path)))
    fatal_system("cannot create the folder %s", path);
}

Strings folder_list(Arena *arena, const char *path) {
  Strings paths = {0};
  struct dirent **entries;
  int count = scandir(path, &entries, NULL, alphasort);
  for (int i = 0; i < count; i++) {
    if (entries[i]->d_name[0] != '.')
      strings_push(arena, &paths, arena_printf(arena, "%s/%s", path, entries[i]->d_name));
    free(entries[i]);
  }
  if (count >= 0)
    free(entries);
  return paths;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  return remove(path);
}

void folder_remove(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

void folder_remove_matching(const char *path, const char *pattern) {
  Arena arena = {0};
  struct dirent **entries;
  int count = scandir(path, &entries, NULL, NULL);
  for (int i = 0; i < count; i++) {
    if (fnmatch(pattern, entries[i]->d_name, 0) == 0)
      folder_remove(arena_printf(&arena, "%s/%s", path, entries[i]->d_name));
    free(entries[i]);
  }
  if (count >= 0)
    free(entries);
  arena_free(&arena);
}

const char *helper_path(Arena *arena, const char *name) {
  const char *folder = getenv("HLOFUZZ_LIBEXEC");
  char self[PATH_MAX];
  if (!folder && !realpath("/proc/self/exe", self))
    fatal_system("cannot find this program's folder");
  return arena_printf(arena, "%s/%s", folder ? folder : dirname(self), name);
}

void files_below(Arena *arena, const char *path, Strings *files) {
  if (!file_exists(path))
    fatal_system("cannot read %s", path);
  Strings entries = folder_list(arena, path);
  for (int i = 0; i < entries.count; i++)
    files_below(arena, entries.at[i], files);
  if (!is_folder(path))
    strings_push(arena, files, path);
}
