#include "features/review/block_words.hpp"

#include "base/strings.hpp"
#include "features/views/graph.hpp"
#include "project/project.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

/// Enough of an id to tell two nodes apart.
constexpr std::size_t shortIdLength = 8;

/// Bare, unless a reader could not see where it starts and ends.
std::string nameInSentence(const std::string& name) {
  const bool isClear = !name.empty() && excerpt(name) == name &&
                       static_cast<unsigned char>(name.front()) > ' ' &&
                       static_cast<unsigned char>(name.back()) > ' ';
  return isClear ? name : inQuotes(name);
}

std::string wordInSentence(syntax::Node value) {
  return value.is(syntax::Kind::String) ? nameInSentence(syntax::wordValue(value))
                                        : excerpt(asWritten(value));
}

std::string separatedByCommas(const std::vector<std::string>& items) {
  return fmt::to_string(fmt::join(items, ", "));
}

bool goesByNameAlone(const schema::BlockSpec* spec) {
  using schema::BlockType;
  constexpr BlockType types[] = {BlockType::State, BlockType::Transition, BlockType::Cond,
                                 BlockType::Node,  BlockType::Component,  BlockType::Script};
  return spec != nullptr && std::ranges::count(types, spec->type) > 0;
}

std::optional<language::AssetId> idIn(syntax::Node value) {
  return language::AssetId::parse(syntax::wordValue(value));
}

} // namespace

std::string asWritten(syntax::Node node) {
  if (node.isToken()) {
    return std::string(node.text());
  }
  std::string text;
  Offset end = node.span().start;
  for (const syntax::Node child : node.children()) {
    text.append(child.span().start > end ? " " : "").append(asWritten(child));
    end = child.span().end;
  }
  return text;
}

BlockWords::BlockWords(const language::Document& document, const language::Version& version,
                       ProjectSource project)
    : document_(document), version_(version), project_(std::move(project)) {}

std::string BlockWords::title(BlockIndex index) {
  if (const auto known = titles_.find(index); known != titles_.end()) {
    return known->second;
  }
  std::string name = plainTitle(index);
  if (version_.is(index, schema::BlockType::Node) && hasNamesake(index, name)) {
    name += " (" + version_.label(index).substr(0, shortIdLength) + ")";
  } else if (version_.is(index, schema::BlockType::Transition) && hasNamesake(index, name)) {
    const std::string tests = separatedByCommas(conds(index));
    name += " (" + (tests.empty() ? "no cond" : excerpt(tests)) + ")";
  }
  return titles_[index] = name;
}

std::string BlockWords::fullTitle(BlockIndex index) {
  return goesByNameAlone(version_.spec(index))
             ? std::string(version_.block(index).name()) + " " + title(index)
             : title(index);
}

std::string BlockWords::path(BlockIndex index) {
  if (index == 0) {
    return {};
  }
  const BlockIndex parent = version_.parent(index);
  if (parent == 0) {
    return title(index);
  }
  const bool betweenNodes =
      version_.is(parent, schema::BlockType::Node) && version_.is(index, schema::BlockType::Node);
  return path(parent) + (betweenNodes ? "/" : " › ") + title(index);
}

bool BlockWords::isInTitle(BlockIndex index, const language::Setting& setting) const {
  const schema::BlockSpec* spec = version_.spec(index);
  if (spec == nullptr || setting.property == nullptr) {
    return false;
  }
  const std::string_view name = setting.pair.name();
  const bool belongsThere = std::ranges::count(spec->identity.properties, name) > 0 ||
                            (spec->type == schema::BlockType::Node && name == "name") ||
                            (spec->type == schema::BlockType::Cond && name == "value");
  // A repeat, or one in the wrong place, is not what the title reads.
  const syntax::Block block = version_.block(index);
  const bool isField = setting.property->place == schema::Place::Field;
  return belongsThere && setting.pair == (isField ? block.field(name) : block.attribute(name));
}

std::string BlockWords::summary(BlockIndex index) {
  std::vector<std::string> details;
  for (const language::Setting& setting : language::settingsOf(version_.scope(index))) {
    if (!isInTitle(index, setting) && !setting.placesBox() &&
        !language::meaningOfSetting(setting, version_.scope(index)).empty()) {
      details.push_back(
          std::string(setting.pair.name()).append("=").append(value(setting.pair.value(), setting.property)));
    }
  }
  const std::string settings = details.empty() ? "" : " with " + separatedByCommas(details);
  if (!version_.is(index, schema::BlockType::Transition)) {
    return fullTitle(index) + settings;
  }
  const std::vector<std::string> tests = conds(index);
  const std::string when =
      tests.empty() ? "" : " when " + listOf(tests, "and") + (details.empty() ? "" : ",");
  return "transition " + plainTitle(index) + when + settings;
}

