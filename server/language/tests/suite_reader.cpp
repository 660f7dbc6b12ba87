#include "language/tests/suite_reader.hpp"

#include "base/strings.hpp"
#include "language/clips/track_reader.hpp"
#include "language/controllers/logic/digraph.hpp"
#include "language/simulation/simulation.hpp"
#include "language/suggest.hpp"
#include "language/tests/test_checks.hpp"
#include "schema/components.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace aetext::language {
namespace {

class SuiteReader {
public:
  SuiteReader(const TestContext& context, Findings& findings)
      : context_(context), controller_(*context.controller), values_(findings, Code::BadTest) {}

  EventHandler readHandler(syntax::Block block) { return {readEvent(block.label()), readSteps(block)}; }

  Scenario readScenario(syntax::Block block) {
    const syntax::Node from = block.attribute("from").value();
    return {meansAny(from) ? reachableStates() : std::vector{findState(from)}, readSteps(block)};
  }

  Claim readClaim(syntax::Block block) {
    Claim claim{block.name() == "never" ? ClaimKind::Never : ClaimKind::Can};
    if (const syntax::Node from = block.attribute("from").value(); !meansAny(from)) {
      claim.from = findStates(from);
    } else if (claim.kind == ClaimKind::Can) {
      claim.from = reachableStates();
    }
    claim.to = findStates(block.attribute("to").value());
    claim.except = findStates(block.attribute("except").value());
    for (const syntax::Node child : block.children()) {
      if (const syntax::Block cond(child); cond.name() == "cond") {
        claim.conds.push_back(readClaimCond(cond));
      }
    }
    return claim;
  }

private:
  static bool meansAny(syntax::Node from) { return syntax::wordValue(from) == schema::anyStateName; }

  std::vector<TestStep> readSteps(syntax::Block parent) {
    std::vector<TestStep> steps;
    for (const syntax::Node child : parent.children()) {
      const syntax::Block block(child);
      const std::string_view keyword = block.name();
      if (keyword == "set") {
        steps.push_back({block.headSpan(), readSet(block)});
      } else if (keyword == "press") {
        steps.push_back({block.headSpan(), readPress(block)});
      } else if (keyword == "play") {
        steps.push_back({block.headSpan(),
                         PlayStep{findState(block.label()), toFloat32(numberInStep(block, "duration"))}});
      } else if (keyword == "wait") {
        const double ticks =
            numberInStep(block, "ticks") + std::round(numberInStep(block, "seconds") * ticksPerSecond);
        steps.push_back(
            {block.headSpan(), WaitStep{static_cast<std::uint32_t>(std::clamp(ticks, 0.0, 1e9))}});
      } else if (keyword == "expect") {
        steps.push_back(readExpect(block));
      }
    }
    return steps;
  }

  SetStep readSet(syntax::Block block) {
    const Index param = findParam(block.label());
    const syntax::Node value = block.attribute("value").value();
    const std::optional<bool> truth = syntax::boolValue(value);
    const double number = numberInStep(block, "value");
    if (param != noIndex && controller_.params[param].sound && (truth || syntax::numberValue(value))) {
      if (const auto refusal =
              whyUnsuited(controller_, param, truth ? GivenValue(*truth) : GivenValue(number))) {
        values_.refuse(value.span(), *refusal);
      }
    }
    return {param, number};
  }

  SetStep readPress(syntax::Block block) {
    const Index param = findParam(block.label());
    if (param != noIndex && controller_.params[param].sound &&
        controller_.params[param].kind != ParamKind::Trigger) {
      values_.refuse(block.label().span(),
                     kindPhrase(param) + ", and only a trigger can be pressed. Use `set`.");
    }
    return {param, 1};
  }

  TestStep readExpect(syntax::Block block) {
    if (block.label()) {
      return {block.headSpan(), ExpectState{findState(block.label())}};
    }
    if (const syntax::Pair event = block.attribute("event")) {
      return {block.headSpan(), ExpectEvent{readEvent(event.value())}};
    }
    const syntax::Node value = block.attribute("value").value();
    const syntax::Node prop = block.attribute("prop").value();
    ExpectValue expected{
        context_.findProperty(syntax::wordValue(block.attribute("node").value()), syntax::wordValue(prop)),
        {},
        std::string(value.text())};
    if (expected.property.kind != TrackKind::Unknown) {
      expected.value = readValueOf(expected.property, value);
    } else if (!block.damaged() && !expected.property.prop.empty()) {
      values_.findings().add(Code::UnknownName, prop.span(),
                             "No clip of the controller drives this property of that node, and no scene "
                             "shows it, so the test fails.");
    }
    return {block.headSpan(), std::move(expected)};
  }

  KeyValue readValueOf(const Property& property, syntax::Node value) const {
    const schema::BlockSpec* component = schema::findComponent(property.path.component);
    const schema::PropertySpec* field =
        component != nullptr ? component->property(property.path.field) : nullptr;
    if (property.kind == TrackKind::Enum && field != nullptr && !syntax::wordValue(value).empty()) {
      return {.integer = values_.choice(value, *field).value_or(0)};
    }
    return readKeyValue(value, "value", property.kind, values_);
  }

