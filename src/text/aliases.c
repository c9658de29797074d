// `#name` and `!name`. A few lines of aliases can stand for a text of any size or depth, which
// every later walk would pay for, so each use counts as what it stands for.
#include "text/reader.h"

#include "ir/spell.h"
#include "support/strings.h"

enum { MAX_GROWTH = 100, MIN_ALLOWANCE_MIB = 64 };

typedef struct {
  const Attr *value;
  size_t length; // written out
  int depth;
} Alias;

typedef struct Aliases {
  Map by_name;
  size_t used, allowance; // bytes that all uses stand for
  size_t written;         // into opaque text, by definitions too
} Aliases;

static Aliases *start_aliases(Reader *reader) {
  size_t allowance = MAX_GROWTH * strlen(reader->cursor.at), least = MIN_ALLOWANCE_MIB << 20;
  Aliases *aliases = NEW(reader->arena, Aliases);
  *aliases = (Aliases){{reader->arena}, .allowance = allowance > least ? allowance : least};
  return aliases;
}

void read_alias_definition(Reader *reader) {
  const char *name = reader->cursor.at;
  read_advance(reader, 1);
  read_identifier(reader);
  size_t name_length = (size_t)(reader->token_end - name);
  read_literal(reader, "=");
  // Location aliases are many, may refer forward, and are never needed.
  if (text_starts_with(reader->cursor.at, "loc(")) {
    read_skip_location(reader);
    return;
  }
  if (!reader->aliases)
    reader->aliases = start_aliases(reader);
  Aliases *aliases = reader->aliases;
  const char *start = reader->cursor.at;
  size_t used_before = aliases->used;
  reader->deepest = 0;
  Alias *alias = NEW(reader->arena, Alias);
  alias->value =
      *name == '!' ? attr_type(reader->arena, read_type(reader)) : read_whole_attr(reader);
  alias->length = (size_t)(reader->cursor.at - start) + aliases->used - used_before;
  alias->depth = reader->deepest;
  aliases->used = used_before;
  map_set_text(&aliases->by_name, name, name_length, alias);
}

static void check_allowance(Reader *reader, size_t bytes) {
  if (bytes > reader->aliases->allowance)
    read_fail(reader, DIAG_UNSUPPORTED,
              "written out, the aliases are past the limit of %d MiB and %d times the text",
              MIN_ALLOWANCE_MIB, MAX_GROWTH);
}

const char *read_opaque_since(Reader *reader, Cursor start) {
  const char *text = read_since(reader, start);
  Aliases *aliases = reader->aliases;
  if (!aliases || !strpbrk(text + 1, "#!"))
    return text;
  Buffer out = {.arena = reader->arena};
  bool is_quoted = false;
  for (size_t length; *text; text += length) {
    is_quoted ^= *text == '"';
    bool is_name = !is_quoted && (*text == '#' || *text == '!');
    length = is_name ? 1 + identifier_length(text + 1) : 1 + (*text == '\\' && text[1]);
    const Alias *alias =
        is_name && text[length] != '<' ? map_get_text(&aliases->by_name, text, length) : NULL;
    if (!alias) {
      buffer_append(&out, text, length);
      continue;
    }
    aliases->used += alias->length;
    aliases->written += alias->length;
    check_allowance(reader, aliases->written);
    spell_attr(&out, alias->value);
  }
  return buffer_text(&out);
}

const Attr *use_alias(Reader *reader, Cursor start) {
  Aliases *aliases = reader->aliases;
  size_t length = (size_t)(reader->token_end - start.at);
  const Alias *alias = aliases ? map_get_text(&aliases->by_name, start.at, length) : NULL;
  if (!alias)
    return NULL;
  check_allowance(reader, aliases->used + alias->length);
  aliases->used += alias->length;
  // The name itself was one level.
  for (int level = 1; level < alias->depth; level++)
    read_descend(reader);
  reader->depth -= alias->depth - 1;
  return alias->value;
}
