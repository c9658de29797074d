// A pointer for each value, at first NULL. Making one costs little however large the module is, so
// a pass may make one for each op. In a small module it is an array.
#ifndef HLOFUZZ_IR_VALUE_MAP_H
#define HLOFUZZ_IR_VALUE_MAP_H

#include "ir/op.h"
#include "support/map.h"

enum { MAX_DIRECT_VALUES = 256 };

struct ValueMap {
  const void **direct; // by id
  int direct_count;
  Map others;
};

static inline ValueMap *value_map_new(Arena *arena, const Module *module) {
  int count = module->value_count < MAX_DIRECT_VALUES ? module->value_count : MAX_DIRECT_VALUES;
  ValueMap *map = NEW(arena, ValueMap);
  *map = (ValueMap){NEW_ARRAY(arena, const void *, count), count, {arena}};
  return map;
}

static inline void *value_map_get(const ValueMap *map, const Value *key) {
  return key->id < map->direct_count ? (void *)map->direct[key->id]
                                     : map_get(&map->others, (uint64_t)key->id);
}

static inline void value_map_set(ValueMap *map, const Value *key, const void *value) {
  if (key->id < map->direct_count)
    map->direct[key->id] = value;
  else
    map_set(&map->others, (uint64_t)key->id, value);
}

#endif
