#include "features/views/graph_export.hpp"

#include <algorithm>

namespace aetext::features {
namespace {

bool isPlainLetter(char byte) {
  const bool letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
  return letter || (byte >= '0' && byte <= '9') || static_cast<unsigned char>(byte) >= 0x80;
}

/// `Speed < 1` and `Speed <= 1` cannot open an HTML tag, and are easier to review as they are.
bool isComparison(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  return at > 0 && (rest.starts_with("< ") || rest.starts_with("<= "));
}

std::string escapeForDot(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"' || byte == '\\') {
      escaped += {'\\', byte};
    } else if (byte == '&') {
      escaped += "&amp;";
    } else if (byte == '<' && !isComparison(text, at)) {
      escaped += "&lt;";
    } else if (byte == '\n') {
      escaped += "\\n";
    } else {
      escaped += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
  }
  return escaped;
}

/// Mermaid reads a label as Markdown and HTML, so only what means nothing there is left as it is.
bool isInertInMermaid(std::string_view text, std::size_t at) {
  const char byte = text[at];
  const bool beforeLetter = at + 1 < text.size() && isPlainLetter(text[at + 1]);
  if (byte == '_' || byte == '.') {
    return at > 0 && isPlainLetter(text[at - 1]) && beforeLetter;
  }
  if (byte == '%') {
    return at + 1 == text.size();
  }
  const bool inertInside = at > 0 && std::string_view(" ,=!>-+'?/").find(byte) != std::string_view::npos;
  return isPlainLetter(byte) || inertInside || isComparison(text, at);
}

std::string escapeForMermaid(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    escaped += isInertInMermaid(text, at) ? std::string(1, text[at]) : "#" + std::to_string(text[at]) + ";";
  }
  return escaped;
}

std::string joinedLabel(const GraphEdge& edge, std::string (*escape)(std::string_view),
                        std::string_view lineBreak) {
  std::string label;
  for (const auto* phrases : {&edge.label, &edge.manner}) {
    for (const std::string& phrase : *phrases) {
      label += label.empty() ? "" : lineBreak;
      label += escape(phrase);
    }
  }
  return label;
}

/// Any State is left out when nothing leaves it.
bool isExported(const Graph& graph, std::size_t node) {
  return graph.nodes[node].kind != GraphNodeKind::Any ||
         std::ranges::any_of(graph.edges, [node](const GraphEdge& edge) { return edge.from == node; });
}

bool isMarker(const GraphNode& node) {
  return node.kind == GraphNodeKind::Entry || node.kind == GraphNodeKind::Any;
}

std::string exportId(std::size_t node) {
  return "n" + std::to_string(node);
}

/// For a box or an arrow, on a light or a dark page.
std::string mermaidStyleOf(GraphMark mark) {
  constexpr std::string_view strokes[] = {"", "#bf8700", "#218bff", "#2da44e",
                                          "#e5534b,stroke-dasharray:5 4"};
  return " stroke-width:3px,stroke:" + std::string(strokes[static_cast<std::size_t>(mark)]) + "\n";
}

/// What a focus brings forward. Without one, that is everything.
class ExportFocus {
public:
  ExportFocus(const Graph& graph, language::Index state)
      : graph_(graph), state_(state), near_(graph.nodes.size(), state == language::noIndex) {
    for (const GraphEdge& edge : graph.edges) {
      if (!fades(edge)) {
        near_[edge.from] = true;
        near_[edge.to] = true;
      }
    }
  }

  bool fades(std::size_t node) const { return node != state_ && !near_[node]; }
  bool fades(const GraphEdge& edge) const {
    return state_ != language::noIndex && edge.to != state_ && !isWayOut(edge);
  }

