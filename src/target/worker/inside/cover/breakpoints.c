// Every function starts with an int3. Its first call plants one on each of its blocks that the
// campaign has not reached. A hit restores the byte, so what is known runs at full speed.
//
// The handler keeps no state and takes no lock. It judges a trap by the byte in the file, and each
// patch is one byte, so threads may race on it and a process may die in it.
#include "target/worker/inside/cover/uncovered.h"

#include "support/strings.h"
#include "target/worker/inside/cover/breakpoints.h"
#include "target/worker/inside/cover/coverage.h"
#include "target/worker/inside/cover/decode.h"
#include "target/worker/inside/cover/instrumented.h"
#include "target/worker/inside/cover/trap_signal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

// MLIR built with BUILD_SHARED_LIBS is some hundreds of libraries.
enum { INT3 = 0xCC, MAX_FILES = TRACED_FILES };

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chose these names.
extern const uint8_t __start_hlofuzz_uncovered[], __stop_hlofuzz_uncovered[];

static Code codes[MAX_FILES];
static int code_count;

// False where the compiler's own code would trap with the next address after `offset`.
static bool may_plant(const Code *code, size_t offset) {
  if (offset >= code->size)
    return false;
  const uint8_t *byte = code->original + offset, *address = code->running + offset;
  bool ends_long_int3 = offset && byte[-1] == 0xCD && byte[0] == 3;
  bool is_ours = address >= __start_hlofuzz_uncovered && address < __stop_hlofuzz_uncovered;
  return *byte != INT3 && !ends_long_int3 && !is_ours;
}

static void plant_block(const Code *code, size_t offset) {
  if (may_plant(code, offset) && !coverage_knows(code->first_key + (BlockKey)offset))
    code->writable[offset] = INT3;
}

// Returns whether the function's blocks still lack their breakpoints.
static bool add_to_trace(BlocksTrace *trace, const Code *code, size_t function, size_t offset,
                         uint64_t stack) {
  int number = trace->count++;
  if (number < TRACED_BLOCKS)
    trace->blocks[number] =
        (TracedBlock){(uint32_t)(code - codes), (uint32_t)(code->address + function),
                      (uint32_t)(code->address + offset), stack};
  bool *is_decoded =
      &trace->is_decoded[(code->first_key + function) / 16 % COUNT_OF(trace->is_decoded)];
  return function == offset && !__atomic_exchange_n(is_decoded, true, __ATOMIC_RELAXED);
}

void breakpoints_plant_again(BlocksTrace *trace) {
  for (int i = 0; i < trace->count && i < TRACED_BLOCKS; i++) {
    const Code *code = &codes[trace->blocks[i].file];
    code->writable[trace->blocks[i].block - code->address] = INT3;
  }
  trace->count = 0;
}

static void hit(const Code *code, size_t offset, uint64_t stack) {
  // First, in case what follows calls this very function.
  code->writable[offset] = code->original[offset];
  int error = errno;
  coverage_count_trap();
  coverage_reach(code->first_key + (BlockKey)offset);
  CodeRange function = code_function_at(code, offset);
  BlocksTrace *trace = coverage_trace();
  if (function.size &&
      (trace ? add_to_trace(trace, code, function.start, offset, stack) : function.start == offset))
    decode_blocks(code, function, plant_block);
  errno = error;
}

static void on_trap(int number, siginfo_t *info, void *data) {
  (void)number;
  ucontext_t *context = data;
  greg_t *next = &context->uc_mcontext.gregs[REG_RIP];
  bool is_from_instruction = info->si_code > 0;
  for (int i = 0; is_from_instruction && i < code_count; i++) {
    size_t offset = (uintptr_t)*next - 1 - (uintptr_t)codes[i].running;
    if (may_plant(&codes[i], offset)) {
      hit(&codes[i], offset, (uint64_t)context->uc_mcontext.gregs[REG_RSP]);
      --*next;
      return;
    }
  }
  trap_signal_pass_on(info, context);
}

static bool is_instrumented(const Loaded *loaded) {
  for (const Elf64_Phdr *at = loaded->dlpi_phdr; at < loaded->dlpi_phdr + loaded->dlpi_phnum; at++)
    if (at->p_type == PT_LOAD && instrumented_within(loaded->dlpi_addr + at->p_vaddr, at->p_memsz))
      return true;
  return false;
}

static bool names_symbol(const Loaded *loaded, const char *part) {
  const char *symbols = loaded_table(loaded, DT_STRTAB);
  return symbols && memmem(symbols, loaded_number(loaded, DT_STRSZ), part, strlen(part));
}

static bool holds_compiler(const Loaded *loaded) {
  // The wheels hide their C++ symbols.
  static const char *const names[] = {"libMLIR", "libjax_common", "libjaxlib_mlir_capi",
                                      "xla_extension", "enzyme_call"};

  // An executable is covered when this file is linked into it, and so not when it is Python.
  if (!*loaded->dlpi_name) {
    const Elf64_Phdr *text = loaded_segment(loaded, PT_LOAD, PF_X);
    return coverage_is_in_command() ||
           (uintptr_t)__start_hlofuzz_uncovered - loaded->dlpi_addr - text->p_vaddr < text->p_memsz;
  }
  for (int i = 0; i < COUNT_OF(names); i++)
    if (text_starts_with(basename(loaded->dlpi_name), names[i]))
      return true;
  // A tool may be no more than a call into a library that exports only MLIR's C API.
  return names_symbol(loaded, "_ZN4mlir") ||
         (coverage_is_in_command() && names_symbol(loaded, "mlirContextCreate"));
}

static int share_if_compiler(Loaded *loaded, size_t size, void *diag) {
  (void)size;
  if (code_count == MAX_FILES || !holds_compiler(loaded) || is_instrumented(loaded))
    return 0;
  if (!code_share(loaded, &codes[code_count], diag))
    return 1;
  char path[PATH_MAX];
  if (coverage_trace() && realpath(*loaded->dlpi_name ? loaded->dlpi_name : "/proc/self/exe", path))
    snprintf(coverage_trace()->paths[code_count], TRACED_PATH, "%s", path);
  code_count++;
  return 0;
}

bool breakpoints_arm(Diag *diag) {
  if (dl_iterate_phdr(share_if_compiler, diag) != 0)
    return false;
  if (!code_count)
    return diag_usage(diag, "no loaded library is known to hold the compiler");
  if (!trap_signal_claim(on_trap, diag))
    return false;
  // Even on a function that the campaign knows, since some of its blocks may be unknown.
  for (const Code *code = codes; code < codes + code_count; code++) {
    for (int i = 0, count = code_function_count(code); i < count; i++) {
      size_t start = code_function_start(code, i);
      if (may_plant(code, start))
        code->writable[start] = INT3;
    }
    code_release_pages(code);
  }
  return true;
}
