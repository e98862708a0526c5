// Real runs, for tests of code that reads traces.

#pragma once

#include "core/session/Session.h"

namespace inlinescope {

inline constexpr const char *enginePath =
    INLINESCOPE_BIN_DIR "/inlinescope-engine";

inline RunRef runOf(std::string text, const Settings &settings = {}) {
  Session session(enginePath);
  session.open(Input{"test.mlir", std::move(text)}, settings);
  session.waitUntilIdle();
  if (!session.run())
    throw std::runtime_error(session.refusal()->message);
  return session.run();
}

inline FunctionId functionNamed(const Trace &trace, llvm::StringRef name) {
  const std::vector<Function> &functions = trace.outline().functions;
  return std::ranges::find(functions, Name(name), &Function::name) -
         functions.begin();
}

} // namespace inlinescope
