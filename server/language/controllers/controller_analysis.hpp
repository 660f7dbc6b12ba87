#pragma once

#include "language/controllers/declarations.hpp"
#include "language/reuse/member_splicing.hpp"

namespace aetext::language {

/// Keeps a controller's meaning in step with its tree. An edit reads only the members that it replaced;
/// linking and checking then run over the whole of the small arrays.
class ControllerAnalysis {
public:
  explicit ControllerAnalysis(const syntax::Tree& tree);

  void update(const syntax::Tree& tree, const syntax::Splice& splice);
  const Controller& controller(const syntax::Tree& tree);
  void check(const syntax::Tree& tree, Findings& findings);

private:
  void read(const syntax::Tree& tree, const syntax::Splice& splice);
  void readEverything(const syntax::Tree& tree);

  Controller controller_;
  std::vector<EntryField> entries_;
  std::vector<StrayMember> strays_;
  std::vector<FlaggedMember> flagged_;
  /// Every half-typed name stays interned, so past this size the table is built anew.
  std::size_t nameBytesLimit_ = 0;
  bool linked_ = false;
};

} // namespace aetext::language
