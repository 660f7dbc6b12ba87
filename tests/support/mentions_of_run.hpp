#pragma once

#include <string_view>

namespace aetext::testing {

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
