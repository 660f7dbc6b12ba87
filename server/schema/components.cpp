#include "schema/components.hpp"

#include "schema/tables/tables.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <stdexcept>

namespace aetext::schema {
namespace {

constexpr char componentText[] = {
#include "schema/components.inc"
};

constexpr std::pair<std::string_view, ValueType> typesByWord[] = {
    {"bool", ValueType::Bool},           {"int32", ValueType::Int32},
    {"int64", ValueType::Int64},         {"float32", ValueType::Number},
    {"string", ValueType::Text},         {"vec2", ValueType::Point},
    {"vec3", ValueType::Vec3},           {"vec4", ValueType::Vec4},
    {"rect", ValueType::Rect},           {"quat", ValueType::Quat},
    {"color", ValueType::Color},         {"enum", ValueType::Enum},
    {"assetRef", ValueType::LooseAsset}, {"nodeRef", ValueType::NodeRef},
    {"curve", ValueType::Curve},         {"struct", ValueType::Struct},
    {"layer", ValueType::LayerIndex},    {"layerMask", ValueType::LayerMask},
};

constexpr std::pair<std::string_view, AssetKind> assetKindsByWord[] = {
    {"", AssetKind::Unknown},
    {"sprite", AssetKind::Sprite},
    {"material", AssetKind::Material},
    {"mesh", AssetKind::Mesh},
    {"audio", AssetKind::Audio},
    {"clip", AssetKind::Clip},
    {"controller", AssetKind::Controller},
    {"data", AssetKind::Data},
    {"prefab", AssetKind::Prefab},
    {"scene", AssetKind::Scene},
};

/// The table is part of the program, so a word that is not known is a bug, which any test of it shows.
template <typename Rows>
const auto& meaningIn(const Rows& rows, std::string_view word) {
  for (const auto& row : rows) {
    if (row.first == word) {
      return row.second;
    }
  }
  throw std::logic_error("components.aetext has the unknown word " + std::string(word));
}

/// Reads the table, and owns all that the specs point to.
class ComponentTable {
public:
  ComponentTable() : tree_(std::string(componentText, sizeof componentText)) {
    if (tree_.hasErrors()) {
      throw std::logic_error("components.aetext has a syntax error");
    }
    revision = word(tree_.root(), "revision");
    for (const syntax::Node member : tree_.root().body()) {
      const syntax::Block block(member);
      if (block.name() == "choices") {
        choices_[text(block.label())] = readChoices(block);
      } else if (block.name() == "component") {
        components.push_back(readComponent(block));
      } else if (block.name() == "data") {
        dataTypes.push_back(readType(block, BlockType::Data, Verdict::Kept));
        rowTypes.push_back(readType(block, BlockType::Row, Verdict::Kept));
      } else if (block.name() == "effect") {
        effects.push_back(readType(block, BlockType::MaterialParams, Verdict::Refused));
      }
    }
  }

  std::string_view revision;
  std::vector<BlockSpec> components;
  std::vector<BlockSpec> dataTypes;
  std::vector<BlockSpec> rowTypes;
  std::vector<BlockSpec> effects;

private:
  std::string_view text(syntax::Node value) {
    return value ? std::string_view(strings_.emplace_back(syntax::wordValue(value))) : std::string_view();
  }

  std::string_view word(syntax::Block block, std::string_view name) {
    return text(block.attribute(name).value());
  }

  static bool flag(syntax::Block block, std::string_view name) {
    return syntax::boolValue(block.attribute(name).value()).value_or(false);
  }

  std::vector<std::string_view> words(syntax::Block block, std::string_view name) {
    std::vector<std::string_view> found;
    for (const syntax::Node item : syntax::listItems(block.attribute(name).value())) {
      found.push_back(text(item));
    }
    return found;
  }

  std::vector<Choice> readChoices(syntax::Block block) {
    std::vector<Choice> found;
    for (const syntax::Node member : block.body()) {
      if (const syntax::Pair pair(member); pair) {
        found.push_back({text(pair.key()), text(pair.value())});
      }
    }
    return found;
  }

