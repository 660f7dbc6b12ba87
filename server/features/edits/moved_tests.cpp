#include "features/edits/moved_tests.hpp"

#include "base/paths.hpp"
#include "features/edits/gate.hpp"
#include "project/tests/suite_loader.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <iterator>
#include <set>

namespace aetext::features {
namespace {

std::string pathAfterMoves(const std::string& path, std::span<const PathMove> moves) {
  for (const PathMove& move : moves) {
    if (isWithin(path, move.from)) {
      return move.to + path.substr(move.from.size());
    }
  }
  return path;
}

} // namespace

Change followMovesInTests(const Workspace& workspace, std::span<const PathMove> moves) {
  const std::vector<std::string> indexed = workspace.filesUnder();
  std::set<std::string> paths(indexed.begin(), indexed.end());
  for (const PathMove& move : moves) {
    paths.insert(move.from);
  }
  Change change;
  for (const std::string& path : paths) {
    const auto tests = schema::fileKindOf(path) == schema::FileKind::Tests ? workspace.file(path) : nullptr;
    const syntax::Node value = tests ? project::controllerValueOf(*tests) : syntax::Node();
    const auto controller =
        value.is(syntax::Kind::String) ? project::testedController(workspace, *tests) : nullptr;
    if (!controller || isClosedAndNotUtf8(workspace, path, tests->text())) {
      continue;
    }
    const std::string way =
        wayFrom(parentOf(pathAfterMoves(path, moves)), pathAfterMoves(controller->path(), moves));
    if (way != wayFrom(parentOf(path), controller->path())) {
      std::ranges::move(gate(*tests, {{value.span(), syntax::quote(way)}}).files,
                        std::back_inserter(change.files));
    }
  }
  return change;
}

} // namespace aetext::features
