#pragma once

// What belongs at a place in a file, however little of it has been typed.

#include "language/document.hpp"
#include "schema/scopes.hpp"

namespace aetext::features {

enum class Slot : std::uint8_t {
  /// Nothing can be written here.
  None,
  /// The file's one block.
  Root,
  /// The name of an attribute of `Cursor::block`.
  Head,
  /// The name of a field or block inside `Cursor::block`.
  Body,
  /// The name of a member of the struct `Cursor::container`.
  Member,
  Label,
  /// The value of `Cursor::pair`, or an item of it.
  Value,
};

/// Which quotes of a string stay in the text, around the span that is replaced.
enum class Quotes : std::uint8_t { None, Opening, Both };

/// A word that is being typed.
struct TypedWord {
  /// What a word replaces. It lies on one line and touches the cursor.
  Span span;
  /// What a value that is no word replaces: `span` with its quotes, and any `asset(…)` around them.
  Span whole;
  Offset caret = 0;
  /// From the word's start to the cursor, decoded.
  std::string prefix;
  Quotes quotes = Quotes::None;
  /// The text from the start of `whole` to the word's start, such as a quote.
  std::string_view lead;
};

struct Cursor {
  Slot slot = Slot::None;
  syntax::Block block;
  syntax::Block parent;
  /// The variant that the block chooses, if one is known. Null for an unknown block.
  const schema::BlockSpec* spec = nullptr;
  /// For a value, its innermost pair. For a name, the pair that it starts, if any.
  syntax::Pair pair;
  /// For a value, or for the struct around a member's name, unless the schema does not know it.
  const schema::PropertySpec* property = nullptr;
  /// The innermost list that the value is an item of, or the struct around a member's name.
  syntax::Node container;
  /// The token that is being typed; absent in white space.
  syntax::Node token;
  TypedWord word;
};

Cursor cursorAt(const language::Document& document, Offset offset, const schema::Catalog& catalog = {});

} // namespace aetext::features
