// The three ways out of the program: the user's mistake, the system's refusal, and our own bug.
#ifndef HLOFUZZ_SUPPORT_FATAL_H
#define HLOFUZZ_SUPPORT_FATAL_H

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { EXIT_CLEAN = 0, EXIT_FINDING = 1, EXIT_USAGE = 2, EXIT_UNSUPPORTED = 3 };

_Noreturn void fatal(const char *format, ...) PRINTF_LIKE(1);
// Appends the text of errno.
_Noreturn void fatal_system(const char *format, ...) PRINTF_LIKE(1);
// Aborts, so that an engine saves the input.
_Noreturn void bug(const char *format, ...) PRINTF_LIKE(1);

#endif
