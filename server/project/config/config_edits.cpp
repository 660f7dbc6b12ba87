#include "project/config/config_edits.hpp"

#include "base/spanned_json.hpp"

namespace aetext::project {
namespace {

std::string ruleText(const IgnoreRule& rule) {
  std::string members;
  const auto add = [&](std::string_view key, std::string_view value) {
    members += (members.empty() ? "" : ", ") + quoteJson(key) + ": " + quoteJson(value);
  };
  if (rule.code) {
    add("code", language::infoFor(*rule.code).name);
  }
  if (!rule.file.empty()) {
    add("file", rule.file);
  }
  for (const language::Symbol& subject : rule.subjects) {
    add(nounFor(subject.kind), subject.name);
  }
  return "{ " + members + " }";
}

/// Adds `item` last in an array or object, laid out like the items before it.
TextEdit appendJsonItem(const Text& text, const JsonValue& list, const std::string& item) {
  const std::string lineEnd(text.lineEnding());
  const std::string outerIndent(text.indentAt(list.span.start));
  if (list.items.empty()) {
    const std::string indent = outerIndent + (outerIndent.empty() ? "  " : outerIndent);
    return {{list.span.start + 1, list.span.end - 1}, lineEnd + indent + item + lineEnd + outerIndent};
  }
  const JsonValue& last = list.items.back();
  const bool hasOwnLine = text.lineOf(last.span.start) != text.lineOf(list.span.start);
  const std::string gap = hasOwnLine ? lineEnd + std::string(text.indentAt(last.span.start)) : " ";
  return {Span::at(last.span.end), "," + gap + item};
}

} // namespace

std::string newConfigText(const IgnoreRule& rule) {
  return "{\n  " + quoteJson(rulesKey) + ": [\n    " + ruleText(rule) + "\n  ]\n}\n";
}

std::optional<TextEdit> addRuleEdit(const Text& config, const IgnoreRule& rule) {
  if (config.bytes().find_first_not_of(" \t\r\n") == std::string_view::npos) {
    return TextEdit{{0, config.size()}, newConfigText(rule)};
  }
  const JsonText json = parseJson(config.bytes());
  if (json.error || json.root.type != JsonType::Object) {
    return std::nullopt;
  }
  const JsonValue& rules = json.root[rulesKey];
  if (rules.type == JsonType::Absent) {
    return appendJsonItem(config, json.root, quoteJson(rulesKey) + ": [" + ruleText(rule) + "]");
  }
  if (rules.type != JsonType::Array) {
    return std::nullopt;
  }
  return appendJsonItem(config, rules, ruleText(rule));
}

std::vector<RuleSubject> rulesNaming(std::string_view config, const language::Symbol& symbol) {
  std::vector<RuleSubject> subjects;
  const JsonText json = parseJson(config);
  for (const JsonValue& rule : json.root[rulesKey].items) {
    if (const JsonValue& name = rule[nounFor(symbol.kind)];
        name.type == JsonType::String && name.text == symbol.name) {
      subjects.push_back({{name.span.start + 1, name.span.end - 1}, rule["file"].text});
    }
  }
  return subjects;
}

} // namespace aetext::project