std::string BlockWords::value(syntax::Node written, const schema::PropertySpec* property) {
  std::vector<std::string> parts;
  if (written.is(syntax::Kind::List)) {
    for (const syntax::Node item : syntax::listItems(written)) {
      parts.push_back(value(item, property));
    }
    return "[" + separatedByCommas(parts) + "]";
  }
  if (written.is(syntax::Kind::Struct)) {
    for (const syntax::Node node : written.children()) {
      if (const syntax::Pair pair(node); pair) {
        const schema::PropertySpec* member = property != nullptr ? property->member(pair.name()) : nullptr;
        parts.push_back(std::string(pair.name()).append("=").append(value(pair.value(), member)));
      }
    }
    return "{" + separatedByCommas(parts) + "}";
  }
  const std::string name = nameOfId(written, property);
  return name.empty() ? asWritten(written) : name;
}

std::string BlockWords::plainTitle(BlockIndex index) {
  const schema::BlockSpec* spec = version_.spec(index);
  if (!goesByNameAlone(spec)) {
    return titleFromIdentity(index);
  }
  if (spec->type == schema::BlockType::Node) {
    return nodeName(index);
  }
  if (spec->type == schema::BlockType::Cond) {
    return condTitle(index);
  }
  const std::string label = version_.label(index);
  if (spec->type != schema::BlockType::Transition) {
    return nameInSentence(label);
  }
  const std::string to = syntax::wordValue(version_.block(index).attribute("to").value());
  return arrowText(nameInSentence(label), nameInSentence(to));
}

std::string BlockWords::titleFromIdentity(BlockIndex index) {
  const schema::BlockSpec* spec = version_.spec(index);
  const std::string label = version_.label(index);
  std::string name = excerpt(version_.block(index).name());
  if (spec != nullptr && spec->label == schema::LabelRole::NodeKey) {
    name += " " + nodeOfKey(version_.parent(index), label);
  } else if (!label.empty()) {
    const bool isPhrase = label.find(' ') != std::string::npos;
    name += " " + (isPhrase ? inQuotes(label) : nameInSentence(label));
  }
  std::string time;
  for (const language::Setting& setting : language::settingsOf(version_.scope(index))) {
    if (isInTitle(index, setting) && setting.pair.name() == "t") {
      time.append(" at ").append(wordInSentence(setting.pair.value())).append(" s");
    } else if (isInTitle(index, setting)) {
      name.append(" ").append(wordInSentence(setting.pair.value()));
    }
  }
  return name + time;
}

bool BlockWords::hasNamesake(BlockIndex index, const std::string& name) {
  const auto [entry, isNew] = namesakes_.try_emplace(version_.parent(index));
  std::unordered_map<std::string, unsigned>& counts = entry->second;
  if (isNew) {
    for (const BlockIndex sibling : version_.children(version_.parent(index))) {
      if (version_.is(sibling, version_.spec(index)->type)) {
        ++counts[plainTitle(sibling)];
      }
    }
  }
  return counts[name] > 1;
}

std::vector<std::string> BlockWords::conds(BlockIndex transition) {
  std::vector<std::string> titles;
  for (const BlockIndex child : version_.children(transition)) {
    if (version_.is(child, schema::BlockType::Cond)) {
      titles.push_back(condTitle(child));
    }
  }
  return titles;
}

const language::Transition* BlockWords::transitionAround(BlockIndex index) const {
  if (document_.controller() == nullptr) {
    return nullptr;
  }
  const std::vector<language::Transition>& all = document_.controller()->transitions;
  const syntax::MemberIndex member = version_.block(index).member();
  const auto found = std::ranges::lower_bound(all, member, {}, &language::Transition::member);
  return found != all.end() && found->member == member ? &*found : nullptr;
}

