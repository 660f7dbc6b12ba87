#pragma once

#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::testing {

inline constexpr std::string_view sampleController = R"(controller version=1 ease=outQuad {
  entry="Stand Still"
  param "Pace" kind=float default=0.5 {}
  param "Saut é" kind=trigger {}
  state "Stand Still" clip=asset("c11b0000000000000000000000000001") pos=[0, -110] {}
  state "Бег" speed=1.5 loop=loop {}
  transition "Stand Still" to="Бег" duration=0.1 {
    cond "Pace" op=gt value=0.2 {}
    cond "Saut é" {}
  }
  transition "Бег" to="Stand Still" exitTime=1 interrupt=true {}
}
)";

inline constexpr std::string_view sampleClip = R"(anim version=1 length=0.5 loop=loop {
  frames "" fps=8 {
    sprites=[asset("c11b0000000000000000000000000011"), asset("0c1b0000000000000000000000000012")]
    flipX=[true, false]
  }
  frames "Dust Cloud" start=0.125 {
    sprites=[asset("c11b0000000000000000000000000013")]
    durations=[0.25]
  }
  track "Arm/Hand" prop="SpriteRenderer.tint" kind=color {
    key t=0 v=#ff8000ff interp=linear {}
    key t=0.25 v=[1, 0.5, -1, 1] {}
  }
  event t=0.25 name="Footstep" payload=-1 {}
}
)";

/// What people type and paste, valid or not.
inline const std::vector<std::string_view> typedPieces = {"",
                                                          "",
                                                          "{",
                                                          "}",
                                                          "{}",
                                                          "\"",
                                                          "\"\"",
                                                          "\\",
                                                          "\n",
                                                          "\n  ",
                                                          "\r\n",
                                                          "\r",
                                                          " ",
                                                          "\t",
                                                          "=",
                                                          "[",
                                                          "]",
                                                          "(",
                                                          ")",
                                                          ",",
                                                          "é",
                                                          "👋",
                                                          "1",
                                                          "-",
                                                          ".5",
                                                          "1e",
                                                          "x",
                                                          "any",
                                                          "#",
                                                          "//",
                                                          "/*",
                                                          "*/",
                                                          "'",
                                                          "“",
                                                          ";",
                                                          ":",
                                                          "\u00A0",
                                                          "asset(",
                                                          "a=1 ",
                                                          "\n<<<<<<< ours\n",
                                                          "\n=======\n",
                                                          "\n>>>>>>> theirs\n",
                                                          "\n  state \"New\" {}\n",
                                                          "\n  transition \"New\" to=\"Бег\" {\n",
                                                          "  cond "};

struct RandomEdit {
  unsigned start;
  unsigned end;
  std::string_view text;
};

/// Uses the generator's raw output, which unlike the distributions is the same everywhere.
inline RandomEdit randomEdit(std::mt19937& random, std::size_t textSize) {
  constexpr unsigned removals[] = {0, 0, 1, 1, 4, 40};
  const auto size = static_cast<unsigned>(textSize);
  const auto start = static_cast<unsigned>(random() % (size + 1));
  const unsigned end = std::min(size, start + removals[random() % std::size(removals)]);
  return {start, end, typedPieces[random() % typedPieces.size()]};
}

} // namespace aetext::testing
