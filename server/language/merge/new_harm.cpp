#include "language/merge/new_harm.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

bool isDeadCheckGivenUp(const Diagnostic& diagnostic) {
  return diagnostic.code == Code::Unchecked &&
         diagnostic.message.find(infoFor(Code::DeadTransition).name) != std::string::npos;
}

bool isHarm(const Diagnostic& diagnostic) {
  return diagnostic.severity == Severity::Error || diagnostic.code == Code::DeadTransition ||
         isDeadCheckGivenUp(diagnostic);
}

/// Two diagnostics of different versions are the same if they agree in this.
using HarmKey = std::pair<Code, Item>;

HarmKey harmKeyOf(const Diagnostic& diagnostic, Item item) {
  return {diagnostic.code, diagnostic.code == Code::Unchecked ? rootItem : item};
}

void forgiveHarmOf(const MergeInputs& inputs, Side side, std::multimap<HarmKey, const Diagnostic*>& harms) {
  for (const Diagnostic& old : inputs.document(side).diagnostics()) {
    const Item item = inputs.itemOf(side, inputs.version(side).blockAt(old.span.start));
    if (const auto found = harms.find(harmKeyOf(old, item)); isHarm(old) && found != harms.end()) {
      harms.erase(found);
    }
  }
}

std::string reasonForHarm(const Diagnostic& harm, const std::string& subject) {
  const std::string_view what = harm.code == Code::DeadTransition  ? "could never fire"
                                : harm.severity == Severity::Error ? "has an error"
                                                                   : "could not be checked";
  return fmt::format("With the changes of both sides, {} {}. {}", subject, what, harm.message);
}

/// For a file that lacks something, as a controller does if each side deleted the other's last state.
bool disputeDeletedMembers(MergePlan& plan, const std::string& reason) {
  bool isShown = false;
  for (const Item member : plan.inputs().childrenOf(rootItem, baseSide)) {
    if (plan.inputs().has(ourSide, member) != plan.inputs().has(theirSide, member)) {
      isShown = plan.dispute(member, reason) || isShown;
    }
  }
  return isShown;
}

bool disputeNewFindings(MergePlan& plan, const WrittenMerge& written, const Document& result) {
  const MergeInputs& inputs = plan.inputs();
  if (std::ranges::none_of(result.diagnostics(), isHarm)) {
    return false;
  }
  const Version version(result.tree(), result.kind());
  const auto itemAt = [&](Span span) {
    return result.tree().hasErrors() ? rootItem : written.ourItems.at(version.blockAt(span.start));
  };
  std::multimap<HarmKey, const Diagnostic*> harms;
  for (const Diagnostic& diagnostic : result.diagnostics()) {
    if (isHarm(diagnostic)) {
      harms.emplace(harmKeyOf(diagnostic, itemAt(diagnostic.span)), &diagnostic);
    }
  }
  for (const Side side : bothSides) {
    if (!harms.empty()) {
      forgiveHarmOf(inputs, side, harms);
    }
  }
  for (const auto& [key, harm] : harms) {
    const Item item = itemAt(harm->span);
    const std::string reason = reasonForHarm(*harm, inputs.describe(item));
    bool isShown = plan.dispute(item, reason);
    for (const RelatedPlace& place : harm->related) {
      isShown = plan.dispute(itemAt(place.span), reason) || isShown;
    }
    if (!isShown && !(item == rootItem && disputeDeletedMembers(plan, reason))) {
      plan.flag(item, reason);
    }
  }
  return !harms.empty();
}

/// By the syntax alone, which spares most merges the reading of three controllers.
bool namesEntry(const Document& document) {
  return static_cast<bool>(document.tree().root().field("entry"));
}

/// `noBlock` if the machine has no state to start in.
BlockIndex entryBlockOf(const Document& document, const Version& version) {
  const Controller* controller = document.controller();
  if (controller == nullptr || controller->entry == noIndex) {
    return noBlock;
  }
  return version.blockAt(document.tree().member(controller->states[controller->entry].member).span().start);
}

void disputeEntries(MergePlan& plan, Item merged, Item lost, const std::string& reason) {
  const MergeInputs& inputs = plan.inputs();
  bool isShown = false;
  if (namesEntry(inputs.document(ourSide)) || namesEntry(inputs.document(theirSide))) {
    isShown = plan.dispute(rootItem, reason);
  }
  for (const Item state : {merged, lost}) {
    if (inputs.has(ourSide, state) != inputs.has(theirSide, state)) {
      isShown = plan.dispute(state, reason) || isShown;
    }
  }
  if (!isShown) {
    plan.flag(lost, reason);
  }
}

/// Without `entry`, the order of the states decides the entry, so changes that do not touch can clash in it.
bool disputeLostEntry(MergePlan& plan, const WrittenMerge& written, const Document& result) {
  const MergeInputs& inputs = plan.inputs();
  const std::array<Side, 3> sides{ourSide, theirSide, baseSide};
  const auto isNamedIn = [&](Side side) { return namesEntry(inputs.document(side)); };
  if (std::ranges::all_of(sides, isNamedIn) || result.tree().hasErrors()) {
    return false;
  }
  std::array<Item, 3> entries{};
  for (const Side side : sides) {
    const BlockIndex block = entryBlockOf(inputs.document(side), inputs.version(side));
    if (block == noBlock) {
      return false;
    }
    entries[side] = inputs.itemOf(side, block);
  }
  const BlockIndex block = entryBlockOf(result, Version(result.tree(), result.kind()));
  if (block == noBlock) {
    return false;
  }
  const Item merged = written.ourItems.at(block);
  for (const Side side : bothSides) {
    const Item wanted = entries[side];
    const bool yields = wanted == entries[baseSide] && merged == entries[opposite(side)];
    const bool isDeleted = plan.parentIn(ourSide, wanted) == noItem;
    if (wanted != merged && !yields && !isDeleted) {
      disputeEntries(plan, merged, wanted,
                     fmt::format("With the changes of both sides, the entry is {}, but in {} it is {}.",
                                 inputs.describe(merged), sideName(side), inputs.describe(wanted)));
      return true;
    }
  }
  return false;
}

} // namespace

bool disputeNewHarm(MergePlan& plan, const WrittenMerge& written) {
  const Document result(written.ourView, plan.inputs().document(ourSide).kind());
  const bool hasLostEntry = disputeLostEntry(plan, written, result);
  return disputeNewFindings(plan, written, result) || hasLostEntry;
}

} // namespace aetext::language
