#pragma once

#include "language/document.hpp"

namespace aetext::features {

/// Typing one of these should ask for the signature, or update the one that is shown.
inline constexpr std::string_view signatureTriggers = " =";

struct SignaturePart {
  /// Within `Signature::label`, which is ASCII.
  Span span;
  /// Markdown.
  std::string help;
};

/// All that a block's head can hold, such as `param "name" kind= [default=] {}`.
struct Signature {
  std::string label;
  /// Markdown.
  std::string help;
  std::vector<SignaturePart> parts;
  /// The part that is being written.
  std::optional<std::size_t> active;
};

/// Empty unless `offset` is in the head of a known block, and that takes a label or attributes.
std::optional<Signature> signatureHelp(const language::Document& document, Offset offset);

} // namespace aetext::features
