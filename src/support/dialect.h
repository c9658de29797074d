// The two languages that programs are generated in, as bits of a set.
#ifndef HLOFUZZ_SUPPORT_DIALECT_H
#define HLOFUZZ_SUPPORT_DIALECT_H

typedef enum {
  IN_HLO = 1 << 0,      // stablehlo, chlo, enzyme
  IN_UPSTREAM = 1 << 1, // arith, tensor, vector and the rest of MLIR itself
  IN_ANY = IN_HLO | IN_UPSTREAM,
} Dialect;

#endif
