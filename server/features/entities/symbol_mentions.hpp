#pragma once

// Where states and params are named. This goes by the syntax alone, so it works in a broken file.

#include "language/document.hpp"

namespace aetext::features {

enum class MentionRole : std::uint8_t {
  Declaration,
  /// Declares a name that is already taken. No use refers to it.
  Duplicate,
  Use,
};

/// One place that names a state or a param.
struct SymbolPlace {
  /// A String, a bare Name or a Reference.
  syntax::Node node;
  /// The name, without its quotes.
  Span span;
  MentionRole role = MentionRole::Use;
};

struct SymbolMention {
  language::Symbol symbol;
  /// As in `SymbolPlace`.
  Span span;
};

/// The state or param that is named at `offset`, declared or not. The source `any` is none.
std::optional<SymbolMention> symbolAt(const language::Document& document, Offset offset);

/// Where the source `any` is written at `offset`, without its quotes.
std::optional<Span> anySourceAt(const language::Document& document, Offset offset);

/// In the order of the text.
std::vector<SymbolPlace> placesOf(const language::Document& document, const language::Symbol& symbol);

/// The name in the symbol's declaration, without its quotes.
std::optional<Span> declarationOf(const language::Document& document, const language::Symbol& symbol);

} // namespace aetext::features
