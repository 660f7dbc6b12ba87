#include "features/entities/setting_entity.hpp"

#include "base/strings.hpp"
#include "features/entities/script_mentions.hpp"
#include "features/entities/test_mentions.hpp"
#include "features/markdown.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

using project::NameKind;
using schema::physicsLayerCount;

/// The layers that a component's field picks, as bits. None for the mask of all, which singles out no layer.
std::uint32_t layersPickedBy(syntax::Node value, const schema::PropertySpec* property) {
  const std::optional<std::int64_t> number = property != nullptr ? syntax::intValue(value) : std::nullopt;
  if (number && property->type == schema::ValueType::LayerIndex) {
    return static_cast<std::uint64_t>(*number) < physicsLayerCount ? 1U << *number : 0;
  }
  const bool isMask = number && property->type == schema::ValueType::LayerMask && *number != -1;
  return isMask ? static_cast<std::uint32_t>(*number) : 0;
}

void collectLayerNumbers(const SourceFile& scene, const schema::Scope& scope, std::uint32_t layers,
                         std::vector<Mention>& found) {
  if (scope.spec == nullptr) {
    return;
  }
  const bool isOverride = scope.spec->type == schema::BlockType::Override;
  if (const syntax::Node value = scope.block.attribute("value").value();
      isOverride && (layersPickedBy(value, schema::overriddenProperty(scope.block)) & layers) != 0) {
    found.push_back({{scene.path(), value.span()}});
  }
  for (const syntax::Node member : scope.block.body()) {
    const syntax::Pair field(member);
    if (member.is(syntax::Kind::Block)) {
      collectLayerNumbers(scene, schema::enter(scope, syntax::Block(member)), layers, found);
    } else if (field && (layersPickedBy(field.value(), scope.spec->property(field.name())) & layers) != 0) {
      found.push_back({{scene.path(), field.value().span()}});
    }
  }
}

std::vector<Mention> mentionsByNumber(const Origin& origin, Reach reach, std::uint32_t layers) {
  std::vector<Mention> found;
  origin.visitScenes(reach, [&](const SourceFile& scene) {
    const language::Document& document = *scene.document();
    collectLayerNumbers(scene, schema::rootScope(document.tree(), document.kind()), layers, found);
  });
  return found;
}

bool isSettingIdentifier(std::string_view name) {
  return syntax::isBareWord(name) && name.find('.') == std::string_view::npos;
}

class SettingEntity : public Entity {
public:
  SettingEntity(const Origin& origin, NameKind kind, std::string name)
      : Entity(origin, std::move(name)), kind_(kind) {}

  std::string describe() const override {
    const std::vector<Span> spans = spansDeclaring(name());
    if (spans.empty()) {
      return {};
    }
    const char* source = spans.front().empty() ? "built into the engine" : "declared in project.aego";
    return fmt::format("{}, {} {}{}", boldName(name()), withArticle(nounFor(kind_)), source, details());
  }

  std::vector<Declaration> declarations() const override {
    const std::vector<Span> spans = spansDeclaring(name());
    if (spans.empty() || spans.front().empty()) {
      return {};
    }
    return {{origin_.game->settingsPath(), spans.front(), spans.front()}};
  }

  std::vector<Mention> mentions(Reach reach) const override {
    std::vector<Mention> found = mentionsByName(reach);
    if (const std::size_t layer = layerNumber(); layer < physicsLayerCount) {
      const std::vector<Mention> numbers = mentionsByNumber(origin_, reach, 1U << layer);
      found.insert(found.end(), numbers.begin(), numbers.end());
    }
    return found;
  }

  std::vector<Mention> mentionsToRename(std::string_view /*newName*/) const override {
    return mentionsByName(Reach::Workspace);
  }

  std::string whyNotRenamed() const override {
    const std::vector<Span> spans = spansDeclaring(name());
    if (!spans.empty() && spans.front().empty()) {
      return fmt::format("The {} {} is built into the engine, and cannot be renamed.", nounFor(kind_),
                         inQuotes(name()));
    }
    // The engine or Go code may supply an action, but an undeclared event is the game's own mistake.
    if (name().empty() || (spans.empty() && kind_ != NameKind::Event)) {
      return fmt::format("project.aego declares no {} {}.", nounFor(kind_), inQuotes(name()));
    }
    return {};
  }

