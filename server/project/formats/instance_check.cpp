#include "project/formats/instance_check.hpp"

#include "base/strings.hpp"
#include "language/formats/block_rules.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/scenes/component_rules.hpp"
#include "language/scenes/instance_entries.hpp"
#include "project/formats/script_fields.hpp"
#include "project/project.hpp"
#include "schema/scopes.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::project {
namespace {

std::vector<language::MixFault> mixFaultsOf(const KeyedNode& node) {
  language::ComponentMix mix;
  for (const Component& component : node.components) {
    if (const schema::BlockSpec* spec = schema::ownerNamed(component.name)) {
      mix.components.push_back(spec);
      mix.bodyType = spec->variant == language::bodyComponent ? component.bodyType : mix.bodyType;
    }
  }
  return language::faultsOfMix(mix);
}

std::string_view whyUnusable(PrefabState state) {
  switch (state) {
  case PrefabState::Damaged:
    return "has a syntax error";
  case PrefabState::Empty:
    return "has no node";
  case PrefabState::LeadsBack:
    return "holds this file in turn, or is this file";
  default:
    return "holds prefabs that hold each other, or more than 8 levels of instances";
  }
}

class InstanceCheck {
public:
  InstanceCheck(const language::NodeText& instance, FileContext& context, language::Findings& findings)
      : instance_(instance), context_(context), findings_(findings),
        prefab_(prefabOfInstance(instance.block)) {}

  void run() {
    isUsable_ = !prefab_.isNone() && checkPrefab();
    if (instance_.setting.place == language::NodePlace::Under2d) {
      checkStandsUnder2d(instance_.block);
    }
    // In the order in which the engine applies them.
    for (const std::string_view kind :
         {"remove", "removeComponent", "addComponent", "override", "addNode", "order", "id"}) {
      for (const syntax::Node member : instance_.members) {
        const syntax::Block entry(member);
        if (entry.name() == kind && !entry.damaged() && !language::isSwitchedOff(entry)) {
          checkEntry(entry);
        }
      }
    }
    for (const auto& [key, target] : targets_) {
      checkMix(target);
    }
  }

private:
  struct Target {
    /// Empty if the prefab has no such node.
    std::optional<KeyedNode> before;
    /// Empty once it is removed.
    std::optional<KeyedNode> now;
    /// The last entry that changed its components.
    syntax::Block changedBy = {};
  };

  bool checkPrefab() {
    const syntax::Node value = instance_.block.attribute("prefab").value();
    const PrefabState state = context_.prefab(prefab_);
    const Asset* asset = context_.project().assets().find(prefab_);
    // An `asset("…")` that leads nowhere has its own warning.
    const bool isLost = asset == nullptr && value.is(syntax::Kind::String);
    if (isLost || (state != PrefabState::Usable && state != PrefabState::Unknown)) {
      const std::string why =
          isLost ? "No prefab has this id" : fmt::format("{} {}", asset->name(), whyUnusable(state));
      findings_
          .add(language::Code::BadPrefab, syntax::wordSpan(value),
               why + ", so the game gets an empty node here.")
          .fixes.push_back(
              language::removal(instance_.block.span(), "the instance", language::Intent::Guessed));
    }
    return state == PrefabState::Usable;
  }

  Target& targetOf(const std::string& key) {
    const auto [target, isNew] = targets_.try_emplace(key);
    if (isNew) {
      target->second.before = target->second.now = context_.prefabs().find(prefab_, key);
    }
    return target->second;
  }

  /// Whether this instance, or one in its prefab, removes a node above that one.
  bool hasRemovedAncestor(const KeyedNode& node) {
    // Repeated ids can make a ring.
    std::set<std::string> seen;
    for (const KeyedNode* lower = &node;
         lower->isSure && !lower->parent.empty() && seen.insert(lower->parent).second;) {
      const Target& above = targetOf(lower->parent);
      if (!above.now) {
        return true;
      }
      lower = &*above.now;
    }
    return false;
  }

