#pragma once

#include "features/tests/runner.hpp"
#include "language/proofs/proof.hpp"

namespace aetext::features {

/// What there is to say about the proof of `test`, which is a claim. For most that hold, it is nothing.
std::string proofText(const TestPlan& plan, const language::TestCase& test, const language::Proof& proof);

} // namespace aetext::features
