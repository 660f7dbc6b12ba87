#pragma once

// Words what the schema's walk finds in a scene, a prefab, `project.aego`, a `.meta`, a material or a data
// file.

#include "language/findings.hpp"
#include "schema/faults.hpp"

#include <vector>

namespace aetext::language {

class FormatJudge final : public schema::Judge {
public:
  /// `refusal` is the code for what the engine refuses.
  explicit FormatJudge(Findings& findings, Code refusal = Code::Refused)
      : findings_(findings), refusal_(refusal) {}

  const schema::PropertySpec* report(const schema::Fault& fault) override;

  Findings& findings() const { return findings_; }
  /// What is in each repeated block that the engine never reads.
  const std::vector<Span>& unread() const { return unread_; }

private:
  const schema::PropertySpec* reportUnknownPair(const schema::Fault& fault);
  void reportUnknownBlock(const schema::Fault& fault);
  /// False unless the text is right for `input version=2`.
  bool reportOldInput(const schema::Fault& fault);
  void reportMisplaced(const schema::Fault& fault);
  void reportRepeat(const schema::Fault& fault);
  void reportStrayLabel(const schema::Fault& fault);
  void reportMissing(const schema::Fault& fault);
  void reportWrongRoot(const schema::Fault& fault);
  /// `problem` is a clause. `ignored` is what the engine passes over, unless it refuses the file.
  Diagnostic& add(const schema::Fault& fault, Span span, std::string_view problem, std::string_view ignored);

  Findings& findings_;
  Code refusal_;
  std::vector<Span> unread_;
  bool toldOfOldInput_ = false;
};

} // namespace aetext::language
