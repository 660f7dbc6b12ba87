#include "project/scenes/script_settings.hpp"

#include "project/scenes/components.hpp"

#include <aetext/parser/literals.hpp>

#include <string>

namespace aetext::project {
namespace {

/// Where `part` of the decoded `word` is written. Escapes shift it, and then all of `whole` stands for it.
Span spanOfPart(std::string_view word, std::string_view part, Span whole) {
  const auto start = whole.start + static_cast<Offset>(part.data() - word.data());
  return word.size() == whole.size() ? Span{start, start + static_cast<Offset>(part.size())} : whole;
}

} // namespace

ScriptSetting scriptSettingOfProp(std::string_view prop, Span span) {
  const std::size_t dot = prop.rfind('.');
  if (!prop.starts_with(scriptPrefix) || dot == std::string_view::npos) {
    return {};
  }
  const std::string_view script = prop.substr(scriptPrefix.size(), dot - scriptPrefix.size());
  const std::string_view field = prop.substr(dot + 1);
  return {script, spanOfPart(prop, script, span), field, spanOfPart(prop, field, span)};
}

void visitScriptSettings(syntax::Block block, const std::function<void(const ScriptSetting&)>& visit) {
  const std::string_view keyword = block.name();
  std::string buffer;
  if (keyword == "script" && block.label()) {
    const ScriptSetting named{syntax::wordValue(block.label(), buffer), syntax::wordSpan(block.label())};
    visit(named);
    for (const syntax::Node member : block.body()) {
      if (const syntax::Pair field(member); field.key()) {
        visit({named.script, named.scriptSpan, field.name(), field.key().span(), field.value()});
      }
    }
  } else if (keyword == "override") {
    const syntax::Node prop = block.attribute("prop").value();
    ScriptSetting setting = scriptSettingOfProp(syntax::wordValue(prop, buffer), syntax::wordSpan(prop));
    if (!setting.script.empty()) {
      setting.value = block.attribute("value").value();
      visit(setting);
    }
  } else if (keyword == "removeComponent") {
    const syntax::Node written = block.attribute("owner").value();
    if (const std::string_view owner = syntax::wordValue(written, buffer); owner.starts_with(scriptPrefix)) {
      const std::string_view script = owner.substr(scriptPrefix.size());
      visit({script, spanOfPart(owner, script, syntax::wordSpan(written))});
    }
  }
}

} // namespace aetext::project
