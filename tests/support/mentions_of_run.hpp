#pragma once

#include <string_view>

namespace aetext::testing {

/// Every way to name the state Run, beside look-alikes. `@` is for `withLetter`.
inline constexpr std::string_view mentionsOfRun = R"(controller {
  state "@" {} entry="«R‸un»"
  param "Run" kind=bool {}
  state "RunFast" {}
  transition "«‸Run»" to="RunFast" { cond "Run" {} }
  transition "@" to=«Run‸» {}
  transition "«Ru‸n»" to="«R‸un»" exitTime=1 {}
  state "«Run‸»" {}
})";

} // namespace aetext::testing
