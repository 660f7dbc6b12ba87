#include "features/entities/event_entity.hpp"

#include "features/entities/script_mentions.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

class EventEntity : public Entity {
public:
  using Entity::Entity;

  std::string describe() const override {
    const project::EventDeclaration* event = declared();
    if (event == nullptr) {
      return {};
    }
    return boldName(name()) + ", an event " +
           (event->span.empty() ? "built into the engine" : "declared in project.aego") +
           "\n\nPayload: " + escapeMarkdown(event->payload);
  }

  std::vector<Declaration> declarations() const override {
    const project::EventDeclaration* event = declared();
    if (event == nullptr || event->span.empty()) {
      return {};
    }
    return {{origin_.game->settingsPath(), event->span, event->span}};
  }

  std::vector<Mention> mentions(Reach reach) const override {
    std::vector<Mention> found = mentionsInScripts(origin_, reach, project::NameKind::Event, name());
    for (const Declaration& declaration : declarations()) {
      found.push_back({{declaration.path, declaration.name}, MentionRole::Declaration});
    }
    for (const KnownFile& file : filesWithin(reach)) {
      const auto* clip = file.facts.as<project::ClipFacts>();
      for (std::size_t index = 0; clip != nullptr && index < clip->events.size(); ++index) {
        if (clip->events[index].name == name()) {
          found.push_back({{file.path, clip->events[index].span}});
        }
      }
    }
    return found;
  }

private:
  const project::EventDeclaration* declared() const {
    return origin_.game != nullptr ? origin_.game->findEvent(name()) : nullptr;
  }
};

} // namespace

std::optional<Resolved> resolveEvent(const Origin& origin, Offset offset) {
  if (const project::NameUse* use = scriptLiteralAt(origin.file, offset);
      use != nullptr && use->kind == project::NameKind::Event) {
    return Resolved{use->span, std::make_unique<EventEntity>(origin, use->text)};
  }
  const language::Document* document = origin.file.document();
  const Surroundings around = document != nullptr ? surroundingsAt(document->tree(), offset) : Surroundings();
  if (!around.token || around.block.name() != "event") {
    return std::nullopt;
  }
  const bool inSettings = origin.file.role() == project::FileRole::Settings;
  const syntax::Node name = inSettings ? around.block.label() : around.block.attribute("name").value();
  if (name != around.token) {
    return std::nullopt;
  }
  return Resolved{syntax::wordSpan(name), std::make_unique<EventEntity>(origin, syntax::wordValue(name))};
}

} // namespace aetext::features
