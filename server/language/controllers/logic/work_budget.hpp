#pragma once

#include <cstddef>

namespace aetext::language {

/// Counts steps, never time, so that a file always gets the same answer.
class WorkBudget {
public:
  explicit WorkBudget(std::size_t steps) : left_(steps) {}

  /// False once the budget is used up.
  bool spend(std::size_t steps) {
    left_ = steps < left_ ? left_ - steps : 0;
    return left_ > 0;
  }
  void useUp() { left_ = 0; }
  std::size_t left() const { return left_; }
  bool exhausted() const { return left_ == 0; }

private:
  std::size_t left_;
};

} // namespace aetext::language
