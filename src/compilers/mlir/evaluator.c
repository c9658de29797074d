// mlir-runner. A driver calls the function on constants and prints the bits of its results. It is
// one line of text, so that a stock command can add it to a reproducer.
#include "compilers/mlir/mlir.h"
#include "ir/census.h"
#include "ir/memref.h"
#include "ir/outputs.h"
#include "text/printer.h"
#include "verify/check.h"

#include <inttypes.h>

// Vectors are printed lane by lane, without a loop.
enum { MAX_VECTOR_LANES = 1024 };

typedef struct {
  Buffer text, globals;
  int values;
} Driver;

// Appends `%N = OP` and returns `%N`. A name with a letter could be one of lit's substitutions.
static PRINTF_LIKE(2) const char *define(Driver *driver, const char *format, ...) {
  Arena *arena = driver->text.arena;
  const char *name = arena_printf(arena, "%%%d", driver->values++);
  va_list args;
  va_start(args, format);
  buffer_printf(&driver->text, "%s = %s ", name, arena_vprintf(arena, format, args));
  va_end(args);
  return name;
}

static const char *define_index(Driver *driver, int64_t value) {
  return define(driver, "arith.constant %" PRId64 " : index", value);
}

static void print_bits(Driver *driver, const char *value, Elem elem) {
  for (int i = 0; elem.kind == ELEM_COMPLEX && i < 2; i++)
    print_bits(driver,
               define(driver, "complex.%s %s : %s", i ? "im" : "re", value,
                      elem_text(driver->text.arena, elem)),
               elem_part(elem));
  if (elem.kind == ELEM_COMPLEX)
    return;
  if (elem.kind == ELEM_FLOAT)
    value = define(driver, "arith.bitcast %s : %s to i%d", value,
                   elem_text(driver->text.arena, elem), elem.width);
  if (elem.width < 64)
    value = define(driver, "arith.extui %s : i%d to i64", value, elem.width);
  buffer_printf(&driver->text, "vector.print %s : %s ", value,
                elem.kind == ELEM_INDEX ? "index" : "i64");
}

static void print_vector(Driver *driver, const char *value, const Type *type) {
  Arena *arena = driver->text.arena;
  for (int i = 0; i < type_rank(type); i++)
    print_bits(driver, define_index(driver, type->shape.at[i]), ELEM_IDX);
  FOR_EACH_INDEX (index, type->shape)
    print_bits(driver,
               define(driver, "vector.extract %s%s : %s from %s", value, dims_text(arena, index),
                      elem_text(arena, type->elem), type_text(arena, type)),
               type->elem);
}

static void print_tensor(Driver *driver, const char *value, const Type *type) {
  Arena *arena = driver->text.arena;
  const char *spelled = type_text(arena, type);
  const char *zero = define_index(driver, 0), *one = define_index(driver, 1);
  Strings sizes = {0}, index = {0};
  for (int i = 0; i < type_rank(type); i++) {
    strings_push(arena, &sizes,
                 define(driver, "%s.dim %s, %s : %s",
                        type->kind == TYPE_MEMREF ? "memref" : "tensor", value,
                        define_index(driver, i), spelled));
    print_bits(driver, sizes.at[i], ELEM_IDX);
  }
  for (int i = 0; i < sizes.count; i++) {
    strings_push(arena, &index, arena_printf(arena, "%%%d", driver->values++));
    buffer_printf(&driver->text, "scf.for %s = %s to %s step %s { ", index.at[i], zero, sizes.at[i],
                  one);
  }
  print_bits(driver,
             define(driver, "%s %s[%s] : %s",
                    type->kind == TYPE_MEMREF ? "memref.load" : "tensor.extract", value,
                    strings_join(arena, index, ", "), spelled),
             type->elem);
  for (int i = 0; i < sizes.count; i++)
    buffer_puts(&driver->text, "} ");
}

// A global holds the memory, laid out as the interpreter lays it out. Bufferization would take one
// of its own alignment for a constant with the same contents.
static const char *define_buffer(Driver *driver, const Tensor *argument, const Type *type) {
  Arena *arena = driver->text.arena;
  Dims shape = argument->type->shape;
  Layout layout = memref_sample_layout(type, shape);
  int64_t extent = layout_extent(layout, shape);
  Tensor *memory = tensor_new(arena, type_tensor(arena, type->elem, DIMS(extent ? extent : 1)));
  FOR_EACH_INDEX (index, shape)
    memory->lanes[layout_extent(layout, dims_shifted(index, 1)) - 1] = *tensor_at(argument, &index);
  const char *flat = type_text(arena, memref_like(arena, type, memory->type->shape, NULL));
  const char *contents = attr_text(arena, attr_from_tensor(arena, memory));
  const char *exact =
      type_text(arena, memref_like(arena, type, shape, memref_is_identity(type) ? NULL : &layout));
  int number = driver->values;
  buffer_printf(&driver->globals,
                "memref.global \"private\" @" RUNNER_ENTRY "_%d : %s = %.*s {alignment = 128} ",
                number, flat, (int)(strstr(contents, " : ") - contents), contents);
  const char *global = define(driver, "memref.get_global @" RUNNER_ENTRY "_%d : %s", number, flat);
  const char *view = define(driver,
                            "memref.reinterpret_cast %s to offset: [%" PRId64
                            "], sizes: %s, strides: %s : %s to %s",
                            global, layout.offset, dims_text(arena, shape),
                            dims_text(arena, layout.strides), flat, exact);
  return define(driver, "memref.cast %s : %s to %s", view, exact, type_text(arena, type));
}

