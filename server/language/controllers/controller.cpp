#include "language/controllers/controller.hpp"

#include "schema/formats.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {

std::string_view wordFor(ParamKind kind) {
  return schema::choiceWord(schema::BlockType::Param, "kind", static_cast<unsigned>(kind));
}

std::string_view wordFor(Op op) {
  return schema::choiceWord(schema::BlockType::Cond, "op", static_cast<unsigned>(op));
}

ParamKind paramKindOf(std::string_view word) {
  return static_cast<ParamKind>(schema::choiceIndexOf(schema::BlockType::Param, "kind", word));
}

bool fits(Op op, ParamKind kind) {
  if (op == Op::Unknown || kind == ParamKind::Unknown) {
    return true;
  }
  if (op == Op::Set) {
    return kind == ParamKind::Bool || kind == ParamKind::Trigger;
  }
  if (op == Op::Eq || op == Op::Ne) {
    return kind != ParamKind::Trigger;
  }
  return kind == ParamKind::Int || kind == ParamKind::Float;
}

bool holds(Op op, double actual, double wanted) {
  switch (op) {
  case Op::Set:
    return actual != 0;
  case Op::Eq:
    return actual == wanted;
  case Op::Ne:
    return actual != wanted;
  case Op::Gt:
    return actual > wanted;
  case Op::Ge:
    return actual >= wanted;
  case Op::Lt:
    return actual < wanted;
  case Op::Le:
    return actual <= wanted;
  case Op::Unknown:
    break;
  }
  return false;
}

Index Controller::triggerOf(const Transition& transition) const {
  for (const Cond& cond : transition.conds) {
    if (params[cond.param].kind == ParamKind::Trigger) {
      return cond.param;
    }
  }
  return noIndex;
}

Index Controller::findState(std::string_view name) const {
  const std::optional<NameId> id = names.find(name);
  return id && *id < stateByName.size() ? stateByName[*id] : noIndex;
}

Index Controller::findParam(std::string_view name) const {
  const std::optional<NameId> id = names.find(name);
  return id && *id < paramByName.size() ? paramByName[*id] : noIndex;
}

std::string describe(const Controller& controller, const Cond& cond) {
  const std::string_view name = controller.names[cond.paramName];
  if (cond.op == Op::Set) {
    return std::string(name);
  }
  const bool onBool =
      cond.param == noIndex ? cond.valueIsBool : controller.params[cond.param].kind == ParamKind::Bool;
  const bool testsEquality = cond.op == Op::Eq || cond.op == Op::Ne;
  if (onBool && testsEquality && cond.hasValue && (cond.value == 0 || cond.value == 1)) {
    return fmt::format("{}{}", holds(cond.op, 1, cond.value) ? "" : "not ", name);
  }
  constexpr std::string_view symbols[] = {"", " = ", " ≠ ", " > ", " ≥ ", " < ", " ≤ ", " ? "};
  return fmt::format("{}{}{}", name, symbols[static_cast<std::size_t>(cond.op)],
                     cond.hasValue ? syntax::formatNumber(cond.value) : "?");
}

} // namespace aetext::language
