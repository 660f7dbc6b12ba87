#include "features/completion/effects.hpp"

#include "features/completion/values.hpp"
#include "features/named_params.hpp"
#include "features/schema_help.hpp"
#include "features/tree_queries.hpp"
#include "language/scenes/named_params.hpp"
#include "schema/components.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

/// `lead` and `tail` as they are, around the members that give the param its value.
Snippet paramSnippet(const std::string& lead, const schema::PropertySpec& param, std::string_view tail) {
  const std::string members = language::membersForParam(param);
  const std::size_t valueStart = members.rfind('=') + 1;
  const std::string head = lead + members.substr(0, valueStart);
  Snippet snippet = valueSnippet(members.substr(valueStart));
  snippet.plain = fmt::format("{}{}{}", head, snippet.plain, tail);
  snippet.withStops = fmt::format("{}{}{}", escapeSnippet(head), snippet.withStops, escapeSnippet(tail));
  return snippet;
}

bool listsParam(syntax::Node list, std::string_view name) {
  return std::ranges::any_of(syntax::listItems(list), [&](syntax::Node item) {
    return syntax::wordValue(syntax::lastPairNamed(item, "name").value()) == name;
  });
}

bool offerNamedParams(const CompletionSite& site, bool isItem) {
  const Cursor& cursor = site.cursor;
  const syntax::Tree& tree = site.document.tree();
  const auto params = namedParamsAt(site.game, tree, cursor.pair.key().span().end);
  const std::vector<syntax::Node> around = ancestorsOf(tree, cursor.pair.key());
  const auto holder = std::ranges::find(around, syntax::Node(cursor.pair));
  const bool hasKind = holder != around.end() && syntax::lastPairNamed(*std::prev(holder), "kind");
  for (const schema::PropertySpec& param : params) {
    if (param.readOnly || (isItem && listsParam(cursor.container, param.name))) {
      continue;
    }
    const std::string name = syntax::quote(param.name);
    const Snippet snippet = isItem ? paramSnippet(fmt::format("{{ name={} ", name), param, " }")
                                   : paramSnippet(name + ' ', param, "");
    if (CompletionItem* item = !isItem && hasKind
                                   ? site.list.offerWord(param.name, CompletionKind::Param)
                                   : site.list.offerSnippet(param.name, CompletionKind::Param, snippet)) {
      item->detail = language::paramKindFor(param);
      item->help = propertyHelp(param);
    }
  }
  return !params.empty();
}

void offerEffects(const CompletionSite& site, bool isItem) {
  for (const schema::BlockSpec& effect : schema::builtInEffects()) {
    const std::string whole = fmt::format(R"({{ typeID="{}" instanceID="{}" enabled=true version=1 }})",
                                          effect.variant, schema::shortNameOf(effect.variant));
    if (CompletionItem* item = isItem ? site.list.offerText(effect.variant, CompletionKind::Type, whole)
                                      : site.list.offerWord(effect.variant, CompletionKind::Type)) {
      item->detail = "effect";
      item->help = effect.help;
    }
  }
}

} // namespace

bool offerEffectsAndParams(const CompletionSite& site, const schema::PropertySpec& property) {
  const bool isItem = isAtItemOf(site.cursor, property);
  if (property.name == "typeID" || (isItem && property.member("typeID") != nullptr)) {
    offerEffects(site, isItem);
    return !isItem;
  }
  const bool takesParam = isItem ? property.member("name") != nullptr : property.name == "name";
  return takesParam && offerNamedParams(site, isItem) && !isItem;
}

} // namespace aetext::features
