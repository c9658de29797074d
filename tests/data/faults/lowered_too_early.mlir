// Each pipeline lacks the pass that lowers the enclosing op first, and so leaves invalid IR.
// pipeline: convert-scf-to-cf
func.func @main(%n: index) {
  affine.for %i = 0 to affine_map<()[s0] -> (s0 mod 4)>()[%n] {
    scf.execute_region {
      scf.yield
    }
    affine.yield
  }
  return
}

// -----
// pipeline: convert-to-llvm
func.func @main(%enter: i1, %holds: i1) {
  scf.if %enter {
    cf.assert %holds, "fails"
    scf.yield
  }
  return
}

// -----
// pipeline: one-shot-bufferize,convert-linalg-to-affine-loops,func.func(affine-loop-normalize{promote-single-iter=true}),convert-to-llvm
func.func @main(%sum: tensor<1x1x1x2xi32>, %window: tensor<1x1xi32>, %x: tensor<1x1x1x2xi32>) {
  %0 = linalg.pooling_nhwc_sum ins(%x, %window : tensor<1x1x1x2xi32>, tensor<1x1xi32>) outs(%sum : tensor<1x1x1x2xi32>) -> tensor<1x1x1x2xi32>
  return
}
