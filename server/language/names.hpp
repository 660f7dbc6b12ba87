#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::language {

/// Ids depend on the order of edits, so nothing may be ordered by them.
using NameId = std::uint32_t;

/// Interned names, so that whole-file passes compare integers. A view is valid until the next `intern`.
class Names {
public:
  static constexpr NameId empty = 0;
  static constexpr NameId any = 1;

  Names();

  NameId intern(std::string_view name);
  std::optional<NameId> find(std::string_view name) const;
  std::string_view operator[](NameId id) const {
    return {bytes_.data() + starts_[id], starts_[id + 1] - starts_[id]};
  }
  std::size_t size() const { return starts_.size() - 1; }
  std::size_t byteCount() const { return bytes_.size(); }

private:
  std::size_t slotFor(std::string_view name) const;
  void grow();

  std::string bytes_;
  std::vector<std::uint32_t> starts_{0};
  /// An open-addressed table of ids plus one; 0 marks a free slot.
  std::vector<NameId> slots_;
};

} // namespace aetext::language
