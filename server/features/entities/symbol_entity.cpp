#include "features/entities/symbol_entity.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/entities/param_setters.hpp"
#include "features/entities/rule_mentions.hpp"
#include "features/entities/script_mentions.hpp"
#include "features/entities/test_mentions.hpp"
#include "features/markdown.hpp"
#include "features/phrases.hpp"
#include "features/tree_queries.hpp"
#include "language/controllers/try_order.hpp"
#include "project/tests/suite_loader.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

/// A paragraph and a list with one line for each transition. Nothing if there are none.
std::string transitionList(const language::Controller& controller, std::string_view title,
                           std::span<const language::Index> transitions) {
  const auto describeTransition = [&](language::Index index) {
    const language::Transition& transition = controller.transitions[index];
    return fmt::format("{} → {}: {}", boldName(controller.names[transition.fromName]),
                       boldName(controller.names[transition.toName]),
                       escapeMarkdown(guardPhrase(controller, transition)));
  };
  return transitions.empty() ? ""
                             : fmt::format("\n\n{}\n{}", title, bulletList(transitions, describeTransition));
}

std::string stateHover(const language::Controller& controller, language::Index state) {
  return "state " + boldName(controller.stateName(state)) + "\n\n" + waysPhrase(controller, state) +
         transitionList(controller, "Ways in:", controller.incoming.of(state)) +
         transitionList(controller,
                        "Ways out, in the order they are tried:", language::waysOutOf(controller, state));
}

std::string paramHover(const language::Controller& controller, language::Index param,
                       const std::string& setters) {
  std::size_t uses = 0;
  std::vector<language::Index> readers;
  for (language::Index index = 0; index < controller.transitions.size(); ++index) {
    const std::vector<language::Cond>& conds = controller.transitions[index].conds;
    const auto count = std::count_if(conds.begin(), conds.end(),
                                     [param](const language::Cond& cond) { return cond.param == param; });
    uses += static_cast<std::size_t>(count);
    if (count > 0) {
      readers.push_back(index);
    }
  }
  return "param " + boldName(controller.paramName(param)) + "\n\n" + paramPhrase(controller.params[param]) +
         " · " + countOf(uses, "use") + setters + transitionList(controller, "Read by:", readers);
}

/// As a `UseJudge` does, for a symbol of the controller with that id.
std::optional<std::string_view> doubtAbout(const project::Project& game, project::AssetId controller,
                                           const project::LinkedUse& linked) {
  if (!linked.tie->mayBe(controller)) {
    return game.scripts().swapsUnknownAnimators()
               ? std::optional<std::string_view>("Another script may give this Animator our controller.")
               : std::nullopt;
  }
  if (!linked.use->node) {
    return "This may be another node's Animator, with another controller.";
  }
  if (linked.tie->controllers.empty()) {
    return "No scene or prefab shows which controller this script works with.";
  }
  if (!linked.tie->sure) {
    return "This script also works with another controller.";
  }
  return game.assets().sharing(controller).empty() ? "" : "Another file has the id of this controller.";
}

class SymbolEntity : public Entity {
public:
  /// `controllers` are the paths of those that it may belong to. There is exactly one unless `refusal` says
  /// why it cannot be renamed.
  SymbolEntity(const Origin& origin, const language::Symbol& symbol, std::vector<std::string> controllers,
               std::string refusal = {})
      : Entity(origin, symbol.name), symbol_(symbol), controllers_(std::move(controllers)),
        refusal_(std::move(refusal)) {}

  std::string describe() const override {
    const auto file = controllers_.empty() ? nullptr : open(controllers_.front());
    if (!file) {
      return {};
    }
    const language::Controller& controller = *file->document()->controller();
    const language::Index index = isState() ? controller.findState(name()) : controller.findParam(name());
    if (index >= (isState() ? controller.states.size() : controller.params.size())) {
      return {};
    }
    std::string markdown =
        isState() ? stateHover(controller, index)
                  : paramHover(controller, index, describeSetters(origin_, file->path(), name()));
    if (file.get() != &origin_.file) {
      markdown += refusal_.empty() ? "\n\nIn " : "\n\nPerhaps this one, in ";
      markdown += escapeMarkdown(fileNameOf(file->path()));
    }
    return markdown;
  }

  std::vector<Declaration> declarations() const override {
    std::vector<Declaration> found;
    for (const std::string& path : controllers_) {
      const auto file = open(path);
      if (const auto label = file ? declarationOf(*file->document(), symbol_) : std::nullopt) {
        found.push_back({path, surroundingsAt(file->document()->tree(), label->start).block.span(), *label});
      }
    }
    return found;
  }

