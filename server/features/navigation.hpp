#pragma once

#include "language/document.hpp"

namespace aetext::features {

/// A jump within one file.
struct Jump {
  /// The word under the cursor.
  Span origin;
  /// The whole block that it leads to.
  Span target;
  /// Where the cursor lands, inside `target`.
  Span selection;
};

/// The declaration of the state or param at `offset`.
std::optional<Jump> definition(const language::Document& document, Offset offset);

/// What decides the values at `offset`: a param's `kind`, a state's `clip`, or the `kind` of a key's track.
std::optional<Jump> typeDefinition(const language::Document& document, Offset offset);

/// What gives a name its behaviour: the transitions that leave a state or `any`, or that read a param.
std::vector<Jump> implementations(const language::Document& document, Offset offset);

enum class Declarations : std::uint8_t { Include, Omit };

/// The places that name the same state, param or `any`, without their quotes, in the order of the text.
std::vector<Span> references(const language::Document& document, Offset offset, Declarations declarations);

struct Highlight {
  Span span;
  bool declares = false;
};

/// The same places, to be marked in the text.
std::vector<Highlight> highlights(const language::Document& document, Offset offset);

} // namespace aetext::features
