#include "features/refactorings/controller_edits.hpp"

#include "base/names.hpp"
#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "language/controllers/logic/param_region.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

using language::Controller;
using language::Index;
using language::Transition;

bool mayBothHold(const Controller& controller, const Transition& first, const Transition& second) {
  language::ParamRegion region(controller);
  return !isPredictable(second) || !isPredictable(first) ||
         (region.requireAll(first) && region.requireAll(second));
}

/// A later `any` transition would outrank the winner's copies, so it is expanded too if the two can compete.
std::vector<Index> transitionsToExpand(const Controller& controller, Index winner) {
  std::vector<Index> expanded{winner};
  for (const Index later : controller.anyTransitions) {
    const auto competes = [&](Index earlier) {
      return mayBothHold(controller, controller.transitions[earlier], controller.transitions[later]);
    };
    if (later > winner && std::any_of(expanded.begin(), expanded.end(), competes)) {
      expanded.push_back(later);
    }
  }
  return expanded;
}

/// Deletes whole blocks, or a field.
Change removeMembers(const SourceFile& file, const std::vector<syntax::Node>& members) {
  if (std::string objection = objectionToRearranging(file); !objection.empty()) {
    return refuse(std::move(objection));
  }
  std::vector<Span> spans;
  for (const syntax::Node member : members) {
    if (holdsOtherMembers(syntax::Block(member))) {
      return refuse(fmt::format("The block on line {} holds what belongs outside it. Move its `}}` first.",
                                file.text().lineOf(member.span().start) + 1));
    }
    spans.push_back(member.span());
  }
  return gate(file, removeAll(file.text(), std::move(spans)));
}

/// The uses of a name that is declared twice belong to the declaration that stays.
template <typename Declaration>
bool isDeclaredTwice(const std::vector<Declaration>& declarations, Index index) {
  return std::ranges::count(declarations, declarations[index].name, &Declaration::name) > 1;
}

} // namespace

TextEdit addToController(const language::Document& document, Section section, std::string_view members) {
  const syntax::Tree& tree = document.tree();
  const Controller& controller = *document.controller();
  // The member to follow: the last of its own kind, or else of the nearest kind that comes before it.
  syntax::MemberIndex after = 0;
  const auto considerLast = [&](const auto& declarations) {
    after = declarations.empty() ? after : declarations.back().member;
  };
  if (section >= Section::Params) {
    after = controller.entryMember.value_or(0);
    considerLast(controller.params);
    if (section >= Section::States) {
      considerLast(controller.states);
    }
    if (section == Section::Transitions) {
      considerLast(controller.transitions);
    }
  }
  if (after != 0) {
    return insertAfter(tree, tree.member(after), members);
  }
  const bool hasMembers = tree.memberCount() > 1 && !tree.member(1).isToken();
  return hasMembers ? insertBefore(tree, tree.member(1), members) : appendMember(tree, tree.root(), members);
}

std::string objectionToRearranging(const SourceFile& controller) {
  const syntax::Tree& tree = controller.document()->tree();
  if (tree.hasErrors()) {
    return "The text has a syntax error. Mend that first.";
  }
  return tree.root().name() == "controller" ? "" : "The text is not a controller.";
}

bool holdsOtherMembers(syntax::Block member) {
  for (const syntax::Node node : member.body()) {
    const syntax::Block child(node);
    const bool isOwnCond =
        member.name() == "transition" && child.name() == "cond" && !holdsOtherMembers(child);
    if ((child && !isOwnCond) || syntax::Pair(node).name() == "entry") {
      return true;
    }
  }
  return false;
}

Change addStates(const SourceFile& controller, const std::vector<language::NewBlock>& states) {
  const Text& text = controller.text();
  if (text.bytes().find_first_not_of(" \t\r\n") == std::string_view::npos) {
    const language::NewBlock root{
        .keyword = "controller", .attributes = {{"version", "1"}}, .blocks = states};
    return gate(controller, {{{0, text.size()}, memberText(root) + '\n'}});
  }
  if (std::string objection = objectionToRearranging(controller); !objection.empty()) {
    return refuse(std::move(objection));
  }
  std::vector<std::string> members;
  members.reserve(states.size());
  for (const language::NewBlock& state : states) {
    members.push_back(memberText(state));
  }
  return gate(controller, {addToController(*controller.document(), Section::States, joinMembers(members))});
}

Action deleteState(const SourceFile& controller, Index state) {
  const syntax::Tree& tree = controller.document()->tree();
  const Controller& machine = *controller.document()->controller();
  std::vector<std::string> named{"state " + inQuotes(machine.stateName(state))};
  std::vector<syntax::Node> members{tree.member(machine.states[state].member)};
  if (!isDeclaredTwice(machine.states, state)) {
    for (const Transition& transition : machine.transitions) {
      if (transition.from == state || transition.to == state) {
        members.push_back(tree.member(transition.member));
      }
    }
    if (members.size() > 1) {
      named.push_back("its " + countOf(members.size() - 1, "transition"));
    }
    if (machine.entryMember && machine.entry == state) {
      members.push_back(tree.member(*machine.entryMember));
      named.emplace_back("the entry that names it");
    }
  }
  const bool isLast = machine.states.size() == 1;
  return {"Delete " + listOf(named, "and"), ActionKind::Refactor,
          isLast ? refuse("A controller needs at least one state.") : removeMembers(controller, members)};
}

