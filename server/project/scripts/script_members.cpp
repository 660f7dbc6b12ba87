#include "project/scripts/script_members.hpp"

#include "project/scripts/script_syntax.hpp"

#include <algorithm>
#include <optional>

namespace aetext::project {
namespace {

std::optional<ScriptTypeUse> scriptOfDeclaredType(std::string_view type) {
  constexpr std::string_view opening = "ScriptRef<";
  if (!type.starts_with(opening) || !type.ends_with('>')) {
    return std::nullopt;
  }
  type = type.substr(opening.size(), type.size() - opening.size() - 1);
  const std::size_t dot = type.find('.');
  return ScriptTypeUse{std::string(type.substr(0, dot == std::string_view::npos ? 0 : dot)),
                       std::string(type.substr(dot + 1)),
                       {}};
}

std::optional<ScriptTypeUse> scriptOfCall(const ScriptSyntax& syntax, const Expression& call) {
  if (call.typeArgument.empty() || !syntax.expressions[call.base].token.is("GetScript")) {
    return std::nullopt;
  }
  // Both are views of the source, in its order.
  const auto type = std::ranges::lower_bound(syntax.scriptTypes, call.typeArgument.data(), {},
                                             [](const ScriptType& each) { return each.name.text.data(); });
  if (type == syntax.scriptTypes.end() || type->name.text != call.typeArgument) {
    return std::nullopt;
  }
  return ScriptTypeUse{std::string(type->package), std::string(type->name.text), {}};
}

std::optional<ScriptTypeUse> scriptOfExpression(const ScriptSyntax& syntax, ScriptIndex index) {
  constexpr unsigned longestChain = 16;
  for (unsigned step = 0; step < longestChain; ++step) {
    const Expression& expression = syntax.expressions[index];
    if (expression.kind == ExpressionKind::Call) {
      return scriptOfCall(syntax, expression);
    }
    if (expression.kind != ExpressionKind::Name || expression.variable == noScriptIndex) {
      break;
    }
    const Variable& variable = syntax.variables[expression.variable];
    if (!variable.type.empty() || variable.values.empty()) {
      return scriptOfDeclaredType(variable.type);
    }
    index = variable.values.front();
  }
  return std::nullopt;
}

} // namespace

std::vector<ScriptMemberUse> scriptMemberUses(const ScriptSyntax& syntax) {
  std::vector<ScriptMemberUse> uses;
  if (syntax.scriptTypes.empty()) {
    return uses;
  }
  for (const Expression& member : syntax.expressions) {
    if (auto script =
            member.kind == ExpressionKind::Member ? scriptOfExpression(syntax, member.base) : std::nullopt) {
      uses.push_back({std::move(*script), std::string(member.token.text), member.token.span()});
    }
  }
  return uses;
}

} // namespace aetext::project
