#include "cover/tickets.h"

#include "support/fatal.h"

enum { TICKET_COUNTERS = 1 << 13 };

__attribute__((no_sanitize("address"), used,
               section("__libfuzzer_extra_counters"))) static uint8_t counters[TICKET_COUNTERS];

// NOLINTBEGIN(bugprone-reserved-identifier): AFL++'s runtime names them
extern uint8_t *__afl_area_ptr __attribute__((weak));
extern uint32_t __afl_map_size __attribute__((weak));
// NOLINTEND(bugprone-reserved-identifier)

void ticket_show(uint32_t ticket) {
  // Both engines tell these eight counts apart. AFL++'s driver uses the first counter itself.
  static const uint8_t counts[] = {1, 2, 3, 4, 8, 16, 32, 128};
  uint8_t *area = &__afl_area_ptr ? __afl_area_ptr : counters;
  uint32_t usable = (&__afl_area_ptr ? __afl_map_size : TICKET_COUNTERS) - 1;
  if (ticket)
    area[1 + ticket % usable] = counts[ticket / usable % COUNT_OF(counts)];
}
