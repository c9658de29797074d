#include "cover/tickets.h"

#include "support/strings.h"

uint32_t tickets_add(Tickets *tickets, const char *text) {
  uint64_t hash = hash_bytes(text, strlen(text));
  uint32_t ticket = __atomic_add_fetch(&tickets->count, 1, __ATOMIC_RELAXED);
  __atomic_store_n(&tickets->at[hash % TICKET_SLOTS], hash >> 32 << 32 | ticket, __ATOMIC_RELAXED);
  return ticket;
}

uint32_t tickets_find(const Tickets *tickets, const char *text) {
  uint64_t hash = hash_bytes(text, strlen(text));
  uint64_t entry = __atomic_load_n(&tickets->at[hash % TICKET_SLOTS], __ATOMIC_RELAXED);
  return entry >> 32 == hash >> 32 ? (uint32_t)entry : 0;
}
