// Each call meets another part of the dsp dialect's inliner interface.
// Try: --profitability cycles --clone labelled

func.func private @smooth(%x: f64) -> f64 {
  %y = dsp.filter %x taps 4 : f64
  return %y : f64
}
func.func private @echo(%x: f32) -> f32 {
  %y = dsp.delay %x : f32
  return %y : f32
}
func.func private @align(%x: f32) -> f32 {
  %y = dsp.delay %x : f32
  return %y : f32
}
func.func private @reverb(%x: f32) -> f32 {
  %y = dsp.filter %x taps 64 : f32
  return %y : f32
}
func.func @voice(%in: f32, %raw: i16) -> (f32, f32) {
  // Converted to f64 and back.
  %a = dsp.call @smooth(%in) : (f32) -> f32
  // Nothing converts an integer.
  %b = dsp.call @smooth(%raw) : (i16) -> f32
  // With two uses, the delay would be copied.
  %c = dsp.call @echo(%a) : (f32) -> f32
  %d = dsp.call @echo(%b) : (f32) -> f32
  // With one, it is moved.
  %e = dsp.call @align(%c) : (f32) -> f32
  // Legal, but too slow for the cycles model.
  %f = dsp.call @reverb(%d) : (f32) -> f32
  return %e, %f : f32, f32
}
