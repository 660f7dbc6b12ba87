#include "cli/output/reports.hpp"
#include "support/catch.hpp"

using namespace aetext;

namespace {

cli::Finding findingOn(const std::string& source, std::string_view culprit,
                       const std::string& message = "Wrong.") {
  const auto start = static_cast<Offset>(source.find(culprit));
  const Span span{start, start + static_cast<Offset>(culprit.size())};
  return cli::Finding::from({language::Code::Syntax, span, message}, "a.aectrl", Text(source));
}

/// The source line and its caret.
std::string excerptOn(const std::string& source, std::string_view culprit) {
  const std::string text = cli::asText(findingOn(source, culprit), cli::Style::Plain);
  return text.substr(text.find('\n') + 1);
}

} // namespace

TEST_CASE("the caret stands under the culprit after tabs, wide and combining characters") {
  CHECK(excerptOn("\t攻e\u0301 bad攻 x", "bad攻") == "    1 | \t攻e\u0301 bad攻 x\n"
                                                     "      | \t    ^~~~~\n");
}

TEST_CASE("an empty span has a caret, and one of several lines is marked on its first") {
  CHECK(excerptOn("", "") == "    1 | \n      | ^\n");
  CHECK(excerptOn("a\r\nb c\r\nd", "c\r\nd") == "    2 | b c\n      |   ^\n");
  CHECK(excerptOn("a\r\nb", "\n") == "    1 | a\n      |  ^\n");
}

TEST_CASE("a long line is cut around the culprit, between characters") {
  std::string wide;
  for (int count = 0; count < 500; ++count) {
    wide += "攻";
  }
  const std::string expected = "..." + wide.substr(0, 102) + "bad" + wide.substr(0, 99) + "...\n";
  CHECK(excerptOn(wide + "bad" + wide, "bad").starts_with("    1 | " + expected));
}

TEST_CASE("a file cannot send escapes to the terminal or commands to CI") {
  const std::vector findings = {findingOn("\x1B[2J\xFF bad", "bad", "50%\n::error::\x1B")};
  CHECK(cli::asText(findings[0], cli::Style::Plain) == "a.aectrl:1:7: error: 50%�::error::� [syntax]\n"
                                                       "    1 | �[2J� bad\n"
                                                       "      |       ^~~\n");
  CHECK(cli::asGithubCommands(findings).ends_with("title=syntax::50%25%0A::error::�\n"));
}
