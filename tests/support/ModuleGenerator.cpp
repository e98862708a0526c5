#include "tests/support/ModuleGenerator.h"

#include "core/trace/Wording.h"
#include "tests/support/Random.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// Callees come from the next few functions, so that some are used once, some
/// often and some never.
constexpr uint32_t calleeWindow = 7;
/// A function stops calling once it would hold this many statements inlined.
constexpr uint32_t mostWeight = 40;
/// Cycles stay within a group of functions, and so stay small.
constexpr uint32_t groupSize = 5;

/// The i32 values that are in scope.
using Values = std::vector<std::string>;

enum class Style : uint8_t {
  /// Only func, arith, scf and cf, and no cycles.
  Tame,
  Flat,
  Nested
};

/// Writes the functions of one symbol table. All take two i32 and return one.
class TableWriter {
public:
  TableWriter(Random &random, std::string prefix, Style style)
      : random(random), prefix(std::move(prefix)), tame(style == Style::Tame),
        flat(style == Style::Flat) {}

  std::string write(uint32_t count) {
    members.resize(count);
    for (uint32_t i = 0; i < count; ++i)
      members[i].isLlvm = !tame && (i / groupSize) % 4 == 1;
    std::vector<std::string> texts;
    // Callees first, so that their weights are known.
    for (current = count; current-- > 0;) {
      text.clear();
      members[current].isLlvm ? llvmFunction() : funcFunction();
      texts.insert(texts.begin() + random.below(texts.size() + 1), text);
    }
    text = phrase("func.func private @{0}_sink(i32)\n", prefix);
    if (!tame)
      text += "func.func private @choose() -> ((i32, i32) -> i32)\n"
              "llvm.func @escape(!llvm.ptr)\n"
              "llvm.func @unwinder(...) -> i32\n";
    if (flat)
      addressTakers();
    for (const std::string &function : texts)
      text += function;
    return text;
  }

private:
  struct Member {
    bool isLlvm = false;
    uint32_t weight = 1;
  };

  template <typename... Words>
  void line(const char *format, Words &&...words) {
    text += phrase(format, std::forward<Words>(words)...) + "\n";
  }

  std::string fresh() { return phrase("%v{0}", ++lastValue); }

  template <typename... Words>
  std::string define(const char *format, Words &&...words) {
    std::string name = fresh();
    text += name + " = ";
    line(format, std::forward<Words>(words)...);
    return name;
  }

  /// Often the latest, so that most of a body is live.
  std::string any(const Values &values) {
    return random.percent(60) ? values.back() : random.among(values);
  }

  std::string operands(const Values &values) {
    std::string first = any(values);
    return first + ", " + random.among(values);
  }

  /// A function of the same dialect as the current one, if one fits.
  std::optional<std::string> callee() {
    uint32_t target = current + 1 + random.below(calleeWindow);
    if (!tame && random.percent(9))
      target = current - random.below(current % groupSize + 1);
    Member &self = members[current];
    if (target >= members.size() || members[target].isLlvm != self.isLlvm)
      return std::nullopt;
    uint32_t weight = target > current ? members[target].weight : 15;
    if (self.weight + weight > mostWeight)
      return std::nullopt;
    self.weight += weight;
    return phrase("@{0}{1}", prefix, target);
  }

  void addressTakers() {
    line(
        "func.func private @launder((i32, i32) -> i32) -> ((i32, i32) -> i32)");
    for (uint32_t i = 0; i < members.size(); ++i)
      if (members[i].isLlvm && random.percent(15))
        line("llvm.mlir.global @slot{1}() : !llvm.ptr {{\n"
             "%p = llvm.mlir.addressof @{0}{1} : !llvm.ptr\n"
             "llvm.return %p : !llvm.ptr\n}",
             prefix, i);
  }

  void funcFunction() {
    const char *visibility = random.among(
        {"", "", "private ", "private ", "private ", "private ", "nested "});
    line("func.func {0}@{1}{2}(%a: i32, %b: i32) -> i32{3} {{", visibility,
         prefix, current, random.percent(4) ? " attributes {no_inline}" : "");
    Values values{"%a", "%b"};
    statements(values, 0);
    if (random.percent(20)) {
      line("cf.cond_br {0}, ^early, ^late\n^early:", condition(values));
      Values early = values;
      statements(early, 1);
      line("return {0} : i32\n^late:", early.back());
      statements(values, 1);
    } else if (random.percent(6)) {
      line("cf.br ^again({0} : i32)\n^again(%left: i32):", values.back());
      values.emplace_back("%left");
      statements(values, 1);
      std::string more = condition(values);
      line("cf.cond_br {0}, ^again({1} : i32), ^done\n^done:", more,
           values.back());
    }
    line("return {0} : i32\n}", values.back());
  }

