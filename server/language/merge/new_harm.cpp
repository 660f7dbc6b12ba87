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

} // namespace

bool disputeNewHarm(MergePlan& plan, const WrittenMerge& written) {
  const MergeInputs& inputs = plan.inputs();
  const Document result(written.ourView, inputs.document(ourSide).kind());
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

} // namespace aetext::language
