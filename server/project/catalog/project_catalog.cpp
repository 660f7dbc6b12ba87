#include "project/catalog/project_catalog.hpp"

#include "project/project.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace aetext::project {
namespace {

using schema::AssetKind;
using schema::ValueType;

struct DeclaredType {
  std::string_view name;
  ValueType type;
  /// Its value if the declaration gives none.
  std::string_view zero = {};
  AssetKind asset = AssetKind::Unknown;
};

/// A name that ends in `<` stands for that type with any argument.
constexpr DeclaredType scriptFieldTypes[] = {
    {"bool", ValueType::Bool, "false"},
    {"int", ValueType::Int64, "0"},
    {"float", ValueType::Number, "0"},
    {"string", ValueType::Text, "\"\""},
    {"Vec2", ValueType::Point, "[0, 0]"},
    {"Vec3", ValueType::Vec3, "[0, 0, 0]"},
    {"Color", ValueType::Color, "#00000000"},
    {"Quat", ValueType::Quat, "[0, 0, 0, 1]"},
    {"Rect", ValueType::Rect, "[0, 0, 0, 0]"},
    {"NodeRef", ValueType::NodeRef},
    {"ComponentRef<", ValueType::NodeRef},
    {"AssetRef<Texture>", ValueType::LooseAsset, "", AssetKind::Sprite},
    {"AssetRef<Scene>", ValueType::LooseAsset, "", AssetKind::Scene},
    {"AssetRef<Prefab>", ValueType::LooseAsset, "", AssetKind::Prefab},
    {"AssetRef<Mesh>", ValueType::LooseAsset, "", AssetKind::Mesh},
    {"AssetRef<Clip>", ValueType::LooseAsset, "", AssetKind::Audio},
    {"AssetRef<", ValueType::LooseAsset},
    {"TableRef<", ValueType::LooseAsset},
};

constexpr DeclaredType shaderParamTypes[] = {
    {"bool", ValueType::Bool, "false"},
    {"int", ValueType::Int32, "0"},
    {"float", ValueType::Number, "0"},
    {"vec2", ValueType::Point, "[0, 0]"},
    {"vec3", ValueType::Vec3, "[0, 0, 0]"},
    {"vec4", ValueType::Vec4, "[0, 0, 0, 0]"},
    {"sampler2D", ValueType::Asset, "", AssetKind::Sprite},
};

schema::PropertySpec rowOfType(std::span<const DeclaredType> types, std::string_view name) {
  for (const DeclaredType& each : types) {
    if (each.name == name || (each.name.ends_with('<') && name.starts_with(each.name))) {
      return {.type = each.type, .fallback = each.zero, .place = schema::Place::Field, .asset = each.asset};
    }
  }
  return {.type = ValueType::Any, .place = schema::Place::Field};
}

bool isPlainNumber(std::string_view text) {
  return !text.empty() &&
         text.find_first_not_of("0123456789.", text[0] == '-' ? 1 : 0) == std::string::npos &&
         text.back() != '-' && text.back() != '.' && text[0] != '.';
}

/// A script's constant as a scene would write it. Empty if it takes working out.
std::string asSceneText(std::string_view constant, const schema::PropertySpec& row) {
  const schema::Shape shape = schema::infoFor(row.type).shape;
  if (shape == schema::Shape::Enum) {
    const std::string_view member = constant.substr(constant.rfind('.') + 1);
    return row.findChoice(member) ? std::string(member) : "";
  }
  if (const std::size_t brace = constant.find('{');
      shape == schema::Shape::Vector && constant.ends_with('}')) {
    const std::string_view lanes = constant.substr(brace + 1, constant.size() - brace - 2);
    const bool isPlain = lanes.find_first_not_of("0123456789.-, ") == std::string_view::npos &&
                         std::cmp_equal(std::ranges::count(lanes, ',') + 1, schema::infoFor(row.type).lanes);
    return isPlain ? fmt::format("[{}]", lanes) : "";
  }
  const bool isText = constant.starts_with('"') && constant.find('"', 1) == constant.size() - 1;
  const bool isLiteral = isText || isPlainNumber(constant) || constant == "true" || constant == "false";
  return isLiteral ? std::string(constant) : "";
}

} // namespace

const schema::BlockSpec* ProjectCatalog::find(const schema::BlockSpec& base, std::string_view word) {
  if (base.type == schema::BlockType::Script) {
    const KnownScript* script = project_.scriptTable().find(word);
    return script != nullptr ? &variantOf(*script) : nullptr;
  }
  if (base.type == schema::BlockType::MaterialParams) {
    const ShaderFacts* shader = project_.findShader(AssetId::parse(word).value_or(AssetId()));
    return shader != nullptr ? &variantOf(*shader, word) : nullptr;
  }
  return nullptr;
}

