#pragma once

#include "features/change.hpp"

namespace aetext::features {

struct Jump {
  /// The word under the cursor.
  Span origin;
  /// The whole block that it leads to.
  Span target;
  /// Where the cursor lands, inside `target`.
  Span selection;
  /// The file of `target`, as in `Location`. Empty for the file that was asked about.
  std::string path = {};
};

/// The declarations of what is named at `offset`.
std::vector<Jump> definitions(const Workspace& workspace, const SourceFile& file, Offset offset);

enum class Declarations : std::uint8_t { Include, Omit };

/// The places that name the same thing, or may, without their quotes. On the keyword of a clip or a
/// controller, the users of that file. Complete only once the workspace is indexed.
std::vector<Location> references(const Workspace& workspace, const SourceFile& file, Offset offset,
                                 Declarations declarations);

struct Highlight {
  Span span;
  bool declares = false;
};

/// Those of the places that lie in `file`, to be marked in the text.
std::vector<Highlight> highlights(const Workspace& workspace, const SourceFile& file, Offset offset);

/// What decides the values at `offset`: a param's `kind`, a state's `clip`, or the `kind` of a key's track.
std::optional<Jump> typeDefinition(const language::Document& document, Offset offset);

/// What gives a name its behaviour: the transitions that leave a state or `any`, or that read a param.
std::vector<Jump> implementations(const language::Document& document, Offset offset);

} // namespace aetext::features
