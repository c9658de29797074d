// Element types, passed by value.
#ifndef HLOFUZZ_IR_ELEM_H
#define HLOFUZZ_IR_ELEM_H

#include "ir/float_format.h"
#include "support/arena.h"

#include <stddef.h>

typedef enum {
  ELEM_SIGNLESS,
  ELEM_UNSIGNED,
  ELEM_SIGNED,
  ELEM_INDEX,
  ELEM_FLOAT,
  ELEM_COMPLEX,
} ElemKind;

typedef struct {
  uint8_t kind;   // ElemKind
  uint8_t width;  // in bits, of one part for a complex type, and 64 for index
  uint8_t format; // FloatFormat
  // Not 0 for a dialect's own type with parameters, which is interned. The rest says how it is
  // held.
  uint16_t interned;
} Elem;

// Sets of element types, as ops restrict them.
enum {
  CLASS_BOOL = 1 << 0,
  CLASS_SINT = 1 << 1,    // i2, i4, i8, i16, i32, i64, which StableHLO reads as signed
  CLASS_UINT = 1 << 2,    // ui2 to ui64 likewise
  CLASS_ODD_INT = 1 << 3, // signless integers of other widths
  CLASS_INDEX = 1 << 4,
  CLASS_FLOAT = 1 << 5,
  CLASS_COMPLEX = 1 << 6, // of f32 or f64
  CLASS_OTHER = 1 << 7,   // si32, ui7, complex<f16>
  CLASS_INT = CLASS_SINT | CLASS_UINT,
  CLASS_INEXACT = CLASS_FLOAT | CLASS_COMPLEX,
  CLASS_NUMBER = CLASS_INT | CLASS_INEXACT,
  CLASS_HLO = CLASS_BOOL | CLASS_NUMBER,
  CLASS_SIGNLESS = CLASS_BOOL | CLASS_SINT | CLASS_ODD_INT,
  CLASS_ARITH_INT = CLASS_SIGNLESS | CLASS_INDEX,
  CLASS_ARITH = CLASS_ARITH_INT | CLASS_FLOAT,
  CLASS_ANY = 0xFF,
};

#define ELEM_I(width) ((Elem){ELEM_SIGNLESS, width})
#define ELEM_UI(width) ((Elem){ELEM_UNSIGNED, width})
#define ELEM_BOOL ELEM_I(1)
#define ELEM_IDX ((Elem){ELEM_INDEX, 64})
#define ELEM_F32 ((Elem){ELEM_FLOAT, 32, FORMAT_F32})
#define ELEM_F64 ((Elem){ELEM_FLOAT, 64, FORMAT_F64})

Elem elem_float(FloatFormat format);
static inline Elem elem_complex(Elem part) { return (Elem){ELEM_COMPLEX, part.width, part.format}; }
// The type of a complex type's parts. Any other type is returned as it is.
static inline Elem elem_part(Elem elem) {
  return elem.kind == ELEM_COMPLEX ? (Elem){ELEM_FLOAT, elem.width, elem.format} : elem;
}
static inline bool elem_equal(Elem a, Elem b) {
  return a.kind == b.kind && a.width == b.width && a.format == b.format && a.interned == b.interned;
}
static inline bool elem_is_integer(Elem elem) { return elem.kind <= ELEM_INDEX; }
static inline bool elem_is_bool(Elem elem) { return elem_equal(elem, ELEM_BOOL); }
// As StableHLO reads it: `ui` types and i1.
static inline bool elem_is_unsigned(Elem elem) {
  return elem.kind == ELEM_UNSIGNED || elem_is_bool(elem);
}
unsigned elem_class(Elem elem);
static inline bool elem_in(Elem elem, unsigned classes) { return elem_class(elem) & classes; }

// Reads `i8`, `ui8`, `si8`, `index` or a float format's name. False past 64 bits.
bool elem_from_name(const char *name, size_t length, Elem *elem);

// How the lanes of a type such as `!toy.fixed<8>` are held. Returns the one spelling of that type,
// or NULL for a type that is not its own.
typedef const char *ElemStorage(Arena *arena, const char *spelling, Elem *storage);
void elem_add_storage(ElemStorage *storage_of);
// Equal spellings give equal types, for the life of the process. False if no dialect holds it.
bool elem_intern(const char *spelling, Elem *elem);
// Of an interned type.
const char *elem_spelling(Elem elem);

#endif
