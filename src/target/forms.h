// Decides which outputs are parsed again. A printer and a parser disagree about a form of an op, so
// each new form is read back, and the others now and then.
#ifndef HLOFUZZ_TARGET_FORMS_H
#define HLOFUZZ_TARGET_FORMS_H

#include <stdbool.h>
#include <stdint.h>

enum { FORM_SLOTS = 1 << 20 };

// Zero-initialize to use.
typedef struct Forms {
  bool was_read[FORM_SLOTS];
  uint32_t outputs;
} Forms;

// Whether to parse this output, which is in custom form.
bool forms_want_round_trip(Forms *forms, const char *text);
// Call it once the text has parsed, so that a form which fails stays new.
void forms_note_read(Forms *forms, const char *text);

#endif
