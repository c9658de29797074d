#include "dialects/stablehlo/dot_attrs.h"

static const char numbers_prefix[] = "#stablehlo.dot<";
static const char algorithm_prefix[] = "#stablehlo.dot_algorithm<";

static const char *const number_fields[] = {"lhs_batching_dimensions", "rhs_batching_dimensions",
                                            "lhs_contracting_dimensions",
                                            "rhs_contracting_dimensions", NULL};

enum { LHS_TYPE, RHS_TYPE, SUM_TYPE, LHS_PARTS, RHS_PARTS, OPERATIONS, IMPRECISE, FIELD_COUNT };

static const char *const algorithm_fields[] = {"lhs_precision_type",
                                               "rhs_precision_type",
                                               "accumulation_type",
                                               "lhs_component_count",
                                               "rhs_component_count",
                                               "num_primitive_operations",
                                               "allow_imprecise_accumulation",
                                               NULL};

const AttrSpec dot_general_attrs[] = {
    {"dot_dimension_numbers", SPEC_STRUCT, .prefix = numbers_prefix, .cases = number_fields},
    PRECISION_ATTR,
    {"algorithm", SPEC_STRUCT, OPTIONAL, algorithm_prefix, algorithm_fields},
    {NULL}};

// Dimension numbers

DotNumbers dot_numbers(const Op *op) {
  const Attr *attr = op_attr(op, "dot_dimension_numbers");
  DotNumbers numbers;
  for (int side = LHS; side <= RHS; side++) {
    numbers.batching[side] = attr_dims(attr_field(attr, number_fields[side]));
    numbers.contracting[side] = attr_dims(attr_field(attr, number_fields[2 + side]));
  }
  return numbers;
}

void set_dot_numbers(Module *module, Op *op, const DotNumbers *numbers) {
  Attr attr = {ATTR_STRUCT, .prefix = numbers_prefix};
  for (int i = 0; number_fields[i]; i++) {
    Dims dims = i < 2 ? numbers->batching[i] : numbers->contracting[i - 2];
    if (dims.count)
      dict_set(module->arena, &attr.fields, number_fields[i], attr_int_list(module->arena, dims));
  }
  op_set_attr(module, op, "dot_dimension_numbers", attr_new(module->arena, attr));
}

// Algorithms

// Besides these, any two 8-bit formats may be summed in f32.
static const struct {
  const char *operand, *sum;
  int operations;
} known_algorithms[] = {{"f32", "f32", 1},  {"f64", "f64", 1},   {"f16", "f16", 1},
                        {"f16", "f32", 1},  {"bf16", "bf16", 1}, {"bf16", "f32", 1},
                        {"bf16", "f32", 3}, {"bf16", "f32", 6},  {"bf16", "f32", 9},
                        {"tf32", "f32", 1}, {"tf32", "f32", 3}};

static bool algorithm_is_known(Arena *arena, const Attr *const *fields) {
  const char *lhs = attr_text(arena, fields[LHS_TYPE]), *rhs = attr_text(arena, fields[RHS_TYPE]);
  const char *sum = attr_text(arena, fields[SUM_TYPE]);
  int64_t operations = attr_int(fields[OPERATIONS]);
  if (attr_int(fields[LHS_PARTS]) != 1 || attr_int(fields[RHS_PARTS]) != 1)
    return false;
  if (text_starts_with(lhs, "f8E") && text_starts_with(rhs, "f8E"))
    return text_equal(sum, "f32") && operations == 1;
  for (int i = 0; i < COUNT_OF(known_algorithms); i++)
    if (text_equal(lhs, known_algorithms[i].operand) && text_equal(sum, known_algorithms[i].sum) &&
        operations == known_algorithms[i].operations)
      return text_equal(lhs, rhs) && !attr_int(fields[IMPRECISE]);
  return false;
}

static bool check_algorithm(Check *check, const Attr *algorithm) {
  static const char *const constraints[] = {"I8", "I9", "I10", "C22", "C23", "C24", "I14"};
  const Attr *fields[FIELD_COUNT];
  for (int i = 0; i < FIELD_COUNT; i++) {
    const Attr *field = fields[i] = attr_field(algorithm, algorithm_fields[i]);
    REQUIRE(field, DIAG_MISSING_ATTRIBUTE, NULL, "algorithm: expected the field %s",
            algorithm_fields[i]);
    bool is_float = field->kind == ATTR_TYPE &&
                    (type_is_scalar(field->type, CLASS_FLOAT) || field->type->kind == TYPE_OPAQUE);
    bool is_bool = field->kind == ATTR_SCALAR && elem_is_bool(field->type->elem);
    REQUIRE(i <= SUM_TYPE    ? is_float
            : i == IMPRECISE ? is_bool
                             : attr_is_int(field) && attr_int(field) > 0,
            DIAG_INVALID_ATTRIBUTE, constraints[i], "%s: expected %s, got %s", algorithm_fields[i],
            i <= SUM_TYPE    ? "a floating-point type"
            : i == IMPRECISE ? "true or false"
                             : "a positive count",
            attr_text(check->arena, field));
  }
  REQUIRE(precision_is_default(check->op), DIAG_INVALID_ATTRIBUTE, "C21",
          "precision_config: expected DEFAULT beside an algorithm, got %s",
          attr_text(check->arena, op_attr(check->op, "precision_config")));
  REQUIRE(algorithm_is_known(check->arena, fields), DIAG_INVALID_ATTRIBUTE, NULL,
          "algorithm: expected one that some hardware supports, got %s",
          attr_text(check->arena, algorithm));
  return true;
}

