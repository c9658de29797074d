// A small dialect of unsigned fixed-point numbers, which are held in integers with 4 fraction bits.
#include "fixed_point.h"

#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/IR/Matchers.h>
#include <mlir/IR/OpImplementation.h>
#include <mlir/Pass/Pass.h>
#include <mlir/Pass/PassRegistry.h>

using namespace mlir;

namespace fix {

constexpr unsigned fractionBits = 4;

// `%r = fix.NAME %a, %b : i16`. Each op says how it is computed, and how it is lowered.
template <typename Self>
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): an op inherits MLIR's constructors
struct BinaryOp : Op<Self, OpTrait::OneResult, OpTrait::NOperands<2>::Impl,
                     OpTrait::SameOperandsAndResultType, MemoryEffectOpInterface::Trait> {
  using BinaryOp::Op::Op;
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  void getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> & /*effects*/) {}
  Type type() { return (*this)->getResult(0).getType(); }

  LogicalResult verify() {
    if (!type().isSignlessInteger() || type().getIntOrFloatBitWidth() <= fractionBits ||
        type().getIntOrFloatBitWidth() > 32)
      return this->emitOpError("takes integers of 5 to 32 bits");
    return success();
  }

  static ParseResult parse(OpAsmParser &parser, OperationState &state) {
    SmallVector<OpAsmParser::UnresolvedOperand> operands;
    Type type;
    return failure(parser.parseOperandList(operands) || parser.parseColonType(type) ||
                   parser.resolveOperands(operands, type, state.operands) ||
                   parser.addTypeToList(type, state.types));
  }

  void print(OpAsmPrinter &printer) { printer << ' ' << (*this)->getOperands() << " : " << type(); }

  OpFoldResult fold(ArrayRef<Attribute> operands) {
    auto left = dyn_cast_or_null<IntegerAttr>(operands[0]);
    auto right = dyn_cast_or_null<IntegerAttr>(operands[1]);
    if (!left || !right)
      return {};
    return IntegerAttr::get(type(), Self::compute(left.getValue(), right.getValue()));
  }
};

// It saturates.
struct AddOp : BinaryOp<AddOp> {
  using BinaryOp::BinaryOp;
  static StringRef getOperationName() { return "fix.add"; }
  static APInt compute(const APInt &left, const APInt &right) { return left.uadd_sat(right); }
  static Value lower(ImplicitLocOpBuilder &builder, Value left, Value right) {
    Value ones = arith::ConstantIntOp::create(builder, left.getType(), -1);
    Value room = arith::XOrIOp::create(builder, left, ones);
    return arith::AddIOp::create(builder, left, arith::MinUIOp::create(builder, right, room));
  }
};

// It rounds down, and wraps.
struct MulOp : BinaryOp<MulOp> {
  using BinaryOp::BinaryOp;
  static StringRef getOperationName() { return "fix.mul"; }
  static APInt compute(const APInt &left, const APInt &right) {
    return (left.zext(64) * right.zext(64)).lshr(fractionBits).trunc(left.getBitWidth());
  }
  static Value lower(ImplicitLocOpBuilder &builder, Value left, Value right) {
    Type wide = builder.getI64Type();
    Value product = arith::MulIOp::create(builder, arith::ExtUIOp::create(builder, wide, left),
                                          arith::ExtUIOp::create(builder, wide, right));
    Value shift = arith::ConstantIntOp::create(builder, wide, fractionBits);
    return arith::TruncIOp::create(builder, left.getType(),
                                   arith::ShRUIOp::create(builder, product, shift));
  }
};

struct FixDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FixDialect)

  explicit FixDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<FixDialect>()) {
    context->loadDialect<arith::ArithDialect>();
    addOperations<AddOp, MulOp>();
  }
  static StringRef getDialectNamespace() { return "fix"; }
  Operation *materializeConstant(OpBuilder &builder, Attribute value, Type type,
                                 Location location) override {
    return arith::ConstantOp::materialize(builder, value, type, location);
  }
};

struct FixToArith : PassWrapper<FixToArith, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FixToArith)

  StringRef getArgument() const override { return "fix-to-arith"; }
  StringRef getDescription() const override { return "Lower fixed-point ops to integer ones"; }
  template <typename Lowered> void lowerEach() {
    getOperation()->walk([](Lowered op) {
      ImplicitLocOpBuilder builder(op.getLoc(), op);
      op.replaceAllUsesWith(Lowered::lower(builder, op->getOperand(0), op->getOperand(1)));
      op.erase();
    });
  }
  void runOnOperation() override {
    lowerEach<AddOp>();
    lowerEach<MulOp>();
  }
};

} // namespace fix

void registerFixedPoint(DialectRegistry &registry) {
  registry.insert<fix::FixDialect>();
  PassRegistration<fix::FixToArith>();
}
