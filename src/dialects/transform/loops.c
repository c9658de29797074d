// Schedules for loops.
#include "dialects/transform/script.h"

void gen_loop_rewrite(Script *script, const char *loop) {
  Gen *gen = script->gen;
  if (gen_percent(gen, 50))
    script_modify(script, "loop.unroll", loop, "{factor = %d}", gen_between(gen, 2, 4));
  else
    script_apply_typed(script, "scf.for", loop,
                       gen_percent(gen, 70) ? "loop.peel" : "loop.peel {peel_front = true}",
                       HANDLE ", " HANDLE);
}

void gen_hoisting(Script *script) {
  Gen *gen = script->gen;
  const char *functions = script_match(script, "func.func");
  if (gen_percent(gen, 50))
    script_modify(script, "apply_cse to", functions, "%s", "");
  if (gen_percent(gen, 70))
    script_modify(script, "apply_licm to", script_match(script, "scf.for"), "%s", "");
  int kind = gen_below(gen, 4);
  if (kind == 0)
    script_modify(script, "loop.hoist_loop_invariant_subsets", script_match(script, "scf.for"),
                  "%s", "");
  else if (kind == 1)
    script_apply(script, 1, "structured.hoist_redundant_vector_broadcasts", functions, "%s", "");
  else // without the flag, it takes every loop to run at least once
    script_apply(script, 1, "structured.hoist_redundant_vector_transfers", functions,
                 "{verify_non_zero_trip}");
}

// A loop of transfers on buffers, most of which are the same in each round.
static Op *gen_transfer_loop(Gen *gen) {
  Op *loop = op_new_named(gen->module, "scf.for");
  if (!palette_has_row(gen->palette, loop->row))
    return NULL;
  gen_named_on_buffers(gen, "memref.subview");
  op_add_operand(gen->module, loop, gen_index(gen, 0));
  op_add_operand(gen->module, loop, gen_index(gen, gen_between(gen, 1, 3)));
  op_add_operand(gen->module, loop, gen_index(gen, 1));
  GenPlace outer = gen_enter_region(
      gen, loop, (Types){(const Type *[]){type_scalar(gen->arena, ELEM_IDX)}, 1}, false);
  gen->place.pool.count--;
  gen_named_on_buffers(gen, "vector.transfer_read");
  for (int i = gen_between(gen, 1, 2); i > 0; i--)
    gen_named_on_buffers(gen, gen_percent(gen, 75) ? "vector.transfer_write" : "memref.store");
  gen_leave_region(gen, outer, (Values){0});
  op_insert(gen->place.builder.block, gen->place.builder.before, loop);
  return loop;
}

bool gen_loop_schedule(Script *script) {
  Gen *gen = script->gen;
  gen->place.features |= gen_percent(gen, 50) ? gen->palette->features & FEATURE_BUFFERS : 0;
  if (gen_has(gen, FEATURE_BUFFERS) && gen_percent(gen, 50)) {
    TRY(gen_transfer_loop(gen));
    gen_hoisting(script);
    return true;
  }
  bool is_affine = gen_percent(gen, 25);
  Op *loop =
      gen_any_form(gen, op_table_find(gen->palette->table, is_affine ? "affine.for" : "scf.for"));
  TRY(loop);
  if (gen_percent(gen, 20))
    script_apply(script, 1, "loop.coalesce", script_mark(script, loop), "%s", "");
  else if (is_affine)
    script_modify(script, "loop.unroll", script_mark(script, loop), "{factor = %d}",
                  gen_between(gen, 2, 4));
  else if (gen_percent(gen, 25))
    gen_hoisting(script);
  else
    gen_loop_rewrite(script, script_mark(script, loop));
  return true;
}
