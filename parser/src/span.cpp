#include <aetext/parser/span.hpp>

#include <algorithm>

namespace aetext {

std::string applyEdits(std::string_view text, std::vector<TextEdit> edits) {
  std::stable_sort(edits.begin(), edits.end(), [](const TextEdit& left, const TextEdit& right) {
    return std::pair(left.span.start, left.span.end) < std::pair(right.span.start, right.span.end);
  });
  std::string result;
  result.reserve(text.size());
  Offset copied = 0;
  for (const TextEdit& edit : edits) {
    result += text.substr(copied, edit.span.start - copied);
    result += edit.text;
    copied = edit.span.end;
  }
  result += text.substr(copied);
  return result;
}

} // namespace aetext
