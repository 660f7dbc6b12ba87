#include "features/entities/test_mentions.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/markdown.hpp"
#include "language/tests/test_checks.hpp"
#include "project/tests/suite_loader.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

void collectTestNames(const schema::Scope& scope, schema::Referent referent,
                      std::vector<project::NamedSpan>& found) {
  if (scope.spec == nullptr) {
    return;
  }
  const auto add = [&](syntax::Node word) {
    if (isLegible(word) && !syntax::boolValue(word) && !syntax::wordValue(word).empty()) {
      found.push_back({syntax::wordValue(word), syntax::wordSpan(word)});
    }
  };
  if (referentOf(scope.spec->label) == referent) {
    add(scope.block.label());
  }
  for (const syntax::Node child : scope.block.children()) {
    const syntax::Pair pair(child);
    const schema::PropertySpec* property = pair ? scope.spec->property(pair.name()) : nullptr;
    if (property != nullptr && property->referent() == referent) {
      std::ranges::for_each(language::oneOrMany(pair.value()), add);
    } else if (child.is(syntax::Kind::Block)) {
      collectTestNames(schema::enter(scope, syntax::Block(child)), referent, found);
    }
  }
}

/// Its name is the controller's real path.
class TestedPathEntity : public Entity {
public:
  using Entity::Entity;

  std::string describe() const override {
    const auto file = origin_.open(name());
    const language::Controller* controller = file ? file->document()->controller() : nullptr;
    if (controller == nullptr) {
      return {};
    }
    return boldName(fileNameOf(name())) + ", the controller under test\n\n" +
           countOf(controller->states.size(), "state") + ", " + countOf(controller->params.size(), "param") +
           ", " + countOf(controller->transitions.size(), "transition");
  }

  std::vector<Declaration> declarations() const override { return {{name(), {}, {}}}; }

  std::vector<Mention> mentions(Reach reach) const override {
    std::vector<Mention> found;
    for (const auto& tests : testFilesWithin(origin_, reach)) {
      if (project::testedPathOf(origin_.workspace, *tests) == name()) {
        found.push_back({{tests->path(), syntax::wordSpan(project::controllerValueOf(*tests))}});
      }
    }
    return found;
  }
};

} // namespace

std::vector<std::shared_ptr<const SourceFile>> testFilesWithin(const Origin& origin, Reach reach) {
  std::vector<std::shared_ptr<const SourceFile>> files;
  if (project::holdsTests(origin.file)) {
    files.push_back(origin.open(origin.file.path()));
  }
  const auto consider = [&](const std::string& path) {
    if (path != origin.file.path() && schema::fileKindOf(path) == schema::FileKind::Tests) {
      if (auto file = origin.open(path)) {
        files.push_back(std::move(file));
      }
    }
  };
  if (reach == Reach::Workspace && origin.game != nullptr) {
    for (const auto& [path, indexed] : origin.game->index().files()) {
      if (indexed.role() == project::FileRole::OtherAetext) {
        consider(path);
      }
    }
  } else if (reach == Reach::Workspace && !origin.file.path().empty()) {
    std::ranges::for_each(origin.workspace.filesUnder(), consider);
  }
  return files;
}

std::vector<project::NamedSpan> namesInTests(const SourceFile& tests, schema::Referent referent) {
  std::vector<project::NamedSpan> found;
  if (const syntax::Tree& tree = tests.document()->tree(); language::isKnownTestFormat(tree.root())) {
    collectTestNames(schema::rootScope(tree, schema::FileKind::Tests), referent, found);
  }
  return found;
}

std::vector<Mention> mentionsInTests(const Origin& origin, Reach reach, schema::Referent referent,
                                     std::string_view name, std::optional<std::string_view> controller) {
  std::vector<Mention> found;
  for (const auto& tests : testFilesWithin(origin, reach)) {
    if (controller && project::testedPathOf(origin.workspace, *tests) != *controller) {
      continue;
    }
    for (const project::NamedSpan& named : namesInTests(*tests, referent)) {
      if (named.name == name) {
        found.push_back({{tests->path(), named.span}});
      }
    }
  }
  return found;
}

std::span<const project::NodeIndex> nodeUnderTest(const Origin& origin, const SourceFile& tests) {
  const project::AssetId id = origin.game->idOfFile(project::testedPathOf(origin.workspace, tests));
  const std::span<const project::NodeIndex> players = origin.game->world().playersOf(id);
  return players.first(players.empty() ? 0 : 1);
}

std::optional<Resolved> resolveTestedPath(const Origin& origin, Offset offset) {
  const syntax::Node value =
      project::holdsTests(origin.file) ? project::controllerValueOf(origin.file) : syntax::Node();
  if (!value.is(syntax::Kind::String) || !value.span().touches(offset)) {
    return std::nullopt;
  }
  const auto controller = project::testedController(origin.workspace, origin.file);
  if (!controller) {
    return std::nullopt;
  }
  return Resolved{syntax::wordSpan(value), std::make_unique<TestedPathEntity>(origin, controller->path())};
}

} // namespace aetext::features
