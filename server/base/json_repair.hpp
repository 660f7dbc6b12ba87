#pragma once

// The JSON library refuses a whole message for one bad character, which editors do send.

#include <string>

namespace aetext {

/// Mends the strings, and overwrites each value that lies too deep with a 0 so that the rest of the message,
/// above all its id, can still be read. Returns whether there was such a value.
bool mendForParsing(std::string& text);

} // namespace aetext
