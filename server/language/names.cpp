#include "language/names.hpp"

#include "schema/specs.hpp"

#include <functional>

namespace aetext::language {

Names::Names() : slots_(64) {
  intern("");
  intern(schema::anyStateName);
}

std::size_t Names::slotFor(std::string_view name) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = std::hash<std::string_view>()(name) & mask;
  while (slots_[slot] != 0 && (*this)[slots_[slot] - 1] != name) {
    slot = (slot + 1) & mask;
  }
  return slot;
}

NameId Names::intern(std::string_view name) {
  const std::size_t slot = slotFor(name);
  if (slots_[slot] != 0) {
    return slots_[slot] - 1;
  }
  const auto id = static_cast<NameId>(size());
  bytes_ += name;
  starts_.push_back(static_cast<std::uint32_t>(bytes_.size()));
  slots_[slot] = id + 1;
  if (size() * 2 > slots_.size()) {
    grow();
  }
  return id;
}

std::optional<NameId> Names::find(std::string_view name) const {
  const NameId entry = slots_[slotFor(name)];
  return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

void Names::grow() {
  slots_.assign(slots_.size() * 2, 0);
  for (NameId id = 0; id < size(); ++id) {
    slots_[slotFor((*this)[id])] = id + 1;
  }
}

} // namespace aetext::language
