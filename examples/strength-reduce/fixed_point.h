#ifndef FIXED_POINT_H
#define FIXED_POINT_H

#include <mlir/IR/DialectRegistry.h>

// The dialect `fix`, and the pass `fix-to-arith` that lowers it.
void registerFixedPoint(mlir::DialectRegistry &registry);

#endif