Action deleteParam(const SourceFile& controller, Index param) {
  const syntax::Tree& tree = controller.document()->tree();
  const Controller& machine = *controller.document()->controller();
  const bool takesUses = !isDeclaredTwice(machine.params, param);
  const auto readsParam = [&](const language::Cond& cond) { return takesUses && cond.param == param; };
  std::vector<syntax::Node> readers;
  // The readers that have no other cond, and the conds of the rest.
  std::vector<syntax::Node> soleReaders;
  std::vector<syntax::Node> conds;
  for (const Transition& transition : machine.transitions) {
    if (std::ranges::none_of(transition.conds, readsParam)) {
      continue;
    }
    readers.push_back(tree.member(transition.member));
    if (std::ranges::all_of(transition.conds, readsParam)) {
      soleReaders.push_back(readers.back());
      continue;
    }
    for (const language::Cond& cond : transition.conds) {
      if (readsParam(cond)) {
        conds.push_back(blockOfCond(tree, transition, cond));
      }
    }
  }
  const auto deleteWith = [&](std::vector<syntax::Node> members,
                              const std::vector<syntax::Node>& looseConds) -> Action {
    std::vector<std::string> named{"param " + inQuotes(machine.paramName(param))};
    if (!looseConds.empty()) {
      named.push_back(countOf(looseConds.size(), "cond") + " on it");
    }
    if (!members.empty()) {
      named.push_back(countOf(members.size(), "transition") +
                      (looseConds.empty() ? " with a cond on it" : " with no other cond"));
    }
    members.insert(members.end(), looseConds.begin(), looseConds.end());
    members.push_back(tree.member(machine.params[param].member));
    return {"Delete " + listOf(named, "and"), ActionKind::Refactor, removeMembers(controller, members)};
  };
  Action gentle = deleteWith(soleReaders, conds);
  return gentle.change.isRefused() && !conds.empty() ? deleteWith(readers, {}) : gentle;
}

Change deleteTransition(const SourceFile& controller, Index transition) {
  const std::vector<Transition>& transitions = controller.document()->controller()->transitions;
  if (transition >= transitions.size()) {
    return refuse("There is no such transition.");
  }
  return removeMembers(controller, {controller.document()->tree().member(transitions[transition].member)});
}

std::string joinMembers(const std::vector<std::string>& members) {
  std::string text;
  for (const std::string& member : members) {
    text += text.empty() ? "" : "\n";
    text += member;
  }
  return text;
}

void dropDead(std::vector<std::string>& transitions, const std::vector<bool>& dead) {
  std::vector<std::string> alive;
  for (std::size_t index = 0; index < transitions.size(); ++index) {
    if (index >= dead.size() || !dead[index]) {
      alive.push_back(std::move(transitions[index]));
    }
  }
  transitions = std::move(alive);
}

Change addLiveTransitions(const SourceFile& file, std::vector<std::string> transitions,
                          syntax::MemberIndex after) {
  const syntax::Tree& tree = file.document()->tree();
  const auto insertion = [&] { return insertAfter(tree, tree.member(after), joinMembers(transitions)); };
  dropDead(transitions, Trial(*file.document(), {insertion()}).deadAmongWritten());
  return transitions.empty() ? Change() : gate(file, {insertion()});
}

std::string objectionToStateName(const Controller& controller, std::string_view name) {
  if (isBlank(name)) {
    return "A state needs a name.";
  }
  if (hasOuterSpace(name)) {
    return "A state's name cannot start or end with a space.";
  }
  if (name == schema::anyStateName) {
    return "The name \"any\" is reserved for transitions from every state.";
  }
  if (controller.findState(name) != language::noIndex) {
    return "There is already a state called " + inQuotes(name) + ".";
  }
  return {};
}

std::string copyWithSource(const language::Document& document, const Transition& transition,
                           std::string_view source) {
  const syntax::Block block(document.tree().member(transition.member));
  std::string text = memberText(document.tree(), block);
  const std::string_view label = block.label().text();
  return text.replace(text.find(label, block.name().size()), label.size(), syntax::quote(source));
}

std::vector<TextEdit> expandAny(const language::Document& document, Index winner, Index shadowed) {
  const syntax::Tree& tree = document.tree();
  const Controller& controller = *document.controller();
  std::vector<Index> replaced = transitionsToExpand(controller, winner);

  // The copies go before every state's own transitions, as the originals did, except for the shadowed one.
  std::vector<std::string> copies{memberText(tree, tree.member(controller.transitions[shadowed].member))};
  for (const Index index : replaced) {
    const Transition& transition = controller.transitions[index];
    for (Index state = 0; state < controller.states.size(); ++state) {
      if (state != transition.to && controller.findState(controller.stateName(state)) == state) {
        copies.push_back(copyWithSource(document, transition, controller.stateName(state)));
      }
    }
  }
  Index place = 0;
  while (place != winner && controller.transitions[place].from == language::anyState) {
    ++place;
  }

  replaced.push_back(shadowed);
  const bool replacesAnchor = std::erase(replaced, place) > 0;
  std::vector<Span> removed;
  removed.reserve(replaced.size());
  for (const Index index : replaced) {
    removed.push_back(tree.member(controller.transitions[index].member).span());
  }
  const syntax::Node anchor = tree.member(controller.transitions[place].member);
  const auto placeCopies = [&] {
    return replacesAnchor ? replaceMember(tree, anchor, joinMembers(copies))
                          : insertBefore(tree, anchor, joinMembers(copies));
  };
  std::vector<TextEdit> edits = removeAll(tree.text(), std::move(removed));
  edits.insert(edits.begin(), placeCopies());
  const std::vector<bool> dead = Trial(document, edits).deadAmongWritten();
  if (dead.empty() || dead.front()) {
    return {};
  }
  dropDead(copies, dead);
  edits.front() = placeCopies();
  return edits;
}

} // namespace aetext::features
