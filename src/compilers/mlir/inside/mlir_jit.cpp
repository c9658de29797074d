#include "compilers/mlir/inside/mlir_jit.h"

#include <llvm/ExecutionEngine/Orc/AbsoluteSymbols.h>
#include <llvm/ExecutionEngine/Orc/ExecutionUtils.h>
#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/Support/TargetSelect.h>
#include <mlir/CAPI/IR.h>
#include <mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h>
#include <mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h>
#include <mlir/Target/LLVMIR/Export.h>

namespace orc = llvm::orc;

namespace {

std::string &printed() {
  static std::string text;
  return text;
}

void printNumber(uint64_t bits) { printed() += std::to_string(bits); }
void printNewline() { printed() += '\n'; }

template <typename Function> orc::ExecutorSymbolDef symbolFor(Function *function) {
  return {orc::ExecutorAddr::fromPtr(function), llvm::JITSymbolFlags::Exported};
}

// Without optimization, since the lowering is under test and LLVM is not.
llvm::Expected<std::unique_ptr<orc::LLJIT>> createJit(const char *library) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  auto machine = orc::JITTargetMachineBuilder::detectHost();
  if (!machine)
    return machine.takeError();
  machine->setCodeGenOptLevel(llvm::CodeGenOptLevel::None);
  auto jit = orc::LLJITBuilder().setJITTargetMachineBuilder(*machine).create();
  if (!jit)
    return jit.takeError();
  auto runtime =
      orc::DynamicLibrarySearchGenerator::Load(library, (*jit)->getDataLayout().getGlobalPrefix());
  if (!runtime)
    return runtime.takeError();
  orc::JITDylib &main = (*jit)->getMainJITDylib();
  main.addGenerator(std::move(*runtime));
  (*jit)->getExecutionSession().setErrorReporter(llvm::consumeError);
  if (llvm::Error error = main.define(orc::absoluteSymbols(
          {{(*jit)->mangleAndIntern("printI64"), symbolFor(printNumber)},
           {(*jit)->mangleAndIntern("printU64"), symbolFor(printNumber)},
           {(*jit)->mangleAndIntern("printNewline"), symbolFor(printNewline)}})))
    return std::move(error);
  return jit;
}

llvm::Error compileAndRun(mlir::Operation *op, const char *entry, const char *library) {
  // Never destroyed, as a worker ends without clean-up.
  static orc::LLJIT *jit;
  if (!jit) {
    auto created = createJit(library);
    if (!created)
      return created.takeError();
    jit = created->release();
    mlir::registerBuiltinDialectTranslation(*op->getContext());
    mlir::registerLLVMDialectTranslation(*op->getContext());
  }
  auto context = std::make_unique<llvm::LLVMContext>();
  std::unique_ptr<llvm::Module> module = mlir::translateModuleToLLVMIR(op, *context);
  if (!module)
    return llvm::createStringError("not all of it could be lowered");
  orc::ResourceTrackerSP tracker = jit->getMainJITDylib().createResourceTracker();
  if (llvm::Error error = jit->addIRModule(tracker, {std::move(module), std::move(context)}))
    return error;
  auto address = jit->lookup(entry);
  if (address)
    address->toPtr<void()>()();
  return llvm::joinErrors(address.takeError(), tracker->remove());
}

} // namespace

bool jit_run(MlirOperation module, const char *entry, const char *library, MlirStringCallback take,
             void *data) {
  printed().clear();
  llvm::Error error = compileAndRun(unwrap(module), entry, library);
  bool ran = !error;
  std::string text = ran ? printed() : llvm::toString(std::move(error));
  take({text.data(), text.size()}, data);
  return ran;
}
