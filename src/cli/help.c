#include "cli/help.h"

typedef struct {
  const char *term, *meaning;
} Entry;

static const Entry option_meanings[] = {
    {"--target NAME[@V]", "The compiler, from `hlofuzz targets`. By default, builtin."},
    {"--opt COMMAND", "Any tool with the options of mlir-opt, in place of --target"},
    {"--python PATH", "Take a Python target's package from this interpreter"},
    {"--pipeline P", "The passes, in MLIR's textual form"},
    {"--passes GLOB,...", "Draw only the passes with these names, as in 'my-*,cse'"},
    {"--lower P", "The tool's way from its own dialects to ops that hlofuzz runs"},
    {"--float MODE", "strict, or relaxed for a compiler that may reassociate floating point"},
    {"--time S", "Stop after so many seconds. By default, at Ctrl-C."},
    {"--runs N", "Stop after so many programs"},
    {"--engine E", "libfuzzer, afl or blind"},
    {"--jobs N", "Engines that share the corpus"},
    {"--seed N", "The seed of the random choices"},
    {"--count N", "How many programs"},
    {"--dialect D", "hlo, tosa or upstream"},
    {"--ops LIST", "Ops or dialects to generate, as in stablehlo.tan,add,vector"},
    {"--types LIST", "Element types to generate, as in f32,i8"},
    {"--size OPS", "The mean size of a program"},
    {"--known DIR", "Reproducers of known bugs, which are then no new findings"},
    {"--baseline COMMAND",
     "An earlier build, or a target's name. A failure that it shares is not new."},
    {"--pattern NAME", "Aim at one rewrite pattern"},
    {"--out DIR", "Where to write"},
};

// The general help shows the first few.
enum { LEADING_EXAMPLES = 4 };
static const Entry examples[] = {
    {"setup jaxlib", "Get a compiler"},
    {"fuzz --target jaxlib --time 60", "Fuzz its passes, into campaigns/"},
    {"fuzz --opt ./my-opt --time 600 test/",
     "Fuzz your own dialects and passes, learned from their tests"},
    {"reduce --opt ./my-opt --pipeline my-pass big.mlir >test.mlir",
     "Turn a failing file into a small lit test"},
    {"fuzz --opt ./my-opt --pipeline 'builtin.module(my-pass)' --time 600", "Fuzz one pass"},
    {"fuzz --opt 'mlir-opt-22 --load-pass-plugin=./MyPass.so' --pipeline my-pass --ops arith",
     "Fuzz a pass plugin on one dialect"},
    {"fuzz --target jaxlib --python .venv/bin/python", "Fuzz the jaxlib of your own environment"},
    {"fuzz --opt ./my-opt --pattern FoldAddOfNegation --time 60", "Exercise a new pattern"},
    {"fuzz --opt ./my-opt --baseline main/my-opt --time 600 test/",
     "Fail only on what a change has broken"},
    {"adopt --opt ./my-opt --out test campaigns/opt-my-opt/findings/crash-1a2b3c4d",
     "After the fix, write a test with CHECK lines"},
    {"init --opt my-opt", "Fuzz each pull request of the project in this folder"},
    {"check --target mlir@19 repro.mlir", "See whether another version has the bug"},
    {"check --target mlir@all repro.mlir", "See in which installed version it came and went"},
    {"adopt campaigns/mlir@22/findings/crash-1a2b3c4d", "Keep a finding as a regression test"},
    {"fuzz --target mlir --known tests/regressions --time 600", "Fail on new findings only"},
    {"gen --dialect upstream --ops vector --count 100 --out cases", "Write 100 vector programs"},
    {"verify cases/*.mlir", "Check them"},
    {"run repro.mlir", "Print the results for the inputs in the file's header"},
    {"opt --pipeline 'expand{target=1.0.0},fold' case.mlir", "Run two built-in passes"},
    {"conform --opt ./my-opt --count 50", "See whether a tool reads what hlofuzz generates"},
    {"report campaigns/mlir@22", "List a campaign's findings"},
    {"minimize --target mlir campaigns/mlir@22", "Prune its corpus"},
};

static const Entry exit_statuses[] = {
    {"0", "All was judged, and nothing is wrong"},
    {"1", "A finding that is not known, an invalid program or a failed check"},
    {"2", "A usage or set-up error"},
    {"3", "Something was not judged, or a campaign tested next to nothing"},
};

static const Entry variables[] = {
    {"HLOFUZZ_CACHE", "Where `hlofuzz setup` puts compilers. By default, $XDG_CACHE_HOME/hlofuzz "
                      "or ~/.cache/hlofuzz."},
    {"HLOFUZZ_HANG_SECONDS", "Processor time after which a pass counts as hung. By default, 3."},
    {"HLOFUZZ_MEMORY_MB", "Memory that a pass may take above the compiler's own. By default, 512."},
    {"HLOFUZZ_LIBEXEC", "Where the helper programs are. By default, beside the program's file."},
};

