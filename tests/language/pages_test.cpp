// The reference pages come from the tables. With AETEXT_UPDATE_DOCS set, this test writes them.

#include "base/strings.hpp"
#include "language/codes.hpp"
#include "language/schema.hpp"
#include "support/catch.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

using namespace aetext::language;

namespace {

constexpr std::string_view generatedMark =
    "<!-- What follows is generated from the tables in server/language. -->\n";

std::string diagnosticsPage() {
  std::ostringstream page;
  page << "\n| Code | Severity | Meaning |\n|---|---|---|\n";
  for (const CodeInfo& info : codeTable()) {
    page << "| [`" << info.name << "`](#" << lowerCased(info.name) << ") | " << wordFor(info.severity)
         << " | " << info.title << " |\n";
  }
  for (const CodeInfo& info : codeTable()) {
    page << "\n## " << info.name << "\n\n**" << info.title << "** (" << wordFor(info.severity)
         << (info.needsProject ? ", from the files around it" : "") << "). " << info.explanation
         << "\n\n```\n"
         << info.example << "\n```\n";
  }
  return page.str();
}

void writeProperty(std::ostream& page, const PropertySpec& property) {
  page << "| `" << property.name << "`" << (property.place == Place::Field ? " (field)" : "") << " | "
       << describe(property.type) << " | ";
  if (property.required) {
    page << "required";
  } else if (!property.fallback.empty()) {
    page << "`" << property.fallback << "`";
  }
  page << " | " << property.help;
  for (const Choice& choice : property.choices) {
    page << "<br>`" << choice.word << "`: " << choice.help;
  }
  page << " |\n";
}

std::string formatPage() {
  std::ostringstream page;
  for (const BlockSpec& block : blockSpecs()) {
    page << (block.parent ? "\n### " : "\n## ") << block.name << "\n\n" << block.help;
    if (block.parent) {
      page << " It stands inside `" << blockSpec(*block.parent).name << "`.";
    }
    if (block.label != LabelRole::Unused) {
      page << "\n\n**Label.** " << block.labelHelp;
    }
    page << "\n\n| Name | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const PropertySpec& property : block.properties) {
      writeProperty(page, property);
    }
  }
  return page.str();
}

void checkPage(const std::string& name, const std::string& generated) {
  const std::string path = AETEXT_SOURCE_DIR "/docs/" + name;
  std::ostringstream contents;
  contents << std::ifstream(path).rdbuf();
  const std::string page = contents.str();
  INFO(name << " is out of date. Run this test with AETEXT_UPDATE_DOCS=1.");
  REQUIRE(page.find(generatedMark) != std::string::npos);
  const std::string wanted = page.substr(0, page.find(generatedMark) + generatedMark.size()) + generated;
  if (std::getenv("AETEXT_UPDATE_DOCS") != nullptr) {
    std::ofstream(path, std::ios::binary) << wanted;
  } else {
    CHECK((page == wanted));
  }
}

} // namespace

TEST_CASE("The reference pages are current") {
  checkPage("diagnostics.md", diagnosticsPage());
  checkPage("format.md", formatPage());
}
