#include "target/command/pack.h"

#include "dialects/table.h"
#include "target/command/pack_text.h"
#include "target/crash/crash.h"
#include "target/worker/wire.h"

// By how much a chunk shrinks when it fails and nothing says which program did it.
enum { SHRINK_FACTOR = 6 };

// One call of `pack_run`. Each round is one process, on the programs that are still waiting.
typedef struct {
  Compiler *compiler;
  Arena *arena;
  PackStep step;
  Strings programs;
  RunResult *results;
  int *room;     // for each program, the largest chunk that it may join, or 0 when it waits no more
  bool *was_cut; // whether another's failure has ended its chunk before its turn
  Members members;
  int *program_of; // for each member
  int *new_blocks; // for each program
  int hangs;
} Packing;

static void gather_members(Packing *packing) {
  Members *members = &packing->members;
  members->count = 0;
  int chunk = -1, size = 0, room = 0;
  for (int i = 0; i < packing->programs.count; i++) {
    if (!packing->room[i])
      continue;
    if (size >= room || size >= packing->room[i]) {
      chunk++;
      size = 0;
      room = packing->room[i];
    }
    size++;
    room = room < packing->room[i] ? room : packing->room[i];
    packing->program_of[members->count] = i;
    members->at[members->count++] = (Member){packing->programs.at[i], chunk};
  }
}

static ToolEnd run_members(const Packing *packing) {
  Arena *arena = packing->arena;
  PackStep step = packing->step;
  Strings flags = {0};
  strings_push(arena, &flags, SPLIT_INPUT);
  strings_push(arena, &flags, LOCAL_SCOPE);
  strings_push(arena, &flags, BRIEF_DIAGNOSTICS);
  strings_push(arena, &flags, arena_printf(arena, "--mlir-print-ir-before=%s", step.marker));
  for (const char *const *flag = step.flags; flag && *flag; flag++)
    strings_push(arena, &flags, *flag);
  strings_push(arena, &flags, NULL);
  if (step.logs_outputs)
    step.pipeline =
        arena_printf(arena, "%.*s,%s)", (int)strlen(step.pipeline) - 1, step.pipeline, step.marker);
  // MLIR merges the two nestings, and so takes modules and marks in the order of the text.
  const char *pipeline = arena_printf(arena, "builtin.module(%s%s%s(%s))",
                                      step.pipeline ? step.pipeline : "", step.pipeline ? "," : "",
                                      op_table_with(op_table(), OP_FUNCTION)->name, step.marker);
  const char *input = pack_write(arena, packing->members, step.pipeline != NULL);
  ToolTask task = tool_task(packing->compiler, arena, pipeline, flags.at, input);
  task.progress = PACK_MARK;
  return tool_execute(packing->compiler, arena, task);
}

static const RunResult run_singly = {0};

static void answer(Packing *packing, int member, RunResult result) {
  result.new_blocks = packing->new_blocks[packing->program_of[member]];
  packing->results[packing->program_of[member]] = result;
  packing->room[packing->program_of[member]] = 0;
}

static void answer_with_log(Packing *packing, int index, RunStatus status) {
  const Member *member = &packing->members.at[index];
  answer(packing, index,
         (RunResult){status, status == RUN_OK ? member->output : "",
                     diagnostic_excerpt(packing->arena, buffer_text(&member->log)), ""});
}

// One that was alone in its chunk already is left to run singly.
static void shrink_room(Packing *packing, int member, int chunk_size) {
  int *room = &packing->room[packing->program_of[member]];
  if (*room)
    *room = chunk_size == 1 ? 0 : (chunk_size + SHRINK_FACTOR - 1) / SHRINK_FACTOR;
}

static bool has_error(const Member *member) {
  return !member->was_rejected && strstr(buffer_text(&member->log), "error: ");
}

// A pass may report an error and yet succeed, or fail and say nothing. So an error is taken for
// failure only when no other program can have been the one that failed the chunk.
static void settle_chunk(Packing *packing, int first, int size, bool ran_to_end) {
  const Member *members = packing->members.at;
  int errors = 0, rejections = 0;
  for (int i = first; i < first + size; i++) {
    errors += has_error(&members[i]);
    rejections += members[i].was_rejected;
  }
  for (int i = first; i < first + size; i++) {
    int program = packing->program_of[i];
    bool had_pass = packing->step.pipeline && members[i].was_reached;
    if (!packing->room[program])
      continue;
    if (members[i].output && strlen(members[i].output) >= WIRE_MAX_TEXT) {
      answer(packing, i, run_singly);
    } else if (members[i].output) {
      answer_with_log(packing, i, RUN_OK);
    } else if (members[i].was_rejected) {
      answer_with_log(packing, i, RUN_INPUT_REJECTED);
    } else if (had_pass &&
               (packing->step.logs_outputs
                    ? ran_to_end || members[i].was_left
                    : ran_to_end && (size == 1 || (errors == 1 && has_error(&members[i]))))) {
      answer_with_log(packing, i, RUN_DECLINED);
    } else if (has_error(&members[i]) && size > 1) {
      packing->room[program] = 1;
    } else if (!errors && !rejections) {
      if (ran_to_end)
        shrink_room(packing, i, size);
    } else if (!had_pass) {
      // The parser, and an old pass manager, stop at the first failure. There may be many more.
      if (packing->was_cut[program])
        shrink_room(packing, i, size);
      packing->was_cut[program] = true;
    }
  }
}

