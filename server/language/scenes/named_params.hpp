#pragma once

// The lists in which an effect and a MaterialOverride set params: `[{ name="Size" kind=int integer=3 }]`.

#include "language/findings.hpp"
#include "schema/specs.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::language {

inline constexpr std::string_view postProcessComponent = "render2d.PostProcess";
inline constexpr std::string_view materialOverrideComponent = "engine.MaterialOverride";

/// Whether no syntax error leaves in doubt what the struct holds.
bool isWholeStruct(syntax::Node value);
/// Gives a member of the struct that value, and adds it if need be.
Fix settingMember(syntax::Node holder, std::string_view name, std::string_view value);

/// The `kind` that sets a param of this type.
std::string_view paramKindFor(const schema::PropertySpec& param);
/// The members that follow the `name` of that param, with its default: `kind=int integer=4`.
std::string membersForParam(const schema::PropertySpec& param);

struct ParamOwner {
  /// For messages.
  std::string name;
  std::span<const schema::PropertySpec> params;
  /// Whether a name that is like none of them is surely wrong.
  bool listsAll = false;
  Code unknownCode = Code::BadEffects;
  /// What the engine does about an unknown name, as a clause.
  std::string_view unknownOutcome = "an export fails";
  Code misfitCode = Code::BadEffects;
};

/// Reports unknown names, repeats, wrong kinds, and numbers beyond a range that the engine enforces.
void checkNamedParams(syntax::Node list, const ParamOwner& owner, Findings& findings);

} // namespace aetext::language
