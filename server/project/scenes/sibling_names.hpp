#pragma once

#include <string>
#include <unordered_map>

namespace aetext::project {

/// Gives the children of one node, in their order, the names that paths call them by.
class SiblingNames {
public:
  /// Sets `pathName` to `name`, or to that with a number such as `Arm_2`, until `claim()` finds it free.
  template <typename Claim>
  void assign(const std::string& name, std::string& pathName, const Claim& claim) {
    pathName = name;
    while (!claim()) {
      const auto last = lastNumbers_.try_emplace(withoutNumberSuffix(name), 1).first;
      pathName = last->first + '_' + std::to_string(++last->second);
    }
  }

private:
  /// `Arm` for `Arm_2`.
  static std::string withoutNumberSuffix(const std::string& name) {
    const std::size_t bar = name.find_last_not_of("0123456789");
    const bool isNumbered = bar != std::string::npos && bar > 0 && bar + 1 < name.size() && name[bar] == '_';
    return isNumbered ? name.substr(0, bar) : name;
  }

  std::unordered_map<std::string, unsigned> lastNumbers_;
};

} // namespace aetext::project