  std::string readEvent(syntax::Node word) const {
    std::string name = syntax::wordValue(word);
    if (context_.isEvent && isLegible(word) && !name.empty() && !context_.isEvent(name)) {
      values_.findings().add(
          Code::UnknownName, word.span(),
          fmt::format("The event {} is not declared in the animation block of project.aego, so "
                      "it never fires.",
                      inQuotes(name)));
    }
    return name;
  }

  Cond readClaimCond(syntax::Block block) {
    Cond cond = condOfClaim(block);
    cond.param = findParam(block.label());
    if (cond.param != noIndex) {
      cond.paramName = controller_.params[cond.param].name;
      if (!fits(cond.op, controller_.params[cond.param].kind) && !block.damaged()) {
        values_.refuse(block.headSpan(), fmt::format("{}, which op={} does not fit.", kindPhrase(cond.param),
                                                     wordFor(cond.op)));
      }
    }
    return cond;
  }

  std::string kindPhrase(Index param) const {
    return inQuotes(controller_.paramName(param)) + " is " +
           withArticle(wordFor(controller_.params[param].kind));
  }

  std::vector<Index> reachableStates() const {
    std::vector<Index> starts = context_.played;
    starts.push_back(controller_.entry);
    for (const Index transition : controller_.anyTransitions) {
      starts.push_back(controller_.transitions[transition].to);
    }
    std::erase(starts, noIndex);
    const std::vector<bool> isReached = waysBetweenStates(controller_).reachedFrom(std::move(starts));
    std::vector<Index> states;
    for (Index state = 0; state < isReached.size(); ++state) {
      if (isReached[state]) {
        states.push_back(state);
      }
    }
    return states;
  }

  std::vector<Index> findStates(syntax::Node value) {
    std::vector<Index> states;
    for (const syntax::Node word : oneOrMany(value)) {
      states.push_back(findState(word));
    }
    return states;
  }

  Index findState(syntax::Node word) {
    return known(controller_.findState(syntax::wordValue(word)), word, "state", controller_.states);
  }

  Index findParam(syntax::Node word) {
    return known(controller_.findParam(syntax::wordValue(word)), word, "param", controller_.params);
  }

  template <typename Declarations>
  Index known(Index found, syntax::Node word, std::string_view noun, const Declarations& declared) {
    if (found < declared.size()) {
      return found;
    }
    const std::string name = syntax::wordValue(word);
    if (name.empty() || !isLegible(word) || syntax::boolValue(word)) {
      return noIndex;
    }
    Diagnostic& diagnostic =
        values_.refuse(word.span(), fmt::format("The controller has no {} {}.", noun, inQuotes(name)));
    NearestWord nearest(name);
    for (std::size_t index = 0; index < declared.size() && comparisonsLeft_ > 0;
         ++index, --comparisonsLeft_) {
      nearest.consider(controller_.names[declared[index].name]);
    }
    if (nearest.best()) {
      diagnostic.message += didYouMean(*nearest.best());
      diagnostic.fixes.push_back(replacement(word.span(), syntax::quote(*nearest.best()), Intent::Guessed));
    }
    return noIndex;
  }

  const TestContext& context_;
  const Controller& controller_;
  ValueReader values_;
  std::size_t comparisonsLeft_ = 50'000;
};

} // namespace

Suite readSuite(const syntax::Tree& tree, const TestContext& context, Findings& findings) {
  Suite suite;
  if (!isKnownTestFormat(tree.root())) {
    return suite;
  }
  const auto reader =
      context.controller != nullptr ? std::make_unique<SuiteReader>(context, findings) : nullptr;
  for (const syntax::Node child : tree.root().children()) {
    const syntax::Block block(child);
    const std::string_view keyword = block.name();
    if (keyword == "on" && reader) {
      suite.handlers.push_back(reader->readHandler(block));
    } else if (keyword == "test" || keyword == "never" || keyword == "can") {
      TestCase& each = suite.cases.emplace_back(
          TestCase{syntax::wordValue(block.label()), block.span(), block.headSpan(), {}});
      if (keyword != "test") {
        each.body = reader ? reader->readClaim(block) : Claim();
      } else if (reader) {
        each.body = reader->readScenario(block);
      }
    }
  }
  return suite;
}

double numberInStep(syntax::Block block, std::string_view name) {
  const syntax::Node value = block.attribute(name).value();
  return syntax::numberValue(value).value_or(syntax::boolValue(value).value_or(false) ? 1 : 0);
}

Cond condOfClaim(syntax::Block block) {
  Cond cond;
  if (const syntax::Pair op = block.attribute("op")) {
    cond.op = static_cast<Op>(choiceIndexOf(schema::BlockType::Cond, "op", syntax::wordValue(op.value())));
  }
  cond.hasValue = static_cast<bool>(block.attribute("value"));
  cond.valueIsBool = syntax::boolValue(block.attribute("value").value()).has_value();
  cond.value = numberInStep(block, "value");
  return cond;
}

} // namespace aetext::language
