#pragma once

#include "language/merge/inputs.hpp"

namespace aetext::language {

/// How text of one side is indented anew: lines that started with `from` are to start with `to`.
struct Shift {
  Side side = ourSide;
  std::string_view from = {};
  std::string to = {};
};

/// Gives ours' layout to text that comes from theirs, or from another depth.
class Indentation {
public:
  explicit Indentation(const MergeInputs& inputs);

  std::string_view lineEnding() const { return lineEnding_; }
  /// One level.
  std::string_view step() const { return steps_[ourSide]; }
  /// Whether ours has all its members on one line.
  bool isFlat() const { return isFlat_; }
  /// Whether `apply` would leave any text as it is.
  bool keeps(const Shift& shift) const;
  std::string apply(std::string_view text, const Shift& shift) const;
  /// What the spaces and tabs that open a line become.
  std::string applyToIndent(std::string_view indent, const Shift& shift) const;

private:
  std::string_view lineEnding_;
  std::array<std::string_view, 2> steps_;
  bool isFlat_ = false;
};

/// The white space between a token or node and the token before it.
std::string_view spaceBefore(const Text& text, syntax::Node node);
inline bool breaksLine(std::string_view space) {
  return space.find_first_of("\r\n") != std::string_view::npos;
}
/// What follows the last line end in `space`.
inline std::string_view indentIn(std::string_view space) {
  return space.substr(space.find_last_of("\r\n") + 1);
}

} // namespace aetext::language