  std::vector<Mention> mentions(Reach reach) const override {
    const auto judge = [&](const project::LinkedUse& linked) {
      std::optional<std::string_view> doubt;
      for (std::size_t index = 0; !doubt && index < controllers_.size(); ++index) {
        doubt = doubtAbout(*origin_.game, idOf(controllers_[index]), linked);
      }
      return doubt;
    };
    std::vector<Mention> found = mentionsInScripts(origin_, reach, nameKind(), name(), judge);
    for (const std::string& path : controllers_) {
      if (const auto file = reach == Reach::Workspace || path == origin_.file.path() ? open(path) : nullptr) {
        for (const SymbolPlace& place : placesOf(*file->document(), symbol_)) {
          found.push_back({{path, place.span}, place.role});
        }
      }
    }
    for (const std::string& path : controllers_) {
      const schema::Referent referent = isState() ? schema::Referent::State : schema::Referent::Param;
      std::ranges::move(mentionsInTests(origin_, reach, referent, name(), path), std::back_inserter(found));
    }
    if (reach == Reach::Workspace && refusal_.empty()) {
      const std::vector<Mention> rules = mentionsInRules(origin_, controllers_.front(), symbol_, found);
      found.insert(found.end(), rules.begin(), rules.end());
    }
    return found;
  }

  std::string whyNotRenamed() const override { return refusal_; }

  std::string objectionTo(std::string_view newName) const override {
    if (isState() && newName == schema::anyStateName) {
      return "The name \"any\" is reserved for transitions that leave every state.";
    }
    const auto file = open(controllers_.front());
    if (!file) {
      return fmt::format("{} cannot be read.", fileNameOf(controllers_.front()));
    }
    if (const auto taken = declarationOf(*file->document(), {symbol_.kind, std::string(newName)})) {
      return fmt::format("The name {} is already taken by the {} on line {}.", inQuotes(newName),
                         nounFor(symbol_.kind), file->text().lineOf(taken->start) + 1);
    }
    return {};
  }

  std::vector<std::string> renameNotices() const override {
    const auto mayMeanIt = [&](const project::Tie& tie) {
      return tie.mayBe(idOf(controllers_.front())) || origin_.game->scripts().swapsUnknownAnimators();
    };
    std::vector<std::string> notices =
        noticesOnScripts(origin_, nameKind(), nounFor(symbol_.kind), mayMeanIt);
    std::ranges::move(noticesOnHiddenMentions(origin_, {}), std::back_inserter(notices));
    return notices;
  }

private:
  bool isState() const { return symbol_.kind == language::SymbolKind::State; }
  project::NameKind nameKind() const {
    return isState() ? project::NameKind::State : project::NameKind::Param;
  }

  /// Null unless it holds a controller.
  std::shared_ptr<const SourceFile> open(const std::string& path) const {
    auto file = origin_.open(path);
    return file && file->document() != nullptr && file->document()->controller() != nullptr ? file : nullptr;
  }

  project::AssetId idOf(const std::string& path) const {
    const project::Asset* asset = origin_.game->assets().ofFile(path);
    return asset != nullptr ? asset->id : project::AssetId();
  }

  language::Symbol symbol_;
  std::vector<std::string> controllers_;
  std::string refusal_;
};

class AnyStateEntity : public Entity {
public:
  using Entity::Entity;

  std::string describe() const override {
    return boldName(name()) + "\n\n" + std::string(anyStateHelp) +
           transitionList(controller(), "In the order they are tried:", controller().anyTransitions);
  }

  std::vector<Declaration> declarations() const override { return {}; }

  std::vector<Mention> mentions(Reach /*reach*/) const override {
    std::vector<Mention> found;
    const syntax::Tree& tree = origin_.file.document()->tree();
    for (const language::Index transition : controller().anyTransitions) {
      const syntax::Block block(tree.member(controller().transitions[transition].member));
      found.push_back({{origin_.file.path(), nameSpanOf(block)}});
    }
    return found;
  }

  std::string whyNotRenamed() const override {
    return "\"any\" is reserved: it stands for every state, and cannot be renamed.";
  }

private:
  const language::Controller& controller() const { return *origin_.file.document()->controller(); }
};