  std::string objectionTo(std::string_view newName) const override {
    if (kind_ != NameKind::Event && !isSettingIdentifier(newName)) {
      return fmt::format(
          "The name of {} has only letters, digits and _, starts with no digit, and is neither "
          "true nor false.",
          withArticle(nounFor(kind_)));
    }
    if (!spansDeclaring(name()).empty() && !spansDeclaring(newName).empty()) {
      return fmt::format("The name {} is already taken by another {}.", inQuotes(newName), nounFor(kind_));
    }
    return {};
  }

  std::vector<std::string> renameNotices() const override {
    std::vector<std::string> notices = noticesOnScripts(origin_, kind_, nounFor(kind_));
    const auto hidden =
        kind_ == NameKind::Event
            ? noticesOnHiddenMentions(origin_, {project::FileRole::Settings, project::FileRole::Clip})
            : noticesOnHiddenMentions(origin_, {project::FileRole::Settings});
    notices.insert(notices.end(), hidden.begin(), hidden.end());
    return notices;
  }

private:
  /// The one that counts comes first. That of a name which the engine supplies is empty.
  std::vector<Span> spansDeclaring(std::string_view wanted) const {
    std::vector<Span> spans;
    if (origin_.game != nullptr) {
      for (const project::NamedSpan& declared : origin_.game->namesOf(kind_)) {
        if (declared.name == wanted) {
          spans.push_back(declared.span);
        }
      }
    }
    return spans;
  }

  /// Past all layers for anything but a declared layer.
  std::size_t layerNumber() const {
    const bool isLayer = kind_ == NameKind::Layer && origin_.game != nullptr;
    return isLayer ? origin_.game->settings().layerNumber(name()) : physicsLayerCount;
  }

  std::string details() const {
    const project::SettingsFacts& settings = origin_.game->settings();
    switch (kind_) {
    case NameKind::Action:
      return actionDetails(settings);
    case NameKind::Context:
      return countedList(settings.findContext(name())->actions, "action", escapeMarkdown);
    case NameKind::Layer: {
      const std::size_t number = layerNumber();
      return number < physicsLayerCount
                 ? fmt::format("\n\nNumber {}, which is {} in a mask", number, 1U << number)
                 : "";
    }
    default:
      return "\n\nPayload: " + escapeMarkdown(origin_.game->findEvent(name())->payload);
    }
  }

  std::string actionDetails(const project::SettingsFacts& settings) const {
    const project::ActionDeclaration& action = *settings.findAction(name());
    std::vector<std::string> contexts;
    for (const project::ContextDeclaration& context : settings.contexts) {
      if (std::ranges::count(context.actions, name()) > 0) {
        contexts.push_back(context.name);
      }
    }
    // We do not know the keys of the engine's own actions.
    const std::string bindings =
        action.span.empty() ? "" : countedList(action.bindings, "binding", escapeMarkdown);
    return "\n\nType: " + escapeMarkdown(action.type) + bindings +
           countedList(contexts, "context", escapeMarkdown);
  }

  std::vector<Mention> mentionsByName(Reach reach) const {
    std::vector<Mention> found = mentionsInScripts(origin_, reach, kind_, name());
    if (kind_ == NameKind::Event) {
      const Reach inProject = origin_.game != nullptr ? reach : Reach::File;
      std::ranges::move(mentionsInTests(origin_, inProject, schema::Referent::Event, name()),
                        std::back_inserter(found));
    }
    MentionRole role = MentionRole::Declaration;
    for (const Span span : spansDeclaring(name())) {
      if (!span.empty()) {
        found.push_back({{origin_.game->settingsPath(), span}, role});
        role = MentionRole::Duplicate;
      }
    }
    for (const KnownFile& file : origin_.filesWithin(reach)) {
      if (const auto* clip = kind_ == NameKind::Event ? file.facts.as<project::ClipFacts>() : nullptr) {
        for (const project::NamedSpan& event : clip->events) {
          if (event.name == name()) {
            found.push_back({{file.path, event.span}});
          }
        }
      } else if (const auto* settings = file.facts.as<project::SettingsFacts>()) {
        for (const project::SettingsUse& use : settings->uses) {
          if (use.kind == kind_ && use.name == name()) {
            found.push_back({{file.path, use.span}});
          }
        }
      }
    }
    return found;
  }

