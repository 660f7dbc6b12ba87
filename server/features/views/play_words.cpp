#include "features/views/play_words.hpp"

#include "features/views/graph.hpp"

#include <aetext/parser/literals.hpp>

#include <cmath>

namespace aetext::features {
namespace {

std::string failedCondText(const language::Controller& controller, const language::Cond& cond,
                           double actual) {
  std::string need = "needs " + language::describe(controller, cond);
  const language::ParamKind kind = controller.params[cond.param].kind;
  if (kind == language::ParamKind::Trigger) {
    return "waits for " + std::string(controller.paramName(cond.param));
  }
  if (kind == language::ParamKind::Bool) {
    return need;
  }
  // 0.1 fails `le 0.1` once it is rounded to 32 bits, and only all its digits show why.
  std::string shown = syntax::formatNumber(language::toFloat32(actual));
  const bool looksFine = language::holds(cond.op, syntax::parseNumber(shown).value_or(actual), cond.value);
  if (kind != language::ParamKind::Float) {
    shown = syntax::formatNumber(actual);
  } else if (looksFine) {
    shown = syntax::formatNumber(actual) + " as a 32-bit float";
  }
  return need + ", but it is " + shown;
}

std::string holdText(const language::Controller& controller, const language::Transition& transition,
                     const language::Hold& hold) {
  switch (hold.kind) {
  case language::HoldKind::Unsound:
    return "has an error";
  case language::HoldKind::AlreadyThere:
    return "Any State never restarts the current state";
  case language::HoldKind::Blending:
    return "cannot interrupt the blend (" + syntax::formatNumber(std::ceil(hold.actual * 100 - 1e-4) / 100) +
           " s left)";
  case language::HoldKind::ExitTime:
    return "waits for exitTime " + syntax::formatNumber(transition.exitTime.value_or(0)) + " (now at " +
           syntax::formatNumber(std::floor(hold.actual * 100) / 100 + 0.0) + ")";
  case language::HoldKind::Cond:
    return failedCondText(controller, transition.conds[hold.which], hold.actual);
  case language::HoldKind::NoSuchParam:
    return std::string(controller.names[transition.conds[hold.which].paramName]) +
           " does not exist at run time";
  case language::HoldKind::Outranked:
    return arrowText(controller, controller.transitions[hold.which]) + " comes first";
  }
  return {};
}

} // namespace

std::string whyHeld(const language::Controller& controller, const language::Verdict& verdict) {
  std::string text;
  for (const language::Hold& hold : verdict.holds) {
    text += text.empty() ? "" : "; ";
    text += holdText(controller, controller.transitions[verdict.transition], hold);
  }
  return text;
}

std::string whyLost(const language::Controller& controller, const language::LostTrigger& trigger) {
  if (trigger.param >= language::maxRuntimeParams) {
    return "Only the first " + std::to_string(language::maxRuntimeParams) + " params exist at run time.";
  }
  if (trigger.readers.empty()) {
    return "No transition out of " + std::string(controller.stateName(trigger.state)) + " reads it.";
  }
  std::string text;
  for (const language::Verdict& reader : trigger.readers) {
    const language::NameId target = controller.transitions[reader.transition].toName;
    text += text.empty() ? "→ " : "\n→ ";
    text += std::string(controller.names[target]) + ": " + whyHeld(controller, reader);
  }
  return text;
}

} // namespace aetext::features
