// Types of any dialect are varied through their text.
#include "dialects/learned/retype.h"
#include "dialects/table.h"
#include "ir/spell.h"
#include "support/testing.h"
#include "text/printer.h"
#include "text/reader.h"

static void expect_substituted(const char *text, Substitution substitution, const char *expected) {
  Arena arena = {0};
  const Type *type = substituted_type(&arena, type_from_text(&arena, text), &substitution);
  assert_string_equal(type_text(&arena, type), expected);
  arena_free(&arena);
}

static void each_part_is_found(void **state) {
  (void)state;
  Substitution size = {{.shape = DIMS(4)}, {.shape = DIMS(DYNAMIC)}, true};
  expect_substituted("!a.grid<[4,2],f32, 4>", size, "!a.grid<[?,2],f32, 4>");
  expect_substituted("memref<2x4x!a.ring<4 : i8>>", size, "memref<2x?x!a.ring<4 : i8>>");
  expect_substituted("memref<f32>", (Substitution){{PART_SHAPE}, {.shape = DIMS(3)}},
                     "memref<3xf32>");
  expect_substituted("!a.b<i8, \"i8\", i16>",
                     (Substitution){{PART_ELEM, .elem = ELEM_I(8)}, {.elem = ELEM_F32}},
                     "!a.b<f32, \"i8\", i16>");
  expect_substituted("tensor<17x!a.ring<17 : i17, 17.5>>",
                     (Substitution){{PART_NUMBER, .number = 17}, {.number = 5}},
                     "tensor<17x!a.ring<5 : i17, 17.5>>");
}

static void a_foreign_op_is_printed_as_it_was_meant(void **state) {
  (void)state;
  Arena arena = {0};
  const Module *module =
      read_module(&arena, op_table(),
                  "#size = #a.size<bits = 8, scale = 0.5>\n"
                  "!word = !a.word<#size>\n"
                  "\"a.first\"() : () -> ()\n"
                  "%0 = \"a.make\"() <{own = #size}> {a.note = \"#size\"} : () -> tensor<2x!word>\n"
                  "func.func @f(%x: i8) { %y = arith.addi %x, %x : i8 return }",
                  1, &(Diag){0});
  assert_string_equal(
      module_text(module, FORM_CUSTOM),
      "\"a.first\"() : () -> ()\n"
      "%0 = \"a.make\"() <{own = #a.size<bits = 8, scale = 0.5>}> {a.note = \"#size\"} : () -> "
      "tensor<2x!a.word<#a.size<bits = 8, scale = 0.5>>>\n"
      "func.func @f(%arg0: i8) {\n  %1 = arith.addi %arg0, %arg0 : i8\n  return\n}\n");
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(each_part_is_found),
                                     cmocka_unit_test(a_foreign_op_is_printed_as_it_was_meant)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
