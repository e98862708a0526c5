// Names calls in a way that survives a change of settings. `main#2` is the
// second call in `main`; `main#2/helper#1` is the copy of `helper#1` that
// inlining `main#2` made.

#pragma once

#include "core/trace/ChunkedList.h"
#include "core/trace/Settings.h"
#include "core/trace/Step.h"

#include <memory>

namespace inlinescope {

/// `symbol` as one part of a site's name, quoted if it needs to be.
std::string quoteSymbol(llvm::StringRef symbol);

/// A site's name, split at its slashes and spelled as `SiteTable::name` would.
struct SitePath {
  std::vector<std::string> parts;
  SiteKey hash = 0;
  SiteKey lastPartKey = 0;

  static llvm::Expected<SitePath> parse(llvm::StringRef text);
  std::string str() const;
  SiteKey key() const { return hash; }
};

class SiteTable {
public:
  SiteTable() = default;
  explicit SiteTable(std::shared_ptr<const Outline> outline);

  /// Takes the functions' names from an outline that has more of them.
  void nameBy(std::shared_ptr<const Outline> larger) {
    outline = std::move(larger);
  }
  /// A copy's parent and origin must be in the table already.
  SiteId add(const Site &site);
  /// A copy of the first `size` sites.
  SiteTable prefix(size_t size) const;

  size_t size() const { return sites.size(); }
  const Site &operator[](SiteId id) const { return sites[id].site; }

  std::string name(SiteId id) const;
  SiteKey key(SiteId id) const { return sites[id].key; }
  /// Whether the site is the one that `path` names, or a copy of it.
  bool isCoveredBy(SiteId id, const SitePath &path) const;

private:
  struct Entry {
    Site site;
    SiteKey key = 0;
    /// The hash's base, raised to the number of parts in the name.
    SiteKey scale = 0;
    SiteKey lastPartKey = 0;
  };

  std::string part(const Site &site) const;
  /// Visits the name's parts from the last to the first, while `visit` agrees.
  template <typename Visit>
  void visitPartsBackwards(SiteId id, Visit visit) const;

  std::shared_ptr<const Outline> outline;
  ChunkedList<Entry> sites;
};

/// The `--site` rules, ready to be looked up.
class SiteRules {
public:
  explicit SiteRules(llvm::ArrayRef<SiteRule> rules = {});

  /// The profitability callback's answer: the site's rule, or else the model.
  bool isProfitable(const Settings &settings, const SiteTable &sites, SiteId id,
                    const CostFacts &facts) const;
  /// The longest rule that covers the site, or null.
  const SiteRule *find(const SiteTable &sites, SiteId id) const;

private:
  /// Longest first.
  std::vector<std::pair<SitePath, SiteRule>> rules;
};

} // namespace inlinescope
