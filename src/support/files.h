// Whole files and folders.
#ifndef HLOFUZZ_SUPPORT_FILES_H
#define HLOFUZZ_SUPPORT_FILES_H

#include "support/strings.h"

enum { MAX_FILE_GIB = 4 };

// Returns NUL-terminated contents, or NULL with errno set: EFBIG past the limit. `size` may be
// NULL.
const char *file_read(Arena *arena, const char *path, size_t *size);
// The file gets its name when it is whole, so a kill leaves no half of it. Failure is fatal.
void file_write(const char *path, const char *text);
// A descriptor to give a child, on which neither side can block as on a pipe. Failure is fatal.
int memory_file(const char *contents);
// Gives the file this size, with its space reserved, and maps it for processes to share. Any number
// may do so at once. Returns NULL with errno set, which a descriptor of -1 leaves as it is.
void *file_map(int descriptor, size_t size);
bool file_exists(const char *path);
bool is_folder(const char *path);
// Creates the folder and its parents. Failure is fatal.
void folder_make(const char *path);
// The sorted paths in a folder, without hidden ones. Empty when there is no such folder.
Strings folder_list(Arena *arena, const char *path);
// Adds the path if it is a file, and otherwise each file below it. One that is missing is fatal.
void files_below(Arena *arena, const char *path, Strings *files);
void folder_remove(const char *path);
// Removes the files and folders in it whose names match a pattern of the shell.
void folder_remove_matching(const char *path, const char *pattern);
// The path of one of our helper programs: in $HLOFUZZ_LIBEXEC, or else beside this executable.
const char *helper_path(Arena *arena, const char *name);

#endif