std::string BlockWords::condTitle(BlockIndex index) const {
  const syntax::Block block = version_.block(index);
  if (const language::Transition* transition = transitionAround(index)) {
    const Offset at = block.span().start - version_.block(version_.parent(index)).span().start;
    const auto cond = std::ranges::lower_bound(transition->conds, at, {}, &language::Cond::at);
    if (cond != transition->conds.end() && cond->at == at && cond->wellFormed) {
      return language::describe(*document_.controller(), *cond);
    }
  }
  // One of a test's claim, or one with a mistake.
  std::string name = nameInSentence(version_.label(index));
  for (const char* attribute : {"op", "value"}) {
    if (const syntax::Pair pair = block.attribute(attribute)) {
      name.append(" ").append(asWritten(pair.value()));
    }
  }
  return name;
}

std::string BlockWords::nodeName(BlockIndex index) {
  const syntax::Block block = version_.block(index);
  if (!block.attribute("prefab")) {
    const syntax::Pair name = block.attribute("name");
    return name ? wordInSentence(name.value()) : "Node";
  }
  const project::SceneNode* root = rootOfPrefab(idIn(block.attribute("prefab").value()));
  if (root == nullptr) {
    return "instance " + version_.label(index).substr(0, shortIdLength);
  }
  std::string name = nameInPrefab(root);
  for (const BlockIndex child : version_.children(index)) {
    const syntax::Block entry = version_.block(child);
    if (version_.is(child, schema::BlockType::Override) && version_.label(child) == root->id &&
        syntax::wordValue(entry.attribute("prop").value()) == "node.name") {
      name = wordInSentence(entry.attribute("value").value());
    }
  }
  return name;
}

std::string BlockWords::nodeOfKey(BlockIndex instance, const std::string& key) {
  const auto id = idIn(version_.block(instance).attribute("prefab").value());
  const project::SceneNode* root = rootOfPrefab(id);
  if (root == nullptr) {
    return nameInSentence(key);
  }
  if (!prefabs_) {
    prefabs_.emplace(project_()->index(), project_()->assets());
  }
  const project::PrefabLibrary::File* prefab = prefabs_->find(*id);
  const auto route = prefab != nullptr ? prefabs_->routeTo(*prefab, key) : std::nullopt;
  return route ? nameInPrefab(route->empty() ? root : route->back()) : nameInSentence(key);
}

const project::SceneNode* BlockWords::rootOfPrefab(std::optional<language::AssetId> prefab) const {
  const project::Project* game = prefab ? project_() : nullptr;
  const auto* facts = game != nullptr ? game->detailsOf<project::SceneFacts>(*prefab) : nullptr;
  return facts != nullptr && !facts->nodes.empty() ? &facts->nodes.front() : nullptr;
}

std::string BlockWords::nameInPrefab(const project::SceneNode* node) const {
  for (unsigned depth = 0; depth < project::maxInstanceDepth && rootOfPrefab(node->prefab) != nullptr;
       ++depth) {
    node = rootOfPrefab(node->prefab);
  }
  return nameInSentence(node->name);
}

std::string BlockWords::nodeWithId(language::AssetId id) {
  if (!nodesById_) {
    nodesById_.emplace();
    for (BlockIndex index = 0; index < version_.size(); ++index) {
      const syntax::Block block = version_.block(index);
      const bool isInner = version_.is(index, schema::BlockType::Id);
      if (isInner || version_.is(index, schema::BlockType::Node)) {
        const auto given = idIn(isInner ? block.attribute("node").value() : block.label());
        nodesById_->try_emplace(given.value_or(language::AssetId()), index);
      }
    }
  }
  const auto found = nodesById_->find(id);
  if (id.isNone() || found == nodesById_->end()) {
    return {};
  }
  const BlockIndex index = found->second;
  const BlockIndex parent = version_.parent(index);
  return version_.is(index, schema::BlockType::Id)
             ? path(parent) + "/" + nodeOfKey(parent, version_.label(index))
             : path(index);
}

/// Empty if it is no id, or none that is known. An id that is declared there stays as it is.
std::string BlockWords::nameOfId(syntax::Node written, const schema::PropertySpec* property) {
  const auto id = idIn(written);
  if (!id || (property != nullptr && property->declares)) {
    return {};
  }
  const schema::Referent referent = property != nullptr ? property->referent() : schema::Referent::None;
  const std::string_view type = syntax::referenceType(written);
  if (type == "node" || (type.empty() && referent == schema::Referent::Node)) {
    return nodeWithId(*id);
  }
  const project::Project* game =
      type == "asset" || referent == schema::Referent::Asset ? project_() : nullptr;
  const project::Asset* asset = game != nullptr ? game->assets().find(*id) : nullptr;
  return asset != nullptr ? asset->name() : "";
}

} // namespace aetext::features
