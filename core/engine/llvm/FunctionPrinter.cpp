#include "core/engine/llvm/FunctionPrinter.h"

#include "core/engine/llvm/DebugChain.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/AssemblyAnnotationWriter.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/FormattedStream.h"

namespace inlinescope {
namespace {

using llvm::DILocation;

class LineFinder final : public llvm::AssemblyAnnotationWriter {
public:
  explicit LineFinder(
      llvm::DenseMap<const llvm::Instruction *, uint32_t> &lines)
      : lines(lines) {}

  void emitInstructionAnnot(const llvm::Instruction *instruction,
                            llvm::formatted_raw_ostream &stream) override {
    lines[instruction] = stream.getLine();
  }

private:
  llvm::DenseMap<const llvm::Instruction *, uint32_t> &lines;
};

class OriginTree {
public:
  explicit OriginTree(std::vector<Origin> &origins) : origins(origins) {}

  uint32_t indexOf(const DILocation *location) {
    if (!location)
      return none;
    if (auto found = indexes.find(location); found != indexes.end())
      return found->second;
    uint32_t caller = indexOf(location->getInlinedAt());
    SourceLocation source = sourceOf(location);
    uint32_t index = source.known() ? add({source}) : caller;
    if (source.known() && caller != none)
      index = add({{}, index, caller});
    return indexes[location] = index;
  }

private:
  uint32_t add(const Origin &origin) {
    origins.push_back(origin);
    return origins.size() - 1;
  }

  std::vector<Origin> &origins;
  llvm::DenseMap<const DILocation *, uint32_t> indexes;
};

} // namespace

std::string withoutDebugReference(llvm::StringRef line) {
  auto [before, after] = line.rsplit(" !dbg !");
  if (after.empty())
    return line.str();
  return (before.rtrim(',') + after.drop_while(llvm::isDigit)).str();
}

void FunctionPrinter::noteInlining(FunctionId caller, const DILocation *call,
                                   StepIndex step) {
  auto [entry, isNew] =
      inlinings.try_emplace({caller, hashOf(chainOf(call))}, step);
  if (!isNew)
    entry->second = none;
}

StepIndex FunctionPrinter::stepThatInlined(FunctionId caller,
                                           const DILocation *call) const {
  auto chain = chainOf(call);
  // The inner calls may have been inlined in the callee, before this step.
  for (llvm::ArrayRef rest(chain); !rest.empty(); rest = rest.drop_front())
    if (auto found = inlinings.find({caller, hashOf(rest)});
        found != inlinings.end())
      return found->second;
  return none;
}

IrText FunctionPrinter::print(FunctionId id, const llvm::Function *function) {
  IrText result{id};
  if (!function)
    return result;
  std::string text;
  llvm::raw_string_ostream stream(text);
  LineFinder finder(lines);
  function->print(stream, &finder);
  for (llvm::StringRef line :
       llvm::split(llvm::StringRef(text).rtrim(), '\n')) {
    result.text += withoutDebugReference(line) + '\n';
    result.lines.emplace_back();
  }

  OriginTree origins(result.origins);
  llvm::DenseMap<const DILocation *, StepIndex> steps;
  for (const llvm::Instruction &instruction : llvm::instructions(*function)) {
    const DILocation *location = instruction.getDebugLoc();
    if (!location)
      continue;
    auto [step, isNew] = steps.try_emplace(location->getInlinedAt());
    if (isNew)
      step->second = stepThatInlined(id, location->getInlinedAt());
    result.lines[lineOf(&instruction)] = {origins.indexOf(location),
                                          step->second};
  }
  return result;
}

} // namespace inlinescope
