#pragma once

#include "language/diagnostic.hpp"

#include <array>
#include <bitset>

namespace aetext::language {

/// One bit for each `Code`.
using CodeSet = std::bitset<codeCount>;

/// Collects the diagnostics of one file, and stops each code just past what can be shown.
class Findings {
public:
  /// Whether another of this code would be kept. A check asks before it does work for a message.
  bool wants(Code code) const { return !full_[static_cast<std::size_t>(code)]; }
  bool wantsAnyOf(const CodeSet& codes) const { return (codes & ~full_).any(); }

  /// The reference is good until the next call.
  Diagnostic& add(Code code, Span span, std::string message);
  Diagnostic& add(Diagnostic diagnostic);

  /// Errors that were not kept count too.
  std::size_t errorCount() const { return errorCount_; }
  CodeSet codes() const { return seen_; }
  std::vector<Diagnostic> take() { return std::move(kept_); }

private:
  std::vector<Diagnostic> kept_;
  std::optional<Diagnostic> dropped_;
  std::array<std::uint16_t, codeCount> counts_ = {};
  std::size_t errorCount_ = 0;
  CodeSet seen_;
  CodeSet full_;
};

/// The message of an `unchecked` warning. `check` is the code that may be missing, and `why` a clause without
/// a full stop.
std::string uncheckedMessage(Code check, std::string_view why);

/// Adds a related place, unless there are enough.
void relate(Diagnostic& diagnostic, Span span, std::string message);

/// Adds "did you mean", and the fix that puts `meant` at `span`.
void offerMeant(Diagnostic& diagnostic, Span span, std::string_view meant, Intent intent = Intent::Guessed);

Fix replacement(Span target, std::string text, Intent intent);
/// As the whole `text` of a fix, it stands for a new random id in quotes.
inline constexpr std::string_view freshIdMark = "(fresh id)";
/// Puts a new id, in quotes, in place of `target`.
Fix renewingId(Span target);
Fix removal(Span target, std::string_view what, Intent intent);
/// `value` is as it is written in a file.
Fix settingAttribute(Span block, std::string name, std::string value);
Fix settingField(Span block, std::string name, std::string value);
Fix addingBlock(std::string title, Span parent, NewBlock block);

} // namespace aetext::language
