#pragma once

#include <aetext/parser/tree.hpp>

#include <array>
#include <optional>

namespace aetext::syntax {

/// The decoded bytes of a String, the text of a Name, or the string of a Reference. Otherwise empty.
std::string wordValue(Node node);
/// The same, without a copy unless there are escapes to decode into `buffer`.
std::string_view wordValue(Node node, std::string& buffer);
/// Where that word is written: inside the quotes, if there are any.
Span wordSpan(Node node);

/// Whether a value is there, and no syntax error leaves in doubt what it says.
bool isLegible(Node value);

/// An Int or a Float.
std::optional<double> numberValue(Node node);
std::optional<std::int64_t> intValue(Node node);
std::optional<bool> boolValue(Node node);
/// Red, green, blue and alpha.
std::optional<std::array<std::uint8_t, 4>> colorValue(Node node);
/// `asset` or `node` for a Reference; otherwise empty.
std::string_view referenceType(Node node);
/// The values of a List.
std::vector<Node> listItems(Node list);
/// The last member of a Struct, or field of a Block, that has that name.
Pair lastPairNamed(Node holder, std::string_view name);

/// Reads an INT or FLOAT, whatever the locale. Empty if it is neither, or overflows.
std::optional<double> parseNumber(std::string_view text);

/// Whether `word` can stand as a value without quotes, and still be read as that word.
bool isBareWord(std::string_view word);
/// A STRING token that decodes to `word`.
std::string quote(std::string_view word);
/// The shortest text that reads back as `value`, whatever the locale. Whole numbers have no point.
std::string formatNumber(double value);
std::string formatNumber(float value);

} // namespace aetext::syntax
