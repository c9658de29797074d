// mlir-opt with the user's passes and dialects. It is compiled in their project, for their MLIR.
#include "setup.h"

#include <mlir/Tools/mlir-opt/MlirOptMain.h>

int main(int argc, char **argv) {
  auto *registry = static_cast<mlir::DialectRegistry *>(own_pass_setup()->registry.ptr);
  return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, argv[0], *registry));
}
