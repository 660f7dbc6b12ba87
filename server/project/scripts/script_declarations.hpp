#pragma once

// What a script file declares, as far as scenes and clips can refer to it.

#include "language/clips/clip.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace aetext::project {

struct ScriptSyntax;

struct ScriptField {
  std::string name;
  /// Of the name.
  Span span;
  /// Without white space, such as `AssetRef<Texture>`.
  std::string type;
  /// The script's own text after the `=`; empty if there is none.
  std::string defaultText;
  /// The `//` lines right above it, without their marks.
  std::string comment;
  std::vector<std::string> formerNames;
  /// Only such a field is saved in a scene.
  bool exported = false;
  /// `Unknown` if no track can drive it.
  language::TrackKind kind = language::TrackKind::Unknown;
  /// Where the script's methods name it.
  std::vector<Span> uses = {};
};

struct ScriptDeclaration {
  std::string name;
  /// Of the name.
  Span span;
  std::string comment;
  /// As they are written.
  std::vector<std::string> formerNames;
  /// `@hide` keeps it out of the editor's menu.
  bool hidden = false;
  /// All of them, exported or not.
  std::vector<ScriptField> fields = {};

  /// By its name, now or formerly. Null if there is none.
  const ScriptField* findField(std::string_view wanted) const;
};

struct ScriptEnum {
  std::string name;
  /// By their numbers.
  std::vector<std::string> members;
};

/// The `T` of `ScriptRef<T>`, `GetScript<T>` or `HasScript<T>`.
struct ScriptTypeUse {
  /// Empty for the file's own.
  std::string package;
  std::string name;
  Span span;
};

/// One for each of `syntax.scripts`.
std::vector<ScriptDeclaration> readScriptDeclarations(std::string_view source, const ScriptSyntax& syntax);

} // namespace aetext::project
