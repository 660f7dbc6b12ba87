#include "features/edits/respelling.hpp"

#include "base/paths.hpp"
#include "base/spanned_json.hpp"
#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

namespace aetext::features {
namespace {

/// Changes the name alone where that is enough, and otherwise quotes it.
TextEdit respell(const SourceFile& file, Span name, std::string_view newName) {
  if (file.role() == project::FileRole::Config) {
    const std::string quoted = quoteJson(newName);
    return {name, quoted.substr(1, quoted.size() - 2)};
  }
  if (file.document() != nullptr && !syntax::isBareWord(newName)) {
    const syntax::Node token = surroundingsAt(file.document()->tree(), name.start).token;
    if (token && syntax::wordSpan(token) == name && (token.is(syntax::Kind::Name) || token.damaged())) {
      return {token.span(), syntax::quote(newName)};
    }
  }
  return {name, escapedName(newName)};
}

} // namespace

std::string objectionToClosedFile(const Origin& origin, const SourceFile& file) {
  const std::string& path = file.path();
  if (isClosedAndNotUtf8(origin.workspace, path, file.text())) {
    return fmt::format("{} is not UTF-8, so an edit could damage it. Save it as UTF-8, and rename again.",
                       fileNameOf(path));
  }
  if (&file != &origin.file && !origin.workspace.isOpen(path) && origin.workspace.isOutdated(path)) {
    return fmt::format("{} has changed on disk since it was read. Rename again.", fileNameOf(path));
  }
  return {};
}

Change respellAll(const Origin& origin, const std::vector<Mention>& mentions, std::string_view newName) {
  Change change;
  std::shared_ptr<const SourceFile> file;
  for (const Mention& mention : mentions) {
    const std::string& path = mention.place.path;
    const bool isNextFile = !file || file->path() != path;
    if (isNextFile) {
      file = origin.open(path);
      std::string objection =
          file ? objectionToClosedFile(origin, *file) : fmt::format("{} cannot be read.", fileNameOf(path));
      if (!objection.empty()) {
        return refuse(std::move(objection));
      }
    }
    if (isNextFile || change.files.back().doubt != mention.doubt) {
      const FileEditKind kind = mention.doubt.empty() ? FileEditKind::Change : FileEditKind::Unsure;
      change.files.push_back({path, {}, kind, std::string(mention.doubt)});
    }
    const Span span = mention.place.span;
    change.files.back().edits.push_back(mention.replacement.empty() ? respell(*file, span, newName)
                                                                    : TextEdit{span, mention.replacement});
  }
  return gate(origin.workspace, origin.file, std::move(change));
}

} // namespace aetext::features
