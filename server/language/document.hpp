#pragma once

#include "language/clips/clip.hpp"
#include "language/controllers/controller.hpp"
#include "language/diagnostic.hpp"
#include "language/reuse/rewrite.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/encoding.hpp>
#include <aetext/parser/tree.hpp>

#include <memory>

namespace aetext::language {

/// One aetext file: its text, syntax, meaning and diagnostics, kept current edit by edit.
///
/// The meaning and the diagnostics are worked out when first asked for after an edit, so one thread at a time
/// may use a document. What it returns is valid until the next edit.
class Document {
public:
  /// Without a `kind`, as for an unsaved buffer, the root block decides.
  explicit Document(std::string text, std::optional<schema::FileKind> kind = std::nullopt);
  Document(Document&& other) noexcept;
  Document& operator=(Document&& other) noexcept;
  ~Document();

  /// `span` must lie within the text.
  syntax::Splice edit(Span span, std::string_view replacement);
  /// A number that no other document made on this thread has had.
  std::uint64_t serial() const;
  /// The number of edits so far.
  std::uint64_t revision() const;
  /// What has been replaced since an earlier revision. For one that is long past, that is everything.
  Rewrite rewriteSince(std::uint64_t earlier) const;
  /// Editors hide a byte order mark and decode UTF-16, yet the engine refuses both.
  void setSavedEncoding(Encoding encoding);
  Encoding savedEncoding() const;

  const syntax::Tree& tree() const;
  const Text& text() const { return tree().text(); }
  schema::FileKind kind() const;

  /// Null unless the file is of that kind.
  const Controller* controller() const;
  const Clip* clip() const;

  /// Whether a scene or a prefab gives that id to a node.
  bool declaresNode(AssetId id) const;

  /// All that the file alone shows, in no order. Each code stops a little past `maxDiagnostics`; silence what
  /// is unwanted, add what the project shows, then call `sortAndLimit`.
  const std::vector<Diagnostic>& diagnostics() const;
  bool hasErrors() const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace aetext::language
