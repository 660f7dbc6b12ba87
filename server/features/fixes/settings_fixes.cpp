#include "features/fixes/settings_fixes.hpp"

#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/entities/script_mentions.hpp"
#include "features/fixes/candidates.hpp"
#include "features/fixes/fixes.hpp"
#include "language/reuse/kept_blocks.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

using project::NameKind;

/// The type that suits the payloads which the clip gives to events of that name; empty if it gives none.
std::string payloadType(const language::Document& clip, std::string_view name) {
  std::string_view type;
  for (const language::Event& event : clip.clip()->events) {
    const syntax::Node payload = syntax::Block(clip.tree().member(event.member)).attribute("payload").value();
    if (event.name == name && payload && type != "float") {
      type = syntax::boolValue(payload) ? "bool" : payload.is(syntax::Kind::Int) ? "int" : "float";
    }
  }
  return std::string(type);
}

std::optional<project::SettingsUse> undeclaredNameAt(const SourceFile& file, Span span) {
  if (const project::NameUse* literal = scriptLiteralAt(file, span.start)) {
    if (belongsToProject(literal->kind)) {
      return project::SettingsUse{literal->kind, literal->text, span};
    }
  } else if (const auto* settings = file.facts().as<project::SettingsFacts>()) {
    if (const auto use = std::ranges::find(settings->uses, span, &project::SettingsUse::span);
        use != settings->uses.end()) {
      return *use;
    }
  } else if (const auto* clip = file.facts().as<project::ClipFacts>()) {
    if (const auto event = std::ranges::find(clip->events, span, &project::EventFacts::span);
        event != clip->events.end()) {
      return project::SettingsUse{NameKind::Event, event->name, span};
    }
  }
  return std::nullopt;
}

class SettingsDeclarer {
public:
  SettingsDeclarer(const syntax::Tree& tree, const std::string& name)
      : tree_(tree), name_(name), word_(syntax::isBareWord(name) ? name : syntax::quote(name)) {}

  std::vector<TextEdit> event(std::string payload) const {
    language::NewBlock event{"event", name_};
    if (!payload.empty()) {
      event.attributes.push_back({"payload", std::move(payload)});
    }
    const syntax::Block section = firstBlock(tree_.root(), "animation");
    return {section ? addBlock(tree_, section, event)
                    : addBlock(tree_, tree_.root(), {.keyword = "animation", .blocks = {event}})};
  }

  std::vector<TextEdit> layer() const {
    const syntax::Block physics = firstBlock(tree_.root(), "physics");
    const std::string layers = fmt::format("[Default, {}]", word_);
    return {physics ? listed(physics, "layers", layers)
                    : addBlock(tree_, tree_.root(), {.keyword = "physics", .fields = {{"layers", layers}}})};
  }

  /// Empty without input of version 2, since a new section would take away the engine's own actions.
  std::vector<TextEdit> input(NameKind kind, bool needsContext) const {
    const syntax::Block section = firstBlock(tree_.root(), "input");
    if (syntax::numberValue(section.attribute("version").value()) != 2.0) {
      return {};
    }
    const bool isAction = kind == NameKind::Action;
    std::vector<TextEdit> edits{
        addBlock(tree_, section,
                 {.keyword = isAction ? "action" : "context",
                  .fields = {{"name", word_}, {isAction ? "bind" : "actions", "[]"}}})};
    if (const syntax::Block context = firstBlock(section, "context"); context && isAction && needsContext) {
      edits.push_back(listed(context, "actions", fmt::format("[{}]", word_)));
    }
    return edits;
  }

private:
  static syntax::Block firstBlock(syntax::Block parent, std::string_view name) {
    const std::vector<syntax::Block> blocks = language::nestedBlocks(parent, name, {});
    return blocks.empty() ? syntax::Block() : blocks.front();
  }

  /// Appends the name to the list in that field, which becomes `first` if it has no items.
  TextEdit listed(syntax::Block block, std::string_view field, const std::string& first) const {
    const std::vector<syntax::Node> items = syntax::listItems(syntax::lastPairNamed(block, field).value());
    return items.empty() ? setField(tree_, block, field, first)
                         : TextEdit{Span::at(items.back().span().end), ", " + word_};
  }

  const syntax::Tree& tree_;
  const std::string& name_;
  std::string word_;
};

Change declaring(const Origin& origin, const project::SettingsUse& use) {
  const auto settings = origin.open(origin.game->settingsPath());
  if (!settings || settings->document()->tree().hasErrors() || use.name.empty()) {
    return {};
  }
  const SettingsDeclarer declarer(settings->document()->tree(), use.name);
  const language::Document* document = origin.file.document();
  if (use.kind == NameKind::Event) {
    return gate(*settings, declarer.event(document != nullptr ? payloadType(*document, use.name) : ""));
  }
  return gate(*settings,
              use.kind == NameKind::Layer ? declarer.layer() : declarer.input(use.kind, document == nullptr));
}

} // namespace

std::vector<Action> undeclaredNameFixes(const Origin& origin, const language::Diagnostic& diagnostic) {
  const std::optional<project::SettingsUse> use = undeclaredNameAt(origin.file, diagnostic.span);
  if (!use) {
    return {};
  }
  std::vector<std::string> declared;
  for (project::NamedSpan& each : origin.game->namesOf(use->kind)) {
    if (each.name == use->name) {
      return {};
    }
    if (syntax::isBareWord(each.name)) {
      declared.push_back(std::move(each.name));
    }
  }
  std::vector<Action> actions;
  const std::string title =
      fmt::format("Declare the {} {} in project.aego", nounFor(use->kind), inQuotes(use->name));
  if (!offer(actions, {title, ActionKind::QuickFix, declaring(origin, *use)}) && diagnostic.fixes.empty()) {
    return choicesOfFix(origin.file, diagnostic, nameCandidates(use->span, declared));
  }
  return actions;
}

} // namespace aetext::features
