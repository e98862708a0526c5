// Tokens, diffs, pages and names.

#include "core/browse/DisplayName.h"
#include "core/browse/IrTokens.h"
#include "core/browse/LineAlignment.h"
#include "core/browse/Page.h"
#include "core/browse/TextLines.h"
#include "core/trace/Wording.h"

#include <gmock/gmock.h>
#include <random>

namespace inlinescope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<TokenKind> kindsIn(llvm::StringRef line, Language language) {
  std::vector<TokenKind> kinds;
  for (Token token : tokenize(line, language))
    if (token.kind != TokenKind::Punctuation)
      kinds.push_back(token.kind);
  return kinds;
}

TEST(Tokens, TellAnOpFromItsOperands) {
  using enum TokenKind;
  EXPECT_THAT(
      kindsIn(R"(%r:2 = func.call @"a \" b"(%x) : i32 // %y)", Language::Mlir),
      ElementsAre(Value, Number, Op, Symbol, Value, Type, Comment));
}

TEST(Tokens, OfLlvmIr) {
  using enum TokenKind;
  EXPECT_THAT(
      kindsIn(R"(%3 = tail call %"class.a b" @f(ptr %0) #2, !dbg !7 ; x)",
              Language::Llvm),
      ElementsAre(Value, Op, Op, Type, Symbol, Type, Value, Attribute,
                  Attribute, Attribute, Comment));
  EXPECT_THAT(kindsIn("for.body: ; preds = %5", Language::Llvm),
              ElementsAre(Block, Comment));
  EXPECT_THAT(kindsIn("br label %5", Language::Llvm),
              ElementsAre(Op, Word, Block));
}

TEST(Tokens, OfSource) {
  using enum TokenKind;
  EXPECT_THAT(kindsIn("return !x % 2; // odd", languageOfFile("a.cpp")),
              ElementsAre(Op, Word, Number, Comment));
  EXPECT_THAT(kindsIn("CALL f(a // b) ! joined", languageOfFile("a.F90")),
              ElementsAre(Op, Word, Word, Word, Comment));
}

TEST(Tokens, AnOpenStringEndsWithTheLine) {
  EXPECT_EQ(tokenize("x \"open\\").back().text, "\"open\\");
}

TEST(Tokens, SymbolNamesAreUnescaped) {
  EXPECT_EQ(symbolName("@plain"), "plain");
  EXPECT_EQ(symbolName(R"(@"gr\C3\B6 \"x\"")"), "grö \"x\"");
}

TEST(TextLines, CountCharactersAndIgnoreCarriageReturns) {
  EXPECT_THAT(splitLines("a\r\n\nb"), ElementsAre("a", "", "b"));
  EXPECT_EQ(columnCount("größe"), 5U);
  EXPECT_EQ(offsetOfColumn("größe", 4), 6U);
}

TEST(IrNames, SiblingRegionsHaveValuesOfTheirOwn) {
  IrNames names(
      splitLines("f(%a) {\n if {\n %0 = x %a\n } else {\n %0 = x %a\n }\n}"));
  EXPECT_NE(names.mentions(2)[0].entity, names.mentions(4)[0].entity);
  EXPECT_EQ(names.mentions(2)[1].entity, names.mentions(4)[1].entity);
}

TEST(IrDiff, RenumberingIsNoChange) {
  EXPECT_EQ(unifiedDiff("%0 = a\nbr ^bb1\n^bb1:  // pred: ^bb0\nuse %0\n",
                        "%7 = a\nbr ^bb4\n^bb4:  // pred: ^bb3\nuse %7\n"),
            "");
}

TEST(IrDiff, InLlvmIrRenumberingIsNoChangeButAnotherBlockIs) {
  auto function = [](int first, int target) {
    return phrase(R"(define i32 @f(i32 %0) #{0} {{
  br label %{2}, !dbg !{1}
{0}: ; preds = %{2}
  %{1} = phi i32 [ %0, %{2} ], [ %{1}, %{0} ]
  br label %{0}
{2}:
  br label %{3}
}
)",
                  first, first + 1, first + 2, first + target);
  };
  EXPECT_EQ(unifiedDiff(function(2, 2), function(11, 2), Language::Llvm), "");
  EXPECT_THAT(unifiedDiff(function(2, 2), function(11, 0), Language::Llvm),
              HasSubstr(" 13:\n-  br label %4\n+  br label %11\n"));
}

TEST(IrDiff, AnotherOperandIsAChange) {
  EXPECT_EQ(unifiedDiff("%0 = a\n%1 = b\nuse %0\n", "%0 = a\n%1 = b\nuse %1\n"),
            "@@ -1,3 +1,3 @@\n %0 = a\n %1 = b\n-use %0\n+use %1\n");
}