static const char *define_argument(Driver *driver, const Tensor *argument, const Type *type) {
  Arena *arena = driver->text.arena;
  if (type->kind == TYPE_MEMREF)
    return define_buffer(driver, argument, type);
  const char *constant =
      define(driver, "arith.constant %s", attr_text(arena, attr_from_tensor(arena, argument)));
  return type_equal(type, argument->type)
             ? constant
             : define(driver, "tensor.cast %s : %s to %s", constant,
                      type_text(arena, argument->type), type_text(arena, type));
}

static const char *driver_text(Arena *arena, const Op *function, Tensors args) {
  Driver driver = {{.arena = arena}, {.arena = arena}};
  const Type *type = function_type(function);
  Strings operands = {0}, results = {0};
  buffer_puts(&driver.text, "func.func @" RUNNER_ENTRY "() { ");
  for (int i = 0; i < args.count; i++)
    strings_push(arena, &operands, define_argument(&driver, args.at[i], type->members.at[i]));
  for (int i = 0; i < type->results.count; i++)
    strings_push(arena, &results, arena_printf(arena, "%%%d", driver.values++));
  buffer_printf(&driver.text, "%s%sfunc.call @", strings_join(arena, results, ", "),
                results.count ? " = " : "");
  spell_name(&driver.text, function_name(function));
  buffer_printf(&driver.text, "(%s) : %s ", strings_join(arena, operands, ", "),
                type_text(arena, type));
  Outputs outputs = function_outputs(arena, function);
  for (const Output *output = outputs.at; output < outputs.at + outputs.count; output++) {
    Strings values = output->kind == OUTPUT_RESULT ? results : operands;
    if (!output->global && !values.at)
      bug("an output has no value");
    const char *value =
        output->global ? define(&driver, "memref.get_global %s : %s",
                                attr_text(arena, attr_symbol(arena, function_name(output->global))),
                                type_text(arena, output->type))
                       : values.at[output->position];
    if (output->type->kind == TYPE_SCALAR)
      print_bits(&driver, value, output->type->elem);
    else
      (output->type->kind == TYPE_VECTOR ? print_vector : print_tensor)(&driver, value,
                                                                        output->type);
  }
  return arena_printf(arena, "%s%sreturn }", buffer_text(&driver.globals),
                      buffer_text(&driver.text));
}

static bool can_be_passed(const Type *type, bool is_argument) {
  if (type->kind == TYPE_MEMREF)
    return memref_has_strides(type) && !memref_form(type)->vector &&
           elem_in(type->elem, CLASS_ARITH);
  return type->kind & TYPE_DATA &&
         (elem_in(type->elem, CLASS_ARITH) ||
          (!is_argument && type_is_scalar(type, CLASS_COMPLEX))) &&
         (type->kind != TYPE_VECTOR ||
          (dims_product(type->shape) <= MAX_VECTOR_LANES && !elem_in(type->elem, CLASS_ODD_INT)));
}

static bool can_be_called(Arena *arena, const Op *function) {
  Types args = function_type(function)->members;
  Outputs outputs = function_outputs(arena, function);
  for (int i = 0; i < args.count; i++)
    TRY(can_be_passed(args.at[i], true));
  for (int i = 0; i < outputs.count; i++)
    TRY(can_be_passed(outputs.at[i].type, false));
  return true;
}

// LLVM packs the lanes of a vector, while a buffer pads each element to a power of two of bytes.
// MLIR leaves it to the pipeline to emulate such types first.
static bool moves_padded_vectors(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    for (int j = 0; strstr(op->name, "vector") && j < op->operands.count; j++) {
      const Type *type = operand_type(op, j);
      int width = type->elem.width;
      if (type->kind & (TYPE_TENSOR | TYPE_MEMREF) && (width < 8 || width & (width - 1)))
        return true;
    }
  }
  return false;
}

Evaluation evaluate_by_llvm_after(Target *target, const Pass *first, const Module *module,
                                  const Op *function, Tensors args) {
  Arena *arena = module->arena;
  if (ops_have_scalable_vectors(module_ops(module)))
    return evaluation_declined("scalable vectors are not run");
  if (moves_padded_vectors(module))
    return evaluation_declined("vectors of narrow or odd elements are not read or written");
  if (!can_be_called(arena, function) || module->attrs.count)
    return evaluation_declined("only a function of signless integers and floats is run");
  const char *driver = driver_text(arena, function, args);
  const char *program = arena_printf(arena, "%s%s\n", module_text(module, FORM_CUSTOM), driver);
  Evaluation evaluation = evaluation_from_numbers(
      arena, target_execute(target, arena, program, first ? first->alone : ""),
      function_output_types(arena, function));
  evaluation.driver = driver;
  return evaluation;
}

Evaluation evaluate_by_llvm(Target *target, const Module *module, const Op *function,
                            Tensors args) {
  return evaluate_by_llvm_after(target, NULL, module, function, args);
}
