// An `*-opt` tool that gives its input back. The pass names some mischief, which it makes on a
// program with `stablehlo.cosine`. With `--heavy` it holds much memory whatever the program, and
// with `--lacks=TEXT` it rejects one that has the text.
#include "mischief.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
  static char program[1 << 22], ballast[48 << 20];
  char pass[64] = "";
  (void)fread(program, 1, sizeof program - 1, stdin);
  bool rejects = strstr(program, "vector.") || strspn(program, "\177x") > 0;
  for (int i = 1; i < argc; i++) {
    (void)sscanf(argv[i], "--pass-pipeline=builtin.module(%63[^)]", pass);
    rejects |= !strncmp(argv[i], "--lacks=", 8) && strstr(program, argv[i] + 8);
    if (!strcmp(argv[i], "--heavy")) {
      explicit_bzero(ballast, sizeof ballast);
      usleep(200 * 1000);
    }
  }
  if (rejects) {
    fputs("error: cannot read this\n", stderr);
    return EXIT_FAILURE;
  }
  if (!strstr(program, "stablehlo.cosine"))
    *pass = '\0';
  make_mischief(pass);
  if (!strcmp(pass, "print-binary"))
    fwrite("\0\377\033[2J", 1, 6, stdout);
  if (!strcmp(pass, "print-chatter"))
    puts("x marks the op");
  if (strcmp(pass, "print-nothing") != 0 && strcmp(pass, "fail-silently") != 0)
    fputs(program, stdout);
  return !strcmp(pass, "fail-silently");
}
