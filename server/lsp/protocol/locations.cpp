#include "lsp/protocol/locations.hpp"

#include "base/paths.hpp"
#include "lsp/protocol/request_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

namespace aetext::lsp {
namespace {

using features::FileEdit;
using features::FileEditKind;

bool canApply(const Client& client, const FileEdit& edit) {
  switch (edit.kind) {
  case FileEditKind::Change:
    return true;
  case FileEditKind::Unsure:
    return client.confirmsEdits;
  case FileEditKind::Create:
    return client.createsFiles;
  case FileEditKind::Delete:
    return client.deletesFiles;
  }
  return false;
}

/// All edits of a file refer to one version of it, so they must be sent together.
std::map<std::string, std::vector<const FileEdit*>> groupByFile(std::span<const FileEdit> edits) {
  std::map<std::string, std::vector<const FileEdit*>> groups;
  for (const FileEdit& edit : edits) {
    groups[edit.path].push_back(&edit);
  }
  return groups;
}

/// The reason for a doubt serves as its id, so that the client groups edits by reason.
void writeAnnotations(JsonWriter& out, std::span<const FileEdit> edits) {
  std::set<std::string_view> doubts;
  for (const FileEdit& edit : edits) {
    if (edit.kind == FileEditKind::Unsure) {
      doubts.insert(edit.doubt);
    }
  }
  if (doubts.empty()) {
    return;
  }
  out.beginObject("changeAnnotations");
  for (const std::string_view doubt : doubts) {
    out.escapedKey(doubt).beginObject().field("label", doubt).field("needsConfirmation", true).endObject();
  }
  out.endObject();
}

void writeEditsOfFile(JsonWriter& out, const Positions& positions,
                      const std::vector<const FileEdit*>& group) {
  out.beginArray();
  for (const FileEdit* entry : group) {
    for (const TextEdit& edit : entry->edits) {
      positions.writeRange(out.beginObject().key("range"), edit.span).field("newText", edit.text);
      if (entry->kind == FileEditKind::Unsure) {
        out.field("annotationId", entry->doubt);
      }
      out.endObject();
    }
  }
  out.endArray();
}

} // namespace

Locations::Locations(const Session& session, const Target& origin) : Locations(session) {
  const File own{origin.uri, origin.version, origin.positions};
  files_.emplace("", own);
  files_.emplace(origin.file->path(), own);
}

const Locations::File& Locations::file(const std::string& realPath) {
  if (const auto known = files_.find(realPath); known != files_.end()) {
    return known->second;
  }
  const OpenDocument* open = session_.documents.findByPath(realPath);
  const std::optional<std::int64_t> version = open != nullptr ? std::optional(open->version) : std::nullopt;
  File found{uriOf(realPath), version, Positions(texts_[realPath], session_.client.columnUnit)};
  return files_.emplace(realPath, std::move(found)).first->second;
}

std::string Locations::uriOf(const std::string& realPath) const {
  const auto known = files_.find(realPath);
  return known != files_.end() ? known->second.uri : session_.documents.uriOf(realPath);
}

JsonWriter& Locations::write(JsonWriter& out, const std::string& realPath, Span span) {
  const File& place = file(realPath);
  out.beginObject().field("uri", place.uri);
  return place.positions.writeRange(out.key("range"), span).endObject();
}

JsonWriter& Locations::writeEdit(JsonWriter& out, const features::Change& change) {
  std::vector<FileEdit> edits;
  std::ranges::copy_if(change.files, std::back_inserter(edits),
                       [&](const FileEdit& edit) { return canApply(session_.client, edit); });
  out.beginObject();
  if (session_.client.documentChanges) {
    writeDocumentChanges(out.beginArray("documentChanges"), edits);
    writeAnnotations(out.endArray(), edits);
  } else {
    writeChanges(out, edits);
  }
  return out.endObject();
}

void Locations::writeChanges(JsonWriter& out, std::span<const FileEdit> edits) {
  out.beginObject("changes");
  for (const auto& [path, group] : groupByFile(edits)) {
    const File& changed = file(path);
    writeEditsOfFile(out.escapedKey(changed.uri), changed.positions, group);
  }
  out.endObject();
}

void Locations::writeDocumentChanges(JsonWriter& out, std::span<const FileEdit> edits) {
  for (const auto& [path, group] : groupByFile(edits)) {
    const File& changed = file(path);
    if (group.front()->kind == FileEditKind::Delete) {
      out.beginObject().field("kind", "delete").field("uri", changed.uri).endObject();
      continue;
    }
    if (group.front()->kind == FileEditKind::Create) {
      // Without options the whole edit fails if the file has appeared, rather than write into it.
      out.beginObject().field("kind", "create").field("uri", changed.uri).endObject();
    }
    out.beginObject().beginObject("textDocument").field("uri", changed.uri).key("version");
    (changed.version ? out.value(*changed.version) : out.null()).endObject();
    writeEditsOfFile(out.key("edits"), changed.positions, group);
    out.endObject();
  }
}

bool canApplyWhole(const Client& client, const features::Change& change) {
  return std::ranges::all_of(change.files, [&](const FileEdit& edit) { return canApply(client, edit); });
}

void announce(Session& session, Json params, const features::Change& change) {
  if (change.isRefused()) {
    throw RequestError(ErrorCode::RequestFailed, change.refusal);
  }
  if (params["checkOnly"].isTrue()) {
    return;
  }
  for (const std::string& notice : change.notices) {
    session.showWarning(notice);
  }
}

void answerWithChange(Session& session, const Target& target, Json params, features::Change change,
                      JsonWriter& result) {
  Locations locations(session, target);
  std::string left;
  for (const FileEdit& entry : change.files) {
    if (canApply(session.client, entry)) {
      continue;
    }
    for (const TextEdit& edit : entry.edits) {
      const std::uint32_t line = locations.file(entry.path).positions.position(edit.span.start).line;
      left += fmt::format("{}{}:{}", left.empty() ? "" : ", ", fileNameOf(entry.path), line + 1);
    }
  }
  if (!left.empty()) {
    change.notices.insert(change.notices.begin(),
                          "These uses may or may not mean the same name, and were left as they are: " + left +
                              ".");
  }
  announce(session, params, change);
  locations.writeEdit(result, change);
}

} // namespace aetext::lsp
