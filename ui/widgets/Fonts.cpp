#include "ui/widgets/Fonts.h"

#include "core/trace/Wording.h"
#include "ui/platform/ImGuiCompat.h"
#include "ui/widgets/Icons.h"

#include "llvm/ADT/STLExtras.h"

#include <fontconfig/fontconfig.h>

namespace inlinescope {
namespace {

struct FontChoice {
  /// For fontconfig, which settles for the nearest that is installed.
  const char *pattern;
  float size;
};

constexpr FontChoice choices[] = {{"Inter,sans\\-serif:regular", 16},
                                  {"Inter,sans\\-serif:semibold", 16},
                                  {"Inter,sans\\-serif:medium", 14},
                                  {"Inter,sans\\-serif:regular", 22},
                                  {"Inter,sans\\-serif:semibold", 22},
                                  {"JetBrains Mono,monospace:regular", 17}};
constexpr const char *iconPattern = "forkawesome";
constexpr float iconShare = 0.8F;

/// Latin, Greek, Cyrillic, punctuation and arrows.
constexpr ImWchar textRanges[] = {0x20,   0x17F,  0x391,  0x3C9,  0x400, 0x45F,
                                  0x2010, 0x2026, 0x2190, 0x2193, 0};

const ImWchar *iconRanges() {
  static ImVector<ImWchar> ranges;
  if (ranges.empty()) {
    ImFontGlyphRangesBuilder builder;
    for (llvm::StringRef glyph : icon::all)
      builder.AddText(glyph.begin(), glyph.end());
    builder.BuildRanges(&ranges);
  }
  return ranges.Data;
}

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

llvm::Expected<std::string> findFont(const char *name) {
  Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8 *>(name)),
                 &FcPatternDestroy);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultNoMatch;
  Pattern found(FcFontMatch(nullptr, wanted.get(), &result), &FcPatternDestroy);
  FcChar8 *file = nullptr;
  if (!found ||
      FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch)
    return userError("no font is installed for '{0}'; the window uses Inter, "
                     "JetBrains Mono and Fork Awesome",
                     name);
  return reinterpret_cast<const char *>(file);
}

} // namespace

llvm::Error loadFonts(llvm::MutableArrayRef<Typeface> typefaces) {
  llvm::Expected<std::string> icons = findFont(iconPattern);
  if (!icons)
    return icons.takeError();
  compat::clearFonts();
  ImFontAtlas &atlas = *ImGui::GetIO().Fonts;
  for (auto [typeface, choice] : llvm::zip_equal(typefaces, choices)) {
    llvm::Expected<std::string> file = findFont(choice.pattern);
    if (!file)
      return file.takeError();
    typeface.size = px(choice.size);
    typeface.font = atlas.AddFontFromFileTTF(file->c_str(), typeface.size,
                                             nullptr, textRanges);
    ImFontConfig merged;
    merged.MergeMode = true;
    atlas.AddFontFromFileTTF(icons->c_str(), px(choice.size * iconShare),
                             &merged, iconRanges());
  }
  compat::uploadFonts();
  return llvm::Error::success();
}

} // namespace inlinescope
