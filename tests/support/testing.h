// cmocka, with the headers that it needs first, and shared assertions.
#ifndef HLOFUZZ_TESTS_TESTING_H
#define HLOFUZZ_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static inline void assert_has(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("no '%s' in: %s", part, text);
}

#endif
