#pragma once

#include "language/diagnostic.hpp"

#include <aetext/parser/text.hpp>

namespace aetext::cli {

/// Lines and columns count from 1, and a column counts characters. The end lies just past the last character.
struct Place {
  static Place in(std::string file, const Text& text, Span span);

  std::string file;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::uint32_t endLine = 1;
  std::uint32_t endColumn = 1;
};

/// The line of a diagnostic, cut to a length that a terminal can show.
struct Excerpt {
  static Excerpt of(const Text& text, Span span);

  std::string before;
  std::string culprit;
  std::string after;
};

struct Note {
  Place place;
  std::string message;
};

/// A diagnostic, ready to be printed in any format.
struct Finding {
  /// Without notes, as they may lie in other files.
  static Finding from(const language::Diagnostic& diagnostic, std::string file, const Text& text);

  language::Code code = language::Code::Syntax;
  language::Severity severity = language::Severity::Error;
  std::string message;
  Place place;
  Excerpt excerpt;
  std::vector<Note> notes;
  bool hasSafeFix = false;
};

} // namespace aetext::cli
