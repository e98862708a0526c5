#include "core/trace/SiteTable.h"

#include "core/trace/CostModel.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace inlinescope {
namespace {

using llvm::StringRef;

// A key is a polynomial over the name's parts, so that a copy's key follows
// from its parent's and its origin's in constant time. The modulus is prime:
// modulo 2^64, the regular names that recursion makes would collide.
constexpr uint64_t modulus = (uint64_t{1} << 61) - 1;
constexpr uint64_t base = 0x1b873593cc9e2d51 % modulus;

uint64_t multiplyAdd(uint64_t a, uint64_t b, uint64_t c) {
  return (static_cast<__uint128_t>(a) * b + c) % modulus;
}

uint64_t partKey(StringRef function, bool created, uint32_t ordinal) {
  return multiplyAdd(llvm::xxh3_64bits(function), base,
                     uint64_t{ordinal} * 2 + created);
}

std::string partText(StringRef function, bool created, uint32_t ordinal) {
  return function.str() + (created ? "#+" : "#") + std::to_string(ordinal);
}

/// Takes a quoted or bare symbol off `text`, and spells it canonically.
std::optional<std::string> takeSymbol(StringRef &text) {
  if (!text.consume_front("\"")) {
    StringRef bare = text.take_front(text.find_first_of("#/=:\""));
    text = text.drop_front(bare.size());
    bare.consume_front("@");
    return bare.empty() ? std::nullopt : std::optional(bare.str());
  }
  std::string symbol;
  while (!text.consume_front("\"")) {
    text.consume_front("\\");
    if (text.empty())
      return std::nullopt;
    symbol += text.front();
    text = text.drop_front();
  }
  return quoteSymbol(symbol);
}

} // namespace

std::string quoteSymbol(StringRef symbol) {
  // Names that start with a bracket are ours, for code that has no symbol.
  if (!symbol.empty() && symbol.find_first_of("#/=:\"") == StringRef::npos &&
      !StringRef("<{@").contains(symbol.front()))
    return symbol.str();
  std::string quoted = "\"";
  for (char c : symbol) {
    if (c == '"' || c == '\\')
      quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

llvm::Expected<SitePath> SitePath::parse(StringRef text) {
  auto malformed = [whole = text] {
    return userError("'{0}' is not a site, such as main#2 or main#2/helper#1",
                     whole);
  };
  SitePath path;
  do {
    std::vector<std::string> scopes;
    do {
      std::optional<std::string> symbol = takeSymbol(text);
      if (!symbol)
        return malformed();
      scopes.push_back(std::move(*symbol));
    } while (text.consume_front("::"));
    if (!text.consume_front("#"))
      return malformed();
    bool created = text.consume_front("+");
    uint32_t ordinal = 0;
    if (text.consumeInteger(10, ordinal) || ordinal == 0)
      return malformed();
    std::string function = llvm::join(scopes, "::");
    path.lastPartKey = partKey(function, created, ordinal);
    path.hash = multiplyAdd(path.hash, base, path.lastPartKey);
    path.parts.push_back(partText(function, created, ordinal));
  } while (text.consume_front("/"));
  if (!text.empty())
    return malformed();
  return path;
}

std::string SitePath::str() const { return llvm::join(parts, "/"); }

SiteTable::SiteTable(std::shared_ptr<const Outline> outline)
    : outline(std::move(outline)) {
  for (const Site &site : this->outline->sites)
    add(site);
}

SiteId SiteTable::add(const Site &site) {
  auto id = static_cast<SiteId>(sites.size());
  if (site.isCopy()) {
    const Entry &parent = sites[site.parent];
    const Entry &origin = sites[site.origin];
    sites.add({site, multiplyAdd(parent.key, origin.scale, origin.key),
               multiplyAdd(parent.scale, origin.scale, 0), origin.lastPartKey});
  } else {
    StringRef function = outline->functions[site.caller].siteName.view();
    SiteKey key = partKey(function, site.created, site.ordinal);
    sites.add({site, key, base, key});
  }
  return id;
}

SiteTable SiteTable::prefix(size_t size) const {
  SiteTable result;
  result.outline = outline;
  result.sites = {sites, size};
  return result;
}

std::string SiteTable::part(const Site &site) const {
  return partText(outline->functions[site.caller].siteName.view(), site.created,
                  site.ordinal);
}

template <typename Visit>
void SiteTable::visitPartsBackwards(SiteId id, Visit visit) const {
  llvm::SmallVector<SiteId> pending{id};
  while (!pending.empty()) {
    const Site &site = sites[pending.pop_back_val()].site;
    if (site.isCopy())
      pending.append({site.parent, site.origin});
    else if (!visit(site))
      return;
  }
}

std::string SiteTable::name(SiteId id) const {
  llvm::SmallVector<std::string> parts;
  visitPartsBackwards(id, [&](const Site &site) {
    parts.push_back(part(site));
    return true;
  });
  return llvm::join(llvm::reverse(parts), "/");
}

bool SiteTable::isCoveredBy(SiteId id, const SitePath &path) const {
  // A hash comes first, since this runs for every rule at every decision.
  if (sites[id].lastPartKey != path.lastPartKey)
    return false;

  size_t unmatched = path.parts.size();
  visitPartsBackwards(id, [&](const Site &site) {
    if (part(site) != path.parts[unmatched - 1])
      return false;
    return --unmatched != 0;
  });
  return unmatched == 0;
}

SiteRules::SiteRules(llvm::ArrayRef<SiteRule> given) {
  for (const SiteRule &rule : given)
    if (auto path = llvm::expectedToOptional(SitePath::parse(rule.site)))
      rules.emplace_back(std::move(*path), rule);
  llvm::sort(rules, [](const auto &a, const auto &b) {
    return a.first.parts.size() > b.first.parts.size();
  });
}

const SiteRule *SiteRules::find(const SiteTable &sites, SiteId id) const {
  for (const auto &[path, rule] : rules)
    if (sites.isCoveredBy(id, path))
      return &rule;
  return nullptr;
}

bool SiteRules::isProfitable(const Settings &settings, const SiteTable &sites,
                             SiteId id, const CostFacts &facts) const {
  if (const SiteRule *rule = find(sites, id))
    return rule->inlineIt;
  return costModel(settings).accepts(settings, facts);
}

} // namespace inlinescope
