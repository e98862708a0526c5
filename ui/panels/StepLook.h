// How steps, functions and locations look and act, in whichever panel.

#pragma once

#include "ui/Workbench.h"
#include "ui/widgets/Controls.h"

namespace inlinescope {

struct Look {
  llvm::StringRef glyph;
  Color color;
};

Look lookOf(Reason reason);
/// What happened at a step, in a word or two: "Not inlined", "Round 2".
std::pair<Look, std::string> headlineOf(const Trace &trace, StepIndex step);

llvm::StringRef inlinerName(InlinerKind inliner);

/// "file:line:column", without the folders.
std::string shortLocation(SourceLocation location);
/// "12 → 15 ops"
std::string sizeChange(const Workbench &bench, uint32_t before, uint32_t after);

std::string sentenceOf(const Workbench &bench, StepIndex step);
/// Whether a rule for its site can turn the decision.
bool canFlip(const Decision &decision);

/// The contents of tooltips.
void describeFunction(Workbench &bench, FunctionId function);
void describeStep(Workbench &bench, StepIndex step);

/// The items of context menus.
void functionMenuItems(Workbench &bench, FunctionId function);
void stepMenuItems(Workbench &bench, StepIndex step);

/// A row that leads to a step when clicked, with its tooltip and menu.
Row stepRow(Workbench &bench, StepIndex step);
/// A row that shows a function when clicked, with its tooltip and menu.
Row functionRow(Workbench &bench, FunctionId function);

void functionLink(Workbench &bench, llvm::StringRef id, FunctionId function);
/// Nothing where the location is unknown.
void locationLink(Workbench &bench, llvm::StringRef id,
                  SourceLocation location);

/// A field for `StepSearch`. Returns whether `query` changed.
bool searchField(Workbench &bench, const Rect &area, std::string &query);

} // namespace inlinescope
