#pragma once

// What a shader lets its materials set.

#include <aetext/parser/span.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::project {

struct ShaderParam {
  std::string name;
  /// Of the name.
  Span span;
  /// As in GLSL, such as `vec4`.
  std::string type;
  /// The arguments of `@default`, `@former` and `@enum`, as they are written.
  std::vector<std::string> defaults = {};
  std::vector<std::string> formerNames = {};
  std::vector<std::string> choices = {};
  std::optional<double> min = {};
  std::optional<double> max = {};
  std::string doc = {};
  bool isColor = false;
  /// Marked with `@instance`.
  bool isPerNode = false;
};

struct ShaderFacts {
  std::vector<ShaderParam> params;
  std::vector<std::string> keywords;
  /// The sets of keywords that may be on together, each sorted. Empty if any may.
  std::vector<std::vector<std::string>> combinations;
  /// Whether it has a `#pragma material` part, and we understood all of it.
  bool listsAllParams = false;
};

ShaderFacts readShader(std::string_view source);

} // namespace aetext::project
