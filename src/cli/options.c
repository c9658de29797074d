#include "cli/options.h"

#include "cli/help.h"
#include "dialects/table.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

static const struct option flags[] = {{"target", required_argument},
                                      {"opt", required_argument},
                                      {"pipeline", required_argument},
                                      {"engine", required_argument},
                                      {"out", required_argument},
                                      {"ops", required_argument},
                                      {"types", required_argument},
                                      {"dialect", required_argument},
                                      {"time", required_argument},
                                      {"runs", required_argument},
                                      {"seed", required_argument},
                                      {"jobs", required_argument},
                                      {"count", required_argument},
                                      {"size", required_argument},
                                      {"python", required_argument},
                                      {"float", required_argument},
                                      {"known", required_argument},
                                      {"passes", required_argument},
                                      {"lower", required_argument},
                                      {"baseline", required_argument},
                                      {"pattern", required_argument},
                                      {"help", no_argument},
                                      {NULL}};

static int64_t number(const char *flag, const char *text, int64_t low, int64_t high) {
  char *end;
  errno = 0;
  int64_t value = strtoll(text, &end, 10);
  if (errno || end == text || *end || value < low || value > high)
    fatal("--%s: expected a whole number from %" PRId64 " to %" PRId64 ", got '%s'", flag, low,
          high, text);
  return value;
}

static const Language *language(Arena *arena, const char *text) {
  const OpTable *table = op_table();
  Strings names = {0};
  for (int i = 0; i < table->language_count; i++)
    strings_push(arena, &names, table->languages[i]->name);
  if (!strings_contain(names, text))
    fatal("unknown dialect '%s'; the choices are %s", text, strings_join(arena, names, ", "));
  return op_table_language(table, text);
}

static FloatMode float_mode(const char *text) {
  if (!float_mode_named(text))
    fatal("--float: expected strict or relaxed, got '%s'", text);
  return float_mode_named(text);
}

static void set_option(Options *options, const char *flag, const char *value) {
  const struct {
    const char *flag, **field;
  } texts[] = {{"target", &options->target.name},   {"opt", &options->target.opt},
               {"python", &options->target.python}, {"pipeline", &options->pipeline},
               {"engine", &options->engine},        {"out", &options->out},
               {"known", &options->known},          {"ops", &options->ops},
               {"types", &options->types},          {"passes", &options->passes},
               {"lower", &options->lower},          {"baseline", &options->baseline},
               {"pattern", &options->pattern}};
  const struct {
    const char *flag;
    int64_t *field, low, high;
  } numbers[] = {{"time", &options->time, 1, INT32_MAX},   {"runs", &options->runs, 1, INT32_MAX},
                 {"seed", &options->seed, 0, INT64_MAX},   {"jobs", &options->jobs, 1, 256},
                 {"count", &options->count, 0, INT32_MAX}, {"size", &options->size, 1, 100000}};
  for (int i = 0; i < COUNT_OF(texts); i++)
    if (text_equal(flag, texts[i].flag))
      *texts[i].field = value;
  for (int i = 0; i < COUNT_OF(numbers); i++)
    if (text_equal(flag, numbers[i].flag))
      *numbers[i].field = number(flag, value, numbers[i].low, numbers[i].high);
  if (text_equal(flag, "float"))
    options->target.floats = float_mode(value);
  if (text_equal(flag, "dialect"))
    options->language = language(options->arena, value);
}

Options options_parse(Arena *arena, const Command *command, int argc, char **argv) {
  Options options = {arena,      .time = -1,  .runs = -1, .seed = -1,
                     .jobs = -1, .count = -1, .size = -1};
  const char *usage = arena_printf(arena, "usage: hlofuzz %s %s", command->name, command->usage);
  Strings accepted = text_split(arena, command->flags, " ");
  for (int index = 0, found; (found = getopt_long(argc, argv, "", flags, &index)) != -1;) {
    if (found == '?')
      fatal("%s", usage);
    if (text_equal(flags[index].name, "help")) {
      print_command_help(arena, command);
      exit(EXIT_CLEAN);
    }
    if (!strings_contain(accepted, flags[index].name))
      fatal("%s does not take --%s\n%s", command->name, flags[index].name, usage);
    set_option(&options, flags[index].name, optarg);
  }
  if (options.target.name && options.target.opt)
    fatal("give either --target or --opt, not both");
  if (options.pipeline && options.passes)
    fatal("give either --pipeline or --passes, not both");
  if (options.target.python && options.target.name && strchr(options.target.name, '@'))
    fatal("give either a version or --python, not both");
  options.files = (Strings){(const char **)argv + optind, argc - optind};
  if (options.files.count < command->min_files || options.files.count > command->max_files)
    fatal("%s", usage);
  return options;
}
