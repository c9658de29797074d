// Turns multiplication, unsigned division and unsigned remainder by a power of two into bit ops.
#include "strength_reduce.h"

#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/IR/Matchers.h>
#include <mlir/Pass/Pass.h>
#include <mlir/Tools/Plugins/PassPlugin.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

using namespace mlir;

namespace {

// A scalar or a splat, as the type is.
Value makeConstant(OpBuilder &builder, Location location, Type type, const APInt &value) {
  TypedAttr attribute;
  if (auto shaped = dyn_cast<ShapedType>(type))
    attribute = DenseElementsAttr::get(shaped, value);
  else
    attribute = builder.getIntegerAttr(type, value);
  return arith::ConstantOp::create(builder, location, attribute);
}

bool isPowerOfTwo(Value value, APInt &power) {
  return matchPattern(value, m_ConstantInt(&power)) && power.isPowerOf2();
}

APInt shiftOf(const APInt &power) { return {power.getBitWidth(), power.logBase2()}; }

// The new op has no `nsw`, `nuw` or `exact`, which is always allowed.
template <typename Cheap>
LogicalResult replace(PatternRewriter &rewriter, Operation *op, const APInt &right) {
  Value left = op->getOperand(0);
  Value constant = makeConstant(rewriter, op->getLoc(), left.getType(), right);
  rewriter.replaceOpWithNewOp<Cheap>(op, left, constant);
  return success();
}

struct ProductToShift : OpRewritePattern<arith::MulIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::MulIOp op, PatternRewriter &rewriter) const override {
    APInt factor;
    if (!isPowerOfTwo(op.getRhs(), factor))
      return failure();
    return replace<arith::ShLIOp>(rewriter, op, shiftOf(factor));
  }
};

struct QuotientToShift : OpRewritePattern<arith::DivUIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::DivUIOp op, PatternRewriter &rewriter) const override {
    APInt divisor;
    if (!isPowerOfTwo(op.getRhs(), divisor))
      return failure();
    return replace<arith::ShRUIOp>(rewriter, op, shiftOf(divisor));
  }
};

struct RemainderToMask : OpRewritePattern<arith::RemUIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::RemUIOp op, PatternRewriter &rewriter) const override {
    APInt divisor;
    if (!isPowerOfTwo(op.getRhs(), divisor))
      return failure();
    return replace<arith::AndIOp>(rewriter, op, divisor - 1);
  }
};

struct StrengthReduce : PassWrapper<StrengthReduce, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StrengthReduce)

  StringRef getArgument() const override { return "strength-reduce"; }
  StringRef getDescription() const override { return "Replace arithmetic by shifts and masks"; }
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<ProductToShift, QuotientToShift, RemainderToMask>(&getContext());
    if (failed(applyPatternsGreedily(getOperation(), std::move(patterns))))
      signalPassFailure();
  }
};

} // namespace

void registerStrengthReduce() { PassRegistration<StrengthReduce>(); }

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "StrengthReduce", "1", registerStrengthReduce};
}
