#pragma once

#include "language/controllers/checks/check_context.hpp"

namespace aetext::language {

/// The last step of linking: fills `instantLoops`. No transition inside such a group of states is sound.
void findInstantLoops(Controller& controller);

void checkInstantLoops(const CheckContext& context);

} // namespace aetext::language
