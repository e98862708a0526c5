#include "tests/benchmark/Workloads.h"

#include "core/trace/Wording.h"
#include "tests/support/Random.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

struct Call {
  uint32_t callee = 0;
  bool inLoop = false;
};

struct Plan {
  bool isPublic = false;
  bool isDeclaration = false;
  bool noInline = false;
  bool returnsEarly = false;
  uint32_t arithmetic = 2;
  std::vector<Call> calls;
  /// How often the body appears once everything is inlined.
  uint32_t copies = 0;
};

/// One chain of dependent values, so that nothing folds or dies.
std::string bodyOf(const Plan &plan) {
  std::string text;
  std::string value = "%a";
  for (uint32_t i = 0; i < plan.arithmetic; ++i) {
    text += phrase("  %v{0} = arith.{1} {2}, %b : i32\n", i,
                   i % 2 == 0 ? "muli" : "xori", value);
    value = phrase("%v{0}", i);
  }
  if (plan.returnsEarly)
    text +=
        phrase("  %less = arith.cmpi slt, {0}, %b : i32\n"
               "  cf.cond_br %less, ^early, ^rest\n^early:\n"
               "  %e = arith.shrsi {0}, %b : i32\n  return %e : i32\n^rest:\n",
               value);
  if (llvm::any_of(plan.calls, std::mem_fn(&Call::inLoop)))
    text +=
        "  %zero = arith.constant 0 : i32\n  %one = arith.constant 1 : i32\n";
  for (auto [i, call] : llvm::enumerate(plan.calls)) {
    std::string op = phrase("func.call @f{0}({1}, %b) : (i32, i32) -> i32",
                            call.callee, call.inLoop ? "%sum" : value);
    if (call.inLoop)
      op = phrase("scf.for %i = %zero to %b step %one iter_args(%sum = {0}) -> "
                  "(i32) : i32 {{\n    %t = {1}\n    scf.yield %t : i32\n  }",
                  value, op);
    value = phrase("%r{0}", i);
    text += phrase("  {0} = {1}\n", value, op);
  }
  return text + phrase("  return {0} : i32\n", value);
}

std::string moduleOf(llvm::ArrayRef<Plan> plans) {
  std::string text;
  for (auto [id, plan] : llvm::enumerate(plans)) {
    text += phrase("func.func {0}@f{1}(%a: i32, %b: i32) -> i32",
                   plan.isPublic ? "" : "private ", id);
    if (!plan.isDeclaration)
      text +=
          phrase("{0} {{\n{1}}", plan.noInline ? " attributes {no_inline}" : "",
                 bodyOf(plan));
    text += '\n';
  }
  return text;
}

} // namespace

std::string layeredModule(uint32_t functions, uint32_t seed) {
  // This bounds the growth.
  constexpr uint32_t mostCopies = 7;
  Random random(seed);
  uint32_t externals = functions / 40;
  uint32_t hubs = functions / 400 + 1;
  uint32_t layered = functions - externals - hubs;
  std::vector<uint32_t> starts;
  for (uint32_t percent : {0, 6, 18, 36, 58, 80, 100, 100, 100})
    starts.push_back(layered * percent / 100);
  auto between = [&](uint32_t from, uint32_t to) {
    return from + random.below(to - from);
  };

  std::vector<Plan> plans(functions);
  for (uint32_t id = 0; id < layered; ++id) {
    bool isPublic = id < starts[1] || random.percent(4);
    plans[id] = {isPublic,
                 false,
                 id >= starts[1] && random.percent(4),
                 random.percent(15),
                 between(2, 11),
                 {},
                 isPublic};
  }
  for (Plan &external : llvm::drop_begin(plans, layered + hubs))
    external.isDeclaration = true;
  auto call = [&](uint32_t caller, uint32_t callee) {
    plans[caller].calls.push_back({callee, random.percent(15)});
    plans[callee].copies = plans[callee].noInline
                               ? 1
                               : plans[callee].copies + plans[caller].copies;
  };

  for (size_t depth = 0; starts[depth] < layered; ++depth) {
    for (uint32_t callee = starts[depth + 1]; callee < starts[depth + 2];
         ++callee)
      call(between(starts[depth], starts[depth + 1]), callee);
    for (uint32_t caller = starts[depth]; caller < starts[depth + 1];
         ++caller) {
      bool isLeaf = starts[depth + 1] == layered;
      for (uint32_t more = isLeaf ? 0 : random.below(3); more > 0; --more)
        if (uint32_t callee = between(starts[depth + 1], starts[depth + 3]);
            plans[callee].copies + plans[caller].copies <= mostCopies)
          call(caller, callee);
      if (random.percent(30))
        call(caller, between(layered, layered + hubs));
      if (random.percent(8))
        call(caller, between(layered + hubs, functions));
      if (isLeaf && random.percent(5))
        call(caller, caller);
    }
  }
  return moduleOf(plans);
}

std::string fanoutModule(uint32_t leaves) {
  std::vector<Plan> plans(leaves + 1);
  plans[0].isPublic = true;
  for (uint32_t leaf = 1; leaf <= leaves; ++leaf)
    plans[0].calls.push_back({leaf});
  return moduleOf(plans);
}

std::string chainModule(uint32_t functions) {
  std::vector<Plan> plans(functions);
  plans[0].isPublic = true;
  for (uint32_t id = 1; id < functions; ++id)
    plans[id - 1].calls.push_back({id});
  return moduleOf(plans);
}

std::string fortranProgram(uint32_t routines, uint32_t seed) {
  Random random(seed);
  std::string text = "module physics\ncontains\n";
  for (uint32_t id = 0; id < routines; ++id)
    text +=
        phrase("real function f{0}(x)\n  f{0} = x * {0}.5 + 1\nend function\n"
               "subroutine s{0}(u, n)\n  real :: u(n)\n  u(1) = f{1}(u(n))\n"
               "  do i = 2, n\n    u(i) = f{0}(u(i - 1)) + f{2}(u(i))\n"
               "  end do\nend subroutine\n",
               id, random.below(routines), random.below(routines));
  return text + "end module\n";
}

} // namespace inlinescope
