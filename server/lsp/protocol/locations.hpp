#pragma once

#include "features/change.hpp"
#include "lsp/session.hpp"
#include "project/index/text_cache.hpp"

#include <span>

namespace aetext::lsp {

/// Writes places and edits that may lie in any file. It reads each file once, so keep it for one request
/// only.
class Locations {
public:
  struct File {
    std::string uri;
    std::optional<std::int64_t> version;
    Positions positions;
  };

  explicit Locations(const Session& session) : session_(session), texts_(session.workspace) {}
  /// An empty path then means `origin`, which must outlive this.
  Locations(const Session& session, const Target& origin);

  /// One that cannot be read counts as empty.
  const File& file(const std::string& realPath);
  /// Without reading the file.
  std::string uriOf(const std::string& realPath) const;

  JsonWriter& write(JsonWriter& out, const std::string& realPath, Span span);
  /// A `WorkspaceEdit`, in the richest form that the client takes. It leaves out what the client cannot
  /// apply.
  JsonWriter& writeEdit(JsonWriter& out, const features::Change& change);
  /// The items of such an edit's `documentChanges`.
  void writeDocumentChanges(JsonWriter& out, std::span<const features::FileEdit> edits);

private:
  void writeChanges(JsonWriter& out, std::span<const features::FileEdit> edits);

  const Session& session_;
  project::TextCache texts_;
  std::map<std::string, File> files_;
};

bool canApplyWhole(const Client& client, const features::Change& change);

/// Fails the request with the change's refusal, or else shows its notices. A request whose `params` say
/// `checkOnly` comes with each letter of a name, and shows none.
void announce(Session& session, Json params, const features::Change& change);

/// Answers a request with a `WorkspaceEdit`. It announces the change, and says which edits were left out.
void answerWithChange(Session& session, const Target& target, Json params, features::Change change,
                      JsonWriter& result);

} // namespace aetext::lsp
