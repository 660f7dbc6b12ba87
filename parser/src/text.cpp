#include <aetext/parser/text.hpp>

#include "replace_range.hpp"

namespace aetext {
namespace {

constexpr Offset checkpointStride = 256;

/// A character's units are all counted at its first byte.
std::uint32_t unitsOfByte(char c, ColumnUnit unit) {
  const auto byte = static_cast<unsigned char>(c);
  if ((byte & 0xC0U) == 0x80U) {
    return 0;
  }
  return byte >= 0xF0U && unit == ColumnUnit::Utf16 ? 2 : 1;
}

std::uint32_t countUnits(std::string_view bytes, ColumnUnit unit) {
  std::uint32_t count = 0;
  for (const char c : bytes) {
    count += unitsOfByte(c, unit);
  }
  return count;
}

/// Appends the offset behind each line ending whose last byte lies in `range`.
void findLineStarts(std::string_view bytes, Span range, std::vector<Offset>& starts) {
  const std::string_view searched = bytes.substr(0, range.end);
  std::size_t feed = searched.find('\n', range.start);
  std::size_t carriage = searched.find('\r', range.start);
  while (feed != carriage) {
    if (feed < carriage) {
      starts.push_back(static_cast<Offset>(feed + 1));
      feed = searched.find('\n', feed + 1);
      continue;
    }
    if (bytes.substr(carriage + 1, 1) != "\n") {
      starts.push_back(static_cast<Offset>(carriage + 1));
    }
    carriage = searched.find('\r', carriage + 1);
  }
}

} // namespace

Text::Text(std::string bytes) : bytes_(std::move(bytes)) {}

void Text::replace(Span span, std::string_view replacement) {
  const auto added = static_cast<Offset>(replacement.size());
  bytes_.replace(span.start, span.size(), replacement);
  unitCheckpoints_ = {};
  if (lineStarts_.empty()) {
    return;
  }
  // The edit may join or split a CRLF on either side, so the search takes one more byte each way.
  const auto first = std::lower_bound(lineStarts_.begin() + 1, lineStarts_.end(), span.start);
  const auto last = std::upper_bound(first, lineStarts_.end(), span.end + 1);
  const Offset growth = added - span.size();
  std::for_each(last, lineStarts_.end(), [growth](Offset& start) { start += growth; });
  std::vector<Offset> fresh;
  findLineStarts(bytes_, {span.start > 0 ? span.start - 1 : 0, span.start + added + 1}, fresh);
  replaceRange(lineStarts_, static_cast<std::size_t>(first - lineStarts_.begin()),
               static_cast<std::size_t>(last - lineStarts_.begin()), fresh);
}

const std::vector<Offset>& Text::lineStarts() const {
  if (lineStarts_.empty()) {
    lineStarts_.push_back(0);
    findLineStarts(bytes_, {0, size()}, lineStarts_);
  }
  return lineStarts_;
}

std::uint32_t Text::unitsBefore(Offset offset, ColumnUnit unit) const {
  std::vector<std::uint32_t>& checkpoints = unitCheckpoints_[static_cast<std::size_t>(unit)];
  if (checkpoints.empty()) {
    checkpoints.push_back(0);
  }
  const Offset nearest = offset / checkpointStride;
  while (checkpoints.size() <= nearest) {
    const std::string_view stride =
        bytes().substr((checkpoints.size() - 1) * checkpointStride, checkpointStride);
    checkpoints.push_back(checkpoints.back() + countUnits(stride, unit));
  }
  return checkpoints[nearest] + countUnits(slice({nearest * checkpointStride, offset}), unit);
}

Position Text::position(Offset offset, ColumnUnit unit) const {
  offset = std::min(offset, size());
  const std::uint32_t line = lineOf(offset);
  const Span before{lineStarts_[line], offset};
  if (unit == ColumnUnit::Utf8) {
    return {line, before.size()};
  }
  if (before.size() <= 2 * checkpointStride) {
    return {line, countUnits(slice(before), unit)};
  }
  return {line, unitsBefore(before.end, unit) - unitsBefore(before.start, unit)};
}

Offset Text::offset(Position position, ColumnUnit unit) const {
  if (position.line >= lineCount()) {
    return size();
  }
  const Span line = lineSpan(position.line);
  if (unit == ColumnUnit::Utf8) {
    return line.start + std::min(position.column, line.size());
  }
  Offset at = line.start;
  for (std::uint32_t column = 0; at < line.end; ++at) {
    column += unitsOfByte(bytes_[at], unit);
    if (column > position.column) {
      break;
    }
  }
  return at;
}

std::uint32_t Text::lineCount() const {
  return static_cast<std::uint32_t>(lineStarts().size());
}

std::uint32_t Text::lineOf(Offset offset) const {
  const std::vector<Offset>& starts = lineStarts();
  return static_cast<std::uint32_t>(std::upper_bound(starts.begin(), starts.end(), offset) - starts.begin() -
                                    1);
}

Span Text::lineSpan(std::uint32_t line) const {
  const std::vector<Offset>& starts = lineStarts();
  if (line >= starts.size()) {
    return Span::at(size());
  }
  if (line + 1 == starts.size()) {
    return {starts[line], size()};
  }
  const Span whole{starts[line], starts[line + 1]};
  return {whole.start, whole.end - (slice(whole).ends_with("\r\n") ? 2U : 1U)};
}

std::string_view Text::indentAt(Offset offset) const {
  const std::string_view line = slice(lineSpan(lineOf(offset)));
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string_view Text::lineEnding() const {
  if (lineCount() == 1) {
    return "\n";
  }
  const std::string_view ending = slice({lineSpan(0).end, lineStarts_[1]});
  // Literals, which outlive the next edit.
  if (ending == "\r\n") {
    return "\r\n";
  }
  return ending == "\r" ? "\r" : "\n";
}

} // namespace aetext
