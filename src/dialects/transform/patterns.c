// Sets of patterns that only a script can apply.
#include "dialects/transform/script.h"

typedef struct {
  const char *patterns; // after `transform.apply_patterns.`
  const char *ops;      // that they match
} PatternSet;

#define TRANSFERS "vector.transfer_read vector.transfer_write "
#define MASKS "vector.create_mask vector.constant_mask "

static const PatternSet vector_sets[] = {
    {"vector.cast_away_vector_leading_one_dim",
     TRANSFERS MASKS "vector.contract vector.insert vector.extract_strided_slice vector.mask"},
    {"vector.drop_inner_most_unit_dims_from_xfer_ops", TRANSFERS},
    {"vector.drop_unit_dims_with_shape_cast", "vector.transpose arith.addi scf.for"},
    {"vector.fold_arith_extension", "vector.contract"},
    {"vector.interleave_to_shuffle", "vector.interleave"},
    {"vector.lower_bitcast", "vector.bitcast"},
    {"vector.lower_broadcast", "vector.broadcast"},
    {"vector.lower_contraction lowering_strategy = dot", "vector.contract vector.mask"},
    {"vector.lower_contraction lowering_strategy = outerproduct", "vector.contract vector.mask"},
    {"vector.lower_contraction lowering_strategy = parallelarith", "vector.contract"},
    {"vector.lower_create_mask", MASKS},
    {"vector.lower_gather", "vector.gather"},
    {"vector.lower_interleave", "vector.interleave vector.deinterleave"},
    {"vector.lower_masked_transfers", "vector.mask"},
    {"vector.lower_masks", MASKS},
    {"vector.lower_multi_reduction lowering_strategy = innerparallel",
     "vector.multi_reduction vector.mask"},
    {"vector.lower_multi_reduction lowering_strategy = innerreduction",
     "vector.multi_reduction vector.mask"},
    {"vector.lower_outerproduct", "vector.outerproduct vector.mask"},
    {"vector.lower_scan", "vector.scan"},
    {"vector.lower_shape_cast", "vector.shape_cast"},
    {"vector.lower_transfer", TRANSFERS},
    {"vector.lower_transpose lowering_strategy = eltwise", "vector.transpose"},
    {"vector.lower_transpose lowering_strategy = shuffle_1d", "vector.transpose"},
    {"vector.materialize_masks", TRANSFERS MASKS},
    {"vector.rank_reducing_subview_patterns", TRANSFERS "vector.mask"},
    {"vector.reduction_to_contract", "vector.multi_reduction vector.contract"},
    {"vector.sink_mem_ops", "vector.load vector.store vector.extract vector.broadcast"},
    {"vector.sink_ops", "vector.broadcast vector.transpose vector.extract arith.addi"},
    {"vector.split_transfer_full_partial split_transfer_strategy = \"linalg-copy\"", TRANSFERS},
    {"vector.split_transfer_full_partial split_transfer_strategy = \"vector-transfer\"", TRANSFERS},
    {"vector.transfer_permutation_patterns", TRANSFERS},
    {"vector.transfer_to_scf max_transfer_rank = 1", TRANSFERS},
    {"vector.transfer_to_scf max_transfer_rank = 1 full_unroll = true", TRANSFERS},
    {"vector.unroll_from_elements", "vector.from_elements"},
    {"vector.unroll_to_elements", "vector.to_elements"},
};

static const PatternSet other_sets[] = {
    {"linalg.decompose_pack_unpack", "linalg.pack linalg.unpack"},
    {"linalg.decompose_pad", "tensor.pad"},
    {"linalg.erase_unnecessary_inputs", "linalg.generic"},
    {"linalg.fold_add_into_dest", "linalg.matmul linalg.add"},
    {"linalg.fold_pack_unpack_into_empty", "linalg.pack linalg.unpack"},
    {"linalg.fold_unit_extent_dims_via_reshapes", "linalg.generic tensor.pad"},
    {"linalg.fold_unit_extent_dims_via_slices", "linalg.generic"},
    {"linalg.pad_vectorization", "tensor.pad vector.transfer_read tensor.insert_slice"},
    {"memref.expand_ops", "memref.reshape memref.atomic_rmw"},
    {"memref.extract_address_computations", TRANSFERS "memref.load memref.store"},
    {"memref.fold_memref_alias_ops", TRANSFERS "memref.load vector.load"},
    {"tensor.bubble_up_extract_slice",
     "tensor.expand_shape tensor.collapse_shape tensor.extract_slice"},
    {"tensor.decompose_concat", "tensor.concat"},
    {"tensor.fold_tensor_empty",
     "tensor.empty tensor.extract_slice tensor.expand_shape tensor.concat"},
    {"tensor.fold_tensor_subset_ops_into_vector_transfers",
     TRANSFERS "tensor.extract_slice tensor.insert_slice"},
    {"tensor.rewrite_as_constant aggressive", "tensor.generate tensor.pad"},
};

static void apply_set(Script *script, const PatternSet *set) {
  script_modify(script, "apply_patterns to", script_match(script, "func.func"),
                "{ transform.apply_patterns.%s }", set->patterns);
}

void gen_vector_lowering(Script *script) {
  for (int i = gen_between(script->gen, 1, 3); i > 0; i--)
    apply_set(script, &CHOOSE(script->gen->choices, vector_sets));
}

bool gen_pattern_schedule(Script *script) {
  Gen *gen = script->gen;
  const PatternSet *set =
      gen_percent(gen, 70) ? &CHOOSE(gen->choices, vector_sets) : &CHOOSE(gen->choices, other_sets);
  Strings names = text_split(gen->arena, set->ops, " ");
  if (strstr(set->ops, TRANSFERS) || strstr(set->ops, "memref.") || strstr(set->ops, "vector.load"))
    gen->place.features |= gen_percent(gen, 70) ? gen->palette->features & FEATURE_BUFFERS : 0;
  int made = 0;
  for (int i = gen_between(gen, 1, 3); i > 0; i--)
    made += gen_any_form(gen, op_table_find(gen->palette->table,
                                            names.at[gen_below(gen, names.count)])) != NULL;
  apply_set(script, set);
  return made;
}
