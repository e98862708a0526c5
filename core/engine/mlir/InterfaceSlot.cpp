#include "core/engine/mlir/InterfaceSlot.h"

#include "mlir/IR/Dialect.h"
#include "mlir/Transforms/InliningUtils.h"

using namespace mlir;

namespace inlinescope {
namespace {

using Interfaces = DenseMap<TypeID, std::unique_ptr<DialectInterface>>;

Interfaces &interfacesOf(Dialect &dialect);

// Access is not checked in the arguments of an explicit instantiation.
template <Interfaces Dialect::*Member>
struct Access {
  friend Interfaces &interfacesOf(Dialect &dialect) { return dialect.*Member; }
};
template struct Access<&Dialect::registeredInterfaces>;

} // namespace

std::unique_ptr<DialectInterface> &inlinerSlot(Dialect &dialect) {
  return interfacesOf(dialect)[DialectInlinerInterface::getInterfaceID()];
}

} // namespace inlinescope
