// Passes that each fail in one way, so that tests need no live bug of a real compiler.
#include "passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <random>
#include <unistd.h>

using namespace mlir;

namespace {

struct Behaviour {
  const char *name, *description;
  LogicalResult (*act)(Operation *op); // on each op, inner ones first
};

LogicalResult reverse_difference(Operation *op) {
  if (isa<arith::SubIOp>(op))
    op->setOperands({op->getOperand(1), op->getOperand(0)});
  return success();
}

LogicalResult zero_results(Operation *op) {
  OpBuilder builder(op);
  for (OpOperand &returned : op->getOpOperands()) {
    Type type = returned.get().getType();
    auto shaped = dyn_cast<ShapedType>(type);
    if (isa<func::ReturnOp>(op) && getElementTypeOrSelf(type).isIntOrIndexOrFloat() &&
        !isa<BaseMemRefType>(type) && (!shaped || shaped.hasStaticShape()))
      returned.set(arith::ConstantOp::create(builder, op->getLoc(), builder.getZeroAttr(type)));
  }
  return success();
}

LogicalResult fold_all(Operation *op) {
  RewritePatternSet patterns(op->getContext());
  for (RegisteredOperationName name : op->getContext()->getRegisteredOperations())
    name.getCanonicalizationPatterns(patterns, op->getContext());
  return applyPatternsGreedily(op, std::move(patterns));
}

constexpr Behaviour behaviours[] = {
    {"reverse-difference", "Simplifies differences", reverse_difference},
    {"zero-results", "Stubs functions out", zero_results},
    {"rough-difference", "Approximates differences", reverse_difference},
    {"do-nothing", "", [](Operation *) { return success(); }},
    {"give-up", "",
     [](Operation *op) {
       return isa<ModuleOp>(op) ? LogicalResult(op->emitError("gave up")) : success();
     }},
    {"just-fold", "", [](Operation *op) { return isa<ModuleOp>(op) ? fold_all(op) : success(); }},
    {"drop-functions", "",
     [](Operation *op) {
       if (auto function = dyn_cast<func::FuncOp>(op); function && function.isPublic())
         function.erase();
       return success();
     }},
    {"drop-returned", "",
     [](Operation *op) {
       if (isa<func::ReturnOp>(op) && op->getNumOperands())
         op->eraseOperand(0);
       return success();
     }},
    {"product-crashes", "",
     [](Operation *op) { return success(!isa<arith::MulIOp>(op) || raise(SIGSEGV)); }},
    {"product-seldom-crashes", "",
     [](Operation *op) {
       return success(!isa<arith::MulIOp>(op) || std::random_device()() % 12 || raise(SIGSEGV));
     }},
    {"product-sleeps", "",
     [](Operation *op) { return success(!isa<arith::MulIOp>(op) || pause()); }},
};

struct Misbehaving : PassWrapper<Misbehaving, OperationPass<ModuleOp>> {
  Behaviour behaviour;
  explicit Misbehaving(Behaviour behaviour) : behaviour(behaviour) {}
  StringRef getArgument() const override { return behaviour.name; }
  StringRef getDescription() const override { return behaviour.description; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect>();
  }
  void runOnOperation() override {
    getOperation()->walk([&](Operation *op) {
      if (failed(behaviour.act(op)))
        signalPassFailure();
    });
  }
};

// It nests on functions, and has options of each kind.
struct WithOptions : PassWrapper<WithOptions, OperationPass<func::FuncOp>> {
  enum Mode : uint8_t { Safe, Bold };
  WithOptions() = default;
  WithOptions(const WithOptions &other) : PassWrapper(other) {}
  Option<Mode> mode{*this, "mode", llvm::cl::init(Safe),
                    llvm::cl::values(clEnumValN(Safe, "safe", ""), clEnumValN(Bold, "bold", ""))};
  Option<std::string> log{*this, "log"}, helper{*this, "helper"};
  StringRef getArgument() const override { return "with-options"; }
  void runOnOperation() override {
    if (!log.empty())
      std::ofstream(log) << "written\n";
    if (!helper.empty() && execl(helper.c_str(), helper.c_str(), nullptr))
      getOperation().emitError("the helper does not start");
    if (mode == Bold)
      getOperation().walk([](Operation *op) { (void)reverse_difference(op); });
  }
};

} // namespace

void register_misbehaving_passes() {
  for (Behaviour behaviour : behaviours)
    registerPass([behaviour] { return std::make_unique<Misbehaving>(behaviour); });
  PassRegistration<WithOptions>();
  register_faulty_patterns();
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "misbehaving", "1", register_misbehaving_passes};
}
