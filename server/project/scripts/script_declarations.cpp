#include "project/scripts/script_declarations.hpp"

#include "project/scripts/script_syntax.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace aetext::project {
namespace {

constexpr std::pair<std::string_view, language::TrackKind> animatableTypes[] = {
    {"float", language::TrackKind::Float32}, {"int", language::TrackKind::Int32},
    {"Vec2", language::TrackKind::Vec2},     {"Vec3", language::TrackKind::Vec3},
    {"Color", language::TrackKind::Color},   {"Rect", language::TrackKind::Rect},
    {"Quat", language::TrackKind::Quat},
};

language::TrackKind trackKindOfType(std::string_view type) {
  for (const auto& [name, kind] : animatableTypes) {
    if (name == type) {
      return kind;
    }
  }
  return language::TrackKind::Unknown;
}

std::string_view withoutIndent(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

/// The `//` lines that end right above the line which the token at `offset` opens.
std::string commentAbove(std::string_view source, Offset offset) {
  std::string_view before = source.substr(0, offset);
  before = before.substr(0, before.find_last_not_of(" \t") + 1);
  std::vector<std::string_view> lines;
  while (before.ends_with('\n') || before.ends_with('\r')) {
    before.remove_suffix(before.ends_with("\r\n") ? 2 : 1);
    const std::size_t lineStart = before.find_last_of("\r\n") + 1;
    const std::string_view line = withoutIndent(before.substr(lineStart));
    if (!line.starts_with("//")) {
      break;
    }
    lines.push_back(withoutIndent(line.substr(2)));
    before = before.substr(0, lineStart);
  }
  std::string comment;
  for (const std::string_view line : std::views::reverse(lines)) {
    comment.append(comment.empty() ? "" : "\n").append(line);
  }
  return comment;
}

/// It may stand above the attributes, or between them and the keyword.
std::string commentOf(std::string_view source, const DeclarationHead& head) {
  std::string comment = commentAbove(source, head.start);
  return comment.empty() ? commentAbove(source, head.keyword) : comment;
}

} // namespace

const ScriptField* ScriptDeclaration::findField(std::string_view wanted) const {
  auto found = std::ranges::find(fields, wanted, &ScriptField::name);
  if (found == fields.end()) {
    found = std::ranges::find_if(fields, [&](const ScriptField& field) {
      return std::ranges::find(field.formerNames, wanted) != field.formerNames.end();
    });
  }
  return found == fields.end() ? nullptr : &*found;
}

std::vector<ScriptDeclaration> readScriptDeclarations(std::string_view source, const ScriptSyntax& syntax) {
  std::vector<ScriptDeclaration> scripts;
  scripts.reserve(syntax.scripts.size());
  for (const DeclarationHead& head : syntax.scripts) {
    scripts.push_back({std::string(head.name.text), head.name.span(), commentOf(source, head),
                       head.formerNames, head.hidden});
  }
  std::vector<ScriptIndex> fieldOfVariable(syntax.variables.size(), noScriptIndex);
  for (const FieldSyntax& field : syntax.fields) {
    const Variable& variable = syntax.variables[field.variable];
    std::vector<ScriptField>& fields = scripts[variable.script].fields;
    fieldOfVariable[field.variable] = static_cast<ScriptIndex>(fields.size());
    fields.push_back({.name = std::string(variable.name),
                      .span = field.head.name.span(),
                      .type = variable.type,
                      .defaultText = std::string(source.substr(field.value.start, field.value.size())),
                      .comment = commentOf(source, field.head),
                      .formerNames = field.head.formerNames,
                      .exported = field.head.exported,
                      .kind = trackKindOfType(variable.type)});
  }
  for (const Expression& name : syntax.expressions) {
    if (name.variable != noScriptIndex && fieldOfVariable[name.variable] != noScriptIndex) {
      ScriptDeclaration& script = scripts[syntax.variables[name.variable].script];
      script.fields[fieldOfVariable[name.variable]].uses.push_back(name.token.span());
    }
  }
  return scripts;
}

} // namespace aetext::project
