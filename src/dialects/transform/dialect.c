// A transform script is one op, kept as text. hlofuzz judges what it makes of the functions.
#include "dialects/transform/script.h"

static void skip_type(Reader *reader) {
  if (read_peek(reader) == '(')
    read_balanced(reader);
  else
    read_type(reader);
}

static void read_sequence(Reader *reader, Op *op) {
  (void)op;
  if (try_literal(reader, "( )")) {
    while (read_peek(reader) && strchr("<({", read_peek(reader)))
      read_balanced(reader);
    read_literal(reader, ": ( ) -> ( )");
    return;
  }
  if (read_peek(reader) != '@')
    read_identifier(reader);
  read_literal(reader, "@");
  read_name(reader);
  skip_type(reader);
  if (try_literal(reader, "->"))
    skip_type(reader);
  if (try_literal(reader, "attributes"))
    read_balanced(reader);
  if (read_peek(reader) == '{')
    read_balanced(reader);
}

static const OpRow rows[] = {
    {"transform.named_sequence", IN_UPSTREAM, .traits = OP_SCRIPT,
     .attrs = ATTRS({"text", SPEC_STRING}), .read = read_sequence, .generate = generate_script,
     .weight = 1},
};

static DEFINE_FAMILY(transform);

const Dialect transform_dialect = {"transform", FAMILIES(&transform_family)};
