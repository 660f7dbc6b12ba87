#pragma once

#include "language/controllers/checks/check_context.hpp"
#include "language/controllers/declarations.hpp"
#include "language/controllers/logic/work_budget.hpp"

#include <map>
#include <set>

namespace aetext::language {

/// Reports uses of states and params that are not declared, with the nearest name and a way to declare them.
class UnknownNames {
public:
  UnknownNames(const CheckContext& context, const std::vector<StrayMember>& strays)
      : context_(context), strays_(strays) {}

  /// `use` is the label or value that holds the name.
  void reportState(syntax::Node use);
  /// The same where `any` is allowed too.
  void reportSource(syntax::Node use);
  void reportParam(syntax::Node use, const Cond& cond);

  /// Whether broken text seems to declare a state.
  bool mayHideStates();

private:
  using Key = std::pair<SymbolKind, std::string>;

  /// Null unless the name could be declared.
  Diagnostic* report(SymbolKind kind, syntax::Node use);
  /// What seems to be declared in text that has an error already. A use of it needs no second one.
  const std::set<Key>& attempts();
  void collectAttempts(const syntax::Tree& tree, Span span);
  std::optional<std::string_view> nearest(const Key& unknown, Span use);

  const CheckContext& context_;
  const std::vector<StrayMember>& strays_;
  std::optional<std::set<Key>> attempts_;
  std::map<Key, std::optional<std::string_view>> nearest_;
  /// In names compared. Thousands of misspellings among thousands of names would otherwise take seconds.
  WorkBudget budget_{100'000};
  bool gaveUp_ = false;
};

} // namespace aetext::language
