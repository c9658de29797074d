// `hlofuzz dict`: the words of the op table, in the format of libFuzzer and AFL++.
#include "cli/commands.h"
#include "dialects/table.h"

static void add_word(Arena *arena, Strings *words, const char *word) {
  if (word && !strings_contain(*words, word))
    strings_push(arena, words, word);
}

int cli_dict(const Options *options) {
  Arena *arena = options->arena;
  Strings words =
      text_split(arena,
                 "tensor< vector< tuple< complex< dense< array<i64: ?x [4]x -> ^bb0( "
                 "%arg0 loc( true false #stablehlo.bounds< !stablehlo.token affine_map<",
                 " ");
  const OpTable *table = op_table();
  for (int language = 0; language < table->language_count; language++) {
    WeightedElems elems = table->languages[language]->elems(arena);
    for (int i = 0; i < elems.count; i++)
      add_word(arena, &words, elem_text(arena, elems.at[i].elem));
  }
  for (int position = 0; position < table->count; position++) {
    const OpRow *row = table->rows[position];
    add_word(arena, &words, row->name);
    for (const AttrSpec *spec = row->attrs; spec && spec->name; spec++) {
      add_word(arena, &words, spec->name);
      add_word(arena, &words, spec->prefix);
      for (int i = 0; spec->cases && spec->cases[i]; i++)
        add_word(arena, &words, spec->cases[i]);
    }
  }
  puts("# `make generated` writes this file from the op table.");
  for (int i = 0; i < words.count; i++)
    printf("\"%s\"\n", words.at[i]);
  return EXIT_CLEAN;
}