  /// It folds once the caller passes a constant.
  std::string condition(const Values &values) {
    std::string zero = define("arith.constant 0 : i32");
    return define("arith.cmpi sgt, {0}, {1} : i32", random.among(values), zero);
  }

  void statements(Values &values, uint32_t depth) {
    for (uint32_t left = 1 + random.below(depth == 0 ? 5 : 2); left-- > 0;) {
      uint32_t choice = random.below(100);
      ++members[current].weight;
      if (choice < 45)
        call(values);
      else if (choice < 65 && depth < 2)
        region(values, depth + 1);
      else
        plainOp(values);
    }
  }

  void plainOp(Values &values) {
    uint32_t choice = random.below(tame ? 90 : 100);
    if (choice < 55) {
      const char *op = random.among({"addi", "muli", "xori", "subi"});
      values.push_back(define("arith.{0} {1} : i32", op, operands(values)));
    } else if (choice < 75) {
      values.push_back(define("arith.constant {0} : i32", random.below(3)));
    } else if (choice < 90) {
      line("func.call @{0}_sink({1}) : (i32) -> ()", prefix, any(values));
    } else if (choice < 95) {
      std::string cell = define("memref.alloca() : memref<i32>");
      line("memref.store {0}, {1}[] : memref<i32>", any(values), cell);
      values.push_back(define("memref.load {0}[] : memref<i32>", cell));
    } else {
      line("nvgpu.device_async_wait {0}",
           define("nvgpu.device_async_create_group"));
    }
  }

  void call(Values &values) {
    std::optional<std::string> target = callee();
    if (!target)
      return plainOp(values);
    if (random.percent(25))
      values.push_back(define("arith.constant {0} : i32", random.below(2)));
    uint32_t choice = random.below(tame ? 88 : 100);
    if (choice < 88) {
      const char *mark = choice < 3 ? " {no_inline}" : "";
      values.push_back(define("func.call {0}({1}){2} : (i32, i32) -> i32",
                              *target, operands(values), mark));
      return;
    }
    std::string function;
    if (choice < 95) {
      // The canonicalizer makes a direct call of this one.
      function = define("func.constant {0} : (i32, i32) -> i32", *target);
    } else if (choice < 98) {
      function = define("func.call @choose() : () -> ((i32, i32) -> i32)");
    } else if (flat) {
      std::string address =
          define("func.constant {0} : (i32, i32) -> i32", *target);
      function = define("func.call @launder({0}) : ((i32, i32) -> i32) -> "
                        "((i32, i32) -> i32)",
                        address);
    } else {
      std::string x = fresh();
      std::string y = fresh();
      function = define("\"test.functional_region_op\"() ({{\n"
                        "^entry({0}: i32, {1}: i32):",
                        x, y);
      line(
          "\"test.return\"({0}) : (i32) -> ()\n}) : () -> ((i32, i32) -> i32)",
          define("func.call {0}({1}, {2}) : (i32, i32) -> i32", *target, y, x));
    }
    values.push_back(define("func.call_indirect {0}({1}) : (i32, i32) -> i32",
                            function, operands(values)));
  }

  /// Returns the body's last value.
  std::string body(Values values, uint32_t depth) {
    statements(values, depth);
    return values.back();
  }

