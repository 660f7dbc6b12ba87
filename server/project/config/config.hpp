#pragma once

// `aetext.json`, which silences warnings and hints, since the format has no comments to do it with, and
// keeps files out of folder walks.

#include "language/diagnostic.hpp"

#include <aetext/parser/text.hpp>

namespace aetext::project {

/// The member of the root that holds the rules.
inline constexpr std::string_view rulesKey = "ignore";

/// It matches a diagnostic that fits all that it names.
struct IgnoreRule {
  std::optional<language::Code> code;
  /// A file, a folder or a pattern with `*`, `?` and `**`, from the folder of the `aetext.json`.
  std::string file;
  std::vector<language::Symbol> subjects;
};

struct Config {
  std::string path;
  /// A rule with a mistake is left out; the others hold.
  std::vector<IgnoreRule> rules;
  /// Patterns, as in `IgnoreRule::file`.
  std::vector<std::string> excluded;
  std::vector<language::Diagnostic> problems;

  /// Whether a walk from `start` leaves the path out. A pattern that covers `start` itself does not count, as
  /// that was asked for by name.
  bool excludes(std::string_view filePath, std::string_view start) const;

  /// Removes what is silenced in the file at `filePath`. Errors never are.
  void silence(std::string_view filePath, std::vector<language::Diagnostic>& diagnostics) const;
};

/// Whether it can be a warning or a hint about an aetext file or a script.
bool canBeSilenced(language::Code code);

Config parseConfig(std::string path, std::string_view text);

} // namespace aetext::project
