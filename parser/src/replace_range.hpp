#pragma once

#include <algorithm>
#include <vector>

namespace aetext {

/// Replaces `items[first, last)`, moving what follows at most once.
template <typename Item>
void replaceRange(std::vector<Item>& items, std::size_t first, std::size_t last,
                  const std::vector<Item>& fresh) {
  const auto at = [&](std::size_t index) { return items.begin() + static_cast<std::ptrdiff_t>(index); };
  const std::size_t shared = std::min(last - first, fresh.size());
  std::copy_n(fresh.begin(), shared, at(first));
  items.erase(at(first + shared), at(last));
  items.insert(at(first + shared), fresh.begin() + static_cast<std::ptrdiff_t>(shared), fresh.end());
}

} // namespace aetext
