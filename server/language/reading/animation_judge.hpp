#pragma once

// Words what the schema's walk finds in a controller or a clip, and guesses what was meant.

#include "language/reading/value_reader.hpp"
#include "schema/faults.hpp"

namespace aetext::language {

class AnimationJudge final : public schema::Judge {
public:
  explicit AnimationJudge(const ValueReader& values) : values_(values) {}

  const schema::PropertySpec* report(const schema::Fault& fault) override;

private:
  const ValueReader& values_;
};

/// `because` goes into the message, after the property's name.
void reportMissing(syntax::Block block, const schema::BlockSpec& spec, const schema::PropertySpec& property,
                   const ValueReader& values, std::string_view because = "");

/// Warns that the engine reads only `first`.
void reportRepeat(syntax::Pair repeat, syntax::Pair first, Findings& findings);

/// The property whose name `word` starts with, as `opgt` does when its `=` is lost. The longest wins.
const schema::PropertySpec* propertyGluedInto(const schema::BlockSpec& spec, std::string_view word);

} // namespace aetext::language
