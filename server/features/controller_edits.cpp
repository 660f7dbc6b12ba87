#include "features/controller_edits.hpp"

#include "features/editing.hpp"
#include "language/controllers/param_region.hpp"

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

std::vector<TextEdit> deleteState(const language::Document& document, Index state) {
  const syntax::Tree& tree = document.tree();
  const Controller& controller = *document.controller();
  std::vector<Span> spans{tree.member(controller.states[state].member).span()};
  if (controller.entryMember && controller.entry == state) {
    spans.push_back(tree.member(*controller.entryMember).span());
  }
  for (const Transition& transition : controller.transitions) {
    if (transition.from == state || transition.to == state) {
      spans.push_back(tree.member(transition.member).span());
    }
  }
  return removeAll(tree.text(), std::move(spans));
}

std::vector<TextEdit> deleteParam(const language::Document& document, Index param) {
  const syntax::Tree& tree = document.tree();
  const Controller& controller = *document.controller();
  std::vector<Span> spans{tree.member(controller.params[param].member).span()};
  const auto readsParam = [param](const language::Cond& cond) { return cond.param == param; };
  for (const Transition& transition : controller.transitions) {
    if (!transition.conds.empty() &&
        std::all_of(transition.conds.begin(), transition.conds.end(), readsParam)) {
      spans.push_back(tree.member(transition.member).span());
      continue;
    }
    for (const language::Cond& cond : transition.conds) {
      if (readsParam(cond)) {
        spans.push_back(tree.blockAt(tree.memberStart(transition.member) + cond.at).span());
      }
    }
  }
  return removeAll(tree.text(), std::move(spans));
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
  std::string copies = memberText(tree, tree.member(controller.transitions[shadowed].member));
  for (const Index index : replaced) {
    const Transition& transition = controller.transitions[index];
    for (Index state = 0; state < controller.states.size(); ++state) {
      if (state != transition.to && controller.findState(controller.stateName(state)) == state) {
        copies += '\n';
        copies += copyWithSource(document, transition, controller.stateName(state));
      }
    }
  }
  Index place = 0;
  while (place != winner && controller.transitions[place].from == language::anyState) {
    ++place;
  }

  const syntax::Node anchor = tree.member(controller.transitions[place].member);
  std::vector<TextEdit> edits{insertBefore(tree, anchor, copies)};
  replaced.push_back(shadowed);
  std::vector<Span> removed;
  for (const Index index : replaced) {
    if (index == place) {
      edits.front() = replaceMember(tree, anchor, copies);
    } else {
      removed.push_back(tree.member(controller.transitions[index].member).span());
    }
  }
  const std::vector<TextEdit> removals = removeAll(tree.text(), std::move(removed));
  edits.insert(edits.end(), removals.begin(), removals.end());
  return edits;
}

} // namespace aetext::features
