#include "core/engine/llvm/CostListing.h"

#include "core/engine/LlvmOptions.h"
#include "core/engine/llvm/FunctionPrinter.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"

namespace inlinescope {
namespace {

using llvm::StringRef;

/// What LLVM's annotator prints for `call`.
std::string annotate(llvm::CallBase &call,
                     llvm::FunctionAnalysisManager &analyses) {
  // It goes through all the caller's calls. Those to the same callee must stay,
  // as their number decides the last-call bonus.
  size_t earlier = 0;
  bool passed = false;
  for (llvm::Instruction &instruction : llvm::instructions(call.getCaller())) {
    auto *other = llvm::dyn_cast<llvm::CallBase>(&instruction);
    const llvm::Function *callee = other ? other->getCalledFunction() : nullptr;
    passed |= other == &call;
    if (callee == call.getCalledFunction())
      earlier += passed ? 0 : 1;
    else if (callee && !callee->isDeclaration())
      other->setCalledOperand(llvm::PoisonValue::get(callee->getType()));
  }

  setLlvmOption("print-instruction-comments", "true");
  std::string output;
  llvm::raw_string_ostream stream(output);
  llvm::InlineCostAnnotationPrinterPass(stream).run(*call.getCaller(),
                                                    analyses);
  llvm::SmallVector<StringRef> sections;
  StringRef(output).split(sections, "      Analyzing call of ");
  return earlier + 1 < sections.size() ? sections[earlier + 1].str() : "";
}

std::optional<int> numberAfter(StringRef text, StringRef label) {
  int number = 0;
  StringRef rest = text.split(label).second;
  return rest.consumeInteger(10, number) ? std::nullopt : std::optional(number);
}

} // namespace

IrText listCosts(llvm::CallBase &call, StockVerdict &verdicts) {
  std::optional<int> cost = verdicts.fullCost(call);
  if (!cost)
    return {none, "; This decision does not rest on a cost.\n"};
  std::string annotated = annotate(call, verdicts.scratchAnalyses());
  if (numberAfter(annotated, "\n      Cost: ") != cost)
    return {none, "; LLVM's annotator comes to another cost than its advisor, "
                  "so it has no true costs to show.\n"};

  std::string listing;
  std::string margin;
  std::string folded;
  int sum = 0;
  StringRef body = StringRef(annotated).split('\n').second.split("\n}\n").first;
  for (StringRef line : llvm::split(body, '\n')) {
    if (line.starts_with("; No analysis for the instruction")) {
      margin = "dead";
    } else if (line.starts_with("; cost before = ")) {
      int delta = numberAfter(line, "cost delta = ").value_or(0);
      sum += delta;
      margin = phrase("{0}{1}", delta > 0 ? "+" : "", delta);
      if (StringRef value = line.split("simplified to ").second; !value.empty())
        folded = phrase(" ; is {0}", value);
    } else {
      listing += phrase("{0,6} {1}{2}\n", std::exchange(margin, ""),
                        withoutDebugReference(line), std::exchange(folded, ""));
    }
  }
  return {none, phrase("; cost {0} = {1} for the instructions, and {2} for the "
                       "call as a whole\n{3}{4,8}\n",
                       *cost, sum, *cost - sum, listing, "}")};
}

} // namespace inlinescope
