#include "features/completion/completion.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/markup.hpp"
#include "lsp/session.hpp"

#include <fmt/format.h>

namespace aetext::lsp {
namespace {

int completionKindNumber(features::CompletionKind kind, const Client& client) {
  enum Number {
    Field = 5,
    Variable = 6,
    Class = 7,
    Module = 9,
    Property = 10,
    Value = 12,
    Keyword = 14,
    Snippet = 15,
    File = 17,
    EnumMember = 20,
    Event = 23
  };
  using Kind = features::CompletionKind;
  switch (kind) {
  case Kind::Block:
    return client.snippets ? Snippet : Keyword;
  case Kind::Attribute:
  case Kind::Property:
    return Property;
  case Kind::Field:
    return Field;
  case Kind::Choice:
  case Kind::Control:
    return client.newerCompletionKinds ? EnumMember : Value;
  case Kind::Keyword:
    return Keyword;
  case Kind::State:
  case Kind::Type:
    return Class;
  case Kind::Param:
    return Variable;
  case Kind::Trigger:
  case Kind::Event:
    return client.newerCompletionKinds ? Event : Variable;
  case Kind::Asset:
    return File;
  case Kind::Node:
    return Module;
  case Kind::Value:
    break;
  }
  return Value;
}

void writeCompletionItem(JsonWriter& out, const Client& client, const Positions& positions,
                         const features::CompletionItem& item, std::size_t rank) {
  out.beginObject().field("label", item.label).field("kind", completionKindNumber(item.kind, client));
  out.field("sortText", fmt::format("{:03}", rank));
  if (!item.detail.empty()) {
    out.field("detail", item.detail);
  }
  if (!item.help.empty()) {
    writeMarkup(out.key("documentation"), item.help, client.markdownInCompletion);
  }
  if (!item.filterText.empty() && item.filterText != item.label) {
    out.field("filterText", item.filterText);
  }
  const bool asSnippet = client.snippets && !item.snippet.empty();
  positions.writeEdit(out.key("textEdit"), {item.edit.span, asSnippet ? item.snippet : item.edit.text});
  if (asSnippet) {
    constexpr int snippetFormat = 2;
    out.field("insertTextFormat", snippetFormat);
  }
  if (!item.otherEdits.empty()) {
    positions.writeEdits(out.key("additionalTextEdits"), item.otherEdits);
  }
  if (item.isOptional) {
    out.beginObject("data").field("optional", true).endObject();
  }
  if (item.leadsOn && client.triggersSuggest) {
    out.beginObject("command").field("title", "Suggest").field("command", "editor.action.triggerSuggest");
    out.endObject();
  }
  out.endObject();
}

void onCompletion(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const Offset offset = target.positions.offset(params["position"]);
  const bool afterSpace = params["context"]["triggerCharacter"].stringOr("") == " ";
  const auto cause = afterSpace ? features::CompletionCause::Space : features::CompletionCause::Other;
  const auto items = features::complete(session.workspace, *target.file, offset, cause);
  result.beginObject().field("isIncomplete", true).beginArray("items");
  for (std::size_t rank = 0; rank < items.size(); ++rank) {
    writeCompletionItem(result, session.client, target.positions, items[rank], rank);
  }
  result.endArray().endObject();
}

} // namespace

void addCompletionRoutes(Routes& routes) {
  routes.requests["textDocument/completion"] = {onCompletion, Pace::Urgent};
}

} // namespace aetext::lsp
