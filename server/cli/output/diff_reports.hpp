#pragma once

// The forms in which `diff` tells of one file.

#include "cli/output/reports.hpp"
#include "features/review/review.hpp"

namespace aetext::cli {

enum class DiffStatus : std::uint8_t {
  /// Nothing has changed but layout and spelling.
  Same,
  Changed,
  Added,
  Deleted,
  /// In the middle of a merge, git gives no versions.
  Unmerged,
};

struct DiffEntry {
  features::DifferenceKind kind = features::DifferenceKind::Changed;
  std::string text;
  /// From 1. 0 where that version lacks it.
  std::uint32_t oldLine = 0;
  std::uint32_t newLine = 0;
};

struct FileDiff {
  std::string oldPath;
  std::string newPath;
  DiffStatus status = DiffStatus::Same;
  std::vector<DiffEntry> entries = {};
  std::size_t movedBoxes = 0;
  /// Mermaid's text for the changed part of a controller.
  std::string picture = {};
  /// Set if the meaning could not be compared. Then `lines` has git's hunks, if git could give them.
  std::string whyNotCompared = {};
  std::string lines = {};
};

std::string diffAsText(const FileDiff& diff, Style style);
std::string diffAsMarkdown(const FileDiff& diff);
/// One object on one line.
std::string diffAsJson(const FileDiff& diff);

} // namespace aetext::cli
