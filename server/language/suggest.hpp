#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::language {

/// Finds the candidate that a misspelt word most likely meant. A tie goes to the one offered first.
class NearestWord {
public:
  explicit NearestWord(std::string_view misspelt);
  NearestWord(std::string_view misspelt, std::size_t mostSlips);

  /// `candidate` must outlive the search.
  void consider(std::string_view candidate);
  /// Empty if none is near enough.
  std::optional<std::string_view> best() const { return best_; }

private:
  std::size_t distanceTo(std::string_view candidate);

  std::string word_;
  std::size_t distanceToBeat_;
  std::optional<std::string_view> best_;
  std::vector<std::size_t> rows_;
};

} // namespace aetext::language