  language::Diagnostic& reportIdle(syntax::Block entry, Span span, std::string_view why) {
    language::Diagnostic& diagnostic =
        findings_.add(language::Code::NoTarget, span, fmt::format("{}, so this entry does nothing.", why));
    diagnostic.fixes.push_back(language::removal(entry.span(), "the entry", language::Intent::Guessed));
    return diagnostic;
  }

  /// Null unless the entry surely reaches a node.
  Target* checkKey(syntax::Block entry) {
    const std::string key = syntax::wordValue(entry.label());
    if (!isUsable_ || !language::isWellFormedKey(key)) {
      return nullptr;
    }
    Target& target = targetOf(key);
    const Span span = syntax::wordSpan(entry.label());
    if (!target.before) {
      const std::string name = context_.project().assets().find(prefab_)->name();
      std::vector<language::Fix>& fixes =
          reportIdle(entry, span, fmt::format("{} has no node with this key", name)).fixes;
      if (entry.name() != "remove" && entry.name() != "id") {
        fixes.push_back({.title = "Apply it to the prefab's root",
                         .target = span,
                         .text = escapedName(context_.prefabs().rootKeyOf(prefab_))});
      }
    } else if (!target.now && entry.name() != "id") {
      reportIdle(entry, span, "This instance removes that node");
    } else if (entry.name() != "id" && entry.name() != "remove" && hasRemovedAncestor(*target.before)) {
      reportIdle(entry, span, "That node goes with one above it that is removed");
      return nullptr;
    }
    return target.now && target.now->isSure ? &target : nullptr;
  }

  void checkEntry(syntax::Block entry) {
    Target* target = checkKey(entry);
    const std::string_view kind = entry.name();
    if (kind == "override") {
      checkOverride(entry, target);
    } else if (kind == "addComponent") {
      addComponents(entry, entry, target);
    } else if (target == nullptr) {
      return;
    } else if (kind == "remove" &&
               syntax::wordValue(entry.label()) == context_.prefabs().rootKeyOf(prefab_)) {
      reportIdle(entry, syntax::wordSpan(entry.label()), "A prefab's root cannot be removed");
    } else if (kind == "remove") {
      target->now.reset();
    } else if (const syntax::Node owner = entry.attribute("owner").value();
               kind == "removeComponent" && owner) {
      checkHasOwner(entry, syntax::wordValue(owner), syntax::wordSpan(owner), *target);
      change(*target, entry, {ChangeKind::RemoveComponent, syntax::wordValue(owner), ""});
    } else if (kind == "id") {
      checkIdOfRoot(entry);
    } else if (kind == "order") {
      checkOrder(syntax::wordValue(entry.label()), entry.attribute("children").value());
    } else if (kind == "addNode" && !target->now->is3d) {
      for (const syntax::Block added : language::nestedBlocks(entry, "node", {})) {
        checkStandsUnder2d(added);
      }
    }
  }

  void checkIdOfRoot(syntax::Block entry) {
    const syntax::Node given = entry.attribute("node").value();
    const std::optional<AssetId> id = AssetId::parse(syntax::wordValue(given));
    const std::optional<AssetId> own = AssetId::parse(syntax::wordValue(instance_.block.label()));
    if (id && own && id != own && syntax::wordValue(entry.label()) == context_.prefabs().rootKeyOf(prefab_)) {
      reportIdle(entry, syntax::wordSpan(given), "The root always has the instance's own id");
    }
  }

  void checkStandsUnder2d(syntax::Block node) {
    constexpr std::string_view problem = "A 3d node cannot stand under a 2d one";
    if (const syntax::Pair placed = node.attribute("prefab")) {
      const AssetId prefab = prefabOfInstance(node);
      PrefabOutlines& prefabs = context_.prefabs();
      const bool isKnown = context_.prefab(prefab) == PrefabState::Usable;
      if (isKnown && prefabs.find(prefab, prefabs.rootKeyOf(prefab)).value_or(KeyedNode()).is3d) {
        language::reportRefusal(findings_, syntax::wordSpan(placed.value()),
                                fmt::format("{}, and the root of this prefab is 3d", problem))
            .fixes.push_back(language::removal(node.span(), "the instance", language::Intent::Guessed));
      }
    } else if (language::isSpatialNode(node)) {
      const Span space = node.attribute("space").value().span();
      language::reportRefusal(findings_, space, problem)
          .fixes.push_back(language::replacement(space, "\"2d\"", language::Intent::Guessed));
    }
  }

