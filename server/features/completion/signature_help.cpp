#include "features/completion/signature_help.hpp"

#include "features/cursor.hpp"
#include "features/schema_help.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

namespace {

std::string_view labelPlaceholder(schema::LabelRole role) {
  switch (role) {
  case schema::LabelRole::SourceState:
    return "\"source\"";
  case schema::LabelRole::ParamUse:
    return "\"param\"";
  case schema::LabelRole::NodePath:
    return "\"node path\"";
  case schema::LabelRole::DeclaresNode:
    return "\"id\"";
  case schema::LabelRole::NodeKey:
    return "\"key\"";
  default:
    return "\"name\"";
  }
}

void addSignaturePart(Signature& signature, std::string_view text, std::string help, bool isActive) {
  if (isActive) {
    signature.active = signature.parts.size();
  }
  const auto start = static_cast<Offset>(signature.label.size() + 1);
  signature.label += " " + std::string(text);
  signature.parts.push_back({{start, static_cast<Offset>(signature.label.size())}, std::move(help)});
}

} // namespace

std::optional<Signature> signatureHelp(const language::Document& document, Offset offset) {
  const Cursor cursor = cursorAt(document, offset);
  const bool inHead = cursor.slot == Slot::Head || cursor.slot == Slot::Label ||
                      (cursor.slot == Slot::Value && standsInHead(cursor.block, cursor.pair));
  if (cursor.spec == nullptr || !inHead) {
    return std::nullopt;
  }
  const schema::BlockSpec& spec = *cursor.spec;
  Signature signature{std::string(spec.name)};
  if (spec.label != schema::LabelRole::Unused) {
    addSignaturePart(signature, labelPlaceholder(spec.label), std::string(spec.labelHelp),
                     cursor.slot == Slot::Label);
  }
  for (const schema::PropertySpec& property : spec.properties) {
    if (property.place == schema::Place::Attribute) {
      const std::string name = std::string(property.name) + "=";
      addSignaturePart(signature,
                       property.required ? name : "[" + name + std::string(property.fallback) + "]",
                       propertyHelp(property), cursor.pair.name() == property.name);
    }
  }
  if (signature.parts.empty()) {
    return std::nullopt;
  }
  // Eglot reads one character past a part, and fails if the label ends there.
  signature.label += " {}";
  // It shows while typing, so one help at a time is enough.
  if (!signature.active) {
    signature.help = spec.help;
  }
  return signature;
}

} // namespace aetext::features
