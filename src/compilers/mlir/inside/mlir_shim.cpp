#include "mlir_shim.h"

#include "support/hash.h"

#include <mlir/CAPI/IR.h>
#include <mlir/IR/Builders.h>
#include <mlir/Interfaces/InferTypeOpInterface.h>

using namespace mlir;

namespace hlofuzz {

struct OpenDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OpenDialect)

  explicit OpenDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<OpenDialect>()) {
    allowUnknownOperations();
  }
  static StringRef getDialectNamespace() { return "hlofuzz"; }
};

// The interface lets an op leave a result's shape empty, or a size null, where it cannot tell.
static bool is_partial(Operation *op, const ReifiedRankedShapedTypeDims &shapes) {
  for (auto [shape, result] : llvm::zip(shapes, op->getResultTypes())) {
    auto type = dyn_cast<ShapedType>(result);
    if (shape.empty() && type && type.hasRank() && type.getRank() > 0)
      return true;
  }
  return llvm::any_of(shapes,
                      [](auto &shape) { return llvm::is_contained(shape, OpFoldResult()); });
}

static void record_reification(ReifyRankedShapedTypeOpInterface op) {
  OpBuilder builder(op);
  // After the op, because an answer may be a `tensor.dim` of the op's own result.
  builder.setInsertionPointAfter(op);
  ReifiedRankedShapedTypeDims shapes;
  if (!op->getNumResults() || failed(op.reifyResultShapes(builder, shapes)) ||
      is_partial(op, shapes))
    return;

  OperationState record(op.getLoc(), "hlofuzz.reified");
  record.addOperands(op->getResults());
  SmallVector<Attribute> entries;
  for (ArrayRef<OpFoldResult> shape : shapes) {
    SmallVector<int64_t> sizes;
    for (OpFoldResult size : shape) {
      if (auto value = dyn_cast<Value>(size)) {
        record.addOperands(value);
        sizes.push_back(INT64_MIN);
      } else {
        sizes.push_back(cast<IntegerAttr>(cast<Attribute>(size)).getValue().getSExtValue());
      }
    }
    entries.push_back(builder.getDenseI64ArrayAttr(sizes));
  }
  record.addAttribute("results", builder.getI64IntegerAttr(op->getNumResults()));
  record.addAttribute("sizes", builder.getArrayAttr(entries));
  builder.create(record);
}

} // namespace hlofuzz

void shim_load_hlofuzz_dialect(MlirContext context) {
  unwrap(context)->loadDialect<hlofuzz::OpenDialect>();
}

void shim_reify(MlirOperation root) {
  // Collected first, so that the ops which an answer creates are not asked in turn.
  SmallVector<ReifyRankedShapedTypeOpInterface> ops;
  unwrap(root)->walk([&](ReifyRankedShapedTypeOpInterface op) { ops.push_back(op); });
  for (ReifyRankedShapedTypeOpInterface op : ops)
    hlofuzz::record_reification(op);
}

void shim_print_constants_in_full(MlirOpPrintingFlags flags) {
  unwrap(flags)->printLargeElementsAttrWithHex(-1);
}

void shim_print(MlirOperation op, MlirOpPrintingFlags flags, MlirStringCallback take, void *data) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream.SetBuffered();
  unwrap(op)->print(stream, *unwrap(flags));
  stream.flush();
  take({text.data(), text.size()}, data);
}

// MLIR's own OperationFingerPrint runs SHA-1, and misses the type of a block's argument.
uint64_t shim_fingerprint(MlirOperation root) {
  uint64_t hash = 0;
  auto mix = [&](const void *part) { hash = hash_mix(hash, reinterpret_cast<uintptr_t>(part)); };
  unwrap(root)->walk([&](Operation *op) {
    hash = hash_mix(hash, op->hashProperties());
    mix(op);
    mix(op->getBlock());
    mix(op->getName().getAsOpaquePointer());
    mix(op->getRawDictionaryAttrs().getAsOpaquePointer());
    for (Value operand : op->getOperands())
      mix(operand.getAsOpaquePointer());
    for (Type type : op->getResultTypes())
      mix(type.getAsOpaquePointer());
    for (Block *successor : op->getSuccessors())
      mix(successor);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (Type type : block.getArgumentTypes())
          mix(type.getAsOpaquePointer());
  });
  return hash;
}