  void checkSpaceOfComponent(syntax::Block entry, syntax::Node label, bool is3d) {
    const schema::BlockSpec* spec = schema::ownerNamed(syntax::wordValue(label));
    const std::string_view space = is3d ? "3d" : "2d";
    if (spec != nullptr && !spec->component->space.empty() && spec->component->space != space) {
      findings_
          .add(language::Code::BadComponent, syntax::wordSpan(label),
               fmt::format("{} is for {} nodes, but that one is {}.", spec->variant, spec->component->space,
                           space))
          .fixes.push_back(language::removal(entry.span(), "the entry", language::Intent::Guessed));
    }
  }

  static void change(Target& target, syntax::Block entry, const OutlineChange& made) {
    target.now->apply(made);
    target.changedBy = entry;
  }

  void addComponents(syntax::Block entry, syntax::Block holder, Target* target) {
    for (const syntax::Node member : holder.body()) {
      const syntax::Block block(member);
      if (holder == entry) {
        checkScriptBlocks(block, context_, findings_);
      }
      if (target != nullptr && (block.name() == "component" || block.name() == "script")) {
        const std::string label = syntax::wordValue(block.label());
        Component added{block.name() == "script" ? std::string(schema::scriptPrefix) + label : label};
        added.bodyType = syntax::lastPairNamed(block, "type").value().text();
        change(*target, entry, {ChangeKind::AddComponent, "", "", {added}});
        checkSpaceOfComponent(entry, block.label(), target->now->is3d);
        addComponents(entry, block, target);
      }
    }
  }

  /// A component's or a script's name of today; empty if we know none by that name.
  std::string presentNameOf(const std::string& owner) {
    const std::string prefix(schema::scriptPrefix);
    const bool isScript = owner.starts_with(prefix);
    const schema::BlockSpec* spec =
        isScript ? context_.script(owner.substr(prefix.size())) : schema::ownerNamed(owner);
    return spec == nullptr ? "" : (isScript ? prefix : "") + std::string(spec->variant);
  }

  void checkHasOwner(syntax::Block entry, const std::string& owner, Span span, const Target& target) {
    const std::string wanted = presentNameOf(owner);
    const auto isWanted = [&](const Component& each) {
      return each.name == owner || (!wanted.empty() && presentNameOf(each.name) == wanted);
    };
    // A name that we do not know has a report of its own, but for a script that is removed.
    const bool isReported =
        wanted.empty() && (entry.name() == "override" || !owner.starts_with(schema::scriptPrefix));
    if (!isReported && std::ranges::none_of(target.now->components, isWanted)) {
      reportIdle(entry, span, fmt::format("That node has no {}", excerpt(owner)));
    } else if (entry.name() == "removeComponent" && owner.starts_with(schema::scriptPrefix) &&
               !wanted.empty() && wanted != owner) {
      language::offerMeant(reportIdle(entry, span, "`owner` takes no former name"), span, wanted);
    }
  }

  void checkOverride(syntax::Block entry, Target* target) {
    const syntax::Node prop = entry.attribute("prop").value();
    const syntax::Node value = entry.attribute("value").value();
    if (!prop.is(syntax::Kind::String) || !syntax::isLegible(prop)) {
      return;
    }
    const language::OverrideTarget named(prop);
    if (named.owner.starts_with(schema::scriptPrefix)) {
      checkScriptOverride(entry, named);
    }
    if (target == nullptr) {
      return;
    }
    if (named.owner == "transform") {
      language::checkSpaceOfOverride(value, named.field, target->now->is3d, findings_);
      return;
    }
    checkHasOwner(entry, named.owner, named.ownerSpan, *target);
    if (named.owner == language::bodyComponent && named.field == "type") {
      change(*target, entry, {ChangeKind::Override, syntax::wordValue(prop), std::string(value.text())});
    }
  }

