// A small dialect for signal processing. Its functions are those of func.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/CallInterfaces.td"

def Dsp_Dialect : Dialect {
  let name = "dsp";
  let cppNamespace = "::dsp";
}

def CallOp : Op<Dsp_Dialect, "call", [CallOpInterface]> {
  let summary = "A call that converts between precisions as the callee needs";
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>);
  let assemblyFormat =
      "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, results)";
  let extraClassDeclaration = [{
    mlir::CallInterfaceCallable getCallableForCallee() {
      return getCalleeAttr();
    }
    void setCalleeFromCallable(mlir::CallInterfaceCallable callee) {
      setCalleeAttr(mlir::cast<mlir::FlatSymbolRefAttr>(
          mlir::cast<mlir::SymbolRefAttr>(callee)));
    }
    operand_range getArgOperands() { return getInputs(); }
    mlir::MutableOperandRange getArgOperandsMutable() {
      return getInputsMutable();
    }
  }];
}

def ConvertOp : Op<Dsp_Dialect, "convert"> {
  let summary = "Changes a sample's precision";
  let arguments = (ins AnyFloat:$input);
  let results = (outs AnyFloat:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
}

class SampleOp<string mnemonic>
    : Op<Dsp_Dialect, mnemonic, [AllTypesMatch<["input", "output"]>]> {
  let results = (outs AnyFloat:$output);
}

def DelayOp : SampleOp<"delay"> {
  let summary = "The sample that this very op was given last time";
  let arguments = (ins AnyFloat:$input);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

def FilterOp : SampleOp<"filter"> {
  let summary = "A filter, which takes one cycle for each of its taps";
  let arguments = (ins AnyFloat:$input, I32Attr:$taps);
  let assemblyFormat = "$input `taps` $taps attr-dict `:` type($input)";
}
