#include "core/engine/Offers.h"

#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {

std::optional<Problem> checkChoices(const Settings &settings,
                                    InlinerKind inliner,
                                    llvm::ArrayRef<Offer> offers) {
  for (const SettingInfo &setting : allSettings()) {
    if (setting.choices.empty() || setting.inliner != inliner)
      continue;
    std::vector<std::string> choices = setting.choices;
    for (const Offer &offer : offers)
      if (offer.flag == setting.flag)
        choices.push_back(offer.name);
    std::string chosen = setting.values(settings).front();
    if (!llvm::is_contained(choices, chosen))
      return Problem{.message =
                         phrase("{0}: '{1}' is not one of {2}", setting.flag,
                                chosen, llvm::join(choices, ", ")),
                     .flag = setting.flag.str()};
  }
  return std::nullopt;
}

} // namespace inlinescope
