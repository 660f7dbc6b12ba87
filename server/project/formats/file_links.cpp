#include "project/formats/file_links.hpp"

#include "base/paths.hpp"
#include "language/formats/texture_roles.hpp"
#include "project/assets/built_ins.hpp"
#include "project/assets/pictures.hpp"
#include "project/index/game_folders.hpp"
#include "project/project.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::project {
namespace {

void checkHasMainScene(const Project& project, std::vector<language::Diagnostic>& diagnostics) {
  const Span keyword = project.index().find(project.settingsPath())->facts().keywordSpan;
  if (project.settings().lacksMainScene &&
      std::ranges::count(project.assets().all(), schema::AssetKind::Scene, &Asset::kind) > 0) {
    diagnostics.emplace_back(
        language::Code::NoMainScene, keyword,
        "This project has no `mainScene`, so the game can be neither started nor exported.");
  }
}

void checkMainScene(const Project& project, std::vector<language::Diagnostic>& diagnostics) {
  const NamedSpan& written = project.settings().mainScene;
  const std::optional<AssetId> id = AssetId::parse(written.name);
  const auto isScene = [](const Asset* asset) {
    return asset != nullptr && mayBe(asset->kind, schema::AssetKind::Scene);
  };
  if (!id || isScene(project.assets().find(*id)) ||
      std::ranges::any_of(project.assets().sharing(*id), isScene)) {
    return;
  }
  auto diagnostic = std::ranges::find(diagnostics, written.span, &language::Diagnostic::span);
  if (diagnostic == diagnostics.end()) {
    diagnostic =
        diagnostics.emplace(diagnostic, language::Code::MissingAsset, written.span, "No scene has this id.");
  }
  if (diagnostic->code != language::Code::Unchecked) {
    diagnostic->severity = language::Severity::Error;
    diagnostic->message += " An export fails without its main scene.";
  }
}

} // namespace

void checkExportNeeds(const Project& project, const Disk& disk,
                      std::vector<language::Diagnostic>& diagnostics) {
  checkHasMainScene(project, diagnostics);
  checkMainScene(project, diagnostics);
  const NamedSpan& icon = project.settings().icon;
  if (!icon.name.empty() && disk.kindOf(joinPath(project.root(), icon.name)) != EntryKind::File) {
    diagnostics
        .emplace_back(language::Code::Refused, icon.span,
                      "There is no such file, counted from the project's folder, so an export fails.")
        .fixes.push_back(language::removal(project.settings().iconField, "icon", language::Intent::Guessed));
  }
}

void checkRoleByName(const std::string& metaPath, const MetaFacts& meta,
                     std::vector<language::Diagnostic>& diagnostics) {
  const std::string_view role = language::roleByName(sourceOfMeta(metaPath));
  if (meta.srgb && meta.role.empty() && role != "color" && role != "emission-rgb") {
    diagnostics
        .emplace_back(
            language::Code::Refused, *meta.srgb,
            "By its name this image holds normals or a mask, which cannot be sRGB, so the import fails.")
        .fixes.push_back(language::removal(*meta.srgb, "colorspace", language::Intent::Guessed));
  }
}

void checkCellsFit(const std::string& metaPath, const MetaFacts& meta, const Disk& disk,
                   language::Findings& findings) {
  const auto hasCell = [](const MetaEntry& entry) { return entry.cell.has_value(); };
  const auto size = std::ranges::any_of(meta.entries, hasCell)
                        ? sizeOfImage(disk, std::string(sourceOfMeta(metaPath)))
                        : std::nullopt;
  if (!size) {
    return;
  }
  const auto [imageWidth, imageHeight] = *size;
  for (const MetaEntry& entry : meta.entries) {
    const auto [left, top, width, height] = entry.cell.value_or(CellRect());
    // The file's own check tells of an empty cell, and of one that starts below zero.
    const bool isReported = left < 0 || top < 0 || width < 1 || height < 1;
    if (isReported || (left <= imageWidth - width && top <= imageHeight - height) ||
        !findings.wants(language::Code::BadTexture)) {
      continue;
    }
    const int fittingWidth = std::min(width, imageWidth);
    const int fittingHeight = std::min(height, imageHeight);
    const std::string inside =
        fmt::format("[{}, {}, {}, {}]", std::min(left, imageWidth - fittingWidth),
                    std::min(top, imageHeight - fittingHeight), fittingWidth, fittingHeight);
    findings
        .add(language::Code::BadTexture, entry.cellSpan,
             fmt::format(
                 "This cell leaves the image, which is {} by {} pixels, so the engine's validation fails.",
                 imageWidth, imageHeight))
        .fixes.push_back(language::replacement(entry.cellSpan, inside, language::Intent::Guessed));
  }
}

} // namespace aetext::project
