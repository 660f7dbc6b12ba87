#include "lsp/protocol/view_models.hpp"

#include "features/diagnostics.hpp"

namespace aetext::lsp {

void writeVersion(JsonWriter& out, const Target& target) {
  if (target.version) {
    out.field("version", *target.version);
  }
}

void writeModelFields(JsonWriter& out, Session& session, const Target& target) {
  writeVersion(out, target);
  out.field("indexing", session.workspace.indexing()).beginArray("problems");
  for (const language::Diagnostic& diagnostic : features::diagnose(session.workspace, *target.file)) {
    out.beginObject().field("severity", language::wordFor(diagnostic.severity));
    out.field("code", language::infoFor(diagnostic.code).name).field("message", diagnostic.message);
    target.positions.writeRange(out.key("range"), diagnostic.span).endObject();
  }
  out.endArray();
}

void writePose(JsonWriter& out, const std::optional<features::Pose>& pose) {
  if (!pose) {
    return;
  }
  out.beginObject("pose").field("sprite", pose->sprite.text()).field("flipX", pose->flipX);
  out.array("tint", pose->tint).array("stretch", pose->stretch);
  out.field("pixelsPerUnit", pose->pixelsPerUnit).beginArray("sprites");
  for (const features::PosedSprite& part : pose->sprites) {
    out.beginObject().field("node", part.node).array("placement", part.placement);
    out.field("sprite", part.sprite.text()).array("size", part.size).array("origin", part.origin);
    out.array("tint", part.tint).field("additive", part.additive).endObject();
  }
  out.endArray().beginArray("hitboxes");
  for (const features::PosedHitbox& box : pose->hitboxes) {
    out.beginObject().field("node", box.node).array("placement", box.placement);
    out.array("area", box.area).field("active", box.active).endObject();
  }
  out.endArray().endObject();
}

void writeIndex(JsonWriter& out, std::string_view name, language::Index index) {
  if (index != language::noIndex) {
    out.field(name, index);
  }
}

language::GivenValue givenValueOf(Json value) {
  if (value.isBool()) {
    return value.boolean();
  }
  return value.isNumber() ? language::GivenValue(value.number()) : language::GivenValue();
}

language::Index readIndex(Json value) {
  const std::int64_t number = value.integer();
  return number >= 0 && number < language::anyState ? static_cast<language::Index>(number)
                                                    : language::noIndex;
}

} // namespace aetext::lsp
