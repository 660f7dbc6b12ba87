#include "features/views/graph.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/review/changed_graph.hpp"
#include "features/views/graph_edits.hpp"
#include "features/views/play.hpp"
#include "features/views/state_clips.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"
#include "lsp/protocol/view_models.hpp"

namespace aetext::lsp {
namespace {

void writeStateClip(JsonWriter& out, const Session& session, const Target& target, language::Index node) {
  const std::vector<language::State>& states = target.document()->controller()->states;
  const auto clip = features::clipOfState(session.workspace, *target.file, states[node]);
  if (!clip) {
    return;
  }
  out.beginObject("clip").field("name", clip->name).field("loop", language::wordFor(clip->loop));
  out.field("length", clip->length).field("lengthAssumed", clip->lengthAssumed);
  if (const auto sprite = features::thumbnailOfState(session.workspace, *target.file, states[node])) {
    out.field("sprite", sprite->text());
  }
  out.endObject();
}

void writeGraphChange(JsonWriter& out, const features::GraphChange& change) {
  if (change.mark != features::GraphMark::None) {
    out.beginObject("change").field("mark", features::wordFor(change.mark));
    out.array("words", change.words).endObject();
  }
}

void writeGraphNodes(JsonWriter& out, const Session& session, const Target& target,
                     const features::Graph& graph) {
  constexpr std::array<std::string_view, 4> kinds = {"state", "entry", "any", "missing"};
  out.beginArray("nodes");
  for (language::Index index = 0; index < graph.nodes.size(); ++index) {
    const features::GraphNode& node = graph.nodes[index];
    out.beginObject().field("kind", kinds[static_cast<std::size_t>(node.kind)]).field("name", node.name);
    if (node.pos) {
      out.array("pos", std::array{node.pos->x, node.pos->y});
    }
    if (node.kind == features::GraphNodeKind::State) {
      writeStateClip(out, session, target, index);
    }
    writeGraphChange(out, node.change);
    target.positions.writeRange(out.key("range"), node.span);
    target.positions.writeRange(out.key("selectionRange"), node.nameSpan).endObject();
  }
  out.endArray();
}

void writeGraphEdges(JsonWriter& out, const Target& target, const features::Graph& graph) {
  out.beginArray("edges");
  for (const features::GraphEdge& edge : graph.edges) {
    out.beginObject().field("from", edge.from).field("to", edge.to);
    writeIndex(out, "transition", edge.transition);
    writeIndex(out, "move", edge.move);
    if (edge.order != 0) {
      out.field("order", edge.order);
    }
    out.array("label", edge.label).array("manner", edge.manner);
    writeGraphChange(out, edge.change);
    target.positions.writeRange(out.key("range"), edge.span).endObject();
  }
  out.endArray();
}

void writeGraphMoves(JsonWriter& out, const features::Graph& graph) {
  out.beginArray("moves");
  for (const features::GraphMove& move : graph.moves) {
    out.beginObject().field("to", move.to).array("states", move.states);
    out.array("label", move.label).endObject();
  }
  out.endArray();
}

void writeGraphParams(JsonWriter& out, const language::Controller& controller) {
  const std::vector<features::ValueRange> ranges = features::rangesToTry(controller);
  out.beginArray("params");
  for (language::Index index = 0; index < controller.params.size(); ++index) {
    const language::Param& param = controller.params[index];
    out.beginObject().field("name", controller.paramName(index)).field("kind", language::wordFor(param.kind));
    out.field("default", param.initial).field("min", ranges[index].low).field("max", ranges[index].high);
    out.endObject();
  }
  out.endArray();
}

/// Writes the field `review`, and gives the graph with its marks.
features::Graph writeReview(JsonWriter& out, const Session& session, const Target& target, Json oldText) {
  const language::Document& after = *target.document();
  language::Document before = oldText.string().empty()
                                  ? features::emptyVersionOf(after)
                                  : language::Document(decodeText(oldText.string()).text, after.kind());
  // The client has decoded the old text, and so hidden how it was saved.
  before.setSavedEncoding(after.savedEncoding());
  out.beginObject("review");
  if (const std::string reason = features::whyNotComparable(before, after); !reason.empty()) {
    out.field("notCompared", reason).endObject();
    return features::graphOf(after);
  }
  const features::Review review =
      features::reviewOf(before, after, [&] { return session.workspace.projectOf(*target.file); });
  features::ChangedGraph changed = features::changedGraphOf(before, after, review);
  out.beginArray("changes");
  for (std::size_t index = 0; index < review.differences.size(); ++index) {
    const features::Difference& difference = review.differences[index];
    out.beginObject().field("kind", features::wordFor(difference.kind)).field("text", difference.text);
    writeIndex(out, "node", changed.parts[index].node);
    writeIndex(out, "edge", changed.parts[index].edge);
    out.endObject();
  }
  if (review.movedBoxes > 0) {
    out.beginObject()
        .field("kind", "moved")
        .field("text", features::movedBoxesText(review.movedBoxes))
        .endObject();
  }
  out.endArray().endObject();
  return std::move(changed.graph);
}

void onGraph(Session& session, const Target& target, Json params, JsonWriter& result) {
  const language::Controller* controller = target.document()->controller();
  if (controller == nullptr) {
    return;
  }
  writeModelFields(result.beginObject(), session, target);
  const features::Graph graph = params["oldText"] ? writeReview(result, session, target, params["oldText"])
                                                  : features::graphOf(*target.document());
  writeGraphNodes(result, session, target, graph);
  writeGraphEdges(result, target, graph);
  writeGraphMoves(result, graph);
  writeGraphParams(result, *controller);
  result.endObject();
}

language::Point readPos(Json pos) {
  const std::vector<Json> coordinates = pos.items();
  if (coordinates.size() != 2) {
    throw RequestError(ErrorCode::InvalidParams, "`pos` must be two numbers.");
  }
  return {coordinates[0].number(), coordinates[1].number()};
}

features::Change changeFor(const project::SourceFile& file, Json edit) {
  const std::string& kind = edit["kind"].string();
  if (kind == "move") {
    std::vector<features::NodeMove> moves;
    for (const Json move : edit["moves"].items()) {
      moves.push_back({readIndex(move["node"]), readPos(move["pos"])});
    }
    return features::moveNodes(file, moves);
  }
  if (kind == "addState") {
    const auto pos = edit["pos"] ? std::optional(readPos(edit["pos"])) : std::nullopt;
    return features::addStateNode(file, edit["name"].string(), pos);
  }
  if (kind == "connect") {
    return features::connectNodes(file, readIndex(edit["from"]), readIndex(edit["to"]));
  }
  if (kind == "setEntry") {
    return features::setEntryNode(file, readIndex(edit["node"]));
  }
  if (kind == "deleteState") {
    return features::deleteStateNode(file, readIndex(edit["node"]));
  }
  if (kind == "deleteTransition") {
    return features::deleteTransition(file, readIndex(edit["transition"]));
  }
  throw RequestError(ErrorCode::InvalidParams, "There is no edit of the kind `" + kind + "`.");
}

void onEditGraph(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  if (target.document() == nullptr || target.document()->controller() == nullptr) {
    throw RequestError(ErrorCode::RequestFailed, "The text is not a controller.");
  }
  // Not ContentModified, which clients swallow or retry: the user must hear that nothing happened.
  if (target.version != params["textDocument"]["version"].integer()) {
    throw RequestError(ErrorCode::RequestFailed,
                       "The text has changed meanwhile, so nothing was done. Try again.");
  }
  const features::Change change = changeFor(*target.file, params["edit"]);
  announce(session, params, change);
  target.positions.writeEdits(result, editsIn(change, target.file->path()));
}

} // namespace

void addGraphRoutes(Routes& routes) {
  routes.requests["aetext/graph"] = {forDocument<onGraph>, Pace::WholeFile};
  routes.requests["aetext/editGraph"] = {onEditGraph};
}

} // namespace aetext::lsp
