#pragma once

// The one gate for edits of aetext: each is first tried on a copy, and refused if it does harm there.

#include "features/change.hpp"

#include <string>
#include <vector>

namespace aetext::features {

/// The edits as a change, or a refusal if they bring an error, or leave a transition that can never fire.
/// Edits that take an error away may bring such a transition to light: none fires while the engine refuses
/// the file.
Change gate(const SourceFile& file, std::vector<TextEdit> edits);

/// The gate for the fix of an error, which may also bring to light the errors that this one hid. It never
/// leaves more than it found.
Change gateForMending(const SourceFile& file, std::vector<TextEdit> edits);

/// The gate for a change that is worked out already, in each of its aetext files.
Change gate(const Workspace& workspace, const SourceFile& origin, Change change);

/// An editor would have to guess the encoding of such a file. Columns depend on that guess, and saving in a
/// wrong one destroys letters.
bool isClosedAndNotUtf8(const Workspace& workspace, const std::string& path, const Text& text);

/// A document as some edits would leave it. The document must outlive it.
class Trial {
public:
  Trial(const language::Document& before, std::vector<TextEdit> edits);

  /// Each gives the reason for a refusal at the gate of that name; empty if there is none.
  std::string harm() const;
  std::string harmInMending() const;

  /// For each transition that the edits write whole, in order, whether it could never fire.
  std::vector<bool> deadAmongWritten() const;

private:
  /// Where one edit's text stands, and what it replaced.
  struct Patch {
    Span before;
    Span after;
  };

  static std::string patched(const language::Document& before, std::vector<TextEdit> edits,
                             std::vector<Patch>& patches);
  /// The last one that starts at or before an offset of the new text.
  const Patch* patchBefore(Offset offset) const;
  bool isWritten(Offset offset) const;
  bool touchesWritten(Span span) const;
  /// From the new text to the old.
  Offset originOf(Offset offset) const;
  bool isNew(const language::Diagnostic& found) const;

  const language::Document& before_;
  std::vector<Patch> patches_;
  language::Document after_;
};

} // namespace aetext::features
