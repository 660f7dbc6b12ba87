#include "project/scenes/scene_facts.hpp"

#include "base/strings.hpp"
#include "language/scenes/instance_entries.hpp"
#include "project/scenes/components.hpp"
#include "project/scenes/script_settings.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <utility>

namespace aetext::project {
namespace {

constexpr std::string_view changeKeywords[] = {"remove",   "removeComponent", "addComponent",
                                               "override", "addNode",         "order"};

constexpr std::string_view keptFields[] = {"controller", "clip",       "type",
                                           "timeDomain", "rootMotion", "material"};

std::string attributeWord(syntax::Block block, std::string_view name) {
  return syntax::wordValue(block.attribute(name).value());
}

std::string nodeNameIn(syntax::Block node) {
  std::string name = attributeWord(node, "name");
  return name.empty() ? "Node" : name;
}

std::string subjectOfChange(syntax::Block entry, ChangeKind kind) {
  const bool hasField = kind == ChangeKind::Override;
  const std::string written = attributeWord(entry, hasField ? "prop" : "owner");
  const std::string_view owner =
      std::string_view(written).substr(0, hasField ? written.rfind('.') : written.size());
  return std::string(presentComponentName(owner)).append(written, owner.size());
}

KeptText transformTextAmong(language::OwnMembers members, bool is3d) {
  syntax::Node last;
  for (const syntax::Node member : members) {
    last = syntax::Block(member).name() == (is3d ? "transform3d" : "transform") ? member : last;
  }
  return last ? KeptText(last.text()) : KeptText();
}

template <typename Visit>
void forEachOffset(SceneNode& node, const Visit& visit);

/// All but those of its children.
template <typename Visit>
void forEachOwnOffset(SceneNode& node, const Visit& visit) {
  const auto visitSpan = [&](Span& span) {
    visit(span.start);
    visit(span.end);
  };
  visitSpan(node.span);
  if (node.nameSpan) {
    visitSpan(*node.nameSpan);
  }
  for (InnerId& inner : node.innerIds) {
    visitSpan(inner.span);
  }
  for (ScriptValue& value : node.scriptValues) {
    visitSpan(value.span);
    if (value.instance) {
      visit(*value.instance);
    }
  }
  for (InstanceChange& change : node.changes) {
    visitSpan(change.wordSpan);
    for (SceneNode& added : change.nodes) {
      forEachOffset(added, visit);
    }
  }
}

template <typename Visit>
void forEachOffset(SceneNode& node, const Visit& visit) {
  forEachOwnOffset(node, visit);
  for (SceneNode& child : node.children) {
    forEachOffset(child, visit);
  }
}

/// Gives `node` the positions and the kept texts of `fresh`, and says whether that has made them equal.
bool movesOnto(SceneNode& node, SceneNode& fresh) {
  if (node.id != fresh.id || node.name != fresh.name) {
    return false;
  }
  std::vector<Offset> offsets;
  forEachOwnOffset(fresh, [&](Offset offset) { offsets.push_back(offset); });
  std::size_t next = 0;
  forEachOwnOffset(node, [&](Offset& offset) { offset = next < offsets.size() ? offsets[next++] : 0; });
  node.transform = fresh.transform;
  for (std::size_t index = 0; index < std::min(node.components.size(), fresh.components.size()); ++index) {
    node.components[index].text.overwrite(fresh.components[index].text);
  }
  return node == fresh;
}

bool addsNodes(const SceneNode& node) {
  return std::ranges::any_of(node.changes,
                             [](const InstanceChange& change) { return !change.nodes.empty(); });
}

/// Whether a table of ids and keys holds for `fresh` in the place of `node`.
bool hasSameIds(const SceneNode& node, const SceneNode& fresh) {
  const auto isSame = [](const InnerId& first, const InnerId& second) {
    return first.id == second.id && first.key == second.key;
  };
  return node.id == fresh.id && std::ranges::equal(node.innerIds, fresh.innerIds, isSame) &&
         !addsNodes(node) && !addsNodes(fresh);
}

/// A reader for `language::updateKept`, to which it reports only the changes of ids.
class SceneReader {
public:
  static constexpr std::string_view nested = "node";

