#include "features/views/starters.hpp"

#include <array>

namespace aetext::features {
namespace {

// The build turns each file of starters/ into a string literal.
constexpr std::array<Starter, 3> starterTable{{
    {
        "basic",
        "Idle, walk, run, jump and crouch",
#include "starters/basic.inc"
    },
    {
        "brawler",
        "Multi-jump, wall jump, bounce, up and down attacks, and a three-punch combo",
#include "starters/brawler.inc"
    },
    {
        "run-and-gun",
        "Jetpack, bounce, and weapons chosen by an int param",
#include "starters/run-and-gun.inc"
    },
}};

} // namespace

std::span<const Starter> starters() {
  return starterTable;
}

} // namespace aetext::features
