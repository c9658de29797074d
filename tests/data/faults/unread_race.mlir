// pipeline: one-shot-bufferize
func.func @main(%kept: tensor<2xindex>) -> tensor<2xindex> {
  %scratch = tensor.empty() : tensor<1xindex>
  scf.forall (%round) in (3) {
    %unread = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
        outs(%scratch : tensor<1xindex>) {
    ^bb0(%old: index):
      linalg.yield %round : index
    } -> tensor<1xindex>
  }
  return %kept : tensor<2xindex>
}
