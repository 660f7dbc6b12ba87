#pragma once

#include "language/diagnostic.hpp"

#include <array>

namespace aetext::language {

/// One bit for each `Code`.
using CodeSet = std::uint32_t;

/// Collects the diagnostics of one file, and stops each code just past what can be shown.
class Findings {
public:
  /// Whether another of this code would be kept. A check asks before it does work for a message.
  bool wants(Code code) const { return (full_ & bit(code)) == 0; }
  bool wantsAnyOf(CodeSet codes) const { return (codes & ~full_) != 0; }

  /// The reference is good until the next call.
  Diagnostic& add(Code code, Span span, std::string message);

  /// Errors that were not kept count too.
  std::size_t errorCount() const { return errorCount_; }
  CodeSet codes() const { return seen_; }
  std::vector<Diagnostic> take() { return std::move(kept_); }

private:
  static constexpr std::size_t codeCount = static_cast<std::size_t>(Code::TooManyProblems) + 1;
  static_assert(codeCount <= 8 * sizeof(CodeSet));
  static CodeSet bit(Code code) { return CodeSet{1} << static_cast<unsigned>(code); }

  std::vector<Diagnostic> kept_;
  std::optional<Diagnostic> dropped_;
  std::array<std::uint16_t, codeCount> counts_ = {};
  std::size_t errorCount_ = 0;
  CodeSet seen_ = 0;
  CodeSet full_ = 0;
};

/// Adds a related place, unless there are enough.
void relate(Diagnostic& diagnostic, Span span, std::string message);

Fix replacement(Span target, std::string text, Intent intent);
Fix removal(Span target, std::string_view what, Intent intent);
/// `pair` is `name=value`.
Fix settingAttribute(Span block, std::string pair);

} // namespace aetext::language
