#include "features/edits/actions.hpp"
#include "features/fixes/fix_all.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/capabilities.hpp"
#include "lsp/protocol/diagnostics.hpp"
#include "lsp/protocol/view_models.hpp"

namespace aetext::lsp {
namespace {

using features::Action;
using features::ActionKind;

std::string_view actionKindName(ActionKind kind) {
  if (kind == ActionKind::FixAll) {
    return "source.fixAll";
  }
  return kind == ActionKind::QuickFix ? "quickfix" : "refactor";
}

/// Kinds form a tree: `source` asks for `source.fixAll` too.
bool isAskedFor(ActionKind kind, Json only) {
  const std::string_view name = actionKindName(kind);
  return only.lists(name) || only.lists(name.substr(0, name.find('.')));
}

std::vector<Action> wantedActions(const Session& session, const Target& target, Span range, Json context) {
  constexpr double invoked = 1;
  const Json only = context["only"];
  const bool isInvoked = context["triggerKind"].isNumber() && context["triggerKind"].number() == invoked;
  const bool filtered = only.isArray() && !only.items().empty();
  const auto isWanted = [&](ActionKind kind) { return !filtered || isAskedFor(kind, only); };
  std::vector<Action> actions;
  if (isWanted(ActionKind::QuickFix) || isWanted(ActionKind::Refactor)) {
    actions =
        features::codeActions(session.workspace, *target.file, range, {session.client.hasPickers, isInvoked});
  }
  std::erase_if(actions, [&](const Action& action) {
    return !isWanted(action.kind) || !canApplyWhole(session.client, action.change);
  });

  // Unless it is asked for by name, it is offered only beside a fix.
  const bool hasFix = !actions.empty() && actions.front().kind == ActionKind::QuickFix;
  if (filtered ? isAskedFor(ActionKind::FixAll, only) : hasFix) {
    features::offer(actions, {"Apply all safe fixes", ActionKind::FixAll,
                              features::fixAll(session.workspace, *target.file)});
  }
  return actions;
}

void writeAction(JsonWriter& out, const Session& session, Locations& locations, const Action& action) {
  out.beginObject().field("title", action.title);
  if (needsActionCommands(session.client)) {
    out.field("command", applyEditCommand).beginArray("arguments");
    locations.writeEdit(out, action.change).endArray().endObject();
    return;
  }
  out.field("kind", actionKindName(action.kind));
  if (action.preferred) {
    out.field("isPreferred", true);
  }
  if (action.diagnostic) {
    writeDiagnostic(out.beginArray("diagnostics"), session, locations, "", *action.diagnostic);
    out.endArray();
  }
  locations.writeEdit(out.key("edit"), action.change).endObject();
}

/// Its argument is the params of `aetext/refactorQuestion` and `aetext/refactor`.
void writeDeferredAction(JsonWriter& out, const Target& target, Offset offset, const Action& action) {
  out.beginObject().field("title", action.title).field("kind", actionKindName(action.kind));
  out.beginObject("command").field("title", action.title).field("command", "aetext.refactor");
  out.beginArray("arguments").beginObject().beginObject("textDocument").field("uri", target.uri);
  writeVersion(out, target);
  target.positions.writePosition(out.endObject().key("position"), offset);
  out.field("name", action.deferred->name);
  if (action.deferred->answer) {
    out.array("answer", *action.deferred->answer);
  }
  out.endObject().endArray().endObject().endObject();
}

void onCodeAction(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const Span range = target.positions.span(params["range"]);
  Locations locations(session, target);
  result.beginArray();
  for (const Action& action : wantedActions(session, target, range, params["context"])) {
    if (action.deferred) {
      writeDeferredAction(result, target, range.start, action);
    } else {
      writeAction(result, session, locations, action);
    }
  }
  result.endArray();
}

void onExecuteCommand(Session& session, Json params, JsonWriter& /*result*/) {
  if (params["command"].string() != applyEditCommand) {
    throw RequestError(ErrorCode::InvalidParams, "Unknown command `" + params["command"].string() + "`.");
  }
  for (const Json edit : params["arguments"].items()) {
    session.connection.request("workspace/applyEdit", [&](JsonWriter& out) {
      out.beginObject().key("edit").raw(edit.text()).endObject();
    });
  }
}

} // namespace

void addActionRoutes(Routes& routes) {
  routes.requests["textDocument/codeAction"] = {onCodeAction, Pace::WholeFile};
  routes.requests["workspace/executeCommand"] = {onExecuteCommand};
}

} // namespace aetext::lsp
