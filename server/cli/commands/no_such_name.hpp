#pragma once

#include "base/strings.hpp"
#include "language/controllers/controller.hpp"
#include "language/suggest.hpp"

namespace aetext::cli {

/// Such as `the controller has no param "Sped". Did you mean "Speed"?`
template <typename Declarations>
std::string noSuchName(std::string_view noun, std::string_view name, const language::Controller& controller,
                       const Declarations& declared) {
  language::NearestWord nearest(name);
  for (const auto& declaration : declared) {
    nearest.consider(controller.names[declaration.name]);
  }
  const std::string hint = nearest.best() ? didYouMean(*nearest.best()) : "";
  return "the controller has no " + std::string(noun) + " " + inQuotes(name) + "." + hint;
}

} // namespace aetext::cli
