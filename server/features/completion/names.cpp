#include "features/completion/names.hpp"

#include "features/entities/script_mentions.hpp"
#include "features/entities/symbol_entity.hpp"
#include "features/markdown.hpp"
#include "features/phrases.hpp"
#include "project/project.hpp"
#include "project/scripts/script_lexer.hpp"

#include <set>

namespace aetext::features {
namespace {

void offerAny(CompletionList& list) {
  if (CompletionItem* item = list.offerWord(schema::anyStateName, CompletionKind::Keyword)) {
    item->detail = "every state";
    item->help = anyStateHelp;
  }
}

void offerEventsOf(const project::Project& game, CompletionList& list) {
  for (const project::EventDeclaration* event : game.events()) {
    const bool isFirst = !event->name.empty() && game.findEvent(event->name) == event;
    if (CompletionItem* item = isFirst ? list.offerWord(event->name, CompletionKind::Event) : nullptr) {
      item->detail = "payload: " + event->payload;
      item->help = event->span.empty() ? "An event that is built into the engine."
                                       : "An event that project.aego declares.";
    }
  }
}

void offerScriptSymbols(const project::Project& game, const ScriptSymbol& named, const project::NameUse& use,
                        CompletionList& list) {
  std::set<std::string_view> offered = {""};
  const auto offer = [&](const std::string& name, CompletionKind kind, std::string_view detail,
                         const project::Asset& asset) {
    if (CompletionItem* item = offered.insert(name).second ? list.offerWord(name, kind) : nullptr) {
      item->detail = detail;
      item->help = "Declared in " + escapeMarkdown(asset.name()) + ".";
    }
  };
  for (const project::Asset* asset : named.controllers) {
    const project::ControllerFacts* controller = game.findController(asset->id);
    if (controller == nullptr) {
      continue;
    }
    if (use.kind == project::NameKind::State) {
      for (const project::StateFacts& state : controller->states) {
        offer(state.name, CompletionKind::State, "state", *asset);
      }
      continue;
    }
    // Those that suit the setter come first.
    for (const bool suitedOnly : {true, false}) {
      for (const project::ParamFacts& param : controller->params) {
        const auto kind =
            param.kind == language::ParamKind::Trigger ? CompletionKind::Trigger : CompletionKind::Param;
        if (!suitedOnly || param.kind == use.setterKind) {
          offer(param.name, kind, language::wordFor(param.kind), *asset);
        }
      }
    }
  }
}

} // namespace

void offerStates(const CompletionSite& site) {
  const language::Controller& controller = *site.document.controller();
  for (language::Index state = 0; state < controller.states.size(); ++state) {
    const language::NameId name = controller.states[state].name;
    if (name <= language::Names::any || controller.stateByName[name] != state) {
      continue;
    }
    if (CompletionItem* item = site.list.offerWord(controller.names[name], CompletionKind::State)) {
      item->detail = "state";
      item->help = "Transitions: " + waysPhrase(controller, state);
    }
  }
}

void offerParams(const CompletionSite& site, std::optional<language::ParamKind> onlyKind) {
  const language::Controller& controller = *site.document.controller();
  for (language::Index index = 0; index < controller.params.size(); ++index) {
    const language::Param& param = controller.params[index];
    if (param.name == language::Names::empty || controller.paramByName[param.name] != index ||
        param.kind != onlyKind.value_or(param.kind)) {
      continue;
    }
    const bool isTrigger = param.kind == language::ParamKind::Trigger;
    const CompletionKind kind = isTrigger ? CompletionKind::Trigger : CompletionKind::Param;
    if (CompletionItem* item = site.list.offerWord(controller.names[param.name], kind)) {
      item->detail = language::wordFor(param.kind);
      item->help = "Param: " + paramPhrase(param);
    }
  }
}

void offerSources(const CompletionSite& site) {
  // `any` is the rarer choice and comes last, unless that would cut it off.
  const bool anyFirst = site.document.controller()->states.size() >= maxCompletions;
  if (anyFirst) {
    offerAny(site.list);
  }
  offerStates(site);
  if (!anyFirst) {
    offerAny(site.list);
  }
}

void offerUndeclared(const CompletionSite& site, language::SymbolKind kind) {
  const language::Controller& controller = *site.document.controller();
  const bool wantsStates = kind == language::SymbolKind::State;
  std::vector<bool> seen(controller.names.size());
  const auto offerName = [&](language::NameId name, language::Index declaration) {
    if (declaration != language::noIndex || name <= language::Names::any || seen[name]) {
      return;
    }
    seen[name] = true;
    const CompletionKind shown = wantsStates ? CompletionKind::State : CompletionKind::Param;
    if (CompletionItem* item = site.list.offerWord(controller.names[name], shown)) {
      item->detail = "not declared yet";
      item->help = "A transition uses this name, and nothing declares it.";
      item->isOptional = true;
    }
  };
  for (const language::Transition& transition : controller.transitions) {
    if (wantsStates) {
      offerName(transition.fromName, transition.from);
      offerName(transition.toName, transition.to);
      continue;
    }
    for (const language::Cond& cond : transition.conds) {
      offerName(cond.paramName, cond.param);
    }
  }
}

void offerEvents(const CompletionSite& site) {
  if (site.game != nullptr) {
    offerEventsOf(*site.game, site.list);
  }
}

std::vector<CompletionItem> completeInScript(const project::Project& game, const project::SourceFile& script,
                                             Offset offset) {
  const project::NameUse* use = scriptLiteralAt(script, offset);
  if (use == nullptr) {
    return {};
  }
  const Text& text = script.text();
  const bool isClosed = use->form == project::NameForm::Literal;
  const Span span{use->span.start, isClosed ? use->span.end : offset};
  CompletionList list(text.bytes(), {.span = span,
                                     .whole = {span.start - 1, span.end + (isClosed ? 1 : 0)},
                                     .caret = offset,
                                     .prefix = project::decodeScriptString(text.slice({span.start, offset})),
                                     .quotes = isClosed ? Quotes::Both : Quotes::Opening});
  if (const auto named = scriptSymbolAt(game, script, offset)) {
    offerScriptSymbols(game, *named, *use, list);
  } else if (use->kind == project::NameKind::Event) {
    offerEventsOf(game, list);
  } else {
    for (const project::NamedSpan& declared : game.namesOf(use->kind)) {
      if (CompletionItem* item = list.offerWord(declared.name, CompletionKind::Event)) {
        item->detail = nounFor(use->kind);
      }
    }
  }
  return list.take();
}

} // namespace aetext::features
