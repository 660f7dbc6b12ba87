#pragma once

// The strings by which scripts name an entity.

#include "features/entities/entity.hpp"

#include <functional>

namespace aetext::features {

/// The string at `offset` that names something of a `NameKind`. Null if the file is no script.
const project::NameUse* scriptLiteralAt(const SourceFile& file, Offset offset);

/// Gives the `Mention::doubt` of a use with the right name, or nothing if it surely means another entity.
using UseJudge = std::function<std::optional<std::string_view>(const project::LinkedUse&)>;

/// Every string that equals `name`, in a script or in a scene's value for a script's field, unless it is
/// known to be something else. Only a string written straight into a use of that kind can be sure. Without a
/// `judge`, each such use means this entity.
std::vector<Mention> mentionsInScripts(const Origin& origin, Reach reach, project::NameKind kind,
                                       std::string_view name, const UseJudge& judge = {});

/// `hero.aes:12`, for a notice.
std::string fileAndLine(std::string_view path, const Text& text, Offset offset);

/// A list for a notice, cut short if it is long.
std::string firstFewOf(const std::vector<std::string>& places);

/// Tells of the scripts that cannot be read, and of the uses of that kind whose name is worked out at run
/// time. `noun` is the word for the kind.
std::vector<std::string> noticesOnScripts(const Origin& origin, project::NameKind kind, std::string_view noun,
                                          const std::function<bool(const project::Tie&)>& mayMeanIt = {});

/// Tells of Go code, and of the files in those roles that are not understood whole.
std::vector<std::string> noticesOnHiddenMentions(const Origin& origin,
                                                 std::initializer_list<project::FileRole> roles);

} // namespace aetext::features
