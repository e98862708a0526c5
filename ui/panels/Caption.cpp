#include "ui/panels/Caption.h"

#include "ui/panels/StepLook.h"
#include "ui/widgets/Panes.h"

namespace inlinescope {

void drawCaption(Workbench &bench, const Rect &area) {
  if (bench.cursor() == none)
    return emptyState("caption", area, icon::info,
                      "The inliner has taken no step.");
  const Trace &trace = bench.trace();
  const Decision *decision = bench.decision();
  Region region("caption", area, RegionKind::Form);
  auto [look, title] = headlineOf(trace, bench.cursor());
  Rect line = allot({0, px(26)});
  drawLeft(line, look.glyph, {look.color, Font::Title});
  drawLeft(line, title, {look.color, Font::Title});
  line.cutLeft(theme.gap);
  if (decision && !decision->inlined())
    drawRight(line, info(decision->reason).name, {look.color});
  llvm::StringRef name = bench.nameOf(trace.step(bench.cursor()).function);
  if (decision)
    drawCall(line, name, bench.names.callee(trace, decision->site), theme.text,
             Font::Title);
  else
    drawLeft(line, name, {theme.text, Font::Title, true});
  // Beside a lesson there is no room for the largest type.
  paragraph(sentenceOf(bench, bench.cursor()),
            {theme.text, bench.lesson ? Font::Body : Font::Large});
}

} // namespace inlinescope
