#include "dialects/stablehlo/conv_attrs.h"

#include <ctype.h>

static const char numbers_prefix[] = "#stablehlo.conv<";

static const struct {
  const char *before, *letters, *fields[CONV_SPATIAL + 1];
} spellings[CONV_TENSORS] = {
    {"", "bf", {"input_batch_dimension", "input_feature_dimension", "input_spatial_dimensions"}},
    {"x",
     "oi",
     {"kernel_output_feature_dimension", "kernel_input_feature_dimension",
      "kernel_spatial_dimensions"}},
    {"->",
     "bf",
     {"output_batch_dimension", "output_feature_dimension", "output_spatial_dimensions"}},
};

// Dimension numbers. The attribute is kept as text, so these scan it without a Reader.

static bool scan(const char **text, const char *literal) {
  *text += strspn(*text, " \t\r\n");
  TRY(text_starts_with(*text, literal));
  *text += strlen(literal);
  return true;
}

static bool scan_number(const char **text, int64_t *number) {
  int sign = scan(text, "-") ? -1 : 1;
  TRY(isdigit((unsigned char)**text));
  for (*number = 0; isdigit((unsigned char)**text) && *number <= MAX_EXTENT; ++*text)
    *number = *number * 10 + (**text - '0');
  *number *= sign;
  return true;
}

// The position in a layout that `b`, `f`, `0`, `1`... stands for.
static bool scan_part(const char **text, const char *letters, int64_t *part) {
  for (*part = 0; *part < CONV_SPATIAL; ++*part)
    if (scan(text, (char[]){letters[*part], '\0'}))
      return true;
  TRY(scan_number(text, part) && *part >= 0);
  *part += CONV_SPATIAL;
  return true;
}

// `[b, 0, f]x[0, i, o]->[b, 0, f]`
static bool scan_layouts(const char **text, ConvNumbers *numbers) {
  for (int i = 0; i < CONV_TENSORS; i++) {
    Dims parts = {0};
    TRY(scan(text, spellings[i].before) && scan(text, "["));
    do {
      int64_t part;
      TRY(scan_part(text, spellings[i].letters, &part));
      dims_push(&parts, part);
    } while (scan(text, ","));
    TRY(scan(text, "]") && parts.count >= CONV_SPATIAL && dims_are_permutation(parts, parts.count));
    numbers->layouts[i] = dims_inverse(parts);
  }
  return true;
}

static bool scan_field_value(const char **text, int part, Dims *layout) {
  TRY(scan(text, "="));
  if (part < CONV_SPATIAL)
    return scan_number(text, &layout->at[part]);
  TRY(scan(text, "["));
  for (int64_t dim; scan_number(text, &dim); scan(text, ","))
    dims_push(layout, dim);
  return scan(text, "]");
}

static bool scan_field(const char **text, ConvNumbers *numbers) {
  for (int i = 0; i < CONV_TENSORS; i++)
    for (int part = 0; part <= CONV_SPATIAL; part++)
      if (scan(text, spellings[i].fields[part]))
        return scan_field_value(text, part, &numbers->layouts[i]);
  return false;
}

bool conv_numbers_parse(const Attr *attr, ConvNumbers *numbers) {
  const char *text = attr->text;
  TRY(attr->kind == ATTR_OPAQUE && scan(&text, numbers_prefix));
  if (!scan(&text, "raw"))
    return scan_layouts(&text, numbers) && scan(&text, ">");
  for (int i = 0; i < CONV_TENSORS; i++)
    numbers->layouts[i] = dims_filled(CONV_SPATIAL, 0);
  for (; !scan(&text, ">"); scan(&text, ","))
    TRY(scan_field(&text, numbers));
  return true;
}

static const char *layouts_text(Arena *arena, const ConvNumbers *numbers) {
  Buffer out = {.arena = arena};
  for (int i = 0; i < CONV_TENSORS; i++) {
    Dims parts = dims_inverse(numbers->layouts[i]);
    buffer_puts(&out, spellings[i].before);
    for (int dim = 0; dim < parts.count; dim++) {
      buffer_puts(&out, dim ? ", " : "[");
      if (parts.at[dim] < CONV_SPATIAL)
        buffer_putc(&out, spellings[i].letters[parts.at[dim]]);
      else
        buffer_int(&out, parts.at[dim] - CONV_SPATIAL);
    }
    buffer_putc(&out, ']');
  }
  return buffer_text(&out);
}

