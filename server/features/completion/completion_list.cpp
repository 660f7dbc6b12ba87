#include "features/completion/completion_list.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {

CompletionList::CompletionList(std::string_view text, TypedWord word) : text_(text), word_(std::move(word)) {}

CompletionItem* CompletionList::offerWord(std::string_view word, CompletionKind kind, WordStyle style) {
  return offerWordAs(word, word, kind, style);
}

CompletionItem* CompletionList::offerWordAs(std::string_view label, std::string_view word,
                                            CompletionKind kind, WordStyle style) {
  CompletionItem* item = admit(label, kind);
  if (item == nullptr) {
    return nullptr;
  }
  std::string text = syntax::quote(word);
  if (word_.quotes != Quotes::None) {
    text.erase(0, 1);
  } else if (style == WordStyle::Bare && syntax::isBareWord(word)) {
    text = word;
  }
  if (word_.quotes == Quotes::Both) {
    text.pop_back();
  }
  setEdit(*item, word_.span, std::move(text));
  return item;
}

CompletionItem* CompletionList::offerText(std::string_view label, CompletionKind kind,
                                          std::string_view text) {
  CompletionItem* item = admit(label, kind);
  if (item != nullptr) {
    setEdit(*item, word_.whole, std::string(text));
  }
  return item;
}

CompletionItem* CompletionList::offerSnippet(std::string_view label, CompletionKind kind, Snippet snippet) {
  CompletionItem* item = offerText(label, kind, snippet.plain);
  if (item != nullptr && snippet.withStops != snippet.plain) {
    item->snippet = std::move(snippet.withStops);
    item->leadsOn = snippet.leadsOn;
  }
  return item;
}

std::vector<CompletionItem> CompletionList::take() {
  std::vector<CompletionItem> best;
  for (std::vector<CompletionItem>& items : itemsByMatch_) {
    items.resize(std::min(items.size(), maxCompletions - best.size()));
    best.insert(best.end(), std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
    items.clear();
  }
  for (CompletionItem& item : best) {
    keepApart(item);
  }
  return best;
}

CompletionItem* CompletionList::admit(std::string_view label, CompletionKind kind) {
  const bool isDotted =
      kind == CompletionKind::Type || kind == CompletionKind::Control || kind == CompletionKind::Property;
  const Match quality = matchName(label, word_.prefix, isDotted ? '.' : '#');
  if (quality == Match::None) {
    return nullptr;
  }
  const auto rank = static_cast<std::size_t>(quality);
  std::size_t asGood = 0;
  for (std::size_t better = 0; better <= rank; ++better) {
    asGood += itemsByMatch_[better].size();
  }
  if (asGood >= maxCompletions) {
    return nullptr;
  }
  CompletionItem& item = itemsByMatch_[rank].emplace_back();
  item.label = item.filterText = label;
  item.kind = kind;
  return &item;
}

void CompletionList::setEdit(CompletionItem& item, Span span, std::string text) const {
  const std::string_view typed = text_.substr(span.start, word_.caret - span.start);
  // The rest of the name lets the editor narrow the list until it has the next one.
  const std::size_t covered = item.filterText.starts_with(word_.prefix) ? word_.prefix.size() : 0;
  item.filterText.replace(0, covered, typed);
  item.edit = {span, std::move(text)};
}

/// Text inserted just before a name must not run into it.
void CompletionList::keepApart(CompletionItem& item) const {
  if (!syntax::isBareWord(text_.substr(item.edit.span.end, 1))) {
    return;
  }
  item.edit.text += ' ';
  if (!item.snippet.empty()) {
    item.snippet += ' ';
  }
}

} // namespace aetext::features
