// README.md and docs/ against the program. A block of a page is run if one of
// its commands is `inlinescope`:
// - In an `sh` block each line is a command. In a `console` block commands
//   follow "$ ", and each other line must come, in order, in what the command
//   before it prints. "..." stands for the rest of a line, or for any lines.
// - A command exits with 0, or as a comment "# exit N" at its end says.
// - A command that would open the window is run as `explain`.

#include "core/trace/CostModel.h"
#include "core/trace/Wording.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tools.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace inlinescope {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;

const fs::path root = INLINESCOPE_SOURCE_DIR;

std::vector<fs::path> pages() {
  std::vector<fs::path> found;
  for (const fs::path &folder : {root, root / "docs"})
    for (const fs::directory_entry &entry : fs::directory_iterator(folder))
      if (entry.path().extension() == ".md")
        found.push_back(entry.path());
  return found;
}

std::string textOf(const fs::path &page) { return Scratch::read(page.c_str()); }

/// The first group of each match.
Words matchesOf(StringRef pattern, StringRef text) {
  Words found;
  llvm::Regex regex(pattern, llvm::Regex::Newline);
  for (llvm::SmallVector<StringRef> groups; regex.match(text, &groups);
       text = text.substr(groups[0].end() - text.begin()))
    found.push_back(groups[1].str());
  return found;
}

struct Example {
  std::string command;
  Words printed;
};

std::vector<Example> examplesOf(StringRef block) {
  auto [language, body] = block.split('\n');
  if (language != "sh" && language != "console")
    return {};
  std::vector<Example> examples;
  std::string joined = llvm::join(llvm::split(body, "\\\n"), "");
  for (StringRef line : llvm::split(joined, '\n')) {
    if (language == "sh" || line.consume_front("$ "))
      examples.push_back({line.str()});
    else if (!examples.empty())
      examples.back().printed.push_back(line.str());
  }
  if (llvm::none_of(examples, [](const Example &example) {
        return example.command.starts_with("inlinescope ");
      }))
    return {};
  return examples;
}

void expectAsShown(const Example &example, const Scratch &folder) {
  SCOPED_TRACE(example.command);
  std::string command = example.command;
  static const llvm::Regex window("^inlinescope( +[^ ]*[./][^ ]*( .*)?)$");
  if (window.match(command))
    command = window.sub("inlinescope explain\\1", command);
  Words status = matchesOf("# exit ([0-9]+)$", command);

  Exit exit = shell("exec 2>&1\n" + command, folder.path(""));
  EXPECT_EQ(exit.status, status.empty() ? 0 : std::stoi(status[0])) << exit.out;
  std::string output = "\n" + exit.out;
  size_t place = 0;
  for (StringRef line : example.printed) {
    if (line.trim().empty() || line.trim() == "...")
      continue;
    std::string wanted = line.contains("...") ? line.split("...").first.str()
                                              : line.str() + "\n";
    place = output.find("\n" + wanted, place);
    ASSERT_NE(place++, std::string::npos) << "no line\n"
                                          << line.str() << "\nin" << output;
  }
}

TEST(Manual, ShowsCommandsThatWork) {
  size_t count = 0;
  for (const fs::path &page : pages()) {
    SCOPED_TRACE(page);
    Scratch folder;
    for (const char *name : {"assets", "docs", "samples", "tests"})
      fs::create_symlink(root / name, folder.path(name));
    std::string text = textOf(page);
    // What follows a closing fence names no language.
    for (StringRef block : llvm::split(text, "\n```"))
      for (const Example &example : examplesOf(block)) {
        expectAsShown(example, folder);
        ++count;
      }
  }
  EXPECT_GT(count, 0U);
}

TEST(Manual, NamesEverySubcommandFlagAndModel) {
  std::string page = textOf(root / "docs/commands.md");
  std::string help = inlinescope({"--help"}).out;
  Words subcommands =
      matchesOf("^  ([a-z]+)  ", StringRef(help).split("Subcommands:").second);
  ASSERT_THAT(subcommands, testing::Contains("explain"));
  Words flags;
  for (const std::string &name : subcommands) {
    EXPECT_TRUE(StringRef(page).contains("| `" + name + "` |")) << name;
    llvm::append_range(flags, matchesOf("^  [^ ]*(--[-a-zA-Z]+)",
                                        inlinescope({name, "--help"}).out));
  }
  for (const SettingInfo &setting : allSettings())
    ASSERT_THAT(flags, testing::Contains(setting.flag.str()));

  Words documented = matchesOf("`(--[-a-zA-Z]+)", page);
  flags.emplace_back("--version");
  for (const std::string &flag : flags)
    EXPECT_TRUE(llvm::is_contained(documented, flag)) << flag << " is missing";
  for (const std::string &flag : documented)
    EXPECT_TRUE(llvm::is_contained(flags, flag)) << flag << " does not exist";
  for (const CostModel &model : allCostModels())
    EXPECT_TRUE(StringRef(page).contains(phrase("`{0}`", model.name)))
        << model.name.str();
}

TEST(Manual, HasAHeadingOrARowForEveryReason) {
  Words documented;
  for (const fs::path &page : pages())
    llvm::append_range(documented,
                       matchesOf("^[#|]+ `([-a-z]+)`", textOf(page)));
  for (const ReasonInfo &reason : allReasons())
    EXPECT_TRUE(llvm::is_contained(documented, reason.name))
        << reason.name.str();
}

/// As GitHub makes it of a heading.
std::string anchorOf(StringRef heading) {
  std::string anchor;
  for (char c : heading.lower())
    if (llvm::isAlnum(c) || c == ' ' || c == '-' || c == '_')
      anchor += c == ' ' ? '-' : c;
  return anchor;
}

TEST(Manual, HasNoBrokenLinks) {
  for (const fs::path &page : pages()) {
    for (const std::string &link :
         matchesOf(R"(\]\(([^):]+)\))", textOf(page))) {
      SCOPED_TRACE(page.string() + ": " + link);
      auto [file, anchor] = StringRef(link).split('#');
      fs::path target = file.empty() ? page : page.parent_path() / file.str();
      if (!fs::exists(target))
        ADD_FAILURE() << "there is no such file";
      else if (!anchor.empty())
        EXPECT_TRUE(llvm::is_contained(
            llvm::map_range(matchesOf("^#+ (.*)$", textOf(target)), anchorOf),
            anchor));
    }
  }
}

} // namespace
} // namespace inlinescope