const schema::BlockSpec& ProjectCatalog::variantOf(const KnownScript& script) {
  const auto [entry, isNew] = variants_.try_emplace(&script, schema::blockSpec(schema::BlockType::Script));
  schema::BlockSpec& spec = entry->second;
  if (!isNew) {
    return spec;
  }
  Rows& rows = rows_.emplace_back(spec.properties.begin(), spec.properties.end());
  Rows formerRows;
  for (const ScriptField& field : script.declaration->fields) {
    if (field.exported) {
      rows.push_back(rowOf(script, field));
      addFormerNames(formerRows, rows.back(), field.formerNames);
    }
  }
  rows.insert(rows.end(), formerRows.begin(), formerRows.end());
  spec.properties = rows;
  spec.anyField = nullptr;
  spec.variants = {};
  spec.variant = keep(script.fullName);
  if (!script.declaration->comment.empty()) {
    spec.help = keep(script.declaration->comment);
  }
  return spec;
}

const schema::BlockSpec& ProjectCatalog::variantOf(const ShaderFacts& shader, std::string_view id) {
  const auto [entry, isNew] =
      variants_.try_emplace(&shader, schema::blockSpec(schema::BlockType::MaterialParams));
  schema::BlockSpec& spec = entry->second;
  if (!isNew) {
    return spec;
  }
  Rows& rows = rows_.emplace_back();
  for (const ShaderParam& param : shader.params) {
    rows.push_back(rowOf(param));
    addFormerNames(rows, rows.back(), param.formerNames);
  }
  spec.properties = rows;
  spec.anyField = shader.listsAllParams ? nullptr : spec.anyField;
  spec.variants = {};
  spec.variant = keep(std::string(id));
  return spec;
}

schema::PropertySpec ProjectCatalog::rowOf(const KnownScript& script, const ScriptField& field) {
  schema::PropertySpec row = rowOfType(scriptFieldTypes, field.type);
  row.name = keep(field.name);
  row.help = keep(field.comment);
  row.isUsers = true;
  const ScriptEnum* declared = project_.scriptTable().enumOf(script, field);
  if (declared != nullptr && !declared->members.empty()) {
    row.type = ValueType::Enum;
    row.choices = choicesOf(declared->members);
    row.fallback = row.choices.front().word;
  }
  if (!field.defaultText.empty()) {
    row.example = row.fallback;
    row.fallback = keep(asSceneText(field.defaultText, row));
    row.example = row.fallback.empty() ? row.example : "";
  }
  return row;
}

schema::PropertySpec ProjectCatalog::rowOf(const ShaderParam& param) {
  schema::PropertySpec row = rowOfType(shaderParamTypes, param.type);
  row.name = keep(param.name);
  row.help = keep(param.doc);
  row.isUsers = true;
  row.isPerNode = param.isPerNode;
  row.range = {param.min, param.max, schema::Verdict::Kept};
  if (row.type == ValueType::Int32 && !param.choices.empty()) {
    row.type = ValueType::Enum;
    row.choices = choicesOf(param.choices);
  }
  row.takesColor = row.type == ValueType::Vec3 || row.type == ValueType::Vec4;
  row.example = row.takesColor && param.isColor ? "#ffffffff" : row.fallback;
  row.fallback = {};
  if (param.defaults.size() > 1) {
    row.fallback = keep(fmt::format("[{}]", fmt::join(param.defaults, ", ")));
  } else if (!param.defaults.empty() && schema::infoFor(row.type).lanes == 0 &&
             row.type != ValueType::Asset) {
    row.fallback = keep(param.defaults.front());
  }
  row.example = row.fallback.empty() ? row.example : "";
  return row;
}

void ProjectCatalog::addFormerNames(Rows& rows, schema::PropertySpec row,
                                    const std::vector<std::string>& names) {
  row.readOnly = true;
  row.renamedTo = row.name;
  for (const std::string& name : names) {
    row.name = keep(name);
    rows.push_back(row);
  }
}

std::span<const schema::Choice> ProjectCatalog::choicesOf(const std::vector<std::string>& words) {
  std::vector<schema::Choice>& choices = choices_.emplace_back();
  for (const std::string& word : words) {
    choices.push_back({keep(word), {}});
  }
  return choices;
}

} // namespace aetext::project
