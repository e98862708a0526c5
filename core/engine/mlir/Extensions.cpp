#include "core/engine/mlir/Extensions.h"

#include "core/trace/Wording.h"

#include "mlir/Dialect/IRDL/IR/IRDL.h"
#include "mlir/Dialect/IRDL/IRDLLoading.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;

namespace inlinescope {
namespace {

Problem flagProblem(StringRef flag, StringRef message) {
  return {.message = phrase("{0}: {1}", flag, message), .flag = flag.str()};
}

std::optional<Problem> loadIrdl(const std::string &path, MLIRContext &context,
                                Diagnostics &diagnostics) {
  constexpr StringRef flag = "--irdl-file";
  auto text = llvm::MemoryBuffer::getFile(path);
  if (!text)
    return flagProblem(
        flag, phrase("cannot open {0}: {1}", path, text.getError().message()));
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(*text), SMLoc());
  context.loadDialect<irdl::IRDLDialect>();
  OwningOpRef<ModuleOp> definitions =
      parseSourceFile<ModuleOp>(sources, &context);
  if (definitions && succeeded(irdl::loadDialects(*definitions)))
    return std::nullopt;
  // It gets no location, which would be taken for one in the input.
  Problem cause = diagnostics.takeError();
  Problem problem = flagProblem(flag, phrase("{0}: {1}", path, cause.message));
  problem.rendered = std::move(cause.rendered);
  return problem;
}

template <typename Entry>
const Entry *entryNamed(const std::vector<Entry> &entries, StringRef name) {
  auto found = std::ranges::find(entries, name, &Entry::name);
  return found == entries.end() ? nullptr : &*found;
}

} // namespace

std::optional<Problem> Extensions::load(MLIRContext &context,
                                        Diagnostics &diagnostics) {
  if (std::optional<Problem> problem = loadPlugins(context))
    return problem;
  for (const std::string &path : files.irdl)
    if (std::optional<Problem> problem = loadIrdl(path, context, diagnostics))
      return problem;
  return checkNames();
}

std::optional<Problem> Extensions::loadPlugins(MLIRContext &context) {
  DialectRegistry registry;
  for (const std::string &path : files.dialectPlugins) {
    llvm::Expected<DialectPlugin> plugin = DialectPlugin::load(path);
    if (!plugin)
      return flagProblem("--load-dialect-plugin", toString(plugin.takeError()));
    plugin->registerDialectRegistryCallbacks(registry);
    callbacks.dialectsAreLocal = false;
    takeCallbacksOf(path);
    allLocal &= callbacks.dialectsAreLocal;
  }
  context.appendDialectRegistry(registry);
  for (const std::string &path : files.passPlugins) {
    llvm::Expected<PassPlugin> plugin = PassPlugin::load(path);
    if (!plugin)
      return flagProblem("--load-pass-plugin", toString(plugin.takeError()));
    plugin->registerPassRegistryCallbacks();
    takeCallbacksOf(path);
  }
  return std::nullopt;
}

void Extensions::takeCallbacksOf(const std::string &plugin) {
  void *registrar =
      llvm::sys::DynamicLibrary::getPermanentLibrary(plugin.c_str())
          .getAddressOfSymbol("inlinescopeRegisterCallbacks");
  if (!registrar || llvm::is_contained(calledRegistrars, registrar))
    return;
  calledRegistrars.push_back(registrar);
  reinterpret_cast<decltype(&inlinescopeRegisterCallbacks)>(registrar)(
      callbacks);
}

std::optional<Problem> Extensions::checkNames() const {
  llvm::StringMap<std::vector<std::string>> taken;
  for (const Offer &offer : offers()) {
    std::vector<std::string> &names =
        taken.try_emplace(offer.flag, settingNamed(offer.flag)->choices)
            .first->second;
    if (llvm::is_contained(names, offer.name))
      return flagProblem(offer.flag,
                         phrase("the engine or a plugin registers a callback "
                                "as '{0}', and that name is taken",
                                offer.name));
    names.push_back(offer.name);
  }
  return std::nullopt;
}

std::vector<Offer> Extensions::offers() const {
  std::vector<Offer> offers;
  offers.reserve(callbacks.profitability.size() + callbacks.clone.size());
  for (const ProfitabilityModel &model : callbacks.profitability)
    offers.push_back({"--profitability", model.name, model.help});
  for (const CloneStrategy &strategy : callbacks.clone)
    offers.push_back({"--clone", strategy.name, strategy.help});
  return offers;
}

const ProfitabilityModel *
Extensions::chosenModel(const Settings &settings) const {
  return entryNamed(callbacks.profitability, settings.profitability);
}

const CloneStrategy *Extensions::chosenClone(const Settings &settings) const {
  return entryNamed(callbacks.clone, settings.clone);
}

} // namespace inlinescope
