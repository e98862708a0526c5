// A first look: a few calls that are inlined, and four that stay for four reasons.

func.func private @report(f32)

func.func private @square(%x: f32) -> f32 {
  %y = arith.mulf %x, %x : f32
  return %y : f32
}

func.func private @norm(%x: f32, %y: f32) -> f32 {
  %xx = call @square(%x) : (f32) -> f32
  %yy = call @square(%y) : (f32) -> f32
  %sum = arith.addf %xx, %yy : f32
  %root = math.sqrt %sum : f32
  return %root : f32
}

// The early return makes this a function of several blocks.
func.func private @safe_div(%a: f32, %b: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %none = arith.cmpf oeq, %b, %zero : f32
  cf.cond_br %none, ^skip, ^divide
^skip:
  return %zero : f32
^divide:
  %q = arith.divf %a, %b : f32
  return %q : f32
}

func.func private @power(%x: f32, %n: i32) -> f32 {
  %one = arith.constant 1 : i32
  %last = arith.cmpi sle, %n, %one : i32
  %r = scf.if %last -> f32 {
    scf.yield %x : f32
  } else {
    %fewer = arith.subi %n, %one : i32
    %rest = func.call @power(%x, %fewer) : (f32, i32) -> f32
    %product = arith.mulf %x, %rest : f32
    scf.yield %product : f32
  }
  return %r : f32
}

func.func private @normalize(%values: memref<64xf32>, %length: f32) {
  %first = arith.constant 0 : index
  %end = arith.constant 64 : index
  %step = arith.constant 1 : index
  scf.for %i = %first to %end step %step {
    %value = memref.load %values[%i] : memref<64xf32>
    %scaled = func.call @safe_div(%value, %length) : (f32, f32) -> f32
    memref.store %scaled, %values[%i] : memref<64xf32>
  }
  return
}

func.func @offload(%cell: memref<f32>, %x: f32) {
  acc.serial {
    %y = func.call @square(%x) : (f32) -> f32
    memref.store %y, %cell[] : memref<f32>
    acc.yield
  }
  return
}

func.func @main(%values: memref<64xf32>, %x: f32, %y: f32, %n: i32) {
  %length = call @norm(%x, %y) : (f32, f32) -> f32
  call @normalize(%values, %length) : (memref<64xf32>, f32) -> ()
  %grown = call @power(%length, %n) : (f32, i32) -> f32
  call @report(%grown) : (f32) -> ()
  return
}
