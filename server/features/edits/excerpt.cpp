#include "features/edits/excerpt.hpp"

#include "features/tree_queries.hpp"
#include "language/controllers/clock.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <map>
#include <string>

namespace aetext::features {
namespace {

using language::Index;
using syntax::MemberIndex;

/// Marks the members that a trial needs.
class Excerpt {
public:
  explicit Excerpt(const language::Document& document)
      : tree_(document.tree()), controller_(*document.controller()), isCut_(tree_.memberCount()),
        inFocus_(controller_.states.size()) {
    for (const language::State& state : controller_.states) {
      isCut_[state.member] = state.sound;
    }
    for (const language::Transition& transition : controller_.transitions) {
      isCut_[transition.member] = true;
    }
    // An error stays as it is, `any` competes in every state, and an instant loop may run through them all.
    for (const language::Transition& transition : controller_.transitions) {
      if (!transition.sound || transition.from == language::anyState || transition.surelyInstant) {
        keep(transition);
      }
    }
    keepState(controller_.entry);
  }

  /// Returns false if the edit may reach every state.
  bool keepAround(const TextEdit& edit) {
    const MemberIndex last = tree_.memberAt(edit.span.end);
    for (MemberIndex member = tree_.memberAt(std::max(edit.span.start, Offset{1}) - 1); member <= last;
         ++member) {
      const Span span = tree_.member(member).span();
      const bool isChanged = member != 0 && edit.span.start < span.end && span.start < edit.span.end;
      if (!keepMember(member, isChanged) || (isChanged && !focusOnNames(tree_, span))) {
        return false;
      }
    }
    if (edit.text.empty()) {
      return true;
    }
    const syntax::Tree written("written {\n" + edit.text + "\n}");
    return focusOnNames(written, {0, written.text().size()});
  }

  /// An `any` transition lives if it can fire in one state, and states with one clock are alike to it.
  void keepOneStateOfEachClock() {
    std::map<language::Clock, MemberIndex> spares;
    for (const language::State& state : controller_.states) {
      if (isCut_[state.member]) {
        spares.try_emplace(clockOf(state), state.member);
      }
    }
    for (const auto& spare : spares) {
      isCut_[spare.second] = false;
    }
  }

  std::vector<Span> cuts() const {
    std::vector<Span> spans;
    for (MemberIndex member = 1; member < isCut_.size(); ++member) {
      if (isCut_[member] && isCut_[member - 1]) {
        spans.back().end = tree_.memberSpan(member).end;
      } else if (isCut_[member]) {
        spans.push_back(tree_.memberSpan(member));
      }
    }
    return spans;
  }

private:
  bool keepMember(MemberIndex member, bool isChanged) {
    if (const Index index = indexAtMember(controller_.transitions, member); index != language::noIndex) {
      keep(controller_.transitions[index]);
    } else if (const Index state = indexAtMember(controller_.states, member); state != language::noIndex) {
      keepState(state);
      for (const Index wayIn : isChanged ? controller_.incoming.of(state) : std::span<const Index>()) {
        keep(controller_.transitions[wayIn]);
      }
    }
    return !isChanged || indexAtMember(controller_.params, member) == language::noIndex;
  }

  /// Keeps each state that the text names, with all the transitions that compete there.
  bool focusOnNames(const syntax::Tree& tree, Span span) {
    bool namesAny = false;
    tree.forEachToken(span, [&](syntax::Node token) {
      const std::string name = syntax::wordValue(token);
      namesAny = namesAny || name == schema::anyStateName;
      const Index state = controller_.findState(name);
      if (state == language::noIndex || inFocus_[state]) {
        return;
      }
      inFocus_[state] = true;
      keepState(state);
      for (const Index wayOut : controller_.outgoing.of(state)) {
        keep(controller_.transitions[wayOut]);
      }
    });
    return !namesAny;
  }

  void keep(const language::Transition& transition) {
    isCut_[transition.member] = false;
    keepState(transition.from);
    keepState(transition.to);
  }

  void keepState(Index state) {
    if (state < controller_.states.size()) {
      isCut_[controller_.states[state].member] = false;
    }
  }

  const syntax::Tree& tree_;
  const language::Controller& controller_;
  std::vector<bool> isCut_;
  std::vector<bool> inFocus_;
};

} // namespace

std::vector<Span> spansBeyondReach(const language::Document& document, const std::vector<TextEdit>& edits) {
  if (document.controller() == nullptr || document.tree().hasErrors()) {
    return {};
  }
  Excerpt part(document);
  if (!std::ranges::all_of(edits, [&](const TextEdit& edit) { return part.keepAround(edit); })) {
    return {};
  }
  part.keepOneStateOfEachClock();
  return part.cuts();
}

} // namespace aetext::features
