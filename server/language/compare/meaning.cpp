#include "language/compare/meaning.hpp"

#include "base/strings.hpp"
#include "language/compare/order.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace aetext::language {
namespace {

std::string joinedMeanings(const std::vector<std::string>& parts) {
  std::string all;
  for (const std::string& part : parts) {
    all += part;
    all += ' ';
  }
  return all;
}

std::string meaningOfNumber(syntax::Node value) {
  // A double cannot tell large whole numbers apart, such as two masks of layers.
  if (const auto whole = value.is(syntax::Kind::Int) ? syntax::intValue(value) : std::nullopt) {
    return std::to_string(*whole);
  }
  const double number = syntax::numberValue(value).value_or(0);
  const bool isWhole = number == std::trunc(number) && std::abs(number) < 9e18;
  return isWhole ? std::to_string(static_cast<std::int64_t>(number)) : syntax::formatNumber(number);
}

std::string meaningOfWord(syntax::Node value, const schema::PropertySpec* property, const Renames& renames) {
  using schema::Shape;
  const Shape shape = property != nullptr ? schema::infoFor(property->type).shape : Shape::Unchecked;
  const schema::Referent referent = property != nullptr ? property->referent() : schema::Referent::None;
  std::string word = syntax::wordValue(value);
  if (shape == Shape::Id) {
    return syntax::quote(lowerCased(word));
  }
  if (value.is(syntax::Kind::Reference)) {
    return std::string(syntax::referenceType(value)) + syntax::quote(lowerCased(word));
  }
  const bool takesEither =
      shape == Shape::Word || shape == Shape::Name || referent == schema::Referent::State;
  if (value.is(syntax::Kind::Name) && (!takesEither || syntax::boolValue(value).has_value())) {
    return word;
  }
  return syntax::quote(renames.apply(referent, std::move(word)));
}

/// Sorts `name=value` strings by name. Repeats keep their order, which decides the one that counts.
void sortByName(std::vector<std::string>& pairs) {
  const auto nameOf = [](std::string_view pair) { return pair.substr(0, pair.find('=')); };
  std::stable_sort(pairs.begin(), pairs.end(), [&](const std::string& left, const std::string& right) {
    return nameOf(left) < nameOf(right);
  });
}

std::string meaningOfStruct(syntax::Node value, const schema::PropertySpec* property) {
  std::vector<std::string> members;
  for (const syntax::Node node : value.children()) {
    if (const syntax::Pair pair(node); pair) {
      const schema::PropertySpec* member = property != nullptr ? property->member(pair.name()) : nullptr;
      members.push_back(std::string(pair.name()).append("=").append(meaningOfValue(pair.value(), member)));
    }
  }
  sortByName(members);
  return "{" + joinedMeanings(members) + "}";
}

const std::string& meaningOfFallback(const schema::PropertySpec& property) {
  // A version reads only the built-in rows, which never move.
  thread_local std::map<const schema::PropertySpec*, std::string> known;
  const auto [entry, isNew] = known.try_emplace(&property);
  if (isNew && !property.fallback.empty()) {
    const syntax::Tree tree("a b=" + std::string(property.fallback) + " {}");
    entry->second = meaningOfValue(tree.root().attribute("b").value(), &property);
  }
  return entry->second;
}

std::string meaningOfSettings(const schema::Scope& scope, const Renames& renames, std::string_view without) {
  std::vector<std::string> all;
  for (const Setting& setting : settingsOf(scope)) {
    const std::string value = setting.pair.name() != without ? meaningOfSetting(setting, scope, renames) : "";
    if (!value.empty()) {
      std::string& entry = all.emplace_back(setting.place == schema::Place::Field ? "." : "");
      entry.append(setting.pair.name()).append("=").append(value);
    }
  }
  sortByName(all);
  return joinedMeanings(all);
}

std::string meaningOfChildren(const Version& version, BlockIndex index, const Renames& renames) {
  // Each goes with what it is sorted by, which is the same for those whose order counts.
  std::vector<std::pair<std::string, std::string>> children;
  for (const BlockIndex child : version.children(index)) {
    std::string meaning = meaningOfBlock(version, child, renames);
    const std::string group = orderGroupOf(version, child, renames);
    children.emplace_back(group.empty() ? meaning : group, meaning);
  }
  std::ranges::stable_sort(children, {}, [](const auto& child) -> const std::string& { return child.first; });
  std::string all;
  for (const auto& [rank, meaning] : children) {
    all += meaning;
  }
  return all;
}

} // namespace

std::string Renames::apply(schema::Referent referent, std::string name) const {
  if (referent != schema::Referent::State && referent != schema::Referent::Param) {
    return name;
  }
  const Table& table = referent == schema::Referent::State ? states : params;
  const auto found = table.find(name);
  return found != table.end() ? found->second : name;
}

std::vector<Setting> settingsOf(const schema::Scope& scope) {
  std::vector<Setting> found;
  std::vector<const schema::PropertySpec*> seen;
  schema::Place place = schema::Place::Attribute;
  for (const syntax::Node node : scope.block.children()) {
    if (node.is(syntax::Kind::LeftBrace)) {
      place = schema::Place::Field;
    } else if (const syntax::Pair pair(node); pair) {
      const auto* property = scope.spec != nullptr ? scope.spec->property(pair.name(), place) : nullptr;
      const bool isOverride = property != nullptr && property->type == schema::ValueType::OverrideValue;
      const auto* overridden = isOverride ? schema::overriddenProperty(scope.block) : nullptr;
      const bool isRepeat = std::ranges::find(seen, property) != seen.end();
      if (!isRepeat && property != nullptr && !property->fallback.empty()) {
        seen.push_back(property);
      }
      found.push_back({pair, place, overridden != nullptr ? overridden : property, isRepeat});
    }
  }
  return found;
}

