#include "language/tests/test_checks.hpp"

#include "base/strings.hpp"
#include "language/reading/animation_judge.hpp"
#include "language/reading/meant_names.hpp"
#include "schema/walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace aetext::language {
namespace {

/// Words what the other judge would put down to the engine, or would let pass.
class TestJudge final : public schema::Judge {
public:
  explicit TestJudge(const ValueReader& values) : values_(values), others_(values) {}

  const schema::PropertySpec* report(const schema::Fault& fault) override {
    using schema::FaultKind;
    const Span span = fault.node.span();
    if (fault.kind == FaultKind::WrongRoot) {
      values_.refuse(
          fault.block.keyword().span(),
          fmt::format("The root of a .aetest file must be `tests`, not `{}`.", excerpt(fault.block.name())));
    } else if (fault.kind == FaultKind::UnknownBlock) {
      reportStranger(syntax::Block(fault.node), *fault.spec);
    } else if (fault.kind == FaultKind::MissingLabel) {
      values_.refuse(span, fmt::format("This block needs a label. Write {} \"…\".", fault.spec->name));
    } else if (fault.kind == FaultKind::StrayLabel) {
      values_.refuse(span, fmt::format("The {} block takes no label.", fault.spec->name));
      return fault.property;
    } else if (fault.kind == FaultKind::RepeatedPair) {
      values_.refuse(span, fmt::format("`{}` is given twice.", syntax::Pair(fault.node).name()))
          .fixes.push_back(removal(span, "the repeat", Intent::Guessed));
    } else if (fault.kind == FaultKind::OutOfRange) {
      const schema::Range& range = fault.property->range;
      values_.refuseValue(fault.node, fault.property->name,
                          range.min == range.max ? syntax::formatNumber(*range.min)
                                                 : fmt::format("from {} to {}", *range.min, *range.max));
    } else if (fault.kind == FaultKind::UnknownPair && fault.spec->properties.empty()) {
      values_.refuse(span, fmt::format("The {} block takes only a label.", fault.spec->name));
    } else {
      return others_.report(fault);
    }
    return nullptr;
  }

private:
  void reportStranger(syntax::Block block, const schema::BlockSpec& parent) const {
    std::vector<std::string> allowed;
    for (const schema::BlockType child : parent.children) {
      allowed.emplace_back(schema::blockSpec(child).name);
    }
    Diagnostic& diagnostic = values_.refuse(
        block.keyword().span(),
        fmt::format("`{}` cannot stand here. The {} block holds {} blocks.", excerpt(block.name()),
                    parent.name, allowed.empty() ? "no" : "only " + listOf(allowed, "and")));
    if (const schema::BlockSpec* meant = meantBlock(parent, block.name())) {
      diagnostic.fixes.push_back(
          replacement(block.keyword().span(), std::string(meant->name), Intent::Guessed));
    }
  }

  const ValueReader& values_;
  AnimationJudge others_;
};

/// The rules that the schema cannot state.
class TestRules {
public:
  explicit TestRules(const ValueReader& values) : values_(values) {}

  void check(const schema::CheckedBlock& checked) {
    using schema::BlockType;
    const BlockType type = checked.spec().type;
    if (type == BlockType::Tests) {
      checkController(checked.value("controller"));
    } else if (type == BlockType::Test || type == BlockType::Never || type == BlockType::Can) {
      checkCase(checked);
    } else if (type == BlockType::WaitStep) {
      checkWait(checked);
    } else if (type == BlockType::ExpectStep) {
      checkExpect(checked);
    } else if (type == BlockType::Cond) {
      checkClaimCond(checked);
    }
  }

private:
  void checkController(syntax::Node value) const {
    if (value.is(syntax::Kind::Reference)) {
      values_.asset(value, "controller");
    } else if (isLegible(value) && (!value.is(syntax::Kind::String) || syntax::wordValue(value).empty())) {
      values_.refuseValue(value, "controller", "asset(\"…\"), or a path in double quotes");
    }
  }

