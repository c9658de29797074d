// A pass of patterns. PLANTED_PATTERNS names those that are wrong, and is "all" where it is not
// set.
#include "passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include <csignal>
#include <cstdlib>

using namespace mlir;

namespace {

template <typename Op> struct Planted : OpRewritePattern<Op> {
  Planted(MLIRContext *context, StringRef planted)
      : OpRewritePattern<Op>(context), planted(planted) {}
  bool is_wrong() const {
    return planted == "all" || planted.contains(this->getDebugName().rsplit(':').second);
  }
  StringRef planted;
};

// x - (-y) is x + y.
struct DifferenceOfNegation : Planted<arith::SubFOp> {
  using Planted::Planted;
  LogicalResult matchAndRewrite(arith::SubFOp op, PatternRewriter &rewriter) const override {
    auto negation = op.getRhs().getDefiningOp<arith::NegFOp>();
    if (!negation)
      return failure();
    rewriter.replaceOpWithNewOp<arith::AddFOp>(op, op.getLhs(),
                                               is_wrong() ? op.getRhs() : negation.getOperand());
    return success();
  }
};

struct MaximumToSelect : Planted<arith::MaxSIOp> {
  using Planted::Planted;
  LogicalResult matchAndRewrite(arith::MaxSIOp op, PatternRewriter &rewriter) const override {
    auto predicate = is_wrong() ? arith::CmpIPredicate::ugt : arith::CmpIPredicate::sgt;
    Value is_more =
        arith::CmpIOp::create(rewriter, op.getLoc(), predicate, op.getLhs(), op.getRhs());
    rewriter.replaceOpWithNewOp<arith::SelectOp>(op, is_more, op.getLhs(), op.getRhs());
    return success();
  }
};

struct MinimumToSelect : Planted<arith::MinUIOp> {
  using Planted::Planted;
  LogicalResult matchAndRewrite(arith::MinUIOp op, PatternRewriter &rewriter) const override {
    Value is_less = arith::CmpIOp::create(rewriter, op.getLoc(), arith::CmpIPredicate::ult,
                                          op.getLhs(), op.getRhs());
    rewriter.replaceOpWithNewOp<arith::SelectOp>(op, is_less, op.getLhs(),
                                                 is_wrong() ? op.getLhs() : op.getRhs());
    return success();
  }
};

// a | b is (a ^ b) ^ (a & b).
struct UnionToParity : Planted<arith::OrIOp> {
  using Planted::Planted;
  LogicalResult matchAndRewrite(arith::OrIOp op, PatternRewriter &rewriter) const override {
    Value parity = arith::XOrIOp::create(rewriter, op.getLoc(), op.getLhs(), op.getRhs());
    Value both = arith::AndIOp::create(rewriter, op.getLoc(), op.getLhs(), op.getRhs());
    auto whole = rewriter.replaceOpWithNewOp<arith::XOrIOp>(op, parity, both);
    if (is_wrong())
      rewriter.moveOpAfter(both.getDefiningOp(), whole);
    return success();
  }
};

struct InspectRemainder : Planted<arith::RemUIOp> {
  using Planted::Planted;
  LogicalResult matchAndRewrite(arith::RemUIOp op, PatternRewriter & /*rewriter*/) const override {
    if (is_wrong() && matchPattern(op.getRhs(), m_Constant()))
      raise(SIGSEGV);
    return failure();
  }
};

// It gets only what MaximumToSelect leaves, so its fault is behind that one's.
struct MaximumToOperand : Planted<arith::MaxSIOp> {
  MaximumToOperand(MLIRContext *context, StringRef planted) : Planted(context, planted) {}
  LogicalResult matchAndRewrite(arith::MaxSIOp op, PatternRewriter &rewriter) const override {
    if (!planted.contains("MaximumToOperand"))
      return failure();
    rewriter.replaceOp(op, op.getLhs());
    return success();
  }
};

struct FaultyPatterns : PassWrapper<FaultyPatterns, OperationPass<>> {
  FaultyPatterns() = default;
  FaultyPatterns(const FaultyPatterns &other) : PassWrapper(other) {}
  ListOption<std::string> disabled{*this, "disable-patterns"};
  StringRef getArgument() const override { return "faulty-patterns"; }
  void runOnOperation() override {
    const char *planted = getenv("PLANTED_PATTERNS");
    RewritePatternSet patterns(&getContext());
    patterns.add<DifferenceOfNegation, MaximumToSelect, MaximumToOperand, MinimumToSelect,
                 UnionToParity, InspectRemainder>(&getContext(), planted ? planted : "all");
    (void)applyPatternsGreedily(getOperation(),
                                FrozenRewritePatternSet(std::move(patterns), disabled));
  }
};

} // namespace

void register_faulty_patterns() { PassRegistration<FaultyPatterns>(); }
