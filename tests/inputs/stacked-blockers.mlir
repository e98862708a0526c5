// Three things keep @fence out of the loop: its blocks, its nvgpu ops and, with
// a threshold, its size.
func.func private @fence(%skip: i1) {
  cf.cond_br %skip, ^done, ^wait
^wait:
  %group = nvgpu.device_async_create_group
  nvgpu.device_async_wait %group
  cf.br ^done
^done:
  return
}
func.func @stage(%skip: i1, %from: index, %to: index) {
  scf.for %i = %from to %to step %to {
    func.call @fence(%skip) : (i1) -> ()
  }
  return
}