  NameKind kind_;
};

class LayerMaskEntity : public Entity {
public:
  LayerMaskEntity(const Origin& origin, std::uint32_t bits)
      : Entity(origin, std::to_string(bits)), bits_(bits) {
    const std::vector<project::NamedSpan>& declared = origin.game->settings().layers;
    for (std::size_t number = 0; number < physicsLayerCount; ++number) {
      if ((bits >> number & 1U) != 0) {
        const bool isNamed = number < declared.size() && !declared[number].name.empty();
        layers_.push_back(isNamed ? declared[number]
                                  : project::NamedSpan{fmt::format("layer {}, unnamed", number)});
      }
    }
  }

  std::string describe() const override {
    const auto describeLayer = [](const project::NamedSpan& layer) { return escapeMarkdown(layer.name); };
    return "Picks physics layers of project.aego" + countedList(layers_, "layer", describeLayer);
  }

  std::vector<Declaration> declarations() const override {
    std::vector<Declaration> found;
    for (const project::NamedSpan& layer : layers_) {
      if (!layer.span.empty()) {
        found.push_back({origin_.game->settingsPath(), layer.span, layer.span});
      }
    }
    return found;
  }

  std::vector<Mention> mentions(Reach reach) const override {
    return mentionsByNumber(origin_, reach, bits_);
  }

private:
  std::uint32_t bits_;
  std::vector<project::NamedSpan> layers_;
};

Resolved settingAt(const Origin& origin, Span span, NameKind kind, std::string name) {
  return {span, std::make_unique<SettingEntity>(origin, kind, std::move(name))};
}

std::optional<Resolved> resolveInProjectFile(const Origin& origin, Offset offset) {
  if (origin.game == nullptr || origin.file.path() != origin.game->settingsPath()) {
    return std::nullopt;
  }
  for (const NameKind kind : {NameKind::Event, NameKind::Action, NameKind::Context, NameKind::Layer}) {
    for (project::NamedSpan& declared : origin.game->namesOf(kind)) {
      if (!declared.span.empty() && declared.span.touches(offset)) {
        return settingAt(origin, declared.span, kind, std::move(declared.name));
      }
    }
  }
  for (const project::SettingsUse& use : origin.game->settings().uses) {
    if (use.span.touches(offset)) {
      return settingAt(origin, use.span, use.kind, use.name);
    }
  }
  return std::nullopt;
}

std::optional<Resolved> resolveLayerNumber(const Origin& origin, const schema::Description& place) {
  const std::uint32_t bits = origin.game != nullptr ? layersPickedBy(place.token, place.property) : 0;
  if (bits == 0) {
    return std::nullopt;
  }
  const std::vector<project::NamedSpan>& layers = origin.game->settings().layers;
  const auto number = static_cast<std::size_t>(*syntax::intValue(place.token));
  if (place.property->type == schema::ValueType::LayerIndex && number < layers.size() &&
      !layers[number].name.empty()) {
    return settingAt(origin, place.token.span(), NameKind::Layer, layers[number].name);
  }
  return Resolved{place.token.span(), std::make_unique<LayerMaskEntity>(origin, bits)};
}

} // namespace

std::optional<Resolved> resolveSetting(const Origin& origin, Offset offset) {
  const language::Document* document = origin.file.document();
  if (document == nullptr) {
    const project::NameUse* use = scriptLiteralAt(origin.file, offset);
    const bool isSetting = use != nullptr && belongsToProject(use->kind);
    return isSetting ? std::optional(settingAt(origin, use->span, use->kind, use->text)) : std::nullopt;
  }
  if (origin.file.role() == project::FileRole::Settings) {
    return resolveInProjectFile(origin, offset);
  }
  const schema::Description place = schema::describeAt(document->tree(), document->kind(), offset);
  if (place.referent == schema::Referent::Event) {
    return settingAt(origin, syntax::wordSpan(place.token), NameKind::Event, syntax::wordValue(place.token));
  }
  return place.referent == schema::Referent::Layer ? resolveLayerNumber(origin, place) : std::nullopt;
}

} // namespace aetext::features
