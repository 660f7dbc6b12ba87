#include "schema/value_types.hpp"

#include <cstddef>
#include <iterator>

namespace aetext::schema {
namespace {

// clang-format off
// In the order of `ValueType`.
constexpr ValueTypeInfo valueTypes[] = {
    {ValueType::Bool, Shape::Bool, "true or false", "true or false"},
    {ValueType::Number, Shape::Number, "a number", "numbers"},
    {ValueType::Int32, Shape::Whole, "a whole number", "whole numbers"},
    {ValueType::Int64, Shape::Whole, "a whole number", "whole numbers"},
    {ValueType::Scalar, Shape::Scalar, "a number, true or false", "numbers, true or false"},
    {ValueType::Text, Shape::Text, "a string", "strings"},
    {ValueType::Word, Shape::Word, "a word or a string", "words or strings"},
    {ValueType::Choice, Shape::Word, "a word", "words"},
    {ValueType::TextChoice, Shape::Text, "a string", "strings"},
    {ValueType::Enum, Shape::Enum, "a word without quotes", "words without quotes"},
    {ValueType::Point, Shape::Vector, "a list of 2 numbers", "lists of 2 numbers", Referent::None, 2},
    {ValueType::LoosePoint, Shape::Vector, "a list of 2 numbers", "lists of 2 numbers", Referent::None, 2},
    {ValueType::Vec3, Shape::Vector, "a list of 3 numbers", "lists of 3 numbers", Referent::None, 3},
    {ValueType::Vec4, Shape::Vector, "a list of 4 numbers", "lists of 4 numbers", Referent::None, 4},
    {ValueType::Rect, Shape::Vector, "a list of x, y, width and height", "rectangles", Referent::None, 4},
    {ValueType::Quat, Shape::Vector, "a quaternion: a list of x, y, z and w", "quaternions", Referent::None, 4},
    {ValueType::Color, Shape::Color, "a colour, #RRGGBBAA", "colours"},
    {ValueType::Curve, Shape::Curve, "a curve", "curves"},
    {ValueType::Struct, Shape::Struct, "a struct", "structs"},
    {ValueType::Asset, Shape::AssetReference, "an asset", "assets", Referent::Asset},
    {ValueType::LooseAsset, Shape::Id, "an asset", "assets", Referent::Asset},
    {ValueType::AssetOrPath, Shape::Unchecked, "an asset or a path", "assets or paths", Referent::Asset},
    {ValueType::NodeRef, Shape::Id, "a node", "nodes", Referent::Node},
    {ValueType::AssetId, Shape::Id, "an id of 32 hex digits", "ids", Referent::Asset},
    {ValueType::NodeId, Shape::Id, "an id of 32 hex digits", "ids", Referent::Node},
    {ValueType::StateName, Shape::Unchecked, "a state's name", "states", Referent::State},
    {ValueType::EventName, Shape::Name, "an event's name", "events", Referent::Event},
    {ValueType::NodePath, Shape::Text, "a node's path", "node paths", Referent::NodePath},
    {ValueType::PropertyPath, Shape::Name, "a property path", "property paths", Referent::Property},
    {ValueType::OverridePath, Shape::Text, "a property path", "property paths", Referent::Property},
    {ValueType::NodeKey, Shape::Text, "a node's key", "node keys", Referent::NodeKey},
    {ValueType::OwnerName, Shape::Text, "a component or a script", "components or scripts", Referent::Component},
    {ValueType::DataTypeName, Shape::Text, "a data type's name", "data types", Referent::DataType},
    {ValueType::ActionName, Shape::Name, "an action's name", "actions", Referent::Action},
    {ValueType::ContextName, Shape::Name, "a context's name", "contexts", Referent::Context},
    {ValueType::Binding, Shape::Word, "a binding", "bindings", Referent::Control},
    {ValueType::KeyName, Shape::Word, "a key's name", "keys", Referent::Control},
    {ValueType::LayerName, Shape::Word, "a layer's name", "layers", Referent::Layer},
    {ValueType::LayerIndex, Shape::Whole, "the number of a physics layer", "layer numbers", Referent::Layer},
    {ValueType::LayerMask, Shape::Whole, "a bit mask of physics layers", "layer masks", Referent::Layer},
    {ValueType::ShaderKeyword, Shape::Name, "a shader's keyword", "shader keywords", Referent::ShaderKeyword},
    {ValueType::ParamDefault, Shape::Unchecked, "a value of the param's kind", "values"},
    {ValueType::KeyValue, Shape::Unchecked, "a value of the track's kind", "values"},
    {ValueType::KeySlope, Shape::Unchecked, "numbers shaped like v", "slopes"},
    {ValueType::OverrideValue, Shape::Unchecked, "a value of the property's type", "values"},
    {ValueType::Any, Shape::Unchecked, "a value", "values"},
};
// clang-format on
static_assert(std::size(valueTypes) == static_cast<std::size_t>(ValueType::Any) + 1);

} // namespace

const ValueTypeInfo& infoFor(ValueType type) {
  return valueTypes[static_cast<std::size_t>(type)];
}

std::string_view describe(ValueType type) {
  return infoFor(type).phrase;
}

std::string_view describe(AssetKind kind) {
  constexpr std::string_view phrases[] = {"a clip",
                                          "a controller",
                                          "a sprite",
                                          "a material",
                                          "a prefab",
                                          "a scene",
                                          "a sound",
                                          "a mesh",
                                          "a shader",
                                          "a data file",
                                          "another kind of asset",
                                          "an asset"};
  return phrases[static_cast<std::size_t>(kind)];
}

bool mayBe(AssetKind actual, AssetKind wanted) {
  return actual == wanted || actual == AssetKind::Unknown || wanted == AssetKind::Unknown;
}

} // namespace aetext::schema