static int chunk_size_at(Members members, int first) {
  int size = 1;
  while (first + size < members.count && members.at[first + size].chunk == members.at[first].chunk)
    size++;
  return size;
}

static bool has_rejection(Members members, int first, int size) {
  for (int i = first; i < first + size; i++)
    if (members.at[i].was_rejected)
      return true;
  return false;
}

// Between two marks the pass was at work on one known program. Anywhere else, the tool was printing
// the last chunk that it marked, or reading the next that it had not rejected.
static void blame_for_death(Packing *packing, ToolEnd end, PackPlace place) {
  Members members = packing->members;
  if (packing->step.pipeline && place.member >= 0 && !has_error(&members.at[place.member])) {
    end.log = place.rest;
    // The size and the memory are those of all programs so far.
    answer(packing, place.member,
           end.too_large || end.overrun.kind == OVERRUN_MEMORY
               ? run_singly
               : tool_result(packing->compiler, packing->arena, end));
    return;
  }
  for (int first = 0, size; first < members.count; first += size) {
    size = chunk_size_at(members, first);
    if (members.at[first].chunk < place.chunk || has_rejection(members, first, size))
      continue;
    for (int i = first; i < first + size; i++)
      if (!members.at[i].output)
        shrink_room(packing, i, size);
    if (members.at[first].chunk > place.chunk)
      break;
  }
}

// What the tool reaches as it reads or prints a chunk goes to the program that it last worked on.
static void share_out_blocks(Packing *packing, ToolEnd end) {
  Members members = packing->members;
  for (int i = 0, next = 0, owner = -1; i < end.new_block_count; i++) {
    for (; next < members.count &&
           (!members.at[next].was_reached || members.at[next].log_start <= end.new_block_places[i]);
         next++)
      owner = members.at[next].was_reached ? next : owner;
    if (owner >= 0)
      packing->new_blocks[packing->program_of[owner]]++;
  }
}

// False when the tool showed no sign of having understood the pack.
static bool run_round(Packing *packing) {
  Members members = packing->members;
  ToolEnd end = run_members(packing);
  pack_read_output(packing->arena, members, end.output);
  PackPlace place = pack_read_log(packing->arena, members, end.log, packing->step.logs_outputs);
  bool died = end.overrun.kind || end.too_large || is_crash(end.wait_status, place.rest);
  if (!died && place.chunk < 0 && !has_rejection(members, 0, members.count))
    return false;
  // A sleep is given several times as long, and its report must not wait for more of them.
  packing->hangs +=
      end.overrun.kind == OVERRUN_SLEEP ? PACK_MAX_HANGS : end.overrun.kind != OVERRUN_NONE;
  share_out_blocks(packing, end);
  if (died)
    blame_for_death(packing, end, place);
  for (int first = 0, size; first < members.count; first += size) {
    size = chunk_size_at(members, first);
    // A tool that dies loses the end of its output, so a chunk without any need not have failed.
    settle_chunk(packing, first, size, !died);
  }
  return true;
}

static int64_t work_left(const Packing *packing) {
  int64_t work = 0;
  for (int i = 0; i < packing->programs.count; i++)
    work += packing->room[i] ? 2 * packing->room[i] + !packing->was_cut[i] : 0;
  return work;
}

RunResult *pack_run(Compiler *compiler, Arena *arena, PackStep step, Strings programs) {
  int count = programs.count;
  Packing packing = {compiler,
                     arena,
                     step,
                     programs,
                     NEW_ARRAY(arena, RunResult, count),
                     NEW_ARRAY(arena, int, count),
                     NEW_ARRAY(arena, bool, count),
                     {NEW_ARRAY(arena, Member, count)},
                     NEW_ARRAY(arena, int, count),
                     NEW_ARRAY(arena, int, count)};
  for (int i = 0; i < count; i++)
    packing.room[i] = programs.at[i] && pack_can_hold(programs.at[i]) ? step.chunk_size : 0;
  // A round that settles nothing would only be repeated.
  for (int64_t before = INT64_MAX, left;
       (left = work_left(&packing)) && left < before && packing.hangs < PACK_MAX_HANGS;
       before = left) {
    gather_members(&packing);
    if (!run_round(&packing))
      return before == INT64_MAX ? NULL : packing.results;
  }
  return packing.results;
}
