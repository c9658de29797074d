#include "ir/elem.h"

#include "support/strings.h"

#include <ctype.h>

Elem elem_float(FloatFormat format) {
  return (Elem){ELEM_FLOAT, (uint8_t)float_info(format)->width, (uint8_t)format};
}

unsigned elem_class(Elem elem) {
  if (elem.interned)
    return CLASS_OTHER;
  bool usual_width = elem.width > 1 && (elem.width & (elem.width - 1)) == 0;
  switch (elem.kind) {
  case ELEM_SIGNLESS:
    return elem.width == 1 ? CLASS_BOOL : usual_width ? CLASS_SINT : CLASS_ODD_INT;
  case ELEM_UNSIGNED:
    return usual_width ? CLASS_UINT : CLASS_OTHER;
  case ELEM_INDEX:
    return CLASS_INDEX;
  case ELEM_FLOAT:
    return CLASS_FLOAT;
  case ELEM_COMPLEX:
    return elem.width >= 32 ? CLASS_COMPLEX : CLASS_OTHER;
  default:
    return CLASS_OTHER;
  }
}

static bool integer_from_name(const char *name, size_t length, Elem *elem) {
  ElemKind kind = name[0] == 'u' ? ELEM_UNSIGNED : name[0] == 's' ? ELEM_SIGNED : ELEM_SIGNLESS;
  size_t i = kind == ELEM_SIGNLESS ? 0 : 1;
  if (i >= length || name[i] != 'i')
    return false;
  int width = 0;
  for (i++; i < length && isdigit((unsigned char)name[i]) && width <= 64; i++)
    width = width * 10 + name[i] - '0';
  *elem = (Elem){(uint8_t)kind, (uint8_t)width};
  return i == length && width >= 1 && width <= 64;
}

bool elem_from_name(const char *name, size_t length, Elem *elem) {
  if (length == 0)
    return false;
  if (integer_from_name(name, length, elem))
    return true;
  for (int format = 0; format < FORMAT_COUNT; format++) {
    if (span_equal(name, length, float_info(format)->name)) {
      *elem = elem_float(format);
      return true;
    }
  }
  *elem = ELEM_IDX;
  return span_equal(name, length, "index");
}
