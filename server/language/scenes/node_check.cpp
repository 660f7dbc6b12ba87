#include "language/scenes/node_check.hpp"

#include "language/formats/block_rules.hpp"
#include "language/scenes/component_rules.hpp"
#include "language/scenes/component_values.hpp"
#include "language/scenes/instance_entries.hpp"
#include "language/scenes/named_params.hpp"
#include "schema/walk.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {
namespace {

using schema::BlockType;
using schema::Scope;
using syntax::Block;
using syntax::Node;

/// Lets `pos` pass in a file of version 0, where the engine renames it.
class NodeJudge final : public schema::Judge {
public:
  NodeJudge(FormatJudge& judge, bool isVersionZero) : judge_(judge), isVersionZero_(isVersionZero) {}

  const schema::PropertySpec* report(const schema::Fault& fault) override {
    const bool isOldName = isVersionZero_ && fault.kind == schema::FaultKind::UnknownPair &&
                           fault.spec->name.starts_with("transform") &&
                           syntax::Pair(fault.node).name() == "pos";
    return isOldName ? nullptr : judge_.report(fault);
  }

private:
  FormatJudge& judge_;
  bool isVersionZero_;
};

bool isParticleComponent(const Scope& scope) {
  return scope.spec->variant.starts_with("particles.");
}

class NodeCheck {
public:
  NodeCheck(const NodeText& node, const Document& document, Findings& findings)
      : node_(node), document_(document), findings_(findings), words_(findings),
        judge_(words_, node.setting.isVersionZero) {}

  void checkRoot() {
    const Scope root = schema::rootScope(document_.tree(), document_.kind());
    if (root.spec == nullptr) {
      if (!root.block.damaged()) {
        schema::Walk(judge_).file(document_.tree(), document_.kind());
      }
      return;
    }
    checkOwnText(root);
    if (const Node version = root.block.attribute("version").value(); syntax::numberValue(version) == 0.0) {
      findings_.add(Code::OldVersion, version.span(),
                    "The engine converts a file of version 0 at each load, and logs a warning.");
    }
    if (document_.kind() != schema::FileKind::Scene && !document_.tree().hasErrors()) {
      checkTopNodes();
    }
  }

  void checkNode() {
    const Scope scope{node_.block, &schema::variantOf(schema::blockSpec(BlockType::Node), node_.block, {})};
    const std::vector<Scope> children = checkOwnText(scope);
    if (document_.kind() == schema::FileKind::Preset) {
      checkParticlesStandAlone(children);
    }
    checkLabel();
    if (node_.instance == node_.block) {
      checkHasPrefab();
    } else if (!node_.block.damaged()) {
      checkSpace(children);
      // A preset is one component, which will be put beside others.
      if (document_.kind() != schema::FileKind::Preset) {
        checkMix(children);
      }
    }
  }

private:
  std::vector<Scope> checkOwnText(const Scope& scope) {
    const schema::CheckedBlock head(scope.block, *scope.spec, judge_, schema::Reach::Head);
    const schema::Walk walk(judge_, [&](const schema::CheckedBlock& block) { checkBlock(block); });
    std::vector<Scope> children;
    for (const Node member : node_.members) {
      const Scope child = schema::enter(scope, Block(member));
      if (child.spec == nullptr) {
        walk.member(scope, member);
      } else if (child.spec->type == BlockType::AddNode) {
        // The node in it is checked on its own.
        checkBlock(schema::CheckedBlock(child.block, *child.spec, judge_));
      } else if (document_.kind() == schema::FileKind::Preset && isParticleComponent(child)) {
        checkParticlePreset(child, walk);
      } else {
        walk.subtree(child);
      }
      if (child.spec != nullptr && !isSwitchedOff(child.block)) {
        children.push_back(child);
      }
    }
    schema::checkTwins(scope, children, judge_);
    return children;
  }

