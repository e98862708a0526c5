#include "ui/Application.h"

#include "ui/MainView.h"

#include "llvm/Support/Path.h"

namespace inlinescope {

Application::Application(std::unique_ptr<Window> window,
                         const WindowOptions &options)
    : desktop(std::move(window)),
      bench(options.tools, [this] { desktop->wake(); }), files(bench),
      view(std::make_unique<MainView>(bench, files, options)) {
  if (!options.file.empty())
    bench.open(options.file, options.settings);
}

Application::~Application() = default;

llvm::Expected<std::unique_ptr<Application>>
Application::create(const WindowOptions &options) {
  Preferences preferences;
  std::string damage = llvm::toString(
      Preferences::load(Preferences::defaultPath()).moveInto(preferences));
  auto window = Window::create(preferences.width, preferences.height);
  if (!window)
    return window.takeError();
  std::unique_ptr<Application> application(
      new Application(std::move(*window), options));
  application->bench.preferences = std::move(preferences);
  if (!damage.empty())
    application->bench.error = "The window's preferences were reset: " + damage;
  return application;
}

float Application::wantedScale() const {
  // A slide looks the same on any projector.
  constexpr float slideHeight = 460;
  if (bench.presenting)
    return desktop->height() / slideHeight;
  return desktop->contentScale() * bench.preferences.zoom;
}

llvm::Error Application::buildFrame() {
  desktop->setFullScreen(bench.presenting);
  if (llvm::Error error = setTheme(bench.preferences.lightTheme, wantedScale()))
    return error;
  desktop->beginFrame();
  bench.beginFrame();
  if (desktop->takeCloseRequest())
    files.quit();
  if (std::optional<std::string> dropped = desktop->takeDroppedFile())
    files.open(*dropped);
  view->draw();
  bench.endFrame();
  desktop->endFrame();
  return llvm::Error::success();
}

llvm::Expected<bool> Application::tick(double seconds) {
  if (!desktop->waitForFrame(seconds))
    return false;
  if (llvm::Error error = buildFrame())
    return error;
  desktop->present();

  llvm::StringRef name = llvm::sys::path::filename(bench.document.title());
  desktop->setTitle((name + (bench.document.hasUnsavedEdits() ? "*" : "") +
                     (name.empty() ? "" : " - ") + "InlineScope")
                        .str());
  return true;
}

llvm::Error Application::savePreferences() {
  std::tie(bench.preferences.width, bench.preferences.height) =
      desktop->ordinarySize();
  return bench.preferences.save(Preferences::defaultPath());
}

} // namespace inlinescope
