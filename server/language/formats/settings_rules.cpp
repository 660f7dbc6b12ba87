#include "base/strings.hpp"
#include "language/formats/block_rules.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {
namespace {

using schema::BlockType;
using syntax::Kind;
using syntax::Node;

void checkModuleName(Node value, Findings& findings) {
  if (!value.is(Kind::String) || !syntax::isLegible(value)) {
    return;
  }
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789_/-";
  const std::string name = syntax::wordValue(value);
  std::string mended = lowerCased(name);
  std::ranges::replace_if(
      mended, [&](char letter) { return allowed.find(letter) == std::string::npos; }, '_');
  const bool isEngines = mended == "aego" || mended.starts_with("aego/");
  if (isEngines || name.empty() || mended != name) {
    reportRefusal(findings, value.span(),
                  isEngines ? "The module `aego` is the engine's own"
                            : "A module's name is made of `a-z`, digits, `_`, `/` and `-`")
        .fixes.push_back(replacement(value.span(), syntax::quote(isEngines || name.empty() ? "game" : mended),
                                     Intent::Guessed));
  }
}

void checkUpdateSource(const schema::CheckedBlock& update, Findings& findings) {
  const Node value = update.value("url");
  const std::string url = syntax::wordValue(value);
  if (url.empty() || !value.is(Kind::String) || update.damaged()) {
    return;
  }
  if (!url.starts_with("https://") && !url.starts_with("http://127.0.0.1") &&
      !url.starts_with("http://localhost")) {
    const std::size_t scheme = url.find("://");
    const std::string secure = "https://" + url.substr(scheme == std::string::npos ? 0 : scheme + 3);
    reportRefusal(findings, value.span(), "An address on another machine must start with `https://`")
        .fixes.push_back(replacement(value.span(), syntax::quote(secure), Intent::Guessed));
  }
  if (syntax::wordValue(update.value("publicKey")).empty()) {
    reportRefusal(findings, update.pair("url").key().span(), "A `url` needs a `publicKey`")
        .fixes.push_back(removal(update.pair("url").span(), "url", Intent::Guessed));
  }
}

void checkLayerNames(Node list, Findings& findings) {
  constexpr std::size_t mostLayers = schema::physicsLayerCount;
  const std::vector<Node> layers = syntax::listItems(list);
  if (layers.size() > mostLayers) {
    const Span surplus{layers[mostLayers - 1].span().end, layers.back().span().end};
    reportRefusal(findings, layers[mostLayers].span(), "There are more than 32 layers")
        .fixes.push_back({FixKind::Replace, "Remove the layers from here on", surplus});
  }
  for (const Node layer : layers) {
    const std::string name = syntax::wordValue(layer);
    if (layer.is(Kind::String) && (name == "true" || name == "false")) {
      reportRefusal(findings, layer.span(), fmt::format("A layer may not be called `{}`", name))
          .fixes.push_back(replacement(layer.span(), name + '_', Intent::Guessed));
    }
    checkIdentifier(layer, "a layer", findings);
  }
  checkDistinctItems(list, findings);
}

/// Unlike a component's, a player's setting takes only the numbers of its choices.
void checkChoiceNumbers(const schema::CheckedBlock& settings, Findings& findings) {
  for (const schema::PropertySpec& property : settings.spec().properties) {
    const Node value = property.type == schema::ValueType::Enum ? settings.value(property.name) : Node();
    const std::int64_t number = syntax::intValue(value).value_or(0);
    if (value && (number < 0 || number >= std::ssize(property.choices))) {
      findings
          .add(Code::OutOfRange, value.span(),
               fmt::format("`{}` has no choice of this number. The engine uses the default, {}.",
                           property.name, property.fallback))
          .fixes.push_back(replacement(value.span(), std::string(property.fallback), Intent::Guessed));
    }
  }
}

} // namespace

void checkSettingsBlock(const schema::CheckedBlock& checked, Findings& findings) {
  switch (checked.spec().type) {
  case BlockType::Project:
    checkModuleName(checked.value("module"), findings);
    break;
  case BlockType::Update:
    checkUpdateSource(checked, findings);
    break;
  case BlockType::Physics:
    checkLayerNames(checked.value("layers"), findings);
    break;
  case BlockType::Action:
    checkIdentifier(checked.value("name"), "an action", findings);
    checkInputControls(checked, findings);
    break;
  case BlockType::Context:
    checkIdentifier(checked.value("name"), "a context", findings);
    break;
  case BlockType::Axis:
    checkInputControls(checked, findings);
    break;
  case BlockType::DisplayDefaults:
  case BlockType::AccessibilityDefaults:
    checkChoiceNumbers(checked, findings);
    break;
  default:
    break;
  }
}

} // namespace aetext::language
