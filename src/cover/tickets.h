// A block or a rewrite is new only once, but an engine expects a case to give the same feedback
// each time. So each novel case gets a number, its ticket, which the engine sees as one feature.
#ifndef HLOFUZZ_COVER_TICKETS_H
#define HLOFUZZ_COVER_TICKETS_H

#include <stdint.h>

enum { TICKET_SLOTS = 1 << 19 };

// Zero-initialize to use. Processes may share one.
typedef struct {
  uint32_t count;
  uint64_t at[TICKET_SLOTS]; // half of the text's hash, and the ticket
} Tickets;

// Tickets count from 1.
uint32_t tickets_add(Tickets *tickets, const char *text);
// 0 for a text that has none, or whose slot a later one has taken.
uint32_t tickets_find(const Tickets *tickets, const char *text);
// Sets the ticket's own feature among the counters of the engine that is linked in. 0 sets none.
void ticket_show(uint32_t ticket);

#endif
