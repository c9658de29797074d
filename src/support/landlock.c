#include "support/landlock.h"

#include "support/files.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

// The kernel's interface, which the headers of the systems that we build on do not all have.
enum { CALL_CREATE = 444, CALL_ADD_RULE, CALL_RESTRICT };
enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1 };
enum {
  RUN = 1 << 0,
  WRITE_FILE = 1 << 1,
  REMOVE_OR_MAKE = 0x1FF << 4,
  MOVE = 1 << 13,     // since version 2
  TRUNCATE = 1 << 14, // since version 3
  OF_FILES = RUN | WRITE_FILE | TRUNCATE,
};

typedef struct __attribute__((packed)) {
  uint64_t access;
  int32_t descriptor;
} Rule;

static void allow(int ruleset, Strings paths, uint64_t access) {
  for (int i = 0; i < paths.count; i++) {
    Rule rule = {is_folder(paths.at[i]) ? access : access & OF_FILES,
                 open(paths.at[i], O_PATH | O_CLOEXEC)};
    if (rule.descriptor < 0)
      continue;
    // It fails for a pipe or the like, which Landlock does not guard either.
    syscall(CALL_ADD_RULE, ruleset, RULE_PATH_BENEATH, &rule, 0);
    close(rule.descriptor);
  }
}

int landlock_ruleset(Strings writable, const Strings *runnable) {
  long version = syscall(CALL_CREATE, NULL, 0, ASK_VERSION);
  uint64_t writing =
      WRITE_FILE | REMOVE_OR_MAKE | (version >= 2 ? MOVE : 0) | (version >= 3 ? TRUNCATE : 0);
  uint64_t guarded = writing | (runnable ? RUN : 0);
  int ruleset = version < 1 ? -1 : (int)syscall(CALL_CREATE, &guarded, sizeof guarded, 0);
  if (ruleset < 0)
    return 0;
  allow(ruleset, writable, writing);
  if (runnable)
    allow(ruleset, *runnable, RUN);
  return ruleset;
}

bool landlock_enter(int ruleset) {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(CALL_RESTRICT, ruleset, 0) == 0;
}