  void checkBlock(const schema::CheckedBlock& checked) {
    const Node label = checked.block().label();
    if (checked.spec().label == schema::LabelRole::NodeKey) {
      checkInstanceEntry(checked, words_);
    } else if (checked.spec().type == BlockType::Component && checked.spec().variant.empty() &&
               syntax::isLegible(label)) {
      checkComponentName(syntax::wordValue(label), syntax::wordSpan(label), "the node does not get it",
                         findings_);
    } else if (checked.spec().component != nullptr && checked.spec().component->internal) {
      findings_
          .add(
              Code::NoEffect, syntax::wordSpan(label),
              "The engine makes this component itself, to hold those that it does not know. It does nothing.")
          .fixes.push_back(removal(checked.block().span(), "the block", Intent::Guessed));
    } else if (checked.spec().component != nullptr) {
      checkComponentValues(checked, document_.kind() == schema::FileKind::Preset, findings_);
    }
  }

  /// A game loads these with the checked reader.
  void checkParticlePreset(const Scope& component, const schema::Walk& walk) {
    schema::BlockSpec strict = *component.spec;
    strict.rules.unknownField = strict.rules.misfit = schema::Verdict::Refused;
    strict.rules.repeats = schema::Repeat::Refused;
    walk.subtree({component.block, &strict});
  }

  void checkParticlesStandAlone(const std::vector<Scope>& children) {
    const auto particles = std::ranges::find_if(children, isParticleComponent);
    if (particles == children.end()) {
      return;
    }
    for (const Node member : node_.block.body()) {
      const Block other(member);
      if (other != particles->block && (other.name() == "component" || other.name() == "node")) {
        refuseBesideParticles(other, "this block");
      }
    }
  }

  void refuseBesideParticles(Block surplus, std::string_view what) {
    reportRefusal(findings_, surplus.keyword().span(), "A particle preset is one node with one component")
        .fixes.push_back(removal(surplus.span(), what, Intent::Guessed));
  }

  void checkTopNodes() {
    const std::vector<Block> top = nestedBlocks(node_.block, "node", {});
    if (top.size() > 1 && isParticlePreset(top[0])) {
      refuseBesideParticles(top[1], "this node");
    } else if (top.size() > 1) {
      findings_
          .add(
              Code::NoEffect, top[1].keyword().span(),
              "Only the first node of this file is used, so the game gets neither this one nor any after it.")
          .fixes.push_back(removal(top[1].span(), "this node", Intent::Guessed));
    }
    if (document_.kind() == schema::FileKind::Preset && (top.empty() || !holdsComponent(top.front()))) {
      reportEmptyPreset(top.empty() ? Block() : top.front());
    }
  }

  void reportEmptyPreset(Block node) {
    Diagnostic& diagnostic = reportRefusal(findings_, node_.block.keyword().span(),
                                           "The first node of a preset needs a component or a script");
    for (const std::string_view name :
         {std::string_view("particles.ParticleSystem2D"), postProcessComponent}) {
      const NewBlock component = lackingComponent(name);
      diagnostic.fixes.push_back(addingBlock(fmt::format("Add {}", name), (node ? node : node_.block).span(),
                                             node ? component : NewBlock{"node", {}, {}, {}, {component}}));
    }
  }

  bool isParticlePreset(Block node) const {
    const std::vector<Block> components = nestedBlocks(node, "component", {});
    return document_.kind() == schema::FileKind::Preset && !components.empty() &&
           syntax::wordValue(components.front().label()).starts_with("particles.");
  }

  static bool holdsComponent(Block node) {
    return std::ranges::any_of(nestedBlocks(node, "component", {}), [](Block component) {
      return syntax::wordValue(component.label()) != "engine.Script" ||
             !nestedBlocks(component, "script", {}).empty();
    });
  }

  void checkLabel() {
    const Node label = node_.block.label();
    const std::string id = syntax::wordValue(label);
    if (!id.empty() && syntax::isLegible(label) && !AssetId::parse(id)) {
      findings_
          .add(Code::BadNodeId, label.span(),
               "A node's label is its id, of 32 hex digits. The engine gives this node a random id at each "
               "load, so nothing can refer to it.")
          .fixes.push_back(renewingId(label.span()));
    }
  }

  void checkHasPrefab() {
    const Node prefab = node_.block.attribute("prefab").value();
    const std::string id = syntax::wordValue(prefab);
    const bool isText = prefab.is(syntax::Kind::String) || prefab.is(syntax::Kind::Reference);
    if (isText && syntax::isLegible(prefab) && (id.empty() || AssetId::parse(id) == AssetId())) {
      findings_.add(Code::BadPrefab, prefab.span(), "This names no prefab, so the game gets nothing here.")
          .fixes.push_back(removal(node_.block.attribute("prefab").span(), "prefab", Intent::Guessed));
    }
  }

