#pragma once

#include <aetext/parser/span.hpp>

#include <cstdint>
#include <string>

namespace aetext::project {

/// What a script's string, or a word in `project.aego`, names.
enum class NameKind : std::uint8_t {
  State,
  Param,
  Event,
  Action,
  Context,
  Layer,
  /// The argument of `Child` or `Find`.
  NodePath,
  /// What a node's `Name()` is compared with.
  NodeName,
};

constexpr bool belongsToController(NameKind kind) {
  return kind == NameKind::State || kind == NameKind::Param;
}

/// Whether `project.aego` declares such names.
constexpr bool belongsToProject(NameKind kind) {
  return kind >= NameKind::Event && kind <= NameKind::Layer;
}

struct NamedSpan {
  std::string name;
  Span span;
};

} // namespace aetext::project
