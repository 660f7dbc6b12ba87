#pragma once

#include "features/completion/snippets.hpp"
#include "features/cursor.hpp"
#include "features/name_match.hpp"

#include <array>

namespace aetext::features {

inline constexpr std::size_t maxCompletions = 100;

enum class CompletionKind : std::uint8_t {
  Block,
  Attribute,
  Field,
  Choice,
  Keyword,
  Value,
  State,
  Param,
  Trigger,
  Asset,
  Node,
  Property,
  Event,
  /// A component, a script or a data type.
  Type,
  Control,
};

struct CompletionItem {
  std::string label;
  CompletionKind kind = CompletionKind::Value;
  /// Plain text, shown beside the label.
  std::string detail;
  /// Markdown.
  std::string help;
  /// Editors filter and sort the list again, by rules of their own. This starts with the very text that they
  /// match it against, from the edit's start to the cursor, so they keep each item and our order.
  std::string filterText;
  /// On one line, and touching the cursor. Its text is plain.
  TextEdit edit;
  /// The edit's text with tab stops, for a client that takes snippets. Empty if there are none.
  std::string snippet;
  /// Elsewhere in the file.
  std::vector<TextEdit> otherEdits;
  /// It leaves the cursor where there is more to choose, so the editor should ask again.
  bool leadsOn = false;
  /// What has been typed is as likely to be meant, so a key that also moves on should not accept this.
  bool isOptional = false;
};

enum class WordStyle : std::uint8_t {
  Quoted,
  /// Without quotes, unless it needs them or the user has typed one.
  Bare,
};

/// Gathers the candidates that match a typed word, and keeps the best `maxCompletions`.
///
/// Each `offer…` gives null for a candidate that is not wanted, at almost no cost. Otherwise it gives the
/// item to add details to, which is valid until the next offer.
class CompletionList {
public:
  /// `text` is the file that `word` lies in, and must outlive the list.
  CompletionList(std::string_view text, TypedWord word);

  /// A name or a choice, which gets the quotes and escapes that it needs.
  CompletionItem* offerWord(std::string_view word, CompletionKind kind, WordStyle style = WordStyle::Quoted);
  /// The same for a word that is found by another `label`, as an id is by a name.
  CompletionItem* offerWordAs(std::string_view label, std::string_view word, CompletionKind kind,
                              WordStyle style = WordStyle::Quoted);
  /// Found by `label`, but inserts `text` as it is, in place of `TypedWord::whole`.
  CompletionItem* offerText(std::string_view label, CompletionKind kind, std::string_view text);
  /// The same, with tab stops for a client that takes them.
  CompletionItem* offerSnippet(std::string_view label, CompletionKind kind, Snippet snippet);

  /// The best first; equally good ones in the order of their offers.
  std::vector<CompletionItem> take();

private:
  CompletionItem* admit(std::string_view label, CompletionKind kind);
  void setEdit(CompletionItem& item, Span span, std::string text) const;
  void keepApart(CompletionItem& item) const;

  std::string_view text_;
  TypedWord word_;
  std::array<std::vector<CompletionItem>, matchRanks> itemsByMatch_;
};

} // namespace aetext::features
