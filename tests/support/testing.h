// cmocka, with the headers that it needs first.
#ifndef HLOFUZZ_TESTS_TESTING_H
#define HLOFUZZ_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
