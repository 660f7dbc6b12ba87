#include "features/phrases.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {

std::string condsPhrase(const language::Controller& controller, const language::Transition& transition) {
  std::string phrase;
  for (const language::Cond& cond : transition.conds) {
    phrase += (phrase.empty() ? "" : " and ") + language::describe(controller, cond);
  }
  return phrase;
}

std::string guardPhrase(const language::Controller& controller, const language::Transition& transition) {
  std::string phrase = condsPhrase(controller, transition);
  if (transition.exitTime) {
    phrase += (phrase.empty() ? "after " : ", after ") + syntax::formatNumber(*transition.exitTime);
    phrase += *transition.exitTime == 1 ? " play" : " plays";
  }
  return phrase.empty() ? "always" : phrase;
}

std::string waysPhrase(const language::Controller& controller, language::Index state) {
  const std::span<const language::Index> incoming = controller.incoming.of(state);
  const auto fromAny = std::count_if(incoming.begin(), incoming.end(), [&](language::Index transition) {
    return controller.transitions[transition].from == language::anyState;
  });
  const std::size_t outThroughAny = controller.anyTransitions.size() - static_cast<std::size_t>(fromAny);

  std::string phrase = state == controller.entry ? "entry · " : "";
  phrase += std::to_string(incoming.size()) + " in · ";
  phrase += std::to_string(controller.outgoing.of(state).size()) + " out";
  if (outThroughAny > 0) {
    phrase += " (+" + std::to_string(outThroughAny) + " through any)";
  }
  return phrase;
}

std::string paramPhrase(const language::Param& param) {
  const std::string kind(language::wordFor(param.kind));
  switch (param.kind) {
  case language::ParamKind::Bool:
    return kind + (param.initial != 0 ? ", default true" : ", default false");
  case language::ParamKind::Int:
  case language::ParamKind::Float:
    return kind + ", default " + syntax::formatNumber(param.initial);
  case language::ParamKind::Trigger:
    return "trigger";
  case language::ParamKind::Unknown:
    break;
  }
  return "unknown kind";
}

} // namespace aetext::features
