#include "project/checks/clip_conflicts.hpp"

#include "base/paths.hpp"
#include "language/clips/track_paths.hpp"
#include "project/scenes/binding.hpp"
#include "project/scenes/path_finder.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// Binds the clips of one controller in the engine's order, in which the first track to claim a property
/// wins.
class ConflictSearch {
public:
  ConflictSearch(const Project& project, const Asset& controller)
      : project_(project), controller_(controller), players_(project.world().playersOf(controller.id)),
        finder_(project.world(), players_) {}

  DiagnosticsByPath run(const ControllerFacts& controller) {
    std::set<AssetId> seen;
    for (const StateFacts& state : controller.states) {
      const auto* clip = seen.insert(state.clip).second ? project_.detailsOf<ClipFacts>(state.clip) : nullptr;
      for (std::size_t index = 0; clip != nullptr && index < clip->tracks.size(); ++index) {
        const std::string& path = project_.assets().find(state.clip)->path;
        claim(path, clip->tracks[index]);
        if (finder_.budget().exhausted()) {
          found_[path].push_back(
              tracksUnchecked(language::Code::DrivenTwice, clip->tracks[index].keywordSpan));
          break;
        }
      }
    }
    return std::move(found_);
  }

private:
  struct Claim {
    const std::string* clipPath;
    const TrackFacts* track;
    std::optional<unsigned> lane;
  };

  /// Empty for a track that is off on every node, and so claims nothing.
  std::optional<std::string> claimedProperty(const TrackFacts& track,
                                             const language::PropertyPath& property) {
    const World& world = project_.world();
    for (const PathEnd& end : finder_.follow(track.target)) {
      if (end.surelyMissing) {
        continue;
      }
      std::string node = "path " + language::normalNodePath(track.target);
      const Component* component = nullptr;
      if (end.node != noNode) {
        const BindingFault fault = bindTrack(project_, world[end.node], track, property).fault;
        if (fault != BindingFault::None && fault != BindingFault::ForbiddenByBody) {
          continue;
        }
        node =
            std::to_string(world.likenessOf(end.node)) + ' ' + world.placeOf(players_.front(), track.target);
        component = world[end.node].component(property.component);
      }
      return node + '\n' + (component != nullptr ? component->name : property.component) + '\n' +
             property.field;
    }
    return std::nullopt;
  }

  void claim(const std::string& clipPath, const TrackFacts& track) {
    const auto property = language::PropertyPath::parse(track.prop);
    const auto key = claimedProperty(track, property);
    if (!key) {
      return;
    }
    const Claim mine{&clipPath, &track, property.lane};
    std::vector<Claim>& claims = claims_[*key];
    for (const Claim& earlier : claims) {
      const bool isSame = earlier.lane == mine.lane;
      if (!isSame && earlier.lane && mine.lane) {
        continue;
      }
      // Within one clip, the check of that file alone has said it.
      if (earlier.clipPath != mine.clipPath && (!isSame || earlier.track->kind != track.kind)) {
        report(mine, earlier, "this track does nothing");
        report(earlier, mine, "that track does nothing");
      }
      return;
    }
    claims.push_back(mine);
  }

  void report(const Claim& here, const Claim& there, const std::string& consequence) {
    const bool differInKind = here.lane == there.lane;
    const Span span = differInKind ? here.track->kindSpan : here.track->propSpan;
    if (!reported_.insert({here.track, differInKind}).second) {
      return;
    }
    const std::string other =
        differInKind ? "this property with kind " + std::string(language::wordFor(there.track->kind))
                     : there.track->prop + ", which overlaps " + here.track->prop;
    auto diagnostic = playWarning(differInKind ? language::Code::BadClip : language::Code::DrivenTwice, span,
                                  std::string(fileNameOf(*there.clipPath)) + " drives " + other + ". " +
                                      controller_.name() + " binds both clips together, so " + consequence +
                                      ". Use the same " + (differInKind ? "kind" : "prop") + " in both.");
    diagnostic.related.push_back({there.track->propSpan, "The other track.", *there.clipPath});
    found_[*here.clipPath].push_back(std::move(diagnostic));
  }

  const Project& project_;
  const Asset& controller_;
  std::span<const NodeIndex> players_;
  PathFinder finder_;
  DiagnosticsByPath found_;
  /// A track gets one warning of each code, however many clips it is at odds with.
  std::set<std::pair<const TrackFacts*, bool>> reported_;
  std::unordered_map<std::string, std::vector<Claim>> claims_;
};

} // namespace

DiagnosticsByPath findClipConflicts(const Project& project, AssetId controller) {
  return ConflictSearch(project, *project.assets().find(controller))
      .run(*project.detailsOf<ControllerFacts>(controller));
}

} // namespace aetext::project