  void region(Values &values, uint32_t depth) {
    std::string index = fresh();
    Values inner = values;
    inner.push_back(fresh());
    std::string result;
    uint32_t choice = random.below(tame ? 70 : 100);
    if (choice < 35) {
      result = define("scf.if {0} -> i32 {{", condition(values));
      line("scf.yield {0} : i32\n} else {{", body(values, depth));
      line("scf.yield {0} : i32\n}", any(values));
    } else if (choice < 70) {
      std::string one = define("arith.constant 1 : i32");
      result = define("scf.for {0} = {1} to %a step {1} iter_args({2} = {3}) "
                      "-> i32 : i32 {{",
                      index, one, inner.back(), any(values));
      line("scf.yield {0} : i32\n}", body(inner, depth));
    } else if (choice < 82) {
      result = define("affine.for {0} = 0 to 4 iter_args({1} = {2}) -> i32 {{",
                      index, inner.back(), any(values));
      line("affine.yield {0} : i32\n}", body(inner, depth));
    } else if (choice < 90) {
      result = define("scf.execute_region -> i32 {{");
      line("scf.yield {0} : i32\n}", body(values, depth));
    } else {
      line("acc.serial {{");
      line("func.call @{0}_sink({1}) : (i32) -> ()\nacc.yield\n}", prefix,
           body(values, depth));
      return;
    }
    values.push_back(result);
  }

  void llvmFunction() {
    bool invokes = random.percent(10);
    const char *attributes = invokes ? " attributes {personality = @unwinder}"
                             : random.percent(40)
                                 ? " attributes {sym_visibility = \"private\"}"
                                 : "";
    line("llvm.func @{0}{1}(%a: i32, %b: i32) -> i32{2} {{", prefix, current,
         attributes);
    Values values{"%a", "%b"};
    llvmStatements(values);
    if (std::optional<std::string> target = invokes ? callee() : std::nullopt) {
      values.push_back(
          define("llvm.invoke {0}({1}) to ^done unwind ^failed : (i32, i32) -> "
                 "i32\n^failed:\n"
                 "%pad = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>\n"
                 "llvm.return %a : i32\n^done:",
                 *target, operands(values)));
    } else if (random.percent(30)) {
      line("llvm.cond_br {0}, ^early, ^late\n^early:\n"
           "llvm.return %b : i32\n^late:",
           define("llvm.icmp \"slt\" {0} : i32", operands(values)));
      llvmStatements(values);
    }
    line("llvm.return {0} : i32\n}", values.back());
  }

  void llvmStatements(Values &values) {
    for (uint32_t left = 1 + random.below(4); left-- > 0;) {
      ++members[current].weight;
      if (auto target = random.percent(70) ? callee() : std::nullopt) {
        if (flat && random.percent(12))
          line("llvm.call @escape({0}) : (!llvm.ptr) -> ()",
               define("llvm.mlir.addressof {0} : !llvm.ptr", *target));
        values.push_back(define("llvm.call {0}({1}) : (i32, i32) -> i32",
                                *target, operands(values)));
      } else if (random.percent(25)) {
        // The llvm dialect hoists these out of the inlined body.
        std::string one = define("llvm.mlir.constant(1 : i32) : i32");
        line("llvm.call @escape({0}) : (!llvm.ptr) -> ()",
             define("llvm.alloca {0} x i32 : (i32) -> !llvm.ptr", one));
      } else {
        values.push_back(define("llvm.add {0} : i32", operands(values)));
      }
    }
  }

  Random &random;
  std::string prefix;
  bool tame;
  bool flat;
  std::vector<Member> members;
  uint32_t current = 0;
  uint32_t lastValue = 0;
  std::string text;
};

/// Nested modules use the same symbols as the module around them.
std::string table(Random &random, uint32_t functions, uint32_t depth) {
  std::string nested;
  for (uint32_t i = 0; depth < 2 && i < 2 && functions >= 8; ++i) {
    if (!random.percent(40))
      continue;
    uint32_t share = 2 + random.below(functions / 3);
    functions -= share;
    nested +=
        phrase("module @m{0} {{\n{1}}\n", i, table(random, share, depth + 1));
  }
  std::string own = TableWriter(random, "f", Style::Nested).write(functions);
  return random.percent(50) ? nested + own : own + nested;
}

} // namespace

std::string generateModule(uint32_t seed, uint32_t functions) {
  Random random(seed);
  return table(random, functions, 0);
}

std::string generateFlatModule(uint32_t seed, uint32_t functions) {
  Random random(seed);
  return TableWriter(random, "f", Style::Flat).write(functions);
}

std::string generateFiller(uint32_t seed, uint32_t functions,
                           const std::string &prefix) {
  Random random(seed);
  return TableWriter(random, prefix, Style::Tame).write(functions);
}

} // namespace inlinescope