TEST(IrDiff, AReplacedDefinitionLeavesItsUsesAlone) {
  EXPECT_EQ(unifiedDiff("%0 = call\nuse %0\n", "%5 = mul\nuse %5\n"),
            "@@ -1,2 +1,2 @@\n-%0 = call\n+%5 = mul\n use %5\n");
}

TEST(IrDiff, AnEqualLineInFrontLeavesTheUsesAlone) {
  std::string diff = unifiedDiff("%0 = alloca\nload %0\n",
                                 "%0 = alloca\n%1 = alloca\nload %1\n");
  EXPECT_THAT(diff, HasSubstr("\n load %1\n"));
}

TEST(IrDiff, DistantChangesMakeSeparateHunks) {
  EXPECT_EQ(
      unifiedDiff("x\n1\n2\n3\n4\n5\n6\n7\n", "1\n2\n3\n4\n5\n6\n7\ny\n"),
      "@@ -1,4 +1,3 @@\n-x\n 1\n 2\n 3\n@@ -6,3 +5,4 @@\n 5\n 6\n 7\n+y\n");
  EXPECT_EQ(unifiedDiff("", "a\n"), "@@ -0,0 +1,1 @@\n+a\n");
}

std::vector<uint64_t> randomLines(std::mt19937 &random, size_t count,
                                  unsigned kinds) {
  std::vector<uint64_t> lines(count);
  std::ranges::generate(lines, [&] { return random() % kinds; });
  return lines;
}

TEST(LineAlignment, PairsOnlyEqualLinesInOrder) {
  for (unsigned kinds : {2, 30, 5000}) {
    std::mt19937 random(kinds);
    std::vector<uint64_t> before = randomLines(random, 5000, kinds);
    std::vector<uint64_t> after = randomLines(random, 3000, kinds);
    std::vector<LinePair> pairs = alignLines(before, after);
    ASSERT_FALSE(pairs.empty());
    for (size_t i = 0; i < pairs.size(); ++i) {
      ASSERT_EQ(before[pairs[i].before], after[pairs[i].after]);
      ASSERT_TRUE(i == 0 || (pairs[i - 1].before < pairs[i].before &&
                             pairs[i - 1].after < pairs[i].after));
    }
  }
}

TEST(LineAlignment, FindsAHundredThousandLinesAgainAmongInsertions) {
  constexpr unsigned kinds = 200;
  std::mt19937 random(std::hash<std::string>()("insertions"));
  std::vector<uint64_t> before = randomLines(random, 100'000, kinds);
  std::vector<uint64_t> after = before;
  for (int i = 0; i < 20; ++i)
    after.insert(after.begin() + random() % after.size(), 2000, kinds + i);
  EXPECT_EQ(alignLines(before, after).size(), before.size());
}

TEST(Page, TheSidesOfADiffStayLevel) {
  auto text = [](const char *lines) {
    return std::make_shared<IrText>(IrText{.text = lines});
  };
  DiffPages pages =
      makeDiffPages(text("a\nb\nz\n"), text("a\nc\nd\nz\n"), Language::Mlir);
  EXPECT_EQ(pages.added, 2U);
  EXPECT_EQ(pages.removed, 1U);
  ASSERT_EQ(pages.left->rows.size(), 4U);
  EXPECT_EQ(pages.left->rows[3].text(), pages.right->rows[3].text());
  EXPECT_EQ(pages.unified->rowOf(2), 4U);
  EXPECT_THAT(pages.unified->rowsWith("D"), ElementsAre(3));
}

TEST(DisplayName, ShortensCpp) {
  EXPECT_EQ(displayName("_ZNSt6vectorIiSaIiEE9push_backERKi"),
            "std::vector::push_back");
  EXPECT_EQ(
      displayName("_ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_PKc"),
      "std::operator<<");
  EXPECT_EQ(displayName("_ZStltIiEbRKT_S2_"), "std::operator<");
  EXPECT_EQ(displayName("_ZNK3FooclEi"), "Foo::operator()");
  EXPECT_EQ(displayName("_ZN12_GLOBAL__N_14nameB5cxx11Ev"), "name");
  EXPECT_EQ(demangledName("_Z1fi"), "f(int)");
}

TEST(DisplayName, IsPutIntoARule) {
  EXPECT_EQ(withDisplayNames("--site '_ZN1a1fEv#2/_QPg#1=keep'"),
            "--site 'a::f#2/g#1=keep'");
}

TEST(DisplayName, ReadsFortran) {
  EXPECT_EQ(displayName("_QMgasFstepPflux"), "gas::step::flux");
  EXPECT_EQ(displayName("_QPsolve"), "solve");
}

TEST(DisplayName, LeavesOtherSymbolsAlone) {
  for (const char *symbol :
       {"", "main", "_Z", "_Zebra", "_Q", "_QMgasEvalue", "a<b>"})
    EXPECT_EQ(displayName(symbol), symbol);
}

} // namespace
} // namespace inlinescope
