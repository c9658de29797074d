// A linear sweep, because following branches would miss all that lies behind a jump table. One
// wrong boundary would change the compiler, so the sweep must prove consistent before it is used.
#include "target/worker/inside/cover/uncovered.h"

#include "target/worker/inside/cover/decode.h"

#include <Zydis/Zydis.h>
#include <sys/mman.h>

// What is known of each byte of a function.
enum { STARTS_INSTRUCTION = 1 << 0, IS_JUMPED_TO = 1 << 1, FOLLOWS_BRANCH = 1 << 2 };
// The handler may be on any thread's stack.
enum { MAX_FACTS_ON_STACK = 2048 };

// Whether a memory operand names a byte inside the function, which is then data.
static bool refers_inside(const Code *code, CodeRange function,
                          const ZydisDecodedInstruction *instruction, size_t next) {
  if (instruction->raw.disp.size < 32)
    return false;
  bool is_relative = instruction->raw.modrm.mod == 0 && instruction->raw.modrm.rm == 5;
  size_t offset =
      (size_t)instruction->raw.disp.value + (is_relative ? next : -(uintptr_t)code->running);
  return offset > function.start && offset < function.start + function.size;
}

// Only a cold part is entered after its start, which may then never be hit.
static CodeRange entered_midway(const Code *code, size_t target) {
  CodeRange part = target < code->size ? code_function_at(code, target) : (CodeRange){0};
  return part.start == target ? (CodeRange){0} : part;
}

static bool sweep(const Code *code, CodeRange function, uint8_t *facts, CodeRange *cold) {
  ZydisDecoder decoder;
  ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
  bool follows_branch = false;
  for (size_t at = 0; at < function.size;) {
    ZydisDecodedInstruction instruction;
    if (ZYAN_FAILED(ZydisDecoderDecodeInstruction(&decoder, NULL,
                                                  code->original + function.start + at,
                                                  function.size - at, &instruction)))
      return false;
    facts[at] |= STARTS_INSTRUCTION;
    ZydisInstructionCategory category = instruction.meta.category;
    bool jumps = category == ZYDIS_CATEGORY_COND_BR || category == ZYDIS_CATEGORY_UNCOND_BR;
    // Padding belongs to no block.
    if (instruction.mnemonic != ZYDIS_MNEMONIC_NOP && instruction.mnemonic != ZYDIS_MNEMONIC_INT3) {
      facts[at] |= follows_branch ? FOLLOWS_BRANCH : 0;
      follows_branch =
          jumps || category == ZYDIS_CATEGORY_RET || instruction.mnemonic == ZYDIS_MNEMONIC_UD2;
    }
    at += instruction.length;
    if (refers_inside(code, function, &instruction, function.start + at))
      return false;
    if (!instruction.raw.imm[0].is_relative)
      continue;
    size_t target = at + (size_t)instruction.raw.imm[0].value.s;
    // A call into the function's own middle is a way to take the address of data.
    if (!jumps && target && target < function.size)
      return false;
    if (target < function.size)
      facts[target] |= IS_JUMPED_TO;
    else if (jumps && !cold->size)
      *cold = entered_midway(code, function.start + target);
  }
  for (size_t at = 0; at < function.size; at++)
    if (facts[at] && !(facts[at] & STARTS_INSTRUCTION))
      return false;
  return true;
}

// Returns the cold part that the function jumps into, or an empty range.
static CodeRange visit_part(const Code *code, CodeRange function, Visit *block) {
  CodeRange cold = {0};
  uint8_t on_stack[MAX_FACTS_ON_STACK] = {0}, *facts = on_stack;
  if (function.size > sizeof on_stack)
    facts = mmap(NULL, function.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (facts == MAP_FAILED)
    return cold;
  bool is_sound = sweep(code, function, facts, &cold);
  if (is_sound)
    for (size_t at = 1; at < function.size; at++)
      if (facts[at] & (IS_JUMPED_TO | FOLLOWS_BRANCH))
        block(code, function.start + at);
  if (facts != on_stack)
    munmap(facts, function.size);
  return is_sound ? cold : (CodeRange){0};
}

void decode_blocks(const Code *code, CodeRange function, Visit *block) {
  CodeRange cold = visit_part(code, function, block);
  if (cold.size)
    visit_part(code, cold, block);
}