Resolved resolveInScript(const Origin& origin, const ScriptSymbol& named) {
  std::vector<std::string> declaring;
  for (const project::Asset* asset : named.controllers) {
    const project::ControllerFacts* facts = origin.game->findController(asset->id);
    if (!asset->path.empty() && facts != nullptr && facts->declares(named.symbol)) {
      declaring.push_back(asset->path);
    }
  }
  std::string refusal;
  if (!named.sure || named.controllers.empty()) {
    refusal = "It is not certain which controller this name belongs to. Rename it in the controller.";
  } else if (const project::Asset& asset = *named.controllers.front(); asset.path.empty()) {
    refusal = asset.name() + " is part of the engine, and cannot be changed.";
  } else if (declaring.empty()) {
    refusal = fmt::format("{} has no {} {}.", asset.name(), nounFor(named.symbol.kind),
                          inQuotes(named.symbol.name));
  }
  return {named.span,
          std::make_unique<SymbolEntity>(origin, named.symbol, std::move(declaring), std::move(refusal))};
}

std::optional<Resolved> resolveSymbolInTests(const Origin& origin, Offset offset) {
  const schema::Description place =
      schema::describeAt(origin.file.document()->tree(), schema::FileKind::Tests, offset);
  const bool isState = place.referent == schema::Referent::State;
  const language::Symbol symbol{isState ? language::SymbolKind::State : language::SymbolKind::Param,
                                syntax::wordValue(place.token)};
  if (symbol.name.empty() ||
      (isState ? symbol.name == schema::anyStateName : place.referent != schema::Referent::Param)) {
    return std::nullopt;
  }
  const auto controller = project::testedController(origin.workspace, origin.file);
  if (!controller) {
    return std::nullopt;
  }
  std::string refusal;
  if (!declarationOf(*controller->document(), symbol)) {
    refusal = fmt::format("{} has no {} {}.", fileNameOf(controller->path()), nounFor(symbol.kind),
                          inQuotes(symbol.name));
  }
  // The scripts that name it are those of the controller's project, which may not be that of the tests.
  const Origin inGame{origin.workspace, origin.file, origin.workspace.projectOf(*controller)};
  return Resolved{
      syntax::wordSpan(place.token),
      std::make_unique<SymbolEntity>(inGame, symbol, std::vector{controller->path()}, std::move(refusal))};
}

} // namespace

std::optional<Resolved> resolveSymbol(const Origin& origin, Offset offset) {
  if (project::holdsTests(origin.file)) {
    return resolveSymbolInTests(origin, offset);
  }
  if (const language::Document* document = origin.file.document()) {
    const std::optional<SymbolMention> named = symbolAt(*document, offset);
    if (!named) {
      return std::nullopt;
    }
    return Resolved{named->span,
                    std::make_unique<SymbolEntity>(origin, named->symbol, std::vector{origin.file.path()})};
  }
  const auto named =
      origin.game != nullptr ? scriptSymbolAt(*origin.game, origin.file, offset) : std::nullopt;
  return named ? std::optional(resolveInScript(origin, *named)) : std::nullopt;
}

std::optional<Resolved> resolveAnyState(const Origin& origin, Offset offset) {
  const language::Document* document = origin.file.document();
  if (const std::optional<Span> span = document != nullptr ? anySourceAt(*document, offset) : std::nullopt) {
    return Resolved{*span, std::make_unique<AnyStateEntity>(origin, std::string(schema::anyStateName))};
  }
  return std::nullopt;
}

std::optional<ScriptSymbol> scriptSymbolAt(const project::Project& game, const SourceFile& file,
                                           Offset offset) {
  const project::NameUse* use = scriptLiteralAt(file, offset);
  if (use == nullptr || !belongsToController(use->kind)) {
    return std::nullopt;
  }
  const project::Tie& tie = game.scripts().tieOf(file.path(), *use);
  const auto kind =
      use->kind == project::NameKind::State ? language::SymbolKind::State : language::SymbolKind::Param;
  ScriptSymbol found{.symbol = {kind, use->text}, .span = use->span, .sure = tie.sure};
  for (const project::AssetId id : tie.controllers) {
    if (game.findController(id) != nullptr) {
      found.controllers.push_back(game.assets().find(id));
    }
  }
  if (tie.controllers.empty()) {
    for (const project::Asset& asset : game.assets().all()) {
      if (asset.kind == schema::AssetKind::Controller && !asset.path.empty()) {
        found.controllers.push_back(&asset);
      }
    }
  }
  return found;
}

} // namespace aetext::features
