#pragma once

#include "language/findings.hpp"
#include "language/values.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::language {

/// Whether `text` reads as one number when it stands in a file.
bool isNumberToken(std::string_view text);

/// `once, loop or pingPong`.
std::string listOfChoices(const schema::PropertySpec& property);

/// Reads values as the engine does, and reports those that it refuses or misreads. `name` is the attribute or
/// field, for messages. The answer is empty for a value that is refused or not legible.
class ValueReader {
public:
  /// `refusal` is the engine's code for a bad value in this kind of file.
  ValueReader(Findings& findings, Code refusal) : findings_(findings), refusal_(refusal) {}

  Findings& findings() const { return findings_; }
  Diagnostic& refuse(Span span, std::string message) const {
    return findings_.add(refusal_, span, std::move(message));
  }
  /// "`name` must be `wanted`".
  Diagnostic& refuseValue(syntax::Node value, std::string_view name, std::string_view wanted) const;
  /// For a value that is neither a number nor a bool.
  void refuseScalar(syntax::Node value, std::string_view name) const;
  /// For a value that the engine reads as 0.
  void warnNoNumber(syntax::Node value, std::string_view name) const;
  /// Refuses all but a word that is neither empty nor a bool.
  void checkName(syntax::Node value, std::string_view name) const;

  /// A loose number that must be above 0 once it is rounded to 32 bits.
  std::optional<float> positiveNumber(syntax::Node value, std::string_view name, Code code) const;
  std::optional<bool> looseBool(syntax::Node value, std::string_view name) const;

  std::optional<double> number(syntax::Node value, std::string_view name) const;
  std::optional<std::int64_t> integer(syntax::Node value, std::string_view name) const;
  std::optional<bool> boolean(syntax::Node value, std::string_view name) const;
  std::optional<AssetId> asset(syntax::Node value, std::string_view name) const;
  /// The index among the property's choices.
  std::optional<unsigned> choice(syntax::Node value, const schema::PropertySpec& property) const;
  /// The items of a list, if it has `count` of them. `wanted` describes such a list.
  std::optional<std::vector<syntax::Node>> items(syntax::Node value, std::size_t count, std::string_view name,
                                                 std::string_view wanted) const;

private:
  Findings& findings_;
  Code refusal_;
};

} // namespace aetext::language
