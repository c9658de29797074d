#include "cover/blocks.h"

#include "cover/blocks_file.h"
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const uint64_t MAGIC = 0x31736B636F6C6268; // "hblocks1"

// All zero unless the file is one of ours.
static void read_header(const char *path, BlocksHeader *header) {
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0 || read(descriptor, header, sizeof *header) != sizeof *header ||
      header->magic != MAGIC)
    memset(header, 0, sizeof *header);
  if (descriptor >= 0)
    close(descriptor);
}

int64_t blocks_reached(const char *path) {
  BlocksHeader header;
  read_header(path, &header);
  return header.reached;
}

const char *blocks_unavailable(Arena *arena, const char *path) {
  BlocksHeader header;
  read_header(path, &header);
  size_t length = header.reason_length;
  return length && length <= sizeof header.reason ? arena_strndup(arena, header.reason, length)
                                                  : NULL;
}

static bool holds_something_else(int descriptor) {
  struct stat status;
  uint64_t magic = 0;
  return fstat(descriptor, &status) == 0 && status.st_size &&
         (status.st_size != sizeof(BlocksFile) || pread(descriptor, &magic, sizeof magic, 0) < 0 ||
          (magic && magic != MAGIC));
}

BlocksFile *blocks_file_map(const char *path, Diag *diag) {
  int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  bool is_foreign = descriptor >= 0 && holds_something_else(descriptor);
  BlocksFile *file = is_foreign ? NULL : file_map(descriptor, sizeof *file);
  if (!file)
    diag_usage(diag, "cannot keep block coverage in %s: %s", path,
               is_foreign ? "it holds something else" : strerror(errno));
  if (descriptor >= 0)
    close(descriptor);
  if (!file)
    return NULL;
  file->header.magic = MAGIC;
  return file;
}

void blocks_file_unmap(BlocksFile *file) { munmap(file, sizeof *file); }

Patterns *blocks_map_patterns(const char *path) {
  Diag diag = {0};
  BlocksFile *file = blocks_file_map(path, &diag);
  if (!file)
    fatal("%s", diag.message);
  return &file->patterns;
}

BlocksTally *blocks_tally_new(const char *path, int *descriptor) {
  Diag diag = {0};
  BlocksFile *file = *path ? blocks_file_map(path, &diag) : NULL;
  if (file)
    blocks_file_unmap(file);
  else if (*path)
    fatal("%s", diag.message);
  *descriptor = memory_file("");
  BlocksTally *tally = file_map(*descriptor, *path ? sizeof *tally : sizeof(BlocksTrace));
  if (!tally)
    fatal_system("cannot make shared memory");
  snprintf(tally->path, sizeof tally->path, "%s", path);
  return tally;
}

void blocks_tally_free(BlocksTally *tally) {
  if (tally)
    munmap(tally, blocks_are_traced(tally) ? sizeof(BlocksTrace) : sizeof *tally);
}

void blocks_declare_unavailable(const char *path, const char *reason) {
  BlocksFile *file = blocks_file_map(path, &(Diag){0});
  if (!file)
    return;
  blocks_file_set_unavailable(file, reason);
  blocks_file_unmap(file);
}

void blocks_file_set_unavailable(BlocksFile *file, const char *reason) {
  size_t length = strnlen(reason, sizeof file->header.reason);
  memcpy(file->header.reason, reason, length);
  file->header.reason_length = (uint32_t)length;
}