bool check_dot_attrs(Check *check, const Op *op) {
  AttrDict numbers = op_attr(op, "dot_dimension_numbers")->fields;
  for (int i = 0; i < numbers.count; i++)
    REQUIRE(numbers.at[i].value->kind == ATTR_LIST && attr_is_int_sequence(numbers.at[i].value),
            DIAG_INVALID_ATTRIBUTE, NULL, "%s: expected a list of integers, got %s",
            numbers.at[i].name, attr_text(check->arena, numbers.at[i].value));
  TRY(check_precision(check, "C11"));
  return !op_attr(op, "algorithm") || check_algorithm(check, op_attr(op, "algorithm"));
}

static const Attr *named_type_attr(Arena *arena, const char *name) {
  Elem elem;
  if (elem_from_name(name, strlen(name), &elem))
    return attr_type(arena, type_scalar(arena, elem));
  return attr_type(arena, arena_copy(arena, &(Type){TYPE_OPAQUE, .spelling = name}, sizeof(Type)));
}

void gen_dot_algorithm(Gen *gen, Op *op) {
  Arena *arena = gen->arena;
  int i = gen_below(gen, COUNT_OF(known_algorithms));
  const Attr *operand = named_type_attr(arena, known_algorithms[i].operand);
  const Attr *one = attr_i64(arena, 1);
  const Attr *fields[FIELD_COUNT] = {operand,
                                     operand,
                                     named_type_attr(arena, known_algorithms[i].sum),
                                     one,
                                     one,
                                     attr_i64(arena, known_algorithms[i].operations),
                                     attr_bool(arena, false)};
  Attr algorithm = {ATTR_STRUCT, .prefix = algorithm_prefix};
  for (int field = 0; field < FIELD_COUNT; field++)
    dict_set(arena, &algorithm.fields, algorithm_fields[field], fields[field]);
  op_set_attr(gen->module, op, "algorithm", attr_new(arena, algorithm));
}

// Custom forms

static void read_dims_pair(Reader *reader, Dims *pair) {
  pair[LHS] = read_dims(reader);
  read_literal(reader, "x");
  pair[RHS] = read_dims(reader);
}

static void read_numbers(Reader *reader, Op *op) {
  DotNumbers numbers = {0};
  if (try_literal(reader, ", batching_dims ="))
    read_dims_pair(reader, numbers.batching);
  read_literal(reader, ", contracting_dims =");
  read_dims_pair(reader, numbers.contracting);
  set_dot_numbers(reader->module, op, &numbers);
}

static void read_precision(Reader *reader, Op *op) {
  const Attr **items = NULL;
  int count = 0;
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]"))
    PUSH(reader->arena, items, count,
         spec_attr(reader->arena, &precision_spec, read_identifier(reader)));
  op_set_attr(reader->module, op, "precision_config", attr_list(reader->arena, items, count));
}

void read_dot(Reader *reader, Op *op) {
  bool general = op->row->attrs == dot_general_attrs;
  read_syntax(reader, op, "{%}, {%}");
  if (general && try_literal(reader, ", ["))
    read_syntax(reader, op, "{%*}]");
  if (general)
    read_numbers(reader, op);
  if (try_literal(reader, ", precision = ["))
    read_precision(reader, op);
  if (general && try_literal(reader, ", algorithm = <")) {
    Attr algorithm = {ATTR_STRUCT, .prefix = algorithm_prefix};
    read_fields(reader, &algorithm.fields, ">");
    op_set_attr(reader->module, op, "algorithm", attr_new(reader->arena, algorithm));
  }
  read_syntax(reader, op, "{attrs} : {signature}");
}

static void print_dims_pair(Printer *printer, const char *name, const Dims *pair) {
  Arena *arena = printer->out->arena;
  buffer_printf(printer->out, ", %s = %s x %s", name, dims_text(arena, pair[LHS]),
                dims_text(arena, pair[RHS]));
}

bool print_dot(Printer *printer, const Op *op) {
  bool general = op->row->attrs == dot_general_attrs;
  print_syntax(printer, op, op->operands.count > 2 ? " {%}, {%}, [{%*}]" : " {%}, {%}");
  if (general && print_take_attr(printer, op, "dot_dimension_numbers")) {
    DotNumbers numbers = dot_numbers(op);
    if (numbers.batching[LHS].count)
      print_dims_pair(printer, "batching_dims", numbers.batching);
    print_dims_pair(printer, "contracting_dims", numbers.contracting);
  }
  const Attr *precision = print_take_attr(printer, op, "precision_config");
  if (precision && !precision->count)
    return false;
  for (int64_t i = 0; precision && i < precision->count; i++)
    buffer_printf(printer->out, "%s%s", i ? ", " : ", precision = [", precision->items[i]->text);
  print_text(printer, precision ? "]" : "");
  const Attr *algorithm = general ? print_take_attr(printer, op, "algorithm") : NULL;
  if (algorithm)
    buffer_printf(printer->out, ", algorithm = <%s",
                  attr_text(printer->out->arena, algorithm) + strlen(algorithm_prefix));
  return print_syntax(printer, op, "{attrs} : {signature}");
}
