#include "project/tracks/check_player.hpp"

#include "language/findings.hpp"
#include "project/tracks/track_warnings.hpp"

#include <fmt/format.h>

namespace aetext::project {
namespace {

class PlayerCheck {
public:
  PlayerCheck(const WorldNode& node, const Component& player, std::vector<language::Diagnostic>& diagnostics)
      : node_(node), player_(player), diagnostics_(diagnostics) {}

  void checkUnscaled(const ClipFacts& clip) {
    const std::size_t limit = diagnostics_.size() + language::maxDiagnostics;
    for (const TrackFacts& track : clip.tracks) {
      if (track.authority == language::Authority::Simulation && diagnostics_.size() <= limit) {
        warn(language::Code::Unscaled, track.propSpan, "is unscaled, so this simulation track does nothing.")
            .fixes.push_back(language::settingAttribute(track.keywordSpan, "authority", "presentation"));
      }
    }
    for (const EventFacts& event : clip.events) {
      if (event.mode == language::EventMode::Gameplay && diagnostics_.size() <= limit) {
        warn(language::Code::Unscaled, event.span,
             "is unscaled, so this gameplay event arrives as a presentation event.")
            .fixes.push_back(language::settingAttribute(event.keywordSpan, "mode", "presentation"));
      }
    }
  }

  void checkRootMotion(Span root) {
    if (player_.name == animationPlayerName) {
      warn(language::Code::LostRootMotion, root,
           "plays no root motion, so the track does nothing. Use an Animator.");
    } else if (player_.rootMotion != RootMotion::None && player_.isUnscaled) {
      warn(language::Code::Unscaled, root, "is unscaled, so its root motion is off.");
    } else if (player_.rootMotion == RootMotion::ToMotion && node_.component(motionName) == nullptr) {
      warn(language::Code::LostRootMotion, root,
           "has rootMotion=toMotion, but the node has no Motion2D to move. Add one, or write "
           "rootMotion=toTransform.");
    } else if (player_.rootMotion == RootMotion::ToTransform) {
      checkRootTransform(root);
    }
  }

private:
  void checkRootTransform(Span root) {
    const Hold hold =
        holdOn(node_, {std::string(transformName), "position"}, language::Authority::Simulation);
    if (hold == Hold::Motion) {
      warn(language::Code::DrivenTwice, root,
           "moves a position that a Motion2D owns, so its root motion is off. Write rootMotion=toMotion "
           "there.");
    } else if (hold == Hold::DynamicBody) {
      warn(language::Code::ForbiddenByBody, root, "cannot move a dynamic body, so its root motion is off.");
    }
  }

  language::Diagnostic& warn(language::Code code, Span span, std::string_view predicate) {
    diagnostics_.push_back(playWarning(code, span,
                                       fmt::format("The {} of the {} {}", schema::shortNameOf(player_.name),
                                                   describeNode(node_), predicate)));
    diagnostics_.back().related.push_back({node_.span(), "This node plays the clip.", *node_.path});
    return diagnostics_.back();
  }

  const WorldNode& node_;
  const Component& player_;
  std::vector<language::Diagnostic>& diagnostics_;
};

} // namespace

void checkPlayerSettings(const WorldNode& node, AssetId played, const ClipFacts& clip,
                         std::vector<language::Diagnostic>& diagnostics) {
  const Component& player = playerOn(node, played);
  PlayerCheck check(node, player, diagnostics);
  if (player.isUnscaled) {
    check.checkUnscaled(clip);
  }
  if (clip.rootSpan) {
    check.checkRootMotion(*clip.rootSpan);
  }
}

} // namespace aetext::project
