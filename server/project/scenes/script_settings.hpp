#pragma once

// Where a scene or a prefab names a script, and its fields.

#include <aetext/parser/tree.hpp>

#include <functional>
#include <string_view>

namespace aetext::project {

/// The views are valid during the visit only.
struct ScriptSetting {
  /// The full name, as it is written.
  std::string_view script;
  Span scriptSpan;
  /// Empty where only the script is named.
  std::string_view field = {};
  Span fieldSpan = {};
  syntax::Node value = {};
};

/// Visits what that one block says of a script: its label and fields, an override's `prop`, or an `owner`.
void visitScriptSettings(syntax::Block block, const std::function<void(const ScriptSetting&)>& visit);

/// Takes `script/<name>.<Field>` apart, which is written at `span`. The script is empty for any other prop.
ScriptSetting scriptSettingOfProp(std::string_view prop, Span span);

} // namespace aetext::project