  language::EntryUpdate read(SceneNode& node, const SceneNode* /*parent*/, syntax::Block block,
                             language::OwnMembers members) {
    SceneNode fresh = readNode(block, members);
    fresh.place = node.place;
    fresh.isLeaf = node.isLeaf;
    std::vector<SceneNode> children = std::exchange(node.children, {});
    const bool hasMoved = movesOnto(node, fresh);
    const bool keepsIds = hasMoved || hasSameIds(node, fresh);
    if (!hasMoved) {
      node = std::move(fresh);
      hasChangedNode_ = true;
    }
    node.children = std::move(children);
    return {!keepsIds};
  }

  bool hasChangedNode() const { return hasChangedNode_; }

  static void shift(SceneNode& node, Offset by) {
    if (node.isLeaf) {
      node.span = node.span.shifted(by);
      if (node.nameSpan) {
        node.nameSpan = node.nameSpan->shifted(by);
      }
      return;
    }
    forEachOwnOffset(node, [by](Offset& offset) { offset += by; });
    for (SceneNode& child : node.children) {
      shift(child, by);
    }
  }

  static void finish(SceneNode& node) {
    std::size_t offsets = 0;
    forEachOwnOffset(node, [&](Offset /*offset*/) { ++offsets; });
    node.isLeaf = node.children.empty() && offsets == (node.nameSpan ? 4 : 2);
  }

private:
  static std::vector<syntax::Node> membersOf(syntax::Block block) {
    std::vector<syntax::Node> members;
    for (const syntax::Node member : block.body()) {
      members.push_back(member);
    }
    return members;
  }

  void readMembers(language::OwnMembers members, std::vector<Component>& components,
                   std::vector<SceneNode>& nodes) {
    for (const syntax::Node member : members) {
      const syntax::Block child(member);
      readComponents(child, components);
      if (child.name() == nested) {
        nodes.push_back(readNode(child, membersOf(child)));
      }
    }
  }

  /// Adds the component or script that `block` is, and the scripts that it holds.
  void readComponents(syntax::Block block, std::vector<Component>& components) {
    if (block.name() == "script") {
      components.push_back({std::string(scriptPrefix) + syntax::wordValue(block.label())});
      components.back().text = KeptText(block.text());
      readScriptValues(block);
    } else if (block.name() == "component") {
      Component component{std::string(presentComponentName(syntax::wordValue(block.label())))};
      // Of a repeated field the last counts.
      for (const syntax::Node member : block.body()) {
        const syntax::Pair field(member);
        if (std::ranges::find(keptFields, field.name()) != std::end(keptFields) && field.value()) {
          component.setField(field.name(), field.value().text(), looseAssetIn(field.value()));
        }
      }
      component.text = KeptText(block.text());
      components.push_back(std::move(component));
      for (const syntax::Node member : block.body()) {
        readComponents(syntax::Block(member), components);
      }
    }
  }

  void readScriptValues(syntax::Block block) {
    visitScriptSettings(block, [&](const ScriptSetting& setting) {
      const bool isString = setting.value.is(syntax::Kind::String);
      if (isString || syntax::referenceType(setting.value) == "node") {
        scriptValues_.push_back({std::string(setting.script), std::string(setting.field),
                                 syntax::wordValue(setting.value), syntax::wordSpan(setting.value), isString,
                                 instance_});
      }
    });
  }

  SceneNode readNode(syntax::Block block, language::OwnMembers members) {
    std::vector<ScriptValue> outerValues = std::exchange(scriptValues_, {});
    SceneNode node;
    node.id = lowerCased(syntax::wordValue(block.label()));
    node.span = block.label() ? syntax::wordSpan(block.label()) : block.keyword().span();
    node.name = nodeNameIn(block);
    if (const syntax::Node name = block.attribute("name").value()) {
      node.nameSpan = syntax::wordSpan(name);
    }
    node.is3d = attributeWord(block, "space") == "3d";
    node.enabled = syntax::boolValue(block.attribute("enabled").value()).value_or(true);
    node.transform = transformTextAmong(members, node.is3d);
    readMembers(members, node.components, node.children);
    if (const syntax::Pair prefab = block.attribute("prefab")) {
      node.prefab = looseAssetIn(prefab.value());
      const std::optional<Offset> outer = std::exchange(instance_, node.span.start);
      for (const syntax::Node member : members) {
        readChange(syntax::Block(member), node.changes);
        readInnerId(syntax::Block(member), node.innerIds);
      }
      instance_ = outer;
      std::stable_sort(
          node.changes.begin(), node.changes.end(),
          [](const InstanceChange& first, const InstanceChange& second) { return first.kind < second.kind; });
    }
    node.scriptValues = std::exchange(scriptValues_, std::move(outerValues));
    return node;
  }

