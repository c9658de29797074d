#include "target/worker/inside/cover/uncovered.h"

#include "support/strings.h"
#include "target/worker/inside/cover/code.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// .eh_frame_hdr in the encoding that linkers write. Offsets count from its start.
typedef struct UnwindHeader {
  uint8_t version, frames_encoding, count_encoding, table_encoding;
  int32_t frames;
  uint32_t count;
  struct {
    int32_t start, description;
  } table[]; // sorted
} UnwindHeader;

// The start of an entry of .eh_frame, when its addresses take four bytes.
typedef struct __attribute__((packed)) {
  uint32_t length, common;
  int32_t start; // from this field
  uint32_t size;
} Description;

static const UnwindHeader *unwind_header(const Loaded *loaded) {
  static const uint8_t usual[] = {1, 0x1B, 0x03, 0x3B};
  const Elf64_Phdr *segment = loaded_segment(loaded, PT_GNU_EH_FRAME, 0);
  const UnwindHeader *header = segment ? loaded_address(loaded, segment->p_vaddr) : NULL;
  return header && memcmp(header, usual, sizeof usual) == 0 ? header : NULL;
}

int code_function_count(const Code *code) { return (int)code->unwind->count; }

size_t code_function_start(const Code *code, int index) {
  return (uintptr_t)code->unwind + code->unwind->table[index].start - (uintptr_t)code->running;
}

CodeRange code_function_at(const Code *code, size_t offset) {
  int low = 0, high = code_function_count(code);
  if (!high)
    return (CodeRange){0};
  while (high - low > 1) {
    int middle = low + (high - low) / 2;
    *((ptrdiff_t)code_function_start(code, middle) <= (ptrdiff_t)offset ? &low : &high) = middle;
  }
  const Description *entry =
      (const void *)((const char *)code->unwind + code->unwind->table[low].description);
  CodeRange range = {code_function_start(code, low), entry->size};
  uintptr_t described = (uintptr_t)entry + offsetof(Description, start) + entry->start;
  bool is_sound = described == (uintptr_t)code->running + range.start && range.start < code->size &&
                  range.size <= code->size - range.start;
  return is_sound && offset - range.start < range.size ? range : (CodeRange){0};
}

// Each of these returns MAP_FAILED or false, with errno set.

static void *map_file(const char *path, size_t offset, size_t size, size_t used) {
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return MAP_FAILED;
  struct stat status;
  void *view = MAP_FAILED;
  errno = ESTALE;
  if (fstat(descriptor, &status) == 0 && (size_t)status.st_size >= offset + used)
    view = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, (off_t)offset);
  close(descriptor);
  return view;
}

static bool write_all(int descriptor, const uint8_t *data, size_t size) {
  // A limit on the size of files applies here too.
  struct sigaction before;
  sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
  for (ssize_t written;
       size && (written = TEMP_FAILURE_RETRY(write(descriptor, data, size))) > 0;) {
    data += written;
    size -= (size_t)written;
  }
  sigaction(SIGXFSZ, &before, NULL);
  return size == 0;
}

// Shared, so that a fork copies no page tables and what one child disarms stays disarmed.
static bool replace_with_copy(Code *code) {
  int copy = memfd_create("hlofuzz-code", MFD_CLOEXEC);
  if (copy < 0)
    return false;
  size_t size = code->size;
  void *writable = MAP_FAILED, *runnable = MAP_FAILED;
  // The last step is atomic, since this very code may be what it replaces.
  bool done =
      write_all(copy, code->running, size) &&
      (writable = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, copy, 0)) != MAP_FAILED &&
      (runnable = mmap(NULL, size, PROT_READ | PROT_EXEC, MAP_SHARED, copy, 0)) != MAP_FAILED &&
      mremap(runnable, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, code->running) != MAP_FAILED;
  if (!done && writable != MAP_FAILED)
    munmap(writable, size);
  if (!done && runnable != MAP_FAILED)
    munmap(runnable, size);
  close(copy);
  code->writable = writable;
  return done;
}

bool code_share(const Loaded *loaded, Code *code, Diag *diag) {
  const char *path = *loaded->dlpi_name ? loaded->dlpi_name : "/proc/self/exe";
  const char *name = *loaded->dlpi_name ? basename(path) : program_invocation_short_name;
  const Elf64_Phdr *segment = loaded_segment(loaded, PT_LOAD, PF_X);
  const UnwindHeader *unwind = unwind_header(loaded);
  if (!unwind)
    return diag_usage(diag, "%s has no table of its functions in .eh_frame_hdr", name);
  if (!segment || segment->p_flags != (PF_R | PF_X))
    return diag_usage(diag, "%s has no read-only code", name);

  size_t page = (size_t)getpagesize(), lead = segment->p_vaddr % page;
  size_t used = lead + segment->p_filesz, size = (used + page - 1) / page * page;
  void *original = map_file(path, segment->p_offset - lead, size, used);
  if (original == MAP_FAILED)
    return diag_usage(diag, "cannot read %s: %s", name, strerror(errno));
  *code = (Code){.running = loaded_address(loaded, segment->p_vaddr - lead),
                 .original = original,
                 .size = size,
                 .address = segment->p_vaddr - lead,
                 .first_key = (BlockKey)hash_bytes(
                     unwind, sizeof *unwind + unwind->count * sizeof *unwind->table),
                 .unwind = unwind};
  if (memcmp(original, code->running, used) != 0)
    diag_usage(diag, "the code of %s in memory differs from its file", name);
  else if (!replace_with_copy(code))
    diag_usage(diag, "the system refuses a patchable copy of %s: %s", name, strerror(errno));
  else
    return true;
  munmap(original, size);
  return false;
}

void code_release_pages(const Code *code) {
  madvise((void *)code->original, code->size, MADV_DONTNEED);
  madvise((void *)code->writable, code->size, MADV_DONTNEED);
}
