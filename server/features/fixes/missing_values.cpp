#include "features/fixes/missing_values.hpp"

#include "features/tree_queries.hpp"
#include "schema/formats.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

using language::Controller;
using language::Index;
using language::ParamKind;
using language::TrackKind;
using syntax::Block;
using syntax::Kind;
using Values = std::vector<std::string>;

Values likelyTargets(const Controller& controller, Block transition) {
  constexpr std::size_t mostOffered = 8;
  const std::string source = syntax::wordValue(transition.label());
  Values targets;
  for (Index state = 0; state < controller.states.size() && targets.size() < mostOffered; ++state) {
    if (controller.states[state].sound && controller.stateName(state) != source) {
      targets.push_back(syntax::quote(controller.stateName(state)));
    }
  }
  return targets;
}

bool takesDefault(ParamKind kind, syntax::Node value) {
  if (kind == ParamKind::Bool) {
    return syntax::boolValue(value).has_value();
  }
  return (kind != ParamKind::Trigger && value.is(Kind::Int)) ||
         (kind == ParamKind::Float && value.is(Kind::Float));
}

Values likelyParamKinds(const Controller& controller, Block param) {
  std::vector<ParamKind> kinds{ParamKind::Float, ParamKind::Int, ParamKind::Bool, ParamKind::Trigger};
  if (const syntax::Node value = param.attribute("default").value()) {
    std::erase_if(kinds, [&](ParamKind kind) { return !takesDefault(kind, value); });
  }
  const Index index = controller.findParam(syntax::wordValue(param.label()));
  for (const language::Transition& transition : controller.transitions) {
    for (const language::Cond& cond : transition.conds) {
      std::erase_if(kinds, [&](ParamKind kind) {
        const bool suits = fits(cond.op, kind) && (!cond.valueIsBool || kind == ParamKind::Bool);
        return cond.param == index && !suits;
      });
    }
  }
  Values words;
  for (const ParamKind kind : kinds) {
    words.emplace_back(wordFor(kind));
  }
  return words;
}

Values likelyCondValues(const Controller& controller, Block cond) {
  const Index param = controller.findParam(syntax::wordValue(cond.label()));
  const bool onBool = param != language::noIndex && controller.params[param].kind == ParamKind::Bool;
  return onBool ? Values{"true", "false"} : Values{"0"};
}

Values likelyTrackKinds(Block track) {
  const syntax::Node value = Block(track.child(Kind::Block)).attribute("v").value();
  const std::size_t lanes = syntax::listItems(value).size();
  if (lanes == 2 || lanes == 3) {
    return {"vec" + std::to_string(lanes)};
  }
  if (lanes == 4) {
    return {"color", "vec4", "rect", "quat"};
  }
  if (value.is(Kind::Color)) {
    return {"color"};
  }
  if (value.is(Kind::Reference)) {
    return {"assetRef"};
  }
  return {syntax::boolValue(value) ? "bool" : "float32"};
}

std::string likelyKeyValue(const syntax::Tree& tree, Block key, std::string_view name) {
  const TrackKind kind = kindOfTrack(Block(tree.member(key.member())));
  const bool isSlopeOfColor = name != "v" && kind == TrackKind::Color;
  return std::string(exampleValue(isSlopeOfColor ? TrackKind::Vec4 : kind));
}

/// Long enough for all that the clip holds.
std::string likelyLength(const language::Clip& clip) {
  float length = 0;
  for (const language::Track& track : clip.tracks) {
    length = std::max(length, track.endTime);
    for (const language::Key& key : track.keys) {
      length = std::max(length, key.time);
    }
  }
  for (const language::Event& event : clip.events) {
    length = std::max(length, event.time.value_or(0));
  }
  return syntax::formatNumber(length > 0 ? length : 1);
}

Values likelyInClip(const language::Document& document, Block block, std::string_view name) {
  if (name == "length") {
    return {likelyLength(*document.clip())};
  }
  if (name == "kind") {
    return likelyTrackKinds(block);
  }
  if (name == "v" || name == "in" || name == "out") {
    return {likelyKeyValue(document.tree(), block, name)};
  }
  if (name == "sprites") {
    return {fmt::format("[{}]", exampleValue(TrackKind::AssetRef))};
  }
  return {std::string(specNamed(document.kind(), block.name())->property(name)->example)};
}

} // namespace

Values valuesForMissing(const language::Document& document, Block block, std::string_view name) {
  const Controller* controller = document.controller();
  if (controller == nullptr) {
    return likelyInClip(document, block, name);
  }
  if (name == "to") {
    return likelyTargets(*controller, block);
  }
  return name == "kind" ? likelyParamKinds(*controller, block) : likelyCondValues(*controller, block);
}

} // namespace aetext::features