  static void readInnerId(syntax::Block block, std::vector<InnerId>& ids) {
    if (const syntax::Node id = block.name() == "id" ? block.attribute("node").value() : syntax::Node()) {
      ids.push_back({lowerCased(syntax::wordValue(block.label())), lowerCased(syntax::wordValue(id)),
                     syntax::wordSpan(id)});
    }
  }

  void readChange(syntax::Block block, std::vector<InstanceChange>& changes) {
    const auto* keyword = std::find(std::begin(changeKeywords), std::end(changeKeywords), block.name());
    if (keyword == std::end(changeKeywords) || language::isSwitchedOff(block)) {
      return;
    }
    InstanceChange& change = changes.emplace_back();
    change.kind = static_cast<ChangeKind>(keyword - std::begin(changeKeywords));
    change.key = lowerCased(syntax::wordValue(block.label()));
    change.subject = subjectOfChange(block, change.kind);
    const syntax::Node value = block.attribute("value").value();
    change.word = syntax::wordValue(value);
    change.asset = looseAssetIn(value);
    change.wordSpan = value ? syntax::wordSpan(value) : block.keyword().span();
    change.valueText = value.text();
    readScriptValues(block);
    readMembers(membersOf(block), change.components, change.nodes);
    for (const syntax::Node key : syntax::listItems(block.attribute("children").value())) {
      change.order.push_back(lowerCased(syntax::wordValue(key)));
    }
  }

  bool hasChangedNode_ = false;
  /// Of the node that is being read.
  std::vector<ScriptValue> scriptValues_;
  /// As in `ScriptValue`.
  std::optional<Offset> instance_;
};

void collectScriptValues(const SceneNode& node, std::vector<const ScriptValue*>& values) {
  for (const ScriptValue& value : node.scriptValues) {
    values.push_back(&value);
  }
  for (const SceneNode& child : node.children) {
    collectScriptValues(child, values);
  }
  for (const InstanceChange& change : node.changes) {
    for (const SceneNode& added : change.nodes) {
      collectScriptValues(added, values);
    }
  }
}

} // namespace

bool SceneNode::operator==(const SceneNode& other) const noexcept(false) = default;

void Component::setField(std::string_view field, std::string_view written, AssetId asset) {
  const auto choice = [&] { return choiceAsRead(*schema::findComponent(name)->property(field), written); };
  if ((name == animatorName && field == "controller") || (name == animationPlayerName && field == "clip")) {
    plays = asset;
  } else if (drawsWithMaterial(name) && field == "material") {
    material = asset;
  } else if (name == bodyName && field == "type") {
    bodyType = written;
  } else if ((name == animatorName || name == animationPlayerName) && field == "timeDomain") {
    isUnscaled = choice() == "unscaled";
  } else if (name == animatorName && field == "rootMotion") {
    rootMotion = choice() == "toTransform" ? RootMotion::ToTransform : RootMotion::None;
    rootMotion = choice() == "toMotion" ? RootMotion::ToMotion : rootMotion;
  }
}

std::vector<const ScriptValue*> SceneFacts::scriptValues() const {
  std::vector<const ScriptValue*> values;
  collectScriptValues(root, values);
  for (const SceneNode& node : nodes) {
    collectScriptValues(node, values);
  }
  return values;
}

SceneFacts readScene(const syntax::Tree& tree) {
  SceneFacts scene;
  updateScene(scene, tree, {});
  return scene;
}

bool updateScene(SceneFacts& scene, const syntax::Tree& tree, const language::Rewrite& rewrite) {
  SceneReader reader;
  scene.root.children.swap(scene.nodes);
  const bool changedIds = language::updateKept(scene.root, tree.root(), rewrite, reader);
  scene.root.children.swap(scene.nodes);
  if (changedIds) {
    scene.keys.reset();
    scene.ids.reset();
  }
  return changedIds || reader.hasChangedNode();
}

} // namespace aetext::project
