// How ops that talk between processes name their channel and their peers.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_CHANNELS_H
#define HLOFUZZ_DIALECTS_STABLEHLO_CHANNELS_H

#include "dialects/stablehlo/values.h"

typedef enum { DEVICE_TO_DEVICE = 1, DEVICE_TO_HOST, HOST_TO_DEVICE } ChannelType;

#define CHANNEL_PREFIX "#stablehlo.channel_handle<"
#define CHANNEL_ATTR(optional)                                                                     \
  { "channel_handle", SPEC_STRUCT, optional, CHANNEL_PREFIX, CASES("handle", "type") }

// "handle" or "type", which are 0 for an op without a channel.
static inline int64_t channel_field(const Op *op, const char *name) {
  return attr_int(attr_field(op_attr(op, "channel_handle"), name));
}
void gen_channel(Gen *gen, Op *op, ChannelType type);

// A dense attribute of i64, of any rank.
bool check_id_tensor(Check *check, const char *name);

// The labels are those of the op's own specification.
typedef struct {
  const char *matrix, *unique, *range;
  bool padded; // shorter groups are filled up with -1
  bool sparse; // some processes may be in no group
} GroupRule;

bool check_replica_groups(Check *check, const GroupRule *rule);
// Adds `replica_groups` with groups of `size` processes.
void gen_replica_groups(Gen *gen, Op *op, int size);
bool check_source_target_pairs(Check *check);
void gen_source_target_pairs(Gen *gen, Op *op);

#endif