static const char target_note[] =
    "TARGET is --target NAME[@VERSION] or --opt COMMAND, with an optional --pipeline P.";

static bool has_first_word(const char *text, const char *word) {
  return span_equal(text, strcspn(text, " "), word);
}

static void print_example(FILE *stream, Entry example) {
  fprintf(stream, "  # %s\n  hlofuzz %s\n", example.meaning, example.term);
}

void print_help(FILE *stream, const Command *commands, int count) {
  fputs("usage: hlofuzz COMMAND [OPTION...]\n\n", stream);
  for (int i = 0; i < count; i++)
    fprintf(stream, "  %-8s %s\n", commands[i].name, commands[i].summary);
  fprintf(stream, "\n%s\n`hlofuzz COMMAND --help` lists a command's options.\n", target_note);
  fputs("\nExamples:\n", stream);
  for (int i = 0; i < LEADING_EXAMPLES; i++)
    print_example(stream, examples[i]);
  fputs("\nExit status:\n", stream);
  for (int i = 0; i < COUNT_OF(exit_statuses); i++)
    fprintf(stream, "  %s  %s\n", exit_statuses[i].term, exit_statuses[i].meaning);
}

void print_command_help(Arena *arena, const Command *command) {
  printf("usage: hlofuzz %s %s\n\n%s\n", command->name, command->usage, command->summary);
  Strings flags = text_split(arena, command->flags, " ");
  for (int i = 0; i < flags.count; i++) {
    Entry option = {arena_printf(arena, "--%s", flags.at[i]), ""};
    for (int j = 0; j < COUNT_OF(option_meanings); j++)
      if (has_first_word(option_meanings[j].term + strlen("--"), flags.at[i]))
        option = option_meanings[j];
    printf("%s  %-18s %s\n", i ? "" : "\nOptions:\n", option.term, option.meaning);
  }
  for (int i = 0, shown = 0; i < COUNT_OF(examples); i++) {
    if (!has_first_word(examples[i].term, command->name))
      continue;
    fputs(shown++ ? "" : "\nExamples:\n", stdout);
    print_example(stdout, examples[i]);
  }
}

// Roff would make typographic dashes and quotes of these, which no shell takes.
static void print_roff(const char *before, const char *text, const char *after) {
  fputs(before, stdout);
  for (; *text; text++) {
    const char *escape = *text == '-'    ? "\\-"
                         : *text == '\'' ? "\\(aq"
                         : *text == '`'  ? "\\(ga"
                         : *text == '~'  ? "\\(ti"
                                         : (char[]){*text, '\0'};
    fputs(escape, stdout);
  }
  fputs(after, stdout);
}

static void print_section(const char *title, const Entry *entries, int count) {
  printf(".SH %s\n", title);
  for (int i = 0; i < count; i++) {
    print_roff(".TP\n\\fB", entries[i].term, "\\fR\n");
    print_roff("", entries[i].meaning, "\n");
  }
}

void print_manual(const Command *commands, int count) {
  puts(".TH HLOFUZZ 1 \"\" \"hlofuzz " HLOFUZZ_VERSION "\"\n.nh\n.ad l\n"
       ".SH NAME\nhlofuzz \\- find bugs in MLIR and StableHLO compiler passes\n"
       ".SH SYNOPSIS\n\\fBhlofuzz\\fR COMMAND [OPTION...]\n"
       ".SH DESCRIPTION\n"
       "hlofuzz generates valid programs, runs a compiler on them one pass at a time, and checks\n"
       "that the output verifies, has consistent shapes and computes the same values.\n"
       "Each bug comes out as a small lit test, in the campaign's findings/ID/repro.mlir.\n"
       ".SH COMMANDS");
  print_roff("", target_note, "\n");
  for (int i = 0; i < count; i++) {
    printf(".TP\n\\fB%s\\fR", commands[i].name);
    print_roff(" ", commands[i].usage, "\n");
    print_roff("", commands[i].summary, "\n");
  }
  print_section("OPTIONS", option_meanings, COUNT_OF(option_meanings));
  print_section("EXIT STATUS", exit_statuses, COUNT_OF(exit_statuses));
  print_section("ENVIRONMENT", variables, COUNT_OF(variables));
  puts(".SH EXAMPLES");
  for (int i = 0; i < COUNT_OF(examples); i++) {
    print_roff(".TP\n", examples[i].meaning, ":\n.br\n");
    print_roff("\\fBhlofuzz ", examples[i].term, "\\fR\n");
  }
  puts(".SH SEE ALSO\nThe whole manual and an example pass are in share/doc/hlofuzz, under the\n"
       "prefix of the installation.");
}