std::vector<std::vector<Setting>> alignSettings(std::span<const schema::Scope> scopes) {
  std::vector<std::vector<Setting>> rows;
  std::map<std::tuple<schema::Place, std::string_view, std::size_t>, std::size_t> rowOf;
  for (std::size_t column = 0; column < scopes.size(); ++column) {
    std::map<std::pair<schema::Place, std::string_view>, std::size_t> repeats;
    for (const Setting& setting : settingsOf(scopes[column])) {
      const std::size_t repeat = repeats[{setting.place, setting.pair.name()}]++;
      const auto [row, isNew] = rowOf.try_emplace({setting.place, setting.pair.name(), repeat}, rows.size());
      if (isNew) {
        rows.emplace_back(scopes.size());
      }
      rows[row->second][column] = setting;
    }
  }
  return rows;
}

std::string meaningOfValue(syntax::Node value, const schema::PropertySpec* property, const Renames& renames) {
  switch (value.kind()) {
  case syntax::Kind::Int:
  case syntax::Kind::Float:
    return meaningOfNumber(value);
  case syntax::Kind::Name:
  case syntax::Kind::String:
  case syntax::Kind::Reference:
    return meaningOfWord(value, property, renames);
  case syntax::Kind::Color: {
    const auto lanes = syntax::colorValue(value).value_or(std::array<std::uint8_t, 4>{});
    return "#" + std::string(lanes.begin(), lanes.end());
  }
  case syntax::Kind::List: {
    std::vector<std::string> items;
    for (const syntax::Node item : syntax::listItems(value)) {
      items.push_back(meaningOfValue(item, property, renames));
    }
    return "[" + joinedMeanings(items) + "]";
  }
  case syntax::Kind::Struct:
    return meaningOfStruct(value, property);
  default:
    return std::string(value.text());
  }
}

std::string meaningOfSetting(const Setting& setting, const schema::Scope& scope, const Renames& renames) {
  if (!setting) {
    return {};
  }
  std::string meaning = meaningOfValue(setting.pair.value(), setting.property, renames);
  // There, what is absent comes from another file.
  const bool inherits = scope.spec != nullptr &&
                        (scope.spec->type == schema::BlockType::Override ||
                         (scope.spec->type == schema::BlockType::Data && scope.block.attribute("base")));
  if (setting.property != nullptr && !inherits && !setting.isRepeat &&
      meaning == meaningOfFallback(*setting.property)) {
    return {};
  }
  return meaning;
}

std::string meaningOfLabel(const schema::Scope& scope, const Renames& renames) {
  const schema::LabelRole role = scope.spec != nullptr ? scope.spec->label : schema::LabelRole::Name;
  std::string label = syntax::wordValue(scope.block.label());
  if (role == schema::LabelRole::ComponentName && !scope.spec->variant.empty()) {
    return std::string(scope.spec->variant);
  }
  return role == schema::LabelRole::DeclaresNode ? lowerCased(label)
                                                 : renames.apply(schema::referentOf(role), std::move(label));
}

std::string meaningOfBlock(const Version& version, BlockIndex index, const Renames& renames,
                           BlockParts parts) {
  const schema::Scope& scope = version.scope(index);
  std::string meaning(sortOf(scope));
  meaning += parts.label ? syntax::quote(meaningOfLabel(scope, renames)) : " ";
  meaning += parts.settings ? meaningOfSettings(scope, renames, parts.without) : "";
  meaning += '{';
  meaning += parts.children ? meaningOfChildren(version, index, renames) : "";
  meaning += '}';
  return meaning;
}

std::string_view sortOf(const schema::Scope& scope) {
  return scope.spec != nullptr && !scope.spec->name.empty() ? scope.spec->name : scope.block.name();
}

std::string identityOfBlock(const Version& version, BlockIndex index, const Renames& renames) {
  const schema::Scope& scope = version.scope(index);
  std::string identity(sortOf(scope));
  if (scope.spec == nullptr) {
    return identity + syntax::quote(version.label(index));
  }
  identity += schema::identityOf(scope, [&](schema::Referent referent, std::string name) {
    return renames.apply(referent, std::move(name));
  });
  if (scope.spec->identity.byChild && index + 1 < version.end(index)) {
    identity += identityOfBlock(version, index + 1, renames);
  }
  return identity;
}

std::string describeBlock(const schema::Scope& scope) {
  const syntax::Block block = scope.block;
  std::string words(block.name());
  const syntax::Node nodeName = block.name() == "node" ? block.attribute("name").value() : syntax::Node();
  if (const syntax::Node name = nodeName ? nodeName : block.label()) {
    words += ' ' + inQuotes(syntax::wordValue(name));
  }
  if (scope.spec == nullptr) {
    return words;
  }
  if (scope.spec->type == schema::BlockType::Transition) {
    return words + " → " + inQuotes(syntax::wordValue(block.attribute("to").value()));
  }
  for (const std::string_view name : scope.spec->identity.properties) {
    if (const syntax::Pair pair = block.attribute(name) ? block.attribute(name) : block.field(name)) {
      words.append(" ").append(excerpt(pair.text()));
    }
  }
  return words;
}

} // namespace aetext::language
