#include "core/engine/mlir/Printer.h"

#include "core/engine/mlir/Locations.h"
#include "core/engine/mlir/Module.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// Shares the nodes of location trees, of which deep inlining makes very many.
class OriginTable {
public:
  explicit OriginTable(std::vector<Origin> &origins) : origins(origins) {}

  uint32_t indexOf(Location location) {
    LocationAttr essence = essenceOf(location);
    if (!essence)
      return none;
    if (auto found = indexes.find(essence); found != indexes.end())
      return found->second;
    uint32_t index = origins.size();
    if (auto callSite = dyn_cast<CallSiteLoc>(essence)) {
      Origin origin{
          {}, indexOf(callSite.getCallee()), indexOf(callSite.getCaller())};
      index = std::min(origin.callee, origin.caller);
      if (origin.callee != none && origin.caller != none) {
        index = origins.size();
        origins.push_back(origin);
      }
    } else {
      origins.push_back({sourceOf(essence)});
    }
    return indexes[essence] = index;
  }

private:
  std::vector<Origin> &origins;
  DenseMap<Attribute, uint32_t> indexes;
};

} // namespace

void Printer::noteInlining(FunctionId caller, Location location,
                           StepIndex step) {
  auto [entry, isNew] = inlinedAt.try_emplace({caller, location}, step);
  if (!isNew)
    entry->second = none;
}

IrText Printer::print(FunctionId function, Operation *op,
                      const Settings &settings) {
  IrText result{function};
  AsmState::LocationMap &lines = positions[function];
  lines.clear();
  if (!op)
    return result;

  // Without a local scope, printing a function first goes over the module.
  AsmState state(op, printingFlags(settings).useLocalScope(), &lines);
  llvm::raw_string_ostream stream(result.text);
  stream.SetBuffered();
  op->print(stream, state);
  stream.flush();

  result.lines.resize(StringRef(result.text).count('\n') + 1);
  OriginTable origins(result.origins);
  // Inner ops come first, so a line ends up with its outermost op.
  op->walk([&](Operation *nested) {
    uint32_t line = lineOf(function, nested);
    if (line >= result.lines.size())
      return;
    auto callSite = dyn_cast<CallSiteLoc>(nested->getLoc());
    result.lines[line] = {
        origins.indexOf(nested->getLoc()),
        callSite ? inlinedAt.lookup_or({function, callSite.getCaller()}, none)
                 : none};
  });
  return result;
}

uint32_t Printer::lineOf(FunctionId function, Operation *op) const {
  // `none` is the map's empty key, and would find a slot of garbage.
  auto lines = function == none ? positions.end() : positions.find(function);
  if (lines == positions.end())
    return none;
  auto position = lines->second.find(op);
  return position == lines->second.end() ? none : position->second.first - 1;
}

} // namespace inlinescope
