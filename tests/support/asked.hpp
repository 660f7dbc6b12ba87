#pragma once

// Questions about the first place in a project's file where some text stands. A `|` in it is the cursor.

#include "features/markdown.hpp"
#include "features/navigation/hover.hpp"
#include "features/navigation/navigation.hpp"
#include "features/navigation/rename.hpp"
#include "support/marked_project.hpp"

namespace aetext::testing {

struct Asked {
  MarkedProject& game;
  std::string file;
  std::string piece;

  Offset offset() const {
    std::string plain = piece;
    std::erase(plain, '|');
    const std::size_t start = game.text(file).find(plain);
    return start != std::string::npos ? static_cast<Offset>(start + piece.find('|'))
                                      : throw std::invalid_argument(file + " lacks " + piece);
  }

  std::string hover() const {
    const auto found = features::hover(game.workspace, game[file], offset());
    return found ? features::stripMarkdown(found->markdown) : "";
  }

  Lines definitions() const {
    std::vector<features::Location> places;
    for (const features::Jump& jump : features::definitions(game.workspace, game[file], offset())) {
      places.push_back({jump.path, jump.selection});
    }
    return game.describe(places);
  }

  /// Sorted.
  Lines references() const {
    Lines lines = game.describe(
        features::references(game.workspace, game[file], offset(), features::Declarations::Include));
    std::ranges::sort(lines);
    return lines;
  }

  features::Change rename(std::string_view name) const {
    return features::rename(game.workspace, game[file], offset(), name);
  }

  /// Sorted, such as `run.aeanim Arm>Limb`, with a `?` after those that must be confirmed.
  Lines edits(std::string_view name) const {
    const features::Change change = rename(name);
    Lines lines;
    for (const features::FileEdit& entry : change.files) {
      for (const TextEdit& edit : entry.edits) {
        lines.push_back(game.describe({{entry.path, edit.span}}).front() + '>' + edit.text +
                        (entry.kind == features::FileEditKind::Unsure ? "?" : ""));
      }
    }
    std::ranges::sort(lines);
    return change.isRefused() ? Lines{change.refusal} : lines;
  }
};

} // namespace aetext::testing
