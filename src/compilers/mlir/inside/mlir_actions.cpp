#include "mlir_actions.h"

#include "mlir_shim.h"
#include "support/hash.h"

#include <llvm/ADT/SmallString.h>
#include <mlir/CAPI/IR.h>
#include <mlir/Rewrite/PatternApplicator.h>

using namespace mlir;

namespace {

// An action does not say whether its pattern applied. But one that did has changed its root, or
// erased it.
uint64_t state_of(Operation *op) {
  uint64_t hash = op->getNumRegions() ? shim_fingerprint(wrap(op)) : uint64_t(op->hashProperties());
  auto mix = [&](const void *part) { hash = hash_mix(hash, reinterpret_cast<uintptr_t>(part)); };
  mix(op->getPrevNode());
  mix(op->getNextNode());
  mix(op->getRawDictionaryAttrs().getAsOpaquePointer());
  for (Value operand : op->getOperands())
    mix(operand.getAsOpaquePointer());
  for (Block *successor : op->getSuccessors())
    mix(successor);
  for (Value result : op->getResults()) {
    mix(result.getType().getAsOpaquePointer());
    mix(result.use_empty() ? nullptr : &*result.use_begin());
  }
  return hash;
}

// It never follows `child`, which may be freed.
bool holds(Operation *parent, const Operation *child) {
  for (Region &region : parent->getRegions())
    for (Block &block : region)
      for (Operation &each : block)
        if (&each == child)
          return true;
  return false;
}

bool is_in_place(ArrayRef<Operation *> ancestry) {
  for (size_t i = ancestry.size() - 1; i > 0; i--)
    if (!holds(ancestry[i], ancestry[i - 1]))
      return false;
  return true;
}

struct Handler {
  ShimWatcher watcher;
  int optional_drivers = 0;

  void try_pattern(function_ref<void()> transform, const tracing::Action &action, Operation *op) {
    SmallString<256> printed;
    llvm::raw_svector_ostream stream(printed);
    action.print(stream);
    const char *label = strchr(printed.c_str(), ':');
    SmallVector<Operation *, 8> ancestry;
    for (Operation *each = op; each; each = each->getParentOp())
      ancestry.push_back(each);
    // MLIR ends the text of each name with a NUL.
    ShimTry current = {label ? label + strlen(": ") : "",
                       op->getName().getIdentifier().data(),
                       optional_drivers > 0,
                       wrap(ancestry.back()),
                       {}};
    if (!watcher.begin(watcher.data, &current))
      return;
    uint64_t before = state_of(op);
    transform();
    watcher.end(watcher.data, &current, !is_in_place(ancestry) || state_of(op) != before);
  }

  void operator()(function_ref<void()> transform, const tracing::Action &action) {
    // By its tag, since each copy of MLIR's headers may give an action another TypeID.
    StringRef tag = action.getTag();
    ArrayRef<IRUnit> units = action.getContextIRUnits();
    if (tag == ApplyPatternAction::tag && !units.empty() && isa<Operation *>(units[0]))
      return try_pattern(transform, action, cast<Operation *>(units[0]));
    int is_driver = tag == watcher.optional_drivers[0] || tag == watcher.optional_drivers[1];
    optional_drivers += is_driver;
    transform();
    optional_drivers -= is_driver;
  }
};

} // namespace

void shim_watch_patterns(MlirContext context, const ShimWatcher *watcher) {
  unwrap(context)->registerActionHandler(watcher ? MLIRContext::HandlerTy(Handler{*watcher})
                                                 : nullptr);
}
