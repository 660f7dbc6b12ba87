#include "language/scenes/kept_nodes.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::language {
namespace {

using syntax::Block;
using NodeVisit = std::function<void(const NodeText&)>;

NodeSetting settingInside(const NodeText& node, schema::FileKind kind) {
  NodeSetting inner = node.setting;
  if (node.setting.place == NodePlace::Root) {
    const schema::Format& format = schema::formatOf(kind);
    const auto isRoot = [&](auto type) { return type && schema::blockSpec(*type).name == node.block.name(); };
    const syntax::Pair version = node.block.attribute("version");
    inner.place = isRoot(format.root) || isRoot(format.otherRoot) ? NodePlace::Top : NodePlace::Unread;
    inner.isVersionZero = version && syntax::numberValue(version.value()).value_or(0) == 0;
  } else if (!node.setting.isRead()) {
    inner.place = NodePlace::Unread;
  } else if (node.block.attribute("prefab")) {
    inner.place = NodePlace::InInstance;
  } else if (node.block.damaged()) {
    // Its space is in doubt.
    inner.place = NodePlace::Added;
  } else {
    inner.place = isSpatialNode(node.block) ? NodePlace::Under3d : NodePlace::Under2d;
  }
  return inner;
}

void visitNodesIn(Block parent, NodeSetting setting, Block instance, schema::FileKind kind,
                  const NodeVisit& visit) {
  for (const Block block : nestedBlocks(parent, "node", {})) {
    const std::vector<syntax::Node> members = KeptPlace().ownMembers(block, "node");
    const NodeSetting inner = visitWithAddedNodes({block, members, setting, instance}, kind, visit);
    visitNodesIn(block, inner, instance, kind, visit);
  }
}

void shiftDiagnostic(Diagnostic& diagnostic, Offset by) {
  diagnostic.span = diagnostic.span.shifted(by);
  for (RelatedPlace& place : diagnostic.related) {
    place.span = place.path.empty() ? place.span.shifted(by) : place.span;
  }
  for (Fix& fix : diagnostic.fixes) {
    fix.target = fix.target.shifted(by);
  }
}

bool restsOnAbsence(Code code) {
  return code == Code::BadComponent || code == Code::CameraWithoutRig || code == Code::BadEffects ||
         code == Code::NoMaterialToOverride || code == Code::MotionWithoutKinematic;
}

} // namespace

bool isSpatialNode(Block node) {
  const syntax::Node space = node.attribute("space").value();
  return space.is(syntax::Kind::String) && syntax::wordValue(space) == "3d";
}

NodeSetting visitWithAddedNodes(const NodeText& node, schema::FileKind kind, const NodeVisit& visit) {
  const NodeSetting inner = settingInside(node, kind);
  if (inner.place != NodePlace::InInstance) {
    visit(node);
    return inner;
  }
  visit({node.block, node.members, node.setting, node.block});
  for (const syntax::Node member : node.members) {
    if (const Block entry(member); entry.name() == "addNode") {
      visitNodesIn(entry, {NodePlace::Added, inner.isVersionZero}, node.block, kind, visit);
    }
  }
  return inner;
}

void MovingDiagnostics::keep(std::vector<Diagnostic> found, Offset start) {
  for (Diagnostic& diagnostic : found) {
    shiftDiagnostic(diagnostics_.emplace_back(std::move(diagnostic)), Offset{0} - start);
  }
}

void MovingDiagnostics::report(Offset start, bool isDamaged, Findings& findings) const {
  for (const Diagnostic& diagnostic : diagnostics_) {
    if (findings.wants(diagnostic.code) && !(isDamaged && restsOnAbsence(diagnostic.code))) {
      shiftDiagnostic(findings.add(diagnostic), start);
    }
  }
}

} // namespace aetext::language
