#pragma once

// What `project.aego` declares. A span is that of the name, without quotes, and is empty for what the engine
// supplies.

#include "project/scripts/name_kind.hpp"

#include <aetext/parser/tree.hpp>

#include <string_view>
#include <vector>

namespace aetext::project {

struct EventDeclaration {
  std::string name;
  Span span;
  std::string payload;
};

struct ActionDeclaration {
  std::string name;
  Span span;
  std::string type;
  std::vector<std::string> bindings;
};

struct ContextDeclaration {
  std::string name;
  Span span;
  std::vector<std::string> actions;
};

/// An action in a context, a context in the stack, or a layer in a collision rule.
struct SettingsUse {
  NameKind kind = NameKind::Action;
  std::string name;
  Span span;
};

inline constexpr std::int64_t usualPixelsPerUnit = 64;

struct SettingsFacts {
  std::string module = "game";
  /// Go code may add components, actions and more.
  bool native = false;
  /// Above 0.
  std::int64_t pixelsPerUnit = usualPixelsPerUnit;
  /// Empty unless they are text.
  NamedSpan mainScene;
  NamedSpan icon;
  Span iconField;
  /// It is absent or empty text. Any other value has been judged on its own.
  bool lacksMainScene = false;
  /// Without those that every game has; see `Project::events`.
  std::vector<EventDeclaration> events;
  /// These three hold the engine's defaults where the file replaces none.
  std::vector<ActionDeclaration> actions;
  std::vector<ContextDeclaration> contexts;
  /// By their numbers. An unnamed one has an empty name.
  std::vector<NamedSpan> layers;
  std::vector<SettingsUse> uses;

  /// The first of that name, or null.
  const ActionDeclaration* findAction(std::string_view name) const;
  const ContextDeclaration* findContext(std::string_view name) const;
  /// `schema::physicsLayerCount` or more if no mask has a bit for that name.
  std::size_t layerNumber(std::string_view name) const;
};

/// An absent `root` gives the defaults.
SettingsFacts readSettings(syntax::Block root);

/// Such as "input action", for a kind that `belongsToProject`.
std::string_view nounFor(NameKind kind);

} // namespace aetext::project
