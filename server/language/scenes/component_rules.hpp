#pragma once

// Which components one node may have together.

#include "language/findings.hpp"
#include "schema/specs.hpp"

#include <vector>

namespace aetext::language {

struct ComponentMix {
  /// The built-in ones.
  std::vector<const schema::BlockSpec*> components;
  /// The `type` of its Body2D, as a word or a number. Empty for the default.
  std::string bodyType;
};

struct MixFault {
  Code code;
  const schema::BlockSpec* component;
  std::string message;
  /// The component that would mend it, if one would.
  std::string_view lacking = {};

  friend bool operator==(const MixFault&, const MixFault&) = default;
};

inline constexpr std::string_view bodyComponent = "physics.Body2D";

std::vector<MixFault> faultsOfMix(const ComponentMix& mix);
/// The block of a component that a `MixFault` lacks.
NewBlock lackingComponent(std::string_view name);

} // namespace aetext::language
