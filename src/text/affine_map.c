#include "text/affine_map.h"

#include "support/buffer.h"
#include "support/strings.h"
#include "text/reader.h"

// Bounds the recursion of evaluation.
enum { MAX_AFFINE_NODES = 512 };

typedef struct {
  Reader reader;
  Strings names; // of the dimensions and then the symbols
  int dim_count, node_count;
} Parser;

static const AffineExpr *new_expr(Parser *parser, AffineExpr expr) {
  if (++parser->node_count > MAX_AFFINE_NODES)
    read_fail(&parser->reader, DIAG_UNSUPPORTED, "the map is too long");
  return arena_copy(parser->reader.arena, &expr, sizeof expr);
}

static const AffineExpr *parse_name(Parser *parser) {
  const char *name = read_identifier(&parser->reader);
  for (int i = 0; i < parser->names.count; i++)
    if (text_equal(name, parser->names.at[i]))
      return new_expr(parser, i < parser->dim_count
                                  ? (AffineExpr){AFFINE_DIM, i}
                                  : (AffineExpr){AFFINE_SYMBOL, i - parser->dim_count});
  read_fail(&parser->reader, DIAG_SYNTAX, "%s is not declared", name);
}

static const AffineExpr *negated(Parser *parser, const AffineExpr *expr) {
  if (expr->kind == AFFINE_CONSTANT && expr->value != INT64_MIN)
    return new_expr(parser, (AffineExpr){AFFINE_CONSTANT, -expr->value});
  const AffineExpr *zero = new_expr(parser, (AffineExpr){AFFINE_CONSTANT});
  return new_expr(parser, (AffineExpr){AFFINE_SUB, .left = zero, .right = expr});
}

static const AffineExpr *parse_sum(Parser *parser);

static const AffineExpr *parse_factor(Parser *parser) {
  Reader *reader = &parser->reader;
  const AffineExpr *expr;
  read_descend(reader);
  if (try_literal(reader, "(")) {
    expr = parse_sum(parser);
    read_literal(reader, ")");
  } else if (try_literal(reader, "-")) {
    expr = negated(parser, parse_factor(parser));
  } else if (identifier_length(reader->cursor.at)) {
    expr = parse_name(parser);
  } else {
    expr = new_expr(parser, (AffineExpr){AFFINE_CONSTANT, read_int(reader)});
  }
  read_ascend(reader);
  return expr;
}

// Operands joined from the left by the operators from `first` to `last`.
static const AffineExpr *parse_chain(Parser *parser, AffineKind first, AffineKind last,
                                     const AffineExpr *(*operand)(Parser *)) {
  static const char *const operators[] = {
      [AFFINE_ADD] = "+",   [AFFINE_SUB] = "-",           [AFFINE_MUL] = "*",
      [AFFINE_MOD] = "mod", [AFFINE_CEILDIV] = "ceildiv", [AFFINE_FLOORDIV] = "floordiv"};
  const AffineExpr *expr = operand(parser);
  for (;;) {
    AffineKind kind = first;
    while (kind <= last && !try_literal(&parser->reader, operators[kind]))
      kind++;
    if (kind > last)
      return expr;
    expr = new_expr(parser, (AffineExpr){kind, .left = expr, .right = operand(parser)});
  }
}

static const AffineExpr *parse_product(Parser *parser) {
  return parse_chain(parser, AFFINE_MUL, AFFINE_CEILDIV, parse_factor);
}

static const AffineExpr *parse_sum(Parser *parser) {
  return parse_chain(parser, AFFINE_ADD, AFFINE_SUB, parse_product);
}

static int parse_names(Parser *parser, const char *close) {
  Reader *reader = &parser->reader;
  int before = parser->names.count;
  for (bool more = read_list_start(reader, close); more; more = read_list_next(reader, close))
    strings_push(reader->arena, &parser->names, read_identifier(reader));
  return parser->names.count - before;
}

bool attr_is_affine_map(const Attr *attr) {
  return attr && attr->kind == ATTR_OPAQUE && text_starts_with(attr->text, "affine_map<");
}

// `left >= right`, or with `<=` or `==`, as the difference that is compared with 0.
static const AffineExpr *parse_constraint(Parser *parser, bool *is_equality) {
  const AffineExpr *left = parse_sum(parser);
  bool is_reversed = try_literal(&parser->reader, "<=");
  *is_equality = !is_reversed && try_literal(&parser->reader, "==");
  if (!is_reversed && !*is_equality)
    read_literal(&parser->reader, ">=");
  const AffineExpr *right = parse_sum(parser);
  return new_expr(parser, (AffineExpr){AFFINE_SUB, .left = is_reversed ? right : left,
                                       .right = is_reversed ? left : right});
}

