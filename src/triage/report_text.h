// report.md: the text for an upstream issue.
#ifndef HLOFUZZ_TRIAGE_REPORT_TEXT_H
#define HLOFUZZ_TRIAGE_REPORT_TEXT_H

#include "triage/listed.h"
#include "triage/versions.h"

// `listed` may be NULL.
const char *report_text(const Target *target, const Reproducer *reproducer, const ListedBug *listed,
                        bool has_script);
// Rewrites the affected versions in the folder's report.md.
void save_versions(Arena *arena, const char *folder, TriedVersions versions);

// In custom form, where we can read it. "" for NULL.
const char *readable_program(Arena *arena, const char *text);
// Markdown that shows the text as it is, on one line.
const char *code_span(Arena *arena, const char *text);

#endif