  void checkSpace(const std::vector<Scope>& children) {
    const bool is3d = isSpatialNode(node_.block);
    const std::string_view space = is3d ? "3d" : "2d";
    if (is3d && node_.setting.place == NodePlace::Under2d) {
      const Node value = node_.block.attribute("space").value();
      reportRefusal(findings_, value.span(), "A 3d node cannot stand under a 2d one")
          .fixes.push_back(replacement(value.span(), "\"2d\"", Intent::Guessed));
    }
    for (const auto& [block, spec] : children) {
      const bool isTransform = spec->type == BlockType::Transform || spec->type == BlockType::Transform3d;
      const bool isForOther = spec->component != nullptr && !spec->component->space.empty() &&
                              spec->component->space != space && document_.kind() != schema::FileKind::Preset;
      if (!isForOther && !(isTransform && (spec->type == BlockType::Transform3d) != is3d)) {
        continue;
      }
      Diagnostic& diagnostic =
          isTransform
              ? findings_.add(
                    Code::NoEffect, block.keyword().span(),
                    fmt::format("This node is {}, so the engine ignores its `{}`.", space, spec->name))
              : findings_.add(
                    Code::BadComponent, syntax::wordSpan(block.label()),
                    fmt::format("{} is for {} nodes, but this one is {}. The engine adds it with a warning.",
                                spec->variant, spec->component->space, space));
      diagnostic.severity = isTransform && isIdentity(block, *spec) ? Severity::Hint : diagnostic.severity;
      diagnostic.message += is3d ? "" : " A node does not inherit its space.";
      diagnostic.fixes.push_back(settingAttribute(node_.block.span(), "space", is3d ? "\"2d\"" : "\"3d\""));
      diagnostic.fixes.push_back(removal(block.span(), "the block", Intent::Guessed));
    }
  }

  /// The game loses nothing where the engine ignores such a transform.
  static bool isIdentity(Block transform, const schema::BlockSpec& spec) {
    return std::ranges::all_of(spec.properties, [&](const schema::PropertySpec& property) {
      const syntax::Pair field = transform.field(property.name);
      return !field || field.value().text() == property.fallback;
    });
  }

  void checkMix(const std::vector<Scope>& children) {
    ComponentMix mix;
    Block body;
    for (const auto& [block, spec] : children) {
      if (spec->component != nullptr && std::ranges::find(mix.components, spec) == mix.components.end()) {
        mix.components.push_back(spec);
      }
      body = spec->variant == bodyComponent ? block : body;
    }
    mix.bodyType = syntax::lastPairNamed(body, "type").value().text();
    for (const MixFault& fault : faultsOfMix(mix)) {
      const Block block = std::ranges::find(children, fault.component, &Scope::spec)->block;
      Diagnostic& diagnostic = findings_.add(fault.code, syntax::wordSpan(block.label()), fault.message);
      if (fault.code == Code::MotionWithoutKinematic) {
        diagnostic.fixes.push_back(settingField(body.span(), "type", "kinematic"));
      } else if (!fault.lacking.empty()) {
        diagnostic.fixes.push_back(addingBlock(fmt::format("Add {}", fault.lacking), node_.block.span(),
                                               lackingComponent(fault.lacking)));
      }
      diagnostic.fixes.push_back(removal(block.span(), fault.component->variant, Intent::Guessed));
    }
  }

  const NodeText& node_;
  const Document& document_;
  Findings& findings_;
  FormatJudge words_;
  NodeJudge judge_;
};

} // namespace

void checkNodeText(const NodeText& node, const Document& document, Findings& findings) {
  if (node.setting.place == NodePlace::Root) {
    NodeCheck(node, document, findings).checkRoot();
  } else if (node.setting.isRead()) {
    NodeCheck(node, document, findings).checkNode();
  } else if (node.setting.place == NodePlace::InInstance) {
    FormatJudge judge(findings);
    schema::placeBlock(node.block, *schema::variantNamed(schema::blockSpec(BlockType::Node), "prefab"),
                       judge);
  }
}

} // namespace aetext::language
