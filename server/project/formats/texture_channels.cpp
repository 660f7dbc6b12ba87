#include "project/formats/texture_channels.hpp"

#include "language/formats/texture_roles.hpp"
#include "project/assets/pictures.hpp"
#include "project/index/game_folders.hpp"
#include "project/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace aetext::project {
namespace {

/// An image, or one cell of it.
struct Surface {
  const std::string* metaPath = nullptr;
  const MetaFacts* meta = nullptr;
  const MetaEntry* entry = nullptr;

  std::string role() const {
    return meta->role.empty() ? std::string(language::roleByName(sourceOfMeta(*metaPath))) : meta->role;
  }

  bool canServeAs(std::string_view channel) const {
    const std::string own = role();
    return own == channel || (channel == "normal" && own == "height" && meta->generatesNormal) ||
           (channel == "emission" && own.starts_with("emission-"));
  }
};

class ChannelCheck {
public:
  ChannelCheck(const Project& project, const Disk& disk, std::vector<language::Diagnostic>& diagnostics)
      : project_(project), disk_(disk), diagnostics_(diagnostics) {}

  void run(const std::string& metaPath, const MetaFacts& meta) {
    std::set<std::pair<std::string_view, AssetId>> seen;
    for (const ChannelUse& use : meta.channels) {
      const Surface albedo = surfaceIn(metaPath, meta, use.albedo);
      if (diagnostics_.size() > language::maxDiagnostics) {
        return;
      }
      if (use.isItem && (albedo.entry == nullptr || albedo.entry == &meta.entries.front())) {
        reportForeignCell(use);
      } else if (!seen.emplace(use.channel, use.albedo).second) {
        refuse(use, use.albedoSpan, "An earlier item is for this cell");
      } else if (const std::string fault = use.map.isNone() ? "" : faultOf(use, albedo); !fault.empty()) {
        refuse(use, use.mapSpan, fault);
      }
    }
  }

private:
  Surface surfaceIn(const std::string& metaPath, const MetaFacts& meta, AssetId id) {
    const auto [entries, isNew] = entries_.try_emplace(&meta);
    for (std::size_t index = 0; isNew && index < meta.entries.size(); ++index) {
      entries->second.emplace(meta.entries[index].id, &meta.entries[index]);
    }
    const auto found = entries->second.find(id);
    return {&metaPath, &meta, found != entries->second.end() ? found->second : nullptr};
  }

  std::optional<std::pair<int, int>> sizeOf(const Surface& surface) const {
    if (surface.entry == &surface.meta->entries.front()) {
      return sizeOfImage(disk_, std::string(sourceOfMeta(*surface.metaPath)));
    }
    const std::optional<CellRect>& cell = surface.entry->cell;
    return cell ? std::optional(std::pair((*cell)[2], (*cell)[3])) : std::nullopt;
  }

  /// A clause; empty if nothing is wrong, or if we cannot tell.
  std::string faultOf(const ChannelUse& use, const Surface& albedo) {
    if (use.map == use.albedo || use.map == albedo.meta->entries.front().id) {
      return fmt::format("An image cannot be its own {} map", use.channel);
    }
    if (albedo.role() != "color") {
      return fmt::format("Only an image of the role `color` has maps, and this one has the role `{}`",
                         albedo.role());
    }
    const Asset* asset = project_.assets().find(use.map);
    const auto* meta = asset != nullptr ? project_.detailsOf<MetaFacts>(asset->metaPath) : nullptr;
    const Surface map =
        meta != nullptr && meta->isTexture ? surfaceIn(asset->metaPath, *meta, use.map) : Surface();
    if (map.entry == nullptr) {
      return {};
    }
    if (!map.canServeAs(use.channel)) {
      return fmt::format("{} has the role `{}`, and is no {} map", asset->name(), map.role(), use.channel);
    }
    const auto wanted = sizeOf(albedo);
    if (const auto size = sizeOf(map); wanted && size && size != wanted) {
      return fmt::format("{} is {} by {} pixels, and not {} by {} like what it is a map of", asset->name(),
                         size->first, size->second, wanted->first, wanted->second);
    }
    if (map.entry->pivot != albedo.entry->pivot) {
      return fmt::format("{} has the pivot [{}], and not [{}] like what it is a map of", asset->name(),
                         fmt::join(map.entry->pivot, ", "), fmt::join(albedo.entry->pivot, ", "));
    }
    return {};
  }

  /// An id of no asset has its own warning.
  void reportForeignCell(const ChannelUse& use) {
    if (project_.assets().find(use.albedo) != nullptr) {
      add(use, {language::Code::NoEffect, use.albedoSpan,
                "This is no cell of this image, so the engine ignores the item."});
    }
  }

  void refuse(const ChannelUse& use, Span span, std::string_view problem) {
    add(use,
        {language::Code::BadTexture, span, fmt::format("{}, so the engine's validation fails.", problem)});
  }

  void add(const ChannelUse& use, language::Diagnostic diagnostic) {
    diagnostic.fixes.push_back({use.isItem ? language::FixKind::Replace : language::FixKind::Remove,
                                fmt::format("Remove this {} map", use.channel), use.whole});
    diagnostics_.push_back(std::move(diagnostic));
  }

  const Project& project_;
  const Disk& disk_;
  std::vector<language::Diagnostic>& diagnostics_;
  std::map<const MetaFacts*, std::map<AssetId, const MetaEntry*>> entries_;
};

} // namespace

void checkTextureChannels(const Project& project, const Disk& disk, const std::string& metaPath,
                          const MetaFacts& meta, std::vector<language::Diagnostic>& diagnostics) {
  ChannelCheck(project, disk, diagnostics).run(metaPath, meta);
}

} // namespace aetext::project
