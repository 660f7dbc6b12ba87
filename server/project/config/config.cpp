#include "project/config/config.hpp"

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "base/spanned_json.hpp"
#include "base/strings.hpp"
#include "language/suggest.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

constexpr std::string_view exampleRule = R"({ "code": "unused-param", "param": "Aim" })";

class ConfigReader {
public:
  explicit ConfigReader(Config& config) : config_(config) {}

  void readRoot(const JsonValue& root) {
    if (root.type != JsonType::Object) {
      report(root.span, R"(Write an object here, such as { "ignore": [] }.)");
      return;
    }
    for (const JsonValue& member : root.items) {
      if (member.key == rulesKey) {
        readRules(member);
      } else if (member.key == "exclude") {
        readExcluded(member);
      } else if (member.key != "$schema") {
        report(member.keySpan, "There is no setting " + inQuotes(member.key) +
                                   R"(. Rules go under "ignore", and files to leave out under "exclude".)");
      }
    }
  }

  /// Other settings files take comments and trailing commas, so people write them here too.
  void reportSyntax(const JsonError& error, std::string_view text) {
    const std::string_view before = text.substr(0, error.span.start);
    const std::string_view rest = text.substr(error.span.start);
    const std::size_t last = before.find_last_not_of(" \t\r\n");
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
      const auto size = static_cast<Offset>(rest.substr(0, rest.find_first_of("\r\n")).size());
      report({error.span.start, error.span.start + size},
             "JSON has no comments, so nothing in this file applies. "
             R"(Remove the comment; a rule's "reason" can hold a note.)");
    } else if (last != std::string_view::npos && before[last] == ',' && rest.find_first_of("]}") == 0) {
      report({static_cast<Offset>(last), static_cast<Offset>(last + 1)},
             "JSON allows no trailing comma, so nothing in this file applies. Remove the comma.");
    } else {
      report(error.span, "This is not valid JSON, so nothing in this file applies: " + error.message + ".");
    }
  }

  void report(Span span, std::string message) {
    config_.problems.emplace_back(language::Code::BadConfig, span, std::move(message));
  }

private:
  void readExcluded(const JsonValue& patterns) {
    if (patterns.type != JsonType::Array) {
      report(patterns.span, R"(Write a list of patterns here, such as ["build"].)");
      return;
    }
    for (const JsonValue& pattern : patterns.items) {
      if (pattern.type != JsonType::String || pattern.text.empty()) {
        report(pattern.span, R"(Write a file, a folder or a pattern here, such as "build".)");
      } else {
        config_.excluded.push_back(pattern.text);
      }
    }
  }

  void readRules(const JsonValue& rules) {
    if (rules.type != JsonType::Array) {
      report(rules.span, "Write a list of rules here, such as [" + std::string(exampleRule) + "].");
      return;
    }
    for (const JsonValue& rule : rules.items) {
      readRule(rule);
    }
  }

  void readRule(const JsonValue& value) {
    const std::size_t problemsBefore = config_.problems.size();
    IgnoreRule rule;
    if (value.type == JsonType::Object) {
      for (const JsonValue& member : value.items) {
        readRuleMember(member, rule);
      }
    }
    if (config_.problems.size() > problemsBefore) {
      return;
    }
    if (!rule.code && rule.file.empty() && rule.subjects.empty()) {
      report(value.span,
             "A rule names a code, a file, a state or a param, such as " + std::string(exampleRule) + ".");
      return;
    }
    config_.rules.push_back(std::move(rule));
  }

  void readRuleMember(const JsonValue& member, IgnoreRule& rule) {
    const std::string& key = member.key;
    if (key != "code" && key != "file" && key != "state" && key != "param" && key != "reason") {
      report(member.keySpan, "A rule has no " + inQuotes(key) +
                                 R"(. It takes "code", "file", "state", "param" and "reason".)");
    } else if (member.type != JsonType::String || (member.text.empty() && key != "reason")) {
      report(member.span, inQuotes(key) + " takes one string that is not empty.");
    } else if (key == "code") {
      rule.code = readCode(member);
    } else if (key == "file") {
      rule.file = member.text;
    } else if (key != "reason") {
      rule.subjects.push_back(
          {key == "state" ? language::SymbolKind::State : language::SymbolKind::Param, member.text});
    }
  }

  std::optional<language::Code> readCode(const JsonValue& value) {
    const auto code = language::codeNamed(value.text);
    if (!code) {
      language::NearestWord nearest(value.text);
      for (const language::CodeInfo& info : language::codeTable()) {
        nearest.consider(info.name);
      }
      const std::string guess = nearest.best() ? didYouMean(*nearest.best()) : "";
      report(value.span, "There is no code " + inQuotes(value.text) + "." + guess);
    } else if (!canBeSilenced(*code)) {
      report(value.span,
             value.text + " cannot be silenced: only warnings and hints about the game's files can.");
    }
    return code;
  }

  Config& config_;
};

bool ruleMatches(const IgnoreRule& rule, const language::Diagnostic& diagnostic) {
  const auto isSubject = [&](const language::Symbol& symbol) {
    return std::find(diagnostic.subjects.begin(), diagnostic.subjects.end(), symbol) !=
           diagnostic.subjects.end();
  };
  return (!rule.code || rule.code == diagnostic.code) &&
         std::all_of(rule.subjects.begin(), rule.subjects.end(), isSubject);
}

} // namespace

void Config::silence(std::string_view filePath, std::vector<language::Diagnostic>& diagnostics) const {
  const std::string_view relative = relativeTo(filePath, parentOf(path));
  for (const IgnoreRule& rule : rules) {
    if (rule.file.empty() || matchesGlob(relative, rule.file)) {
      std::erase_if(diagnostics, [&](const language::Diagnostic& diagnostic) {
        return diagnostic.severity != language::Severity::Error && ruleMatches(rule, diagnostic);
      });
    }
  }
}

bool Config::excludes(std::string_view filePath, std::string_view start) const {
  const std::string_view folder = parentOf(path);
  const auto covers = [&](const std::string& pattern, std::string_view place) {
    return place != folder && isWithin(place, folder) && matchesGlob(relativeTo(place, folder), pattern);
  };
  return std::any_of(excluded.begin(), excluded.end(), [&](const std::string& pattern) {
    return covers(pattern, filePath) && !covers(pattern, start);
  });
}

bool canBeSilenced(language::Code code) {
  if (code == language::Code::BadConfig || code == language::Code::TooManyProblems) {
    return false;
  }
  // ANM001 is a warning where it is found against a scene.
  return language::infoFor(code).severity != language::Severity::Error || code == language::Code::BadClip;
}

Config parseConfig(std::string path, std::string_view text) {
  Config config{.path = std::move(path)};
  ConfigReader reader(config);
  const JsonText json = parseJson(text);
  if (json.error) {
    reader.reportSyntax(*json.error, text);
  } else {
    reader.readRoot(json.root);
  }
  return config;
}

} // namespace aetext::project