  /// `beyond` is the verdict on a number outside a field's range.
  std::span<const PropertySpec> readFields(syntax::Block block, std::span<const PropertySpec> inherited,
                                           std::optional<Verdict> beyond) {
    std::vector<PropertySpec>& fields = fields_.emplace_back(inherited.begin(), inherited.end());
    for (const syntax::Node member : block.body()) {
      if (const syntax::Block row(member); row) {
        fields.push_back(readField(row, beyond));
      }
    }
    return fields;
  }

  PropertySpec readField(syntax::Block row, std::optional<Verdict> beyond) {
    PropertySpec spec =
        field(text(row.label()), meaningIn(typesByWord, word(row, "type")),
              strings_.emplace_back(row.attribute("default").value().text()), word(row, "help"));
    spec.isList = flag(row, "list");
    spec.readOnly = flag(row, "readOnly");
    spec.asset = meaningIn(assetKindsByWord, word(row, "asset"));
    spec.range = {syntax::numberValue(row.attribute("min").value()),
                  syntax::numberValue(row.attribute("max").value()), beyond};
    if (spec.type == ValueType::Enum) {
      spec.choices = meaningIn(choices_, word(row, "choices"));
    } else if (spec.type == ValueType::Struct) {
      const std::span<const PropertySpec> members = readFields(row, {}, beyond);
      spec.firstMember = members.data();
      spec.memberCount = members.size();
    }
    return spec;
  }

  BlockSpec readType(syntax::Block block, BlockType type, std::optional<Verdict> beyond) {
    BlockSpec spec = blockSpec(type);
    spec.help = word(block, "help");
    spec.properties = readFields(block, spec.properties, beyond);
    spec.anyField = nullptr;
    spec.variants = {};
    spec.variant = text(block.label());
    spec.former = word(block, "former");
    return spec;
  }

  BlockSpec readComponent(syntax::Block block) {
    static constexpr BlockType scripts[] = {BlockType::Script};
    BlockSpec spec = readType(block, BlockType::Component, std::nullopt);
    spec.rules.unknownBlock = Verdict::Dropped;
    if (flag(block, "holdsScripts")) {
      spec.children = scripts;
    }
    if (flag(block, "strict")) {
      spec.rules.unknownField = Verdict::Refused;
      spec.rules.misfit = Verdict::Refused;
      spec.rules.repeats = Repeat::Refused;
    }
    spec.component = &traits_.emplace_back(
        ComponentTraits{word(block, "space"), words(block, "needs"), words(block, "needsOneOf"),
                        words(block, "excludes"), flag(block, "internal"), flag(block, "dynamicProps")});
    return spec;
  }

  syntax::Tree tree_;
  std::deque<std::string> strings_;
  std::map<std::string_view, std::vector<Choice>> choices_;
  std::deque<std::vector<PropertySpec>> fields_;
  std::deque<ComponentTraits> traits_;
};

const ComponentTable& componentTable() {
  static const ComponentTable table;
  return table;
}

} // namespace

std::span<const BlockSpec> builtInComponents() {
  return componentTable().components;
}

std::span<const BlockSpec> builtInDataTypes() {
  return componentTable().dataTypes;
}

std::span<const BlockSpec> builtInRowTypes() {
  return componentTable().rowTypes;
}

std::span<const BlockSpec> builtInEffects() {
  return componentTable().effects;
}

const BlockSpec* findEffect(std::string_view type) {
  const auto found = std::ranges::find(builtInEffects(), type, &BlockSpec::variant);
  return found != builtInEffects().end() ? &*found : nullptr;
}

std::string_view engineRevision() {
  return componentTable().revision;
}

const BlockSpec* findComponent(std::string_view name) {
  if (name.empty()) {
    return nullptr;
  }
  const bool isShort = name.find('.') == std::string_view::npos;
  for (const BlockSpec& spec : builtInComponents()) {
    if (isShort ? shortNameOf(spec.variant) == name : spec.variant == name || spec.former == name) {
      return &spec;
    }
  }
  return nullptr;
}

std::string_view shortNameOf(std::string_view component) {
  return component.substr(component.find_last_of("./") + 1);
}

} // namespace aetext::schema
