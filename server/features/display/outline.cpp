#include "features/display/outline.hpp"

#include "base/names.hpp"
#include "features/entities/node_sites.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {

namespace {

constexpr std::size_t maxOutlineDetail = 60;

class OutlineWalker {
public:
  OutlineWalker(const project::Workspace& workspace, const project::SourceFile& file,
                const std::function<void(const OutlineEntry&)>& visit)
      : text_(file.text()), fileKind_(file.document()->kind()), nodes_(workspace.projectOf(file), file),
        visit_(visit) {}

  void walk(syntax::Block block, syntax::Block parent, unsigned depth) {
    if (block.keyword()) {
      const std::string_view node = nameFromPrefab(block, parent);
      OutlineEntry entry = node.empty() ? describe(block) : describeByNode(block, node);
      if (isBlank(entry.name)) {
        entry.name = block.name();
      }
      entry.kind = depth == 0 ? OutlineKind::Root : entry.kind;
      entry.span = block.span();
      entry.selection = nameSpanOf(block);
      entry.depth = depth++;
      visit_(entry);
    }
    for (const syntax::Node child : block.body()) {
      if (child.is(syntax::Kind::Block)) {
        walk(syntax::Block(child), block, depth);
      }
    }
  }

private:
  using BlockType = schema::BlockType;

  /// Of the node that an instance is, or that one of its entries changes. Empty for any other block.
  std::string_view nameFromPrefab(syntax::Block block, syntax::Block parent) const {
    const std::optional<NodeSite> site =
        schema::holdsNodes(fileKind_) ? siteOfLabel(block, parent) : std::nullopt;
    return site && site->instance ? nodes_.nameOf(*site) : "";
  }

  OutlineEntry describeByNode(syntax::Block block, std::string_view node) {
    const std::string_view part = wordOf(block, block.name() == "override" ? "prop" : "owner");
    return {joined(node, part.empty() ? "" : ": ", part), block.name() == "node" ? "instance" : block.name()};
  }

  OutlineEntry describe(syntax::Block block) {
    const std::string_view label = syntax::wordValue(block.label(), labelBuffer_);
    const schema::BlockSpec* spec = specNamed(fileKind_, block.name());
    if (spec == nullptr) {
      // A scene's node has its id for a label.
      std::string_view name = wordOf(block, "name");
      if (name.empty() && (block.name() == "action" || block.name() == "context")) {
        name = syntax::wordValue(block.field("name").value(), wordBuffer_);
      }
      name = name.empty() ? label : name;
      return {name, name.empty() ? "" : block.name(), OutlineKind::Other};
    }
    switch (spec->type) {
    case BlockType::Param: {
      const std::string_view kind = wordOf(block, "kind");
      return {label, kind, kind == "trigger" ? OutlineKind::Trigger : OutlineKind::Param};
    }
    case BlockType::State:
      return {label, block.name(), OutlineKind::State};
    case BlockType::Transition:
      return {joined(label, " → ", wordOf(block, "to")), {}, OutlineKind::Transition};
    case BlockType::Cond:
      return {label, attributesOf(block), OutlineKind::Cond};
    case BlockType::Track:
      return {joined(label, label.empty() ? "" : ": ", wordOf(block, "prop")),
              shortText(block.attribute("kind").value().text()), OutlineKind::Track};
    case BlockType::Frames:
      return {label, label.empty() ? "" : block.name(), OutlineKind::Track};
    case BlockType::Key:
      return {shortText(block.attribute("t").text()), shortText(block.attribute("v").value().text()),
              OutlineKind::Key};
    case BlockType::Event:
      return {wordOf(block, "name"), shortText(block.attribute("t").text()), OutlineKind::Event};
    default:
      return {};
    }
  }

  std::string_view wordOf(syntax::Block block, std::string_view attribute) {
    return syntax::wordValue(block.attribute(attribute).value(), wordBuffer_);
  }

  std::string_view joined(std::string_view left, std::string_view joint, std::string_view right) {
    return nameBuffer_.assign(left).append(joint).append(right);
  }

  std::string_view attributesOf(syntax::Block block) const {
    const syntax::Node first = block.child(syntax::Kind::Pair);
    const Offset end = block.headSpan().end;
    return first && first.span().start < end ? shortText(text_.slice({first.span().start, end})) : "";
  }

  /// Empty unless it fits beside a name.
  static std::string_view shortText(std::string_view text) {
    return text.size() <= maxOutlineDetail && text.find('\n') == std::string_view::npos ? text : "";
  }

  const Text& text_;
  schema::FileKind fileKind_;
  NodeLookup nodes_;
  const std::function<void(const OutlineEntry&)>& visit_;
  std::string labelBuffer_;
  std::string wordBuffer_;
  std::string nameBuffer_;
};

} // namespace

void visitOutline(const project::Workspace& workspace, const project::SourceFile& file,
                  const std::function<void(const OutlineEntry&)>& visit) {
  OutlineWalker(workspace, file, visit).walk(file.document()->tree().root(), {}, 0);
}

} // namespace aetext::features
