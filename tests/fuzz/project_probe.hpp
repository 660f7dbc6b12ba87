#pragma once

#include "features/completion/completion.hpp"
#include "features/diagnostics.hpp"
#include "features/display/inlay_hints.hpp"
#include "features/edits/actions.hpp"
#include "features/fixes/fix_all.hpp"
#include "features/navigation/asset_links.hpp"
#include "features/navigation/hover.hpp"
#include "features/navigation/navigation.hpp"
#include "features/navigation/rename.hpp"
#include "features/navigation/workspace_symbols.hpp"
#include "features/refactorings/refactorings.hpp"
#include "fuzz/probe.hpp"

namespace aetext::fuzz {

/// Asks for each feature that sees the project, which a script has too.
class ProjectProbe : public Probe {
public:
  using Probe::Probe;

  void run() const {
    probeWholeFile();
    for (const Offset offset : cursors()) {
      probeCompletion(offset);
      probePlaces(offset);
      apartInEachFile(features::rename(workspace_, file_, offset, "new name").files);
      probeActions(offset);
    }
  }

private:
  void probeWholeFile() const {
    for (const language::Diagnostic& diagnostic : features::diagnose(workspace_, file_)) {
      inText(diagnostic.span);
    }
    apart(features::editsIn(features::fixAll(workspace_, file_), file_.path()));
    for (const features::InlayHint& hint : features::assetNameHints(workspace_, file_, whole_)) {
      inText(Span::at(hint.offset));
    }
    for (const features::AssetLink& link : features::assetLinks(workspace_, file_)) {
      inText(link.span);
    }
    for (const features::WorkspaceSymbol& symbol : features::workspaceSymbols(workspace_, "")) {
      inItsFile(symbol.location);
    }
  }

  void probeCompletion(Offset offset) const {
    const bool splitsLineEnd = offset > 0 && text_.bytes().substr(offset - 1, 2) == "\r\n";
    for (const features::CompletionItem& item : features::complete(workspace_, file_, offset)) {
      onOneLine(item.edit.span);
      require(item.edit.span.touches(offset) || splitsLineEnd, "a completion replaces text at the cursor");
    }
  }

  void probePlaces(Offset offset) const {
    if (const auto hover = features::hover(workspace_, file_, offset)) {
      inText(hover->span);
    }
    for (const features::Jump& found : features::definitions(workspace_, file_, offset)) {
      inText(found.origin);
      inItsFile({found.path, found.target});
      require(isInside(found.selection, found.target), "a jump lands inside its target");
    }
    for (const auto& place :
         features::references(workspace_, file_, offset, features::Declarations::Include)) {
      inItsFile(place);
    }
  }

  void probeActions(Offset offset) const {
    for (const bool hasPickers : {false, true}) {
      const features::Asker asker{.hasPickers = hasPickers, .isWaiting = true};
      for (const features::Action& action :
           features::codeActions(workspace_, file_, Span::at(offset), asker)) {
        apartInEachFile(action.change.files);
        if (action.deferred) {
          takeUp(*action.deferred, offset);
        }
      }
    }
  }

  void takeUp(const features::Deferred& deferred, Offset offset) const {
    features::Answer answer = deferred.answer.value_or(features::Answer());
    if (const auto question = features::questionOf(workspace_, file_, offset, deferred.name);
        question && !deferred.answer) {
      answer = {question->choices.empty() ? question->text : question->choices.front().value};
    }
    apartInEachFile(features::refactor(workspace_, file_, offset, deferred.name, answer).files);
  }

  void inItsFile(const features::Location& place) const {
    const std::shared_ptr<const Text> text = workspace_.text(place.path);
    require(isInside(place.span, {0, text ? text->size() : 0}), "a place lies inside its file");
  }

  void apartInEachFile(const std::vector<features::FileEdit>& changes) const {
    for (const features::FileEdit& change : changes) {
      if (change.path == file_.path()) {
        apart(change.edits);
      }
      for (const TextEdit& edit : change.edits) {
        inItsFile({change.path, edit.span});
      }
    }
  }
};

} // namespace aetext::fuzz