static const Attr *wrap_numbers(Arena *arena, const char *text) {
  return attr_new(arena,
                  (Attr){ATTR_OPAQUE, .text = arena_printf(arena, "%s%s>", numbers_prefix, text)});
}

const Attr *conv_numbers_attr(Arena *arena, const ConvNumbers *numbers) {
  return wrap_numbers(arena, layouts_text(arena, numbers));
}

// The custom form

static const struct {
  const char *keyword, *attr;
} window_fields[] = {{"stride", "window_strides"},
                     {"pad", "padding"},
                     {"lhs_dilate", "lhs_dilation"},
                     {"rhs_dilate", "rhs_dilation"},
                     {"reverse", "window_reversal"}};

static const Attr *read_padding(Reader *reader) {
  Dims low = {0}, high = {0};
  read_literal(reader, "[");
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]")) {
    Dims pair = read_dims(reader);
    if (pair.count != 2)
      read_fail(reader, DIAG_INVALID_ATTRIBUTE, "pad: expected 2 entries, got %d", pair.count);
    dims_push(&low, pair.at[0]);
    dims_push(&high, pair.at[1]);
  }
  return padding_attr(reader->arena, ELEM_I(64), low, high);
}

static const Attr *read_reversal(Reader *reader) {
  Dims flags = {0};
  read_literal(reader, "[");
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]"))
    dims_push(&flags, (int64_t)read_lane(reader, ELEM_BOOL).bits);
  return attr_array(reader->arena, ELEM_BOOL, flags.at, flags.count);
}

static void read_window_field(Reader *reader, Op *op) {
  for (int i = 0; i < COUNT_OF(window_fields); i++) {
    if (!try_literal(reader, window_fields[i].keyword))
      continue;
    read_literal(reader, "=");
    SpecKind kind = row_attr_spec(op->row, window_fields[i].attr)->kind;
    op_set_attr(reader->module, op, window_fields[i].attr,
                kind == SPEC_DIMS    ? attr_from_dims(reader->arena, read_dims(reader))
                : kind == SPEC_VALUE ? read_padding(reader)
                                     : read_reversal(reader));
    return;
  }
  read_fail_expecting(reader, "stride, pad, lhs_dilate, rhs_dilate or reverse");
}

void read_convolution(Reader *reader, Op *op) {
  read_syntax(reader, op, "({%*}) dim_numbers =");
  Cursor start = reader->cursor;
  for (int i = 0; i < CONV_TENSORS; i++) {
    if (i != CONV_INPUT)
      read_literal(reader, spellings[i].before);
    if (read_peek(reader) != '[')
      read_fail_expecting(reader, "'['");
    read_balanced(reader);
  }
  op_set_attr(reader->module, op, "dimension_numbers",
              wrap_numbers(reader->arena, read_since(reader, start)));
  read_literal(reader, ", window = {");
  for (bool more = read_list_start(reader, "}"); more; more = read_list_next(reader, "}"))
    read_window_field(reader, op);
  read_syntax(reader, op, "{attrs} : {signature}");
}

static void print_window_list(Buffer *out, const Attr *attr) {
  Elem elem = attr->type->elem;
  bool pairs = attr->kind == ATTR_DENSE;
  buffer_putc(out, '[');
  for (int64_t i = 0; i < (pairs ? attr->type->shape.at[0] : attr->count); i++) {
    buffer_puts(out, i ? ", " : "");
    if (pairs)
      spell_dims(out, DIMS(lane_int(elem, attr_lane(attr, 2 * i)),
                           lane_int(elem, attr_lane(attr, 2 * i + 1))));
    else
      spell_lane(out, elem, lane_from_int(elem, (uint64_t)attr->ints[i]));
  }
  buffer_putc(out, ']');
}

bool print_convolution(Printer *printer, const Op *op) {
  ConvNumbers numbers;
  TRY(conv_numbers_parse(print_take_attr(printer, op, "dimension_numbers"), &numbers));
  print_syntax(printer, op, "({%*}) dim_numbers = ");
  print_text(printer, layouts_text(printer->out->arena, &numbers));
  print_text(printer, ", window = {");
  const char *separator = "";
  for (int i = 0; i < COUNT_OF(window_fields); i++) {
    const Attr *attr = print_take_attr(printer, op, window_fields[i].attr);
    if (!attr)
      continue;
    buffer_printf(printer->out, "%s%s = ", separator, window_fields[i].keyword);
    print_window_list(printer->out, attr);
    separator = ", ";
  }
  print_text(printer, "}");
  return print_syntax(printer, op, "{attrs} : {signature}");
}
