#pragma once

#include <string>

namespace aetext {

/// Turns each half of a surrogate pair that stands alone in a JSON text into U+FFFD, which takes as many
/// columns. Editors send such halves, and the JSON library would refuse the whole message for one.
void replaceLoneSurrogates(std::string& json);

} // namespace aetext