  void checkCase(const schema::CheckedBlock& checked) {
    const syntax::Block block = checked.block();
    if (const std::string name = syntax::wordValue(block.label()); !name.empty()) {
      if (const auto [first, isNew] = names_.try_emplace(name, block.label().span()); !isNew) {
        relate(values_.refuse(block.label().span(), "Another test in this file has this name."),
               first->second, "The other one");
      }
    }
    const bool isTest = checked.spec().type == schema::BlockType::Test;
    for (const schema::PropertySpec& property : checked.spec().properties) {
      const syntax::Node value = checked.value(property.name);
      const std::vector<syntax::Node> states = isTest ? std::vector{value} : oneOrMany(value);
      if (states.empty() && isLegible(value)) {
        values_.refuse(value.span(), "This list needs at least one state.");
      }
      for (const syntax::Node state : states) {
        values_.checkName(state, property.name);
      }
    }
    const auto isExpect = [](syntax::Block step) { return step.name() == "expect"; };
    if (isTest && !checked.damaged() && std::ranges::none_of(checked.blocks(), isExpect)) {
      values_.findings().add(Code::NoEffect, block.keyword().span(),
                             "This test has no `expect`, so it cannot fail.");
    }
  }

  void checkWait(const schema::CheckedBlock& checked) const {
    const bool hasBoth = checked.pair("ticks") && checked.pair("seconds");
    if (hasBoth || (checked.surelyLacks("ticks") && checked.surelyLacks("seconds"))) {
      values_.refuse(checked.block().keyword().span(), "A wait takes either `ticks` or `seconds`.");
    } else if (checked.value("ticks").is(syntax::Kind::Float)) {
      values_.integer(checked.value("ticks"), "ticks");
    }
  }

  void checkExpect(const schema::CheckedBlock& checked) const {
    const syntax::Block block = checked.block();
    const bool onValue = checked.pair("node") || checked.pair("prop") || checked.pair("value");
    const int things = (block.label() ? 1 : 0) + (checked.pair("event") ? 1 : 0) + (onValue ? 1 : 0);
    if (things > 1 || (things == 0 && checked.surelyLacks("event") && checked.surelyLacks("prop"))) {
      values_.refuse(block.keyword().span(), "An expect checks one thing: a state, as in expect \"Idle\", an "
                                             "`event`, or the `value` of a `prop`.");
    } else if (onValue) {
      require(checked, "prop");
      require(checked, "value");
    } else if (isLegible(block.label()) && syntax::wordValue(block.label()).empty()) {
      values_.refuse(block.label().span(), "Write the name of a state here.");
    }
  }

  void checkClaimCond(const schema::CheckedBlock& checked) const {
    const syntax::Block block = checked.block();
    if (syntax::wordValue(block.label()).empty() && !block.damaged()) {
      values_.refuse(block.keyword().span(), "A cond needs the name of a param: cond \"Name\".");
    }
    const std::string op = syntax::wordValue(checked.value("op"));
    const syntax::Node value = checked.value("value");
    if (op != "set" && checked.spec().property("op")->findChoice(op)) {
      require(checked, "value");
    } else if ((op == "set" || checked.surelyLacks("op")) &&
               (syntax::boolValue(value) == false || syntax::numberValue(value) == 0)) {
      // It would claim the opposite of what it seems to.
      values_
          .refuse(value.span(), "Without a comparing `op`, a cond holds when its param is true. Use op=eq.")
          .fixes.push_back(settingAttribute(block.span(), "op", "eq"));
    }
  }

  void require(const schema::CheckedBlock& checked, std::string_view name) const {
    if (checked.surelyLacks(name)) {
      reportMissing(checked.block(), checked.spec(), *checked.spec().property(name), values_);
    }
  }

  const ValueReader& values_;
  std::map<std::string, Span> names_;
};

} // namespace

void checkTestFile(const syntax::Tree& tree, Findings& findings) {
  const ValueReader values(findings, Code::BadTest);
  if (tree.root().name() == "tests" && !isKnownTestFormat(tree.root())) {
    const syntax::Node version = tree.root().attribute("version").value();
    values.refuse(version.span(),
                  fmt::format("This file has version {} of the test format, but this aetext reads "
                              "only version 1. Update aetext.",
                              excerpt(version.text())));
    return;
  }
  TestJudge judge(values);
  TestRules rules(values);
  schema::Walk(judge, [&](const schema::CheckedBlock& checked) {
    rules.check(checked);
  }).file(tree, schema::FileKind::Tests);
}

bool isKnownTestFormat(syntax::Block root) {
  return root.name() == "tests" && syntax::numberValue(root.attribute("version").value()).value_or(1) <= 1;
}

std::vector<syntax::Node> oneOrMany(syntax::Node value) {
  if (!value || value.is(syntax::Kind::List)) {
    return syntax::listItems(value);
  }
  return {value};
}

} // namespace aetext::language
