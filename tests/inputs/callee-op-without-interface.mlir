// nvgpu has no inliner interface, so its ops keep @finish_copies from being
// inlined, even from inside an scf.if.
func.func private @finish_copies(%pending: i1) {
  scf.if %pending {
    %group = nvgpu.device_async_create_group
    nvgpu.device_async_wait %group
  }
  return
}
func.func @stage(%pending: i1) {
  call @finish_copies(%pending) : (i1) -> ()
  return
}
