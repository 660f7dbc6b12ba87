#include "wasm/imports.hpp"

namespace aetext::wasm::js {

std::string packed(const std::vector<std::string>& items) {
  std::string list;
  for (const std::string& item : items) {
    list.append(item).push_back('\0');
  }
  return list;
}

std::vector<std::string> unpacked(std::string_view list) {
  std::vector<std::string> items;
  for (std::size_t end = list.find('\0'); end != std::string_view::npos; end = list.find('\0')) {
    items.emplace_back(list.substr(0, end));
    list.remove_prefix(end + 1);
  }
  return items;
}

} // namespace aetext::wasm::js
