#include "features/completion/settings.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/completion/structure.hpp"
#include "features/completion/values.hpp"
#include "features/markdown.hpp"
#include "project/project.hpp"
#include "schema/controls.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/literals.hpp>

#include <set>

namespace aetext::features {
namespace {

constexpr schema::Choice bindingOptions[] = {
    {"invert", "Turns the value's sign round."},
    {"scale=1", "Multiplies the value by this number."},
    {"deadzone=0.2", "How far the control must move before it counts."},
};

void offerBindingOptions(const CompletionSite& site) {
  for (const schema::Choice& option : bindingOptions) {
    if (CompletionItem* item = site.list.offerWord(option.word, CompletionKind::Keyword)) {
      item->help = option.help;
    }
  }
}

void offerSettingsName(const CompletionSite& site, const std::string& name, std::string_view noun,
                       const std::vector<std::string>& parts) {
  if (name.empty() || isListed(site.cursor, name)) {
    return;
  }
  if (CompletionItem* item = site.list.offerWord(name, CompletionKind::Choice, WordStyle::Bare)) {
    item->detail = noun;
    item->help = escapeMarkdown(parts.empty() ? name : listOf(parts, "and"));
  }
}

/// The bits of the layers in `Player+Enemy+`. Empty if one of them is unknown.
std::optional<std::uint64_t> maskOfLayers(const project::SettingsFacts& settings, std::string_view names) {
  std::uint64_t mask = 0;
  while (!names.empty()) {
    const std::size_t plus = names.find('+');
    const std::size_t number = settings.layerNumber(names.substr(0, plus));
    if (number >= schema::physicsLayerCount) {
      return std::nullopt;
    }
    mask |= std::uint64_t{1} << number;
    names.remove_prefix(plus + 1);
  }
  return mask;
}

void offerLayerNumber(const CompletionSite& site, const std::string& label, const std::string& number,
                      std::string_view help) {
  if (CompletionItem* item = site.list.offerText(label, CompletionKind::Choice, number)) {
    item->detail = number;
    item->help = help;
  }
}

} // namespace

void narrowToControl(const Text& text, TypedWord& word) {
  constexpr std::string_view separators = "+/ ";
  if (word.quotes == Quotes::None) {
    return;
  }
  const std::size_t before = text.slice({word.span.start, word.caret}).find_last_of(separators);
  const std::size_t after = text.slice({word.caret, word.span.end}).find_first_of(separators);
  if (before != std::string_view::npos) {
    word.span.start += static_cast<Offset>(before + 1);
    word.prefix = text.slice({word.span.start, word.caret});
    word.lead = text.slice({word.whole.start, word.span.start});
  }
  if (after != std::string_view::npos && word.quotes == Quotes::Both) {
    word.span.end = word.caret + static_cast<Offset>(after);
  }
}

void offerControls(const CompletionSite& site, const schema::PropertySpec& property) {
  const std::string_view lead = site.cursor.word.lead;
  const std::string type = syntax::wordValue(site.cursor.block.field("type").value());
  if (lead.find(' ') != std::string_view::npos) {
    offerBindingOptions(site);
    return;
  }
  if (type.starts_with("pointer")) {
    return;
  }
  const bool takesStick = type == "axis2" && lead.find('/') == std::string_view::npos;
  for (const schema::Control& control : schema::controls()) {
    const std::string_view name = control.name;
    CompletionItem* item = nullptr;
    if (property.type == schema::ValueType::Binding && (takesStick || !control.isStick)) {
      item = site.list.offerWord(name, CompletionKind::Control);
    } else if (name.starts_with(schema::keyDevice)) {
      item = site.list.offerWord(name.substr(schema::keyDevice.size()), CompletionKind::Control,
                                 WordStyle::Bare);
    }
    if (item != nullptr) {
      item->help = control.help;
    }
  }
}

void offerSettingsNames(const CompletionSite& site, const schema::PropertySpec& property) {
  if (property.declares) {
    return;
  }
  const project::SettingsFacts settings = project::readSettings(site.document.tree().root());
  if (property.type == schema::ValueType::ActionName) {
    for (const project::ActionDeclaration& action : settings.actions) {
      offerSettingsName(site, action.name, "action", action.bindings);
    }
  } else if (property.type == schema::ValueType::ContextName) {
    for (const project::ContextDeclaration& context : settings.contexts) {
      offerSettingsName(site, context.name, "context", context.actions);
    }
  } else {
    for (const project::NamedSpan& layer : settings.layers) {
      offerSettingsName(site, layer.name, "layer", {});
    }
  }
}

void offerCollisionRules(const CompletionSite& site) {
  const project::SettingsFacts settings = project::readSettings(site.document.tree().root());
  for (const project::NamedSpan& layer : settings.layers) {
    if (syntax::isBareWord(layer.name)) {
      schema::PropertySpec rule = *site.cursor.spec->anyField;
      rule.name = layer.name;
      offerPair(site, rule, site.cursor.block.body());
    }
  }
}

void offerLayerNumbers(const CompletionSite& site, const schema::PropertySpec& property) {
  const bool isMask = property.type == schema::ValueType::LayerMask;
  const std::string& typed = site.cursor.word.prefix;
  // A number that is being typed must not find the layer `Team1`.
  if (!typed.empty() && !syntax::isBareWord(typed.substr(0, 1))) {
    return;
  }
  const project::SettingsFacts settings =
      site.game != nullptr ? site.game->settings() : project::readSettings({});
  const std::string chosen = isMask ? typed.substr(0, typed.rfind('+') + 1) : "";
  const std::optional<std::uint64_t> mask = maskOfLayers(settings, chosen);
  const std::size_t count = mask ? std::min(settings.layers.size(), schema::physicsLayerCount) : 0;
  for (std::size_t number = 0; number < count; ++number) {
    const std::string& name = settings.layers[number].name;
    const std::uint64_t bit = std::uint64_t{1} << number;
    if (!name.empty() && (*mask & bit) == 0) {
      offerLayerNumber(site, chosen + name, std::to_string(isMask ? *mask | bit : number),
                       isMask ? "For several layers, type `+` between their names."
                              : "A physics layer, by its number.");
    }
  }
  if (isMask) {
    offerLayerNumber(site, "all", "-1", "Every layer.");
    offerLayerNumber(site, "none", "0", "No layer.");
  }
}

void offerIconPaths(const CompletionSite& site) {
  if (site.game == nullptr) {
    return;
  }
  const std::string& root = site.game->root();
  const std::string& typed = site.cursor.word.prefix;
  const std::string folder = typed.substr(0, typed.rfind('/') + 1);
  const bool staysInside = !folder.starts_with('/') && folder.find("..") == std::string::npos;
  std::set<std::string> paths;
  const std::string listed = folder.empty() ? root : joinPath(root, folder.substr(0, folder.size() - 1));
  const auto entries = staysInside ? site.workspace.disk().list(listed) : std::nullopt;
  for (const project::FolderEntry& entry : entries.value_or(std::vector<project::FolderEntry>())) {
    paths.insert(folder + entry.name);
  }
  for (const project::Asset& asset : site.game->assets().all()) {
    if (asset.kind == schema::AssetKind::Sprite && asset.part.empty() && isWithin(asset.path, root)) {
      paths.emplace(relativeTo(asset.path, root));
    }
  }
  for (const std::string& path : paths) {
    const schema::Format* format = schema::formatOf(path);
    if (format != nullptr && format->kind == schema::FileKind::Image) {
      site.list.offerWord(path, CompletionKind::Asset);
    }
  }
}

} // namespace aetext::features
