#include "features/edits/gate.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/edits/excerpt.hpp"
#include "features/tree_queries.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace aetext::features {
namespace {

bool isAnError(const language::Diagnostic& diagnostic) {
  return diagnostic.severity == language::Severity::Error;
}

std::ptrdiff_t errorCountOf(const language::Document& document) {
  return std::ranges::count_if(document.diagnostics(), isAnError);
}

bool tellsOfDeadTransition(const language::Diagnostic& diagnostic) {
  return diagnostic.code == language::Code::DeadTransition;
}

std::string refusalForError(const language::Diagnostic& error) {
  return "That would bring an error into the file. " + error.message;
}

std::string refusalForDead(const language::Document& document, const language::Diagnostic& dead) {
  const language::Controller& controller = *document.controller();
  const language::Transition& transition =
      controller.transitions.at(declarationAt(document.tree(), controller.transitions, dead.span.start));
  return fmt::format("After that, the transition {} → {} could never fire.",
                     inQuotes(controller.stateName(transition.from)),
                     inQuotes(controller.stateName(transition.to)));
}

Change passGate(const SourceFile& file, std::vector<TextEdit> edits, std::string (Trial::*judge)() const) {
  if (edits.empty()) {
    return {};
  }
  if (std::string harm = (Trial(*file.document(), edits).*judge)(); !harm.empty()) {
    return refuse(std::move(harm));
  }
  return {{{file.path(), std::move(edits)}}};
}

} // namespace

Change gate(const SourceFile& file, std::vector<TextEdit> edits) {
  return passGate(file, std::move(edits), &Trial::harm);
}

Change gateForMending(const SourceFile& file, std::vector<TextEdit> edits) {
  return passGate(file, std::move(edits), &Trial::harmInMending);
}

Change gate(const Workspace& workspace, const SourceFile& origin, Change change) {
  std::map<std::string, std::vector<TextEdit>> byPath;
  for (const FileEdit& entry : change.files) {
    if (entry.kind == FileEditKind::Change) {
      std::ranges::copy(entry.edits, std::back_inserter(byPath[entry.path]));
    }
  }
  for (auto& [path, edits] : byPath) {
    const auto other = path != origin.path() ? workspace.file(path) : nullptr;
    const SourceFile* file = path != origin.path() ? other.get() : &origin;
    if (file == nullptr || file->document() == nullptr) {
      continue;
    }
    if (const std::string harm = Trial(*file->document(), std::move(edits)).harm(); !harm.empty()) {
      return refuse(other ? fmt::format("{}: {}", fileNameOf(path), harm) : harm);
    }
  }
  return change;
}

bool isClosedAndNotUtf8(const Workspace& workspace, const std::string& path, const Text& text) {
  return !path.empty() && !workspace.isOpen(path) && !utf8::is_valid(text.bytes());
}

Trial::Trial(const language::Document& before, std::vector<TextEdit> edits)
    : before_(before), after_(patched(before, std::move(edits), patches_), before.kind()) {
  after_.setSavedEncoding(before.savedEncoding());
}

std::string Trial::patched(const language::Document& before, std::vector<TextEdit> edits,
                           std::vector<Patch>& patches) {
  for (const Span cut : spansBeyondReach(before, edits)) {
    edits.push_back({cut, ""});
  }
  std::stable_sort(edits.begin(), edits.end(), [](const TextEdit& left, const TextEdit& right) {
    return std::pair(left.span.start, left.span.end) < std::pair(right.span.start, right.span.end);
  });
  Patch last;
  for (const TextEdit& edit : edits) {
    const Offset start = last.after.end + (edit.span.start - last.before.end);
    last = {edit.span, {start, start + static_cast<Offset>(edit.text.size())}};
    patches.push_back(last);
  }
  return applyEdits(before.text().bytes(), std::move(edits));
}

const Trial::Patch* Trial::patchBefore(Offset offset) const {
  const auto next = std::partition_point(patches_.begin(), patches_.end(),
                                         [&](const Patch& patch) { return patch.after.start <= offset; });
  return next == patches_.begin() ? nullptr : &*std::prev(next);
}

bool Trial::isWritten(Offset offset) const {
  const Patch* patch = patchBefore(offset);
  return patch != nullptr && patch->after.contains(offset);
}

bool Trial::touchesWritten(Span span) const {
  return std::ranges::any_of(
      patches_, [&](const Patch& patch) { return !patch.after.empty() && patch.after.touches(span); });
}

Offset Trial::originOf(Offset offset) const {
  const Patch* patch = patchBefore(offset);
  if (patch == nullptr) {
    return offset;
  }
  return patch->after.contains(offset) ? patch->before.start
                                       : patch->before.end + (offset - patch->after.end);
}

bool Trial::isNew(const language::Diagnostic& found) const {
  if (tellsOfDeadTransition(found) && isWritten(found.span.start)) {
    return true;
  }
  const Offset origin = originOf(found.span.start);
  std::size_t ofItsCode = 0;
  for (const language::Diagnostic& old : before_.diagnostics()) {
    if (old.code == found.code && old.span.touches(origin)) {
      return false;
    }
    ofItsCode += old.code == found.code ? 1 : 0;
  }
  // Past the limit it may have been there all along.
  return ofItsCode <= language::maxDiagnostics || touchesWritten(found.span);
}

std::string Trial::harm() const {
  const bool mendsError = errorCountOf(after_) < errorCountOf(before_);
  for (const language::Diagnostic& found : after_.diagnostics()) {
    if (isAnError(found) && isNew(found)) {
      return refusalForError(found);
    }
    if (tellsOfDeadTransition(found) && !mendsError && isNew(found)) {
      return refusalForDead(after_, found);
    }
  }
  return {};
}

std::string Trial::harmInMending() const {
  const std::size_t syntaxBefore = before_.tree().errors().size();
  const std::size_t syntaxAfter = after_.tree().errors().size();
  if (syntaxAfter > syntaxBefore || errorCountOf(after_) > errorCountOf(before_)) {
    return "That would leave more errors than there are now.";
  }
  // A syntax error can hide one anywhere. Any other hides only those in the rest of its own member.
  if (syntaxAfter < syntaxBefore) {
    return {};
  }
  std::set<syntax::MemberIndex> faulty;
  for (const language::Diagnostic& old : before_.diagnostics()) {
    if (isAnError(old)) {
      faulty.insert(before_.tree().memberAt(old.span.start));
    }
  }
  for (const language::Diagnostic& found : after_.diagnostics()) {
    const bool wasHidden =
        faulty.contains(before_.tree().memberAt(originOf(found.span.start))) && !touchesWritten(found.span);
    if (isAnError(found) && !wasHidden && isNew(found)) {
      return refusalForError(found);
    }
  }
  return {};
}

std::vector<bool> Trial::deadAmongWritten() const {
  std::set<syntax::MemberIndex> deadMembers;
  for (const language::Diagnostic& found : after_.diagnostics()) {
    if (tellsOfDeadTransition(found)) {
      deadMembers.insert(after_.tree().memberAt(found.span.start));
    }
  }
  std::vector<bool> dead;
  for (const language::Transition& transition : after_.controller()->transitions) {
    if (isWritten(after_.tree().memberStart(transition.member))) {
      dead.push_back(deadMembers.contains(transition.member));
    }
  }
  return dead;
}

} // namespace aetext::features