  void checkScriptOverride(syntax::Block entry, const language::OverrideTarget& named) {
    const auto prefix = static_cast<Offset>(schema::scriptPrefix.size());
    const schema::BlockSpec* script =
        checkScriptName(named.owner.substr(prefix), {named.ownerSpan.start + prefix, named.ownerSpan.end},
                        context_, findings_);
    if (script == nullptr || named.field == "#enabled") {
      return;
    }
    const schema::PropertySpec* field = script->property(named.field, schema::Place::Field);
    if (field != nullptr && field->place == schema::Place::Field) {
      language::FormatJudge judge(findings_);
      language::checkOverrideValue(entry, *field, judge);
    } else if (field != nullptr) {
      reportIdle(entry, named.fieldSpan, "A script is switched by `#enabled`")
          .fixes.push_back(language::replacement(named.fieldSpan, "#enabled", language::Intent::Kept));
    } else {
      reportUnexportedField(*script, named.field, named.fieldSpan, entry.span(), context_, findings_);
    }
  }

  void checkOrder(const std::string& parent, syntax::Node list) {
    std::set<std::string> added;
    for (const syntax::Node member : instance_.members) {
      for (const syntax::Block node : language::nestedBlocks(syntax::Block(member), "node", {})) {
        added.insert(lowerCased(syntax::wordValue(node.label())));
      }
    }
    for (const syntax::Node item : syntax::listItems(list)) {
      const std::string key = syntax::wordValue(item);
      if (!language::isWellFormedKey(key) || added.contains(key) ||
          !findings_.wants(language::Code::NoTarget)) {
        continue;
      }
      if (const std::optional<KeyedNode>& node = targetOf(key).before;
          !node || (node->isSure && node->parent != parent)) {
        findings_
            .add(language::Code::NoTarget, item.span(),
                 node ? "This is no child of the node that is ordered, so the engine passes it over."
                      : "The prefab has no node with this key, so the engine passes it over.")
            .fixes.push_back(language::removingItem(list, item));
      }
    }
  }

  /// What the prefab has wrong on its own is reported there.
  void checkMix(const Target& target) {
    if (!target.changedBy || !target.now) {
      return;
    }
    const std::vector<language::MixFault> inherited = mixFaultsOf(*target.before);
    for (const language::MixFault& fault : mixFaultsOf(*target.now)) {
      if (std::ranges::find(inherited, fault) != inherited.end()) {
        continue;
      }
      const syntax::Block entry = target.changedBy;
      const std::string key = syntax::wordValue(entry.label());
      language::Diagnostic& diagnostic = findings_.add(fault.code, entry.headSpan(), fault.message);
      if (fault.code == language::Code::MotionWithoutKinematic && entry.name() != "override") {
        const std::string prop = syntax::quote(fmt::format("{}.type", language::bodyComponent));
        diagnostic.fixes.push_back(
            language::addingBlock("Make the body kinematic", instance_.block.span(),
                                  {"override", key, {{"prop", prop}, {"value", "kinematic"}}}));
      } else if (!fault.lacking.empty() && entry.name() == "addComponent") {
        diagnostic.fixes.push_back(language::addingBlock(
            fmt::format("Add {}", fault.lacking), instance_.block.span(),
            {"addComponent", key, {}, {}, {language::lackingComponent(fault.lacking)}}));
      }
      diagnostic.fixes.push_back(language::removal(entry.span(), "the entry", language::Intent::Guessed));
    }
  }

  const language::NodeText& instance_;
  FileContext& context_;
  language::Findings& findings_;
  AssetId prefab_;
  bool isUsable_ = false;
  std::map<std::string, Target> targets_;
};

} // namespace

AssetId prefabOfInstance(syntax::Block instance) {
  return looseAssetIn(instance.attribute("prefab").value());
}

void checkInstance(const language::NodeText& instance, FileContext& context, language::Findings& findings) {
  InstanceCheck(instance, context, findings).run();
}

} // namespace aetext::project
