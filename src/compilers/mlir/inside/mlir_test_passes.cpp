#include "compilers/mlir/inside/mlir_test_passes.h"

// Upstream installs the libraries without a header.
namespace mlir::test {
void registerTestLinalgDecomposeOps();
void registerTestLinalgElementwiseFusion();
void registerTestLinalgRankReduceContractionOps();
void registerTestLinalgTransforms();
void registerTestLoopUnrollingPass();
void registerTestMathAlgebraicSimplificationPass();
void registerTestPadFusion();
void registerTestSCFUpliftWhileToFor();
void registerTestSCFWrapInZeroTripCheckPasses();
void registerTestTensorTransforms();
void registerTestVectorLowerings();
} // namespace mlir::test

void register_test_passes(void) {
#ifdef HLOFUZZ_HAS_TEST_PASSES
  mlir::test::registerTestLinalgDecomposeOps();
  mlir::test::registerTestLinalgElementwiseFusion();
  mlir::test::registerTestLinalgRankReduceContractionOps();
  mlir::test::registerTestLinalgTransforms();
  mlir::test::registerTestLoopUnrollingPass();
  mlir::test::registerTestMathAlgebraicSimplificationPass();
  mlir::test::registerTestPadFusion();
  mlir::test::registerTestSCFUpliftWhileToFor();
  mlir::test::registerTestSCFWrapInZeroTripCheckPasses();
  mlir::test::registerTestTensorTransforms();
  mlir::test::registerTestVectorLowerings();
#endif
}
