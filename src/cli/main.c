#include "cli/commands.h"
#include "cli/help.h"
#include "dialects/table.h"
#include "support/printable.h"

#include <limits.h>
#include <signal.h>

static int cli_targets(const Options *options) {
  (void)options;
  targets_describe(stdout);
  return EXIT_CLEAN;
}

static const Command commands[] = {
    {"fuzz", cli_fuzz,
     "target opt python float pipeline passes pattern lower time runs seed jobs engine out known "
     "baseline dialect ops types size",
     0, INT_MAX,
     "[TARGET] [--passes GLOB,...] [--pattern NAME] [--lower P] [--float strict|relaxed] [--time "
     "S] [--runs N] [--seed N] [--jobs N] [--engine libfuzzer|afl|blind] [--dialect "
     "hlo|tosa|upstream] [--ops LIST] [--types LIST] [--size OPS] [--out DIR] [--known DIR] "
     "[--baseline COMMAND] [SEED...]",
     "Run a campaign, or resume the one in DIR"},
    {"gen", cli_gen, "dialect seed count size out ops types", 0, 0,
     "[--dialect hlo|tosa|upstream] [--seed N] [--count N] [--size OPS] [--ops LIST] [--types "
     "LIST] "
     "[--out DIR]",
     "Write valid programs, one .mlir file each, or to standard output"},
    {"verify", cli_verify, "", 1, INT_MAX, "FILE...", "Check shapes, types and attributes"},
    {"run", cli_run, "", 1, 1, "FILE", "Interpret, print the results, and evaluate check.expect_*"},
    {"opt", cli_opt, "pipeline", 1, 1, "--pipeline P FILE",
     "Run built-in passes (batch, expand{target=V}, fold, reify) and print the program"},
    {"check", cli_check, "target opt python float pipeline lower known baseline", 1, INT_MAX,
     "[TARGET] [--lower P] [--float strict|relaxed] [--known DIR] [--baseline COMMAND] PATH...",
     "Run every oracle on files, findings or a campaign's findings"},
    {"reduce", cli_reduce, "target opt python float pipeline lower", 1, 1,
     "[TARGET] [--lower P] [--float strict|relaxed] FILE",
     "Print the smallest program and pipeline with the same finding"},
    {"adopt", cli_adopt, "opt out", 1, INT_MAX, "[--opt FIXED_TOOL] [--out DIR] FINDING...",
     "Add findings to tests/regressions or DIR as lit tests"},
    {"init", cli_init, "opt", 0, 1, "[--opt TOOL] [DIR]",
     "Write continuous fuzzing into your project"},
    {"report", cli_report, "", 1, 1, "DIR", "Summarize a campaign and write DIR/report.html"},
    {"minimize", cli_minimize, "target opt python pipeline", 1, 1, "[TARGET] DIR",
     "Move the cases that add no coverage out of a campaign's corpus"},
    {"conform", cli_conform, "target opt python dialect seed count size ops types", 0, 0,
     "[TARGET] [--dialect hlo|tosa|upstream] [--seed N] [--count N] [--size OPS] [--ops LIST] "
     "[--types LIST]",
     "Check that a compiler accepts generated programs, and that hlofuzz reads its output"},
    {"targets", cli_targets, "", 0, 0, "",
     "List the targets, their versions, and how to get the missing ones"},
    {"setup", cli_setup, "", 1, INT_MAX, "NAME[@VERSION]... [afl]",
     "Install targets, or AFL++, from apt or into the cache"},
    {"dict", cli_dict, "", 0, 0, "", "Print a dictionary for engines that mutate bytes"},
    {"ops", cli_ops, "", 0, 0, "", "List the ops, and what is supported for each"},
};

static int run_command(int argc, char **argv) {
  if (text_equal(argv[0], "--help") || text_equal(argv[0], "-h") || text_equal(argv[0], "help")) {
    print_help(stdout, commands, COUNT_OF(commands));
    return EXIT_CLEAN;
  }
  if (text_equal(argv[0], "--manual")) {
    print_manual(commands, COUNT_OF(commands));
    return EXIT_CLEAN;
  }
  if (text_equal(argv[0], "--version")) {
    puts("hlofuzz " HLOFUZZ_VERSION);
    return EXIT_CLEAN;
  }
  for (int i = 0; i < COUNT_OF(commands); i++) {
    if (!text_equal(argv[0], commands[i].name))
      continue;
    // The inputs in a case's header may have a dialect's types.
    op_table();
    Arena arena = {0};
    Options options = options_parse(&arena, &commands[i], argc, argv);
    int status = commands[i].run(&options);
    arena_free(&arena);
    return status;
  }
  fprintf(stderr, "hlofuzz: unknown command '%s'\n", argv[0]);
  print_help(stderr, commands, COUNT_OF(commands));
  return EXIT_USAGE;
}

int main(int argc, char **argv) {
  streams_make_printable();
  // Under `ulimit -f`, a write then fails with a message, as on a full disk.
  signal(SIGXFSZ, SIG_IGN);
  if (argc < 2) {
    print_help(stderr, commands, COUNT_OF(commands));
    return EXIT_USAGE;
  }
  int status = run_command(argc - 1, argv + 1);
  if (fflush(stdout) != 0 || ferror(stdout))
    fatal_system("cannot write the output");
  return status;
}
