#include "schema/components.hpp"
#include "schema/value_check.hpp"
#include "schema/walk.hpp"
#include "support/catch.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

using namespace aetext::schema;

namespace {

/// Lists what the schema does not know, or finds fault with.
class FaultLister final : public Judge {
public:
  const PropertySpec* report(const Fault& fault) override {
    // Go code may claim a section of its own.
    const bool isOwnSection = fault.kind == FaultKind::UnknownBlock && fault.spec->type == BlockType::Project;
    // The engine's templates have placeholders for ids.
    const bool isPlaceholder =
        fault.kind == FaultKind::MalformedId && fault.node.text().starts_with("asset(\"{{");
    if (!(isOwnSection && native) && !isPlaceholder) {
      found += std::string(fault.node.text().substr(0, 60)) + "\n";
    }
    return nullptr;
  }

  bool native = false;
  std::string found;
};

std::vector<const BlockSpec*> specsWithVariants() {
  std::vector<const BlockSpec*> specs = blockSpecs();
  for (const BlockSpec* base : blockSpecs()) {
    if (base->variants.builtIn != nullptr) {
      for (const BlockSpec& variant : base->variants.builtIn()) {
        specs.push_back(&variant);
      }
    }
  }
  return specs;
}

void checkRows(std::span<const PropertySpec> rows) {
  std::set<std::pair<std::string_view, Place>> names;
  for (const PropertySpec& row : rows) {
    INFO(row.name);
    CHECK(names.emplace(row.name, row.place).second);
    CHECK(row.help.ends_with('.'));
    for (const Choice& choice : row.choices) {
      CHECK(choice.help.ends_with('.'));
    }
    checkRows(row.members());
  }
}

/// Returns how many files it read.
int checkFilesUnder(const std::filesystem::path& folder) {
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::optional<FileKind> kind = fileKindOf(entry.path().string());
    if (!kind || !entry.is_regular_file()) {
      continue;
    }
    std::ostringstream text;
    text << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    const aetext::syntax::Tree tree(text.str());
    FaultLister judge;
    judge.native = static_cast<bool>(tree.root().field("native"));
    const auto noteUnknownComponent = [&](const CheckedBlock& checked) {
      const std::string_view label = checked.block().label().text();
      // The components of a game's own Go code have packages of their own.
      for (const BlockSpec& known : builtInComponents()) {
        const std::string_view package = known.variant.substr(0, known.variant.find('.') + 1);
        if (&checked.spec() == &blockSpec(BlockType::Component) && label.find(package) == 1) {
          judge.found += std::string(label) + "\n";
          break;
        }
      }
    };
    Walk(judge, noteUnknownComponent).file(tree, *kind);
    INFO(entry.path().string());
    CHECK(judge.found.empty());
    ++count;
  }
  return count;
}

} // namespace

TEST_CASE("The tables stand in the order of their enums") {
  REQUIRE(blockSpecs().size() == static_cast<std::size_t>(BlockType::Can) + 1);
  for (std::size_t index = 0; index < blockSpecs().size(); ++index) {
    CHECK(blockSpecs()[index]->type == static_cast<BlockType>(index));
  }
  for (unsigned index = 0; index <= static_cast<unsigned>(ValueType::Any); ++index) {
    CHECK(infoFor(static_cast<ValueType>(index)).type == static_cast<ValueType>(index));
  }
}

TEST_CASE("Every block belongs to a format") {
  std::set<const BlockSpec*> reached;
  for (const Format& format : formats()) {
    if (format.root) {
      const std::vector<const BlockSpec*> blocks = blocksUnder(*format.root);
      reached.insert(blocks.begin(), blocks.end());
    }
  }
  CHECK(reached.size() == blockSpecs().size());
}

TEST_CASE("Every block, property and choice has help, and a name of its own") {
  for (const BlockSpec* spec : specsWithVariants()) {
    INFO(spec->name << " " << spec->variant);
    CHECK(spec->help.ends_with('.'));
    CHECK((spec->label == LabelRole::Unused) == spec->labelHelp.empty());
    checkRows(spec->properties);
    for (const std::string_view name : spec->identity.properties) {
      CHECK((name.empty() || spec->property(name) != nullptr));
    }
  }
}

TEST_CASE("Every default fits its own row") {
  for (const BlockSpec* spec : specsWithVariants()) {
    for (const PropertySpec& row : spec->properties) {
      if (row.fallback.empty()) {
        continue;
      }
      INFO(spec->name << " " << spec->variant << " " << row.name);
      const aetext::syntax::Tree tree("any { value=" + std::string(row.fallback) + " }");
      FaultLister judge;
      checkValue(tree.root().field("value").value(), row, *spec, tree.root(), judge);
      CHECK_FALSE(tree.hasErrors());
      CHECK(judge.found.empty());
    }
  }
}

TEST_CASE("Components are found by their full, former and short names") {
  CHECK(findComponent("engine.Camera")->variant == "engine.Camera2D");
  CHECK(findComponent("other.Camera2D") == nullptr);
  CHECK(findComponent("") == nullptr);
  for (const BlockSpec& spec : builtInComponents()) {
    CHECK(findComponent(spec.variant) == &spec);
    CHECK(findComponent(shortNameOf(spec.variant)) == &spec);
    for (const auto& names : {spec.component->needs, spec.component->needsOneOf, spec.component->excludes}) {
      for (const std::string_view name : names) {
        CHECK(findComponent(name) != nullptr);
      }
    }
  }
}

TEST_CASE("A file's name gives its format") {
  CHECK(formatOf("game/Hero.AEPrefab")->root == BlockType::Prefab);
  CHECK(formatOf("hero.png.meta")->kind == FileKind::Meta);
  CHECK(formatOf("hero.png")->importer == "texture");
  CHECK(formatOf("other.aego") == nullptr);
  CHECK(formatOf("a.aectrl/notes") == nullptr);
  CHECK(assetKindOf("spark.aepreset") == AssetKind::Prefab);
  CHECK(fileKindOfRoot("project") == FileKind::Settings);
  CHECK(fileKindOfRoot("messages") == FileKind::Other);
}

TEST_CASE("The schema knows all that the games hold") {
  CHECK(checkFilesUnder(AETEXT_SOURCE_DIR "/examples") > 0);
  CHECK(checkFilesUnder(AETEXT_SOURCE_DIR "/tests/games") > 0);
}

TEST_CASE("The schema knows all under the folder in AETEXT_CORPUS", "[.corpus]") {
  const char* folder = std::getenv("AETEXT_CORPUS");
  REQUIRE(folder != nullptr);
  CHECK(checkFilesUnder(folder) > 0);
}