// A set where there is an `is_equality` to fill in, and else a map.
static bool parse_text(Arena *arena, const char *text, AffineMap *map, bool *is_equality) {
  Diag ignored;
  ignored.kind = DIAG_NONE; // not an initializer, which would clear the message for every map
  Parser parser = {{.arena = arena, .cursor = {text, text, 1}, .diag = &ignored}};
  Reader *reader = &parser.reader;
  if (setjmp(reader->failed))
    return false;
  read_literal(reader, is_equality ? "affine_set < (" : "affine_map < (");
  *map = (AffineMap){parser.dim_count = parse_names(&parser, ")")};
  if (try_literal(reader, "["))
    map->symbol_count = parse_names(&parser, "]");
  read_literal(reader, is_equality ? ": (" : "-> (");
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")")) {
    int i = map->result_count++;
    if (i == DIMS_CAPACITY)
      return false;
    map->results[i] = is_equality ? parse_constraint(&parser, &is_equality[i]) : parse_sum(&parser);
  }
  read_literal(reader, ">");
  return map->dim_count <= DIMS_CAPACITY && map->symbol_count <= DIMS_CAPACITY;
}

bool affine_map_parse(Arena *arena, const Attr *attr, AffineMap *map) {
  return attr_is_affine_map(attr) && parse_text(arena, attr->text, map, NULL);
}

bool affine_set_parse(Arena *arena, const Attr *attr, AffineSet *set) {
  return attr && attr->kind == ATTR_OPAQUE &&
         parse_text(arena, attr->text, &set->sides, set->is_equality);
}

static bool combine(AffineKind kind, int64_t a, int64_t b, int64_t *result) {
  if (kind == AFFINE_ADD)
    return !__builtin_add_overflow(a, b, result);
  if (kind == AFFINE_SUB)
    return !__builtin_sub_overflow(a, b, result);
  if (kind == AFFINE_MUL)
    return !__builtin_mul_overflow(a, b, result);
  if (b < 1)
    return false;
  int64_t remainder = a % b;
  if (kind == AFFINE_MOD)
    *result = remainder < 0 ? remainder + b : remainder;
  else
    *result = kind == AFFINE_FLOORDIV ? a / b - (remainder < 0) : a / b + (remainder > 0);
  return true;
}

static bool evaluate(const AffineMap *map, const AffineExpr *expr, const int64_t *inputs,
                     int64_t *result) {
  if (expr->left) {
    int64_t a, b;
    return evaluate(map, expr->left, inputs, &a) && evaluate(map, expr->right, inputs, &b) &&
           combine(expr->kind, a, b, result);
  }
  *result = expr->kind == AFFINE_CONSTANT
                ? expr->value
                : inputs[expr->value + (expr->kind == AFFINE_SYMBOL ? map->dim_count : 0)];
  return true;
}

bool affine_map_evaluate(const AffineMap *map, const int64_t *inputs, Dims *results) {
  results->count = map->result_count;
  for (int i = 0; i < map->result_count; i++)
    if (!evaluate(map, map->results[i], inputs, &results->at[i]))
      return false;
  return true;
}

Dims affine_map_dims(const AffineMap *map) {
  Dims dims = {0};
  for (int i = 0; i < map->result_count; i++) {
    const AffineExpr *expr = map->results[i];
    bool zero = expr->kind == AFFINE_CONSTANT && expr->value == 0;
    dims_push(&dims, expr->kind == AFFINE_DIM ? expr->value : zero ? AFFINE_ZERO : AFFINE_COMPOUND);
  }
  return dims;
}

static const char *names_text(Arena *arena, char letter, Dims positions) {
  Buffer text = {.arena = arena};
  for (int i = 0; i < positions.count; i++) {
    buffer_puts(&text, i ? ", " : "");
    if (positions.at[i] != AFFINE_ZERO)
      buffer_putc(&text, letter);
    buffer_int(&text, positions.at[i] == AFFINE_ZERO ? 0 : positions.at[i]);
  }
  return buffer_text(&text);
}

const Attr *affine_map_from_dims(Arena *arena, int dim_count, Dims results) {
  return affine_map_from_text(arena, dim_count, 0, names_text(arena, 'd', results));
}

static const char *inputs_text(Arena *arena, int dim_count, int symbol_count) {
  return arena_printf(arena, "(%s)%s%s%s", names_text(arena, 'd', dims_range(0, dim_count)),
                      symbol_count ? "[" : "", names_text(arena, 's', dims_range(0, symbol_count)),
                      symbol_count ? "]" : "");
}

const Attr *affine_map_from_text(Arena *arena, int dim_count, int symbol_count,
                                 const char *results) {
  const char *inputs = inputs_text(arena, dim_count, symbol_count);
  const char *text = arena_printf(arena, "affine_map<%s -> (%s)>", inputs, results);
  return attr_new(arena, (Attr){ATTR_OPAQUE, .text = text});
}

const Attr *affine_set_from_text(Arena *arena, int dim_count, int symbol_count,
                                 const char *constraints) {
  const char *inputs = inputs_text(arena, dim_count, symbol_count);
  const char *text = arena_printf(arena, "affine_set<%s : (%s)>", inputs, constraints);
  return attr_new(arena, (Attr){ATTR_OPAQUE, .text = text});
}
