#include "language/formats/texture_roles.hpp"

#include "base/strings.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::language {

std::string roleInSettings(syntax::Block settings) {
  for (const std::string_view name : {"role", "semantic"}) {
    if (std::string role = syntax::wordValue(lastPairNamed(settings, name).value());
        !role.empty() && role != "auto") {
      return role;
    }
  }
  return syntax::boolValue(lastPairNamed(settings, "data").value()) == true ? "data" : "";
}

std::string_view roleByName(std::string_view imagePath) {
  const std::string stem = lowerCased(imagePath.substr(0, imagePath.rfind('.')));
  if (stem.ends_with("_n")) {
    return "normal";
  }
  if (stem.ends_with("_e")) {
    return "emission-rgb";
  }
  return stem.ends_with("_em") ? "emission-mask" : "color";
}

} // namespace aetext::language
