// Each level calls the one below it twice. Nothing is recursive.

func.func private @level0(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func private @level1(%x: i32) -> i32 {
  %a = call @level0(%x) : (i32) -> i32
  %b = call @level0(%a) : (i32) -> i32
  return %b : i32
}
func.func private @level2(%x: i32) -> i32 {
  %a = call @level1(%x) : (i32) -> i32
  %b = call @level1(%a) : (i32) -> i32
  return %b : i32
}
func.func private @level3(%x: i32) -> i32 {
  %a = call @level2(%x) : (i32) -> i32
  %b = call @level2(%a) : (i32) -> i32
  return %b : i32
}
func.func private @level4(%x: i32) -> i32 {
  %a = call @level3(%x) : (i32) -> i32
  %b = call @level3(%a) : (i32) -> i32
  return %b : i32
}
func.func private @level5(%x: i32) -> i32 {
  %a = call @level4(%x) : (i32) -> i32
  %b = call @level4(%a) : (i32) -> i32
  return %b : i32
}
func.func private @level6(%x: i32) -> i32 {
  %a = call @level5(%x) : (i32) -> i32
  %b = call @level5(%a) : (i32) -> i32
  return %b : i32
}
func.func private @level7(%x: i32) -> i32 {
  %a = call @level6(%x) : (i32) -> i32
  %b = call @level6(%a) : (i32) -> i32
  return %b : i32
}
func.func private @level8(%x: i32) -> i32 {
  %a = call @level7(%x) : (i32) -> i32
  %b = call @level7(%a) : (i32) -> i32
  return %b : i32
}
func.func private @level9(%x: i32) -> i32 {
  %a = call @level8(%x) : (i32) -> i32
  %b = call @level8(%a) : (i32) -> i32
  return %b : i32
}
func.func @main(%x: i32) -> i32 {
  %a = call @level9(%x) : (i32) -> i32
  %b = call @level9(%a) : (i32) -> i32
  return %b : i32
}