  /// Faded copies of shared moves would make a large graph several times as wide, so one stands for all,
  /// unless the focus has one.
  std::vector<const GraphEdge*> drawnEdges() const {
    std::vector<bool> isDrawn(graph_.moves.size());
    for (const GraphEdge& edge : graph_.edges) {
      if (edge.move != language::noIndex && !fades(edge)) {
        isDrawn[edge.move] = true;
      }
    }
    std::vector<const GraphEdge*> edges;
    for (const GraphEdge& edge : graph_.edges) {
      if (edge.move != language::noIndex && fades(edge)) {
        if (isDrawn[edge.move]) {
          continue;
        }
        isDrawn[edge.move] = true;
      }
      edges.push_back(&edge);
    }
    return edges;
  }

  std::string labelOf(const GraphEdge& edge, std::string (*escape)(std::string_view),
                      std::string_view lineBreak) const {
    if (fades(edge)) {
      return {};
    }
    const std::string turn = isWayOut(edge) ? escape("#" + std::to_string(edge.order) + " ") : "";
    return turn + joinedLabel(edge, escape, lineBreak);
  }

private:
  bool isWayOut(const GraphEdge& edge) const {
    const bool fromAny = graph_.nodes[edge.from].kind == GraphNodeKind::Any;
    return state_ != language::noIndex && (edge.from == state_ || (fromAny && edge.to != state_));
  }

  const Graph& graph_;
  language::Index state_;
  std::vector<bool> near_;
};

} // namespace

std::string toDot(const Graph& graph, language::Index focus) {
  const ExportFocus shown(graph, focus);
  std::string text = "digraph controller {\n  node [shape=box, style=rounded];\n";
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    const GraphNode& node = graph.nodes[index];
    if (isExported(graph, index)) {
      text += "  " + exportId(index) + " [label=\"" + escapeForDot(node.name) + "\"";
      text += isMarker(node) ? ", shape=oval, style=dashed" : "";
      text += index == focus ? ", penwidth=3" : "";
      text += shown.fades(index) ? ", color=gray80, fontcolor=gray60];\n" : "];\n";
    }
  }
  for (const GraphEdge* edge : shown.drawnEdges()) {
    const std::string label = shown.labelOf(*edge, escapeForDot, "\\n");
    text += "  " + exportId(edge->from) + " -> " + exportId(edge->to);
    // Translucent, since it may be drawn over the head of an arrow in focus.
    text += shown.fades(*edge) ? " [color=\"#00000030\"]" : "";
    text += label.empty() ? ";\n" : " [label=\"" + label + "\"];\n";
  }
  return text + "}\n";
}

std::string toMermaid(const Graph& graph, language::Index focus) {
  const ExportFocus shown(graph, focus);
  std::string text = "flowchart TD\n";
  std::string styles;
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    const GraphNode& node = graph.nodes[index];
    if (isExported(graph, index)) {
      const std::string name = "\"" + escapeForMermaid(node.name) + "\"";
      text += "  " + exportId(index) + (isMarker(node) ? "([" + name + "])\n" : "(" + name + ")\n");
      styles += index == focus ? "  style " + exportId(index) + " stroke-width:3px\n" : "";
      styles += shown.fades(index) ? "  style " + exportId(index) + " opacity:0.3,color:#999\n" : "";
      if (node.change.mark != GraphMark::None) {
        styles += "  style " + exportId(index) + mermaidStyleOf(node.change.mark);
      }
    }
  }
  std::string fadedLinks;
  const std::vector<const GraphEdge*> edges = shown.drawnEdges();
  for (std::size_t index = 0; index < edges.size(); ++index) {
    const GraphEdge& edge = *edges[index];
    const std::string label = shown.labelOf(edge, escapeForMermaid, "<br>");
    text += "  " + exportId(edge.from) + (label.empty() ? " --> " : " -->|\"" + label + "\"| ");
    text += exportId(edge.to) + "\n";
    if (edge.change.mark != GraphMark::None) {
      styles += "  linkStyle " + std::to_string(index) + mermaidStyleOf(edge.change.mark);
    }
    if (shown.fades(edge)) {
      fadedLinks += (fadedLinks.empty() ? "" : ",") + std::to_string(index);
    }
  }
  return text + styles + (fadedLinks.empty() ? "" : "  linkStyle " + fadedLinks + " opacity:0.25\n");
}

} // namespace aetext::features
