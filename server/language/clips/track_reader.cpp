#include "language/clips/track_reader.hpp"

#include "language/reading/block_reader.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::Node;

/// `alternative` names another way to write the value, for the message.
Lanes readLanes(Node value, std::string_view name, TrackKind kind, const ValueReader& values,
                std::string_view alternative = "") {
  constexpr std::string_view lists[] = {"a list of 2 numbers", "a list of 3 numbers", "a list of 4 numbers"};
  const unsigned count = laneCount(kind);
  Lanes lanes = {};
  if (count == 1) {
    lanes[0] = toFloat32(values.number(value, name).value_or(0));
  } else if (const auto items =
                 values.items(value, count, name, fmt::format("{}{}", alternative, lists[count - 2]))) {
    for (unsigned lane = 0; lane < count; ++lane) {
      lanes[lane] = toFloat32(values.number((*items)[lane], name).value_or(0));
    }
  }
  return lanes;
}

bool hasValidSlopes(const BlockReader& reader, TrackKind kind) {
  Findings trial;
  for (const std::string_view name : {"in", "out"}) {
    readLanes(reader.value(name), name, kind, ValueReader(trial, Code::BadClip));
  }
  return reader.pair("in") && reader.pair("out") && trial.errorCount() == 0;
}

void readSlopes(const BlockReader& reader, TrackKind kind, const ValueReader& values, Key& key) {
  const std::optional<Tangent> tangent = reader.choice<Tangent>("tangent");
  key.tangent = tangent.value_or(Tangent::Auto);
  if (kind == TrackKind::Unknown || (!tangent && !reader.surelyLacks("tangent"))) {
    return;
  }
  if (key.tangent == Tangent::Free && hasCurves(kind)) {
    reader.require("in", " since its tangent is free");
    reader.require("out", " since its tangent is free");
    key.in = readLanes(reader.value("in"), "in", kind, values);
    key.out = readLanes(reader.value("out"), "out", kind, values);
    return;
  }
  for (const std::string_view name : {"in", "out"}) {
    if (!hasCurves(kind)) {
      reader.warnUnread(name, "on a track of this kind, which has no curves");
      continue;
    }
    Diagnostic* diagnostic = reader.warnUnread(name, "without tangent=free, and shapes the curve itself");
    if (diagnostic != nullptr && hasValidSlopes(reader, kind)) {
      diagnostic->fixes.insert(diagnostic->fixes.begin(),
                               settingAttribute(reader.block().span(), "tangent", "free"));
    }
  }
}

void checkRootMotion(const BlockReader& reader, const Track& track, const ValueReader& values) {
  const Node label = reader.block().label();
  const bool wrongTarget = !track.target.empty() && isLegible(label);
  const bool wrongProp =
      !track.prop.empty() && track.prop != "transform.position" && isLegible(reader.value("prop"));
  const bool wrongKind = track.kind != TrackKind::Vec2 && track.kind != TrackKind::Unknown;
  if (wrongTarget || wrongProp || wrongKind) {
    const Span root = reader.pair("root").span();
    values.refuse(root, "Root motion works only on track \"\" prop=\"transform.position\" kind=vec2.")
        .fixes.push_back(removal(root, "root", Intent::Guessed));
  }
}

bool hasKey(Block track) {
  for (const Node member : track.body()) {
    if (Block(member).name() == "key") {
      return true;
    }
  }
  return false;
}

} // namespace

KeyValue readKeyValue(Node value, std::string_view name, TrackKind kind, const ValueReader& values) {
  constexpr float fullChannel = 255;
  KeyValue result;
  const auto color = kind == TrackKind::Color ? syntax::colorValue(value) : std::nullopt;
  if (color) {
    for (std::size_t lane = 0; lane < color->size(); ++lane) {
      result.lanes[lane] = static_cast<float>((*color)[lane]) / fullChannel;
    }
  } else if (laneCount(kind) > 0) {
    result.lanes = readLanes(value, name, kind, values, kind == TrackKind::Color ? "#RRGGBBAA or " : "");
  } else if (kind == TrackKind::AssetRef) {
    result.asset = values.asset(value, name).value_or(AssetId());
  } else if (kind == TrackKind::Bool && !value.is(syntax::Kind::Int)) {
    result.integer = values.boolean(value, name).value_or(false) ? 1 : 0;
  } else if (kind != TrackKind::Unknown) {
    result.integer = values.integer(value, name).value_or(0);
  }
  return result;
}

Key readKey(Block block, TrackKind kind, const ValueReader& values) {
  const BlockReader reader(block, schema::blockSpec(schema::BlockType::Key), values);
  Key key;
  const std::optional<float> time = reader.looseFloat("t");
  key.hasTime = time.has_value();
  key.time = time.value_or(0);
  key.value = readKeyValue(reader.value("v"), "v", kind, values);
  key.interp = reader.choice<Interp>("interp").value_or(Interp::Bezier);
  readSlopes(reader, kind, values, key);
  key.wellFormed = reader.wellFormed();
  return key;
}

Track readTrackHead(Block block, std::span<const Node> members, const ValueReader& values) {
  const BlockReader reader(block, schema::blockSpec(schema::BlockType::Track), values, members);
  Track track;
  track.member = block.member();
  track.target = syntax::wordValue(block.label());
  track.prop = reader.text("prop");
  track.kind = reader.choice<TrackKind>("kind").value_or(TrackKind::Unknown);
  track.authority = reader.choice<Authority>("authority").value_or(Authority::Presentation);
  if (isInteger(track.kind) || track.kind == TrackKind::Unknown) {
    track.numeric = values.looseBool(reader.value("numeric"), "numeric").value_or(false);
  } else {
    reader.warnUnread("numeric", "on a track that is not int32 or int64");
  }
  track.rootMotion = reader.looseBool("root");
  if (track.rootMotion) {
    checkRootMotion(reader, track, values);
  }
  if (reader.surelyLacksBlocks() && !hasKey(block)) {
    const std::string value(exampleValue(track.kind));
    values
        .refuse(block.keyword().span(),
                fmt::format("A track needs at least one key, such as key t=0 v={} {{}}.", value))
        .fixes.push_back(addingBlock("Add a key", block.span(), {"key", {}, {{"t", "0"}, {"v", value}}}));
  }
  track.wellFormed = reader.wellFormed();
  return track;
}

} // namespace aetext::language
