#include "project/tracks/track_warnings.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "language/findings.hpp"
#include "project/checks/suggestion.hpp"

#include <fmt/format.h>

namespace aetext::project {
namespace {

void relateTrack(language::Diagnostic& diagnostic, const Asset& clip, const TrackFacts& track,
                 const char* message) {
  if (roleOf(clip.path) == FileRole::Clip) {
    diagnostic.related.push_back({track.propSpan, message, clip.path});
  }
}

std::string whyUnbound(const TrackFacts& track, const WorldNode* node, const Binding& binding) {
  const auto property = language::PropertyPath::parse(track.prop);
  const std::string owner = excerpt(property.component);
  const std::string field = inQuotes(property.field);
  const std::string_view kind = language::wordFor(binding.kind);
  switch (binding.fault) {
  case BindingFault::NoOwner:
    return owner == "node" ? "No track can drive a node's own properties"
                           : "A prop must start with its owner, as in transform.position";
  case BindingFault::NoField:
    return fmt::format("{} has no field {}", owner == transformName ? "A transform" : owner, field);
  case BindingFault::UnlistedField:
    return fmt::format("aetext knows no field {} of {}", field, owner);
  case BindingFault::NotAnimatable:
    return fmt::format("No track can drive the field {} of {}", field, owner);
  case BindingFault::NoLane:
    return fmt::format("{} is of kind {} and has no such lane", field, kind);
  case BindingFault::WrongKind:
    return fmt::format("{} takes kind {}, not {}", excerpt(track.prop), kind, language::wordFor(track.kind));
  default:
    return owner == "Transform" || node == nullptr
               ? "The engine knows transform only in lower case"
               : fmt::format("The {} has no {}", describeNode(*node), owner);
  }
}

void suggestProp(language::Diagnostic& diagnostic, const TrackFacts& track, const std::string& meant) {
  suggestName(diagnostic, meant);
  if (track.propSpan == track.keywordSpan) {
    diagnostic.fixes.clear();
  } else if (!track.isPropQuoted) {
    diagnostic.fixes.back().text = '"' + diagnostic.fixes.back().text + '"';
  }
}

} // namespace

language::Diagnostic playWarning(language::Code code, Span span, std::string message) {
  language::Diagnostic diagnostic(code, span, std::move(message));
  diagnostic.severity = language::Severity::Warning;
  return diagnostic;
}

std::string describeNode(const WorldNode& node) {
  return "node " + inQuotes(node.name) + " in " + std::string(fileNameOf(*node.path));
}

language::Diagnostic unboundWarning(const TrackFacts& track, const WorldNode* node, const Binding& binding) {
  const bool isKind = binding.fault == BindingFault::WrongKind;
  auto diagnostic = playWarning(language::Code::BadClip, isKind ? track.kindSpan : track.propSpan,
                                whyUnbound(track, node, binding));
  diagnostic.message +=
      binding.isSurelyOff() ? ", so the track does nothing." : ", so the track may do nothing.";
  if (!binding.isSurelyOff()) {
    diagnostic.severity = language::Severity::Hint;
  } else if (!binding.meant.empty()) {
    suggestProp(diagnostic, track, binding.meant);
  } else if (isKind) {
    diagnostic.message += fmt::format(" Write kind={}, with keys to match.", language::wordFor(binding.kind));
  } else if (track.prop.starts_with("transform.") && binding.fault == BindingFault::NoField) {
    diagnostic.message += " Write position, rotation or scale.";
  }
  if (node != nullptr) {
    diagnostic.related.push_back({node->span(), "The track drives this node.", *node->path});
  }
  return diagnostic;
}

language::Diagnostic heldWarning(const World& world, const BoundTrack& bound, const BoundTrack& first) {
  const WorldNode& node = world[bound.heldNode];
  const Hold hold = holdOn(node, bound.property, first.track->authority);
  auto diagnostic =
      playWarning(hold == Hold::Motion ? language::Code::DrivenTwice : language::Code::ForbiddenByBody,
                  bound.track->propSpan, "The " + describeNode(node) + " has a ");
  diagnostic.related.push_back({node.span(), "The track drives this node.", *node.path});
  if (hold == Hold::Motion || hold == Hold::DynamicBody) {
    diagnostic.message +=
        hold == Hold::Motion ? "Motion2D, which owns its position" : "dynamic body, which physics moves";
    diagnostic.message += ", so the track does nothing. Animate a child node instead.";
    return diagnostic;
  }
  if (hold == Hold::StaticBody) {
    diagnostic.message += "static body, which this track teleports on every step. Make the body kinematic.";
  } else if (&first == &bound) {
    diagnostic.message +=
        "kinematic body, which physics draws, so the track does nothing. Write authority=simulation.";
    diagnostic.fixes.push_back(
        language::settingAttribute(bound.track->keywordSpan, "authority", "simulation"));
  } else {
    diagnostic.message += fmt::format("kinematic body, which physics draws, so the track does nothing. Write "
                                      "authority=simulation in {}, whose track sets it for all clips.",
                                      first.clip->name());
  }
  if (&first != &bound) {
    relateTrack(diagnostic, *first.clip, *first.track,
                "The first track of this property sets its authority.");
  }
  return diagnostic;
}

language::Diagnostic displacedWarning(const BoundTrack& here, const BoundTrack& there, const BoundTrack& off,
                                      const Asset& controller) {
  const bool differInKind = off.fate == TrackFate::OtherKind;
  const std::string other =
      differInKind ? fmt::format("this property with kind {}", language::wordFor(there.track->kind))
                   : there.track->prop + ", which overlaps " + here.track->prop;
  auto diagnostic = playWarning(
      differInKind ? language::Code::BadClip : language::Code::DrivenTwice,
      differInKind ? here.track->kindSpan : here.track->propSpan,
      fmt::format(
          "{} drives {}. {} binds both clips together, so {} track does nothing. Use the same {} in both.",
          there.clip->name(), other, controller.name(), &off == &here ? "this" : "that",
          differInKind ? "kind" : "prop"));
  relateTrack(diagnostic, *there.clip, *there.track, "The other track.");
  return diagnostic;
}

language::Diagnostic overruledWarning(const BoundTrack& bound, const BoundTrack& first,
                                      const Asset& controller) {
  auto diagnostic = playWarning(
      language::Code::NoEffect, bound.track->propSpan,
      fmt::format(
          "{} binds {} first, whose track sets this property's authority for all clips. So this track "
          "only changes what is drawn. Write authority=simulation there too.",
          controller.name(), first.clip->name()));
  relateTrack(diagnostic, *first.clip, *first.track, "The first track of this property.");
  return diagnostic;
}

language::Diagnostic clashWarning(const World& world, const PlayerClash& clash) {
  const WorldNode& own = world[clash.own.player];
  const WorldNode& rival = world[clash.rival.player];
  auto diagnostic = playWarning(
      language::Code::DrivenTwice, clash.own.track->propSpan,
      fmt::format(
          "Where the {} plays this clip, the {} of the {} drives the same property with {}. The engine turns "
          "one of the two tracks off.",
          describeNode(own), schema::shortNameOf(playerOn(rival, clash.rival.played).name),
          describeNode(rival), clash.rival.clip->name()));
  relateTrack(diagnostic, *clash.rival.clip, *clash.rival.track, "The other track.");
  diagnostic.related.push_back({rival.span(), "The other player.", *rival.path});
  return diagnostic;
}

} // namespace aetext::project
