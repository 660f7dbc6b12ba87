#include "language/merge/marked_text.hpp"

#include <algorithm>

namespace aetext::language {

MarkedText::MarkedText(std::string_view lineEnding, std::size_t markerSize)
    : lineEnding_(lineEnding), markerSize_(markerSize) {}

void MarkedText::append(Views views, std::string_view text) {
  if (text.empty() || views == 0) {
    return;
  }
  if (views != bothViews && !sides_) {
    open();
  }
  if ((views & viewOf(ourSide)) != 0) {
    ourView_ += text;
  }
  for (const Side side : bothSides) {
    if ((views & viewOf(side)) != 0) {
      lastBytes_[side] = text.back();
    }
  }
  merged_.text += sides_ ? appendToConflict(views, text) : text;
}

/// A conflict ends with the first line end that both views have. Gives what follows that.
std::string_view MarkedText::appendToConflict(Views views, std::string_view text) {
  const std::size_t lineEnd = views == bothViews ? text.find(lineEnding_.back()) : std::string_view::npos;
  const bool ends = lineEnd != std::string_view::npos;
  const std::string_view inside = ends ? text.substr(0, lineEnd + 1) : text;
  for (const Side side : bothSides) {
    if ((views & viewOf(side)) != 0) {
      (*sides_)[side] += inside;
    }
  }
  if (ends) {
    close();
  }
  return text.substr(inside.size());
}

void MarkedText::endWord(Views views) {
  const auto isInWord = [&](Side side) {
    return (views & viewOf(side)) != 0 &&
           std::string_view("{}\")] ").find(lastBytes_[side]) == std::string_view::npos;
  };
  if (std::ranges::any_of(bothSides, isInWord)) {
    append(views, " ");
  }
}

void MarkedText::explain(std::string reason) {
  if (sides_ && !reason.empty() && reasonsGiven_.insert(reason).second) {
    openReasons_.push_back(std::move(reason));
  }
}

void MarkedText::open() {
  // One more than `npos` is 0.
  const std::size_t lineStart = merged_.text.rfind(lineEnding_.back()) + 1;
  const std::string started = merged_.text.substr(lineStart);
  merged_.text.resize(lineStart);
  sides_ = {started, started};
}

void MarkedText::close() {
  auto [ours, theirs] = std::move(*sides_);
  sides_.reset();
  std::string& text = merged_.text;
  // A member's piece starts with the end of the line before it.
  const std::size_t firstLine = ours.find(lineEnding_.back()) + 1;
  if (ours != theirs && ours.compare(0, firstLine, theirs, 0, firstLine) == 0) {
    text.append(ours, 0, firstLine);
    ours.erase(0, firstLine);
    theirs.erase(0, firstLine);
  }
  countedLines_ += static_cast<std::size_t>(
      std::ranges::count(std::string_view(text).substr(countedBytes_), lineEnding_.back()));
  countedBytes_ = text.size();
  if (openReasons_.empty() && merged_.conflicts.empty()) {
    openReasons_.emplace_back("The two sides differ here.");
  }
  for (std::string& reason : openReasons_) {
    merged_.conflicts.push_back({countedLines_ + 1, std::move(reason)});
  }
  openReasons_.clear();
  text.append(markerSize_, '<').append(" ours").append(lineEnding_).append(ours);
  text.append(markerSize_, '=').append(lineEnding_).append(theirs);
  text.append(markerSize_, '>').append(" theirs").append(lineEnding_);
}

Merged MarkedText::finish() {
  if (sides_) {
    append(bothViews, lineEnding_);
  }
  return std::move(merged_);
}

} // namespace aetext::language
