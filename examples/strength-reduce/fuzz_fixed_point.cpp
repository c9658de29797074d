#include "fixed_point.h"

#include <hlofuzz.h>
#include <mlir/CAPI/IR.h>

// The ops and the pipelines come from test/.
void hlofuzz_setup(MlirDialectRegistry registry, HlofuzzOptions *options) {
  registerFixedPoint(*unwrap(registry));
  hlofuzz_set(options, "ops", "fix");
}
