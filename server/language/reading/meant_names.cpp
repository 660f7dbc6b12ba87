#include "language/reading/meant_names.hpp"

#include "base/strings.hpp"
#include "language/suggest.hpp"

namespace aetext::language {
namespace {

struct Habit {
  /// In lower case.
  std::string_view written;
  std::string_view meant;
};

// A habit counts only where its meaning is among the candidates, so one word may have several.
// clang-format off
constexpr Habit habits[] = {
    // Blocks.
    {"parameter", "param"}, {"condition", "cond"}, {"if", "cond"}, {"when", "cond"}, {"keyframe", "key"},
    // Attributes and fields.
    {"value", "v"}, {"val", "v"}, {"time", "t"}, {"at", "t"}, {"v", "value"}, {"threshold", "value"},
    {"value", "default"}, {"value", "payload"}, {"type", "kind"}, {"target", "to"}, {"dest", "to"},
    {"blend", "duration"}, {"fade", "duration"}, {"exit", "exitTime"}, {"duration", "length"},
    {"property", "prop"}, {"animation", "clip"}, {"anim", "clip"}, {"motion", "clip"}, {"position", "pos"},
    {"operator", "op"}, {"interpolation", "interp"}, {"easing", "ease"}, {"initial", "entry"},
    {"start", "entry"}, {"default", "entry"}, {"frames", "sprites"}, {"framerate", "fps"},
    // Choices.
    {">", "gt"}, {">=", "ge"}, {"=>", "ge"}, {"≥", "ge"}, {"<", "lt"}, {"<=", "le"}, {"=<", "le"}, {"≤", "le"},
    {"=", "eq"}, {"==", "eq"}, {"===", "eq"}, {"!=", "ne"}, {"<>", "ne"}, {"≠", "ne"}, {"gte", "ge"},
    {"lte", "le"}, {"neq", "ne"}, {"greater", "gt"}, {"less", "lt"}, {"equals", "eq"}, {"equal", "eq"},
    {"notequal", "ne"}, {"true", "loop"}, {"false", "once"}, {"repeat", "loop"}, {"none", "once"},
    {"float", "float32"}, {"double", "float64"}, {"number", "float32"}, {"int", "int32"}, {"integer", "int32"},
    {"float32", "float"}, {"float64", "float"}, {"double", "float"}, {"number", "float"}, {"int32", "int"},
    {"int64", "int"}, {"integer", "int"}, {"boolean", "bool"}, {"vector2", "vec2"}, {"vector3", "vec3"},
    {"vector4", "vec4"}, {"quaternion", "quat"}, {"asset", "assetRef"}, {"sprite", "assetRef"},
    {"constant", "step"}, {"cubic", "bezier"}, {"smooth", "bezier"}, {"easein", "inQuad"},
    {"easeout", "outQuad"}, {"easeinout", "inOutQuad"},
};
// clang-format on

std::optional<std::string_view> meantAmong(const std::vector<std::string_view>& candidates,
                                           std::string_view written) {
  const std::string lower = lowerCased(written);
  NearestWord nearest(written);
  for (const std::string_view candidate : candidates) {
    for (const Habit& habit : habits) {
      if (habit.written == lower && habit.meant == candidate) {
        return candidate;
      }
    }
    nearest.consider(candidate);
  }
  return nearest.best();
}

} // namespace

const schema::PropertySpec* meantProperty(const schema::BlockSpec& block, std::string_view written) {
  return block.property(meantAmong(schema::namesOf(block.properties), written).value_or(""));
}

const schema::BlockSpec* meantBlock(const schema::BlockSpec& parent, std::string_view written) {
  return parent.child(meantAmong(schema::childNamesOf(parent), written).value_or(""));
}

std::optional<std::string_view> meantChoice(const schema::PropertySpec& property, std::string_view written) {
  return meantAmong(schema::wordsOf(property.choices), written);
}

std::optional<bool> meantBool(std::string_view written) {
  const std::string word = lowerCased(written);
  if (word == "true" || word == "yes" || word == "on" || word == "1") {
    return true;
  }
  if (word == "false" || word == "no" || word == "off" || word == "0") {
    return false;
  }
  return std::nullopt;
}

} // namespace aetext::language
