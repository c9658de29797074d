// The two languages that programs are generated in, as bits of a set.
#ifndef HLOFUZZ_SUPPORT_DIALECT_H
#define HLOFUZZ_SUPPORT_DIALECT_H

typedef enum {
  DIALECT_HLO = 1 << 0,      // stablehlo, chlo, enzyme
  DIALECT_UPSTREAM = 1 << 1, // arith, tensor, vector and the rest of MLIR itself
  DIALECT_ANY = DIALECT_HLO | DIALECT_UPSTREAM,
} Dialect;

#endif
