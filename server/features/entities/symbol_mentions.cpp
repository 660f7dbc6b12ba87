#include "features/entities/symbol_mentions.hpp"

#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

#include <utility>

namespace aetext::features {

namespace {

/// A label or value that holds a name, and what the name is there for.
struct NamingPlace {
  syntax::Node node;
  language::SymbolKind kind = language::SymbolKind::State;
  bool declares = false;
  bool isSource = false;
};

/// A `to` or `entry` counts on either side of the braces, and however often it is repeated.
template <typename Visit>
void visitNamingPlaces(syntax::Block block, const Visit& visit) {
  using schema::LabelRole;
  const schema::BlockSpec* spec = specNamed(schema::FileKind::Controller, block.name());
  if (spec == nullptr) {
    return;
  }
  const LabelRole role = spec->label;
  if (const syntax::Node label = block.label(); label && role != LabelRole::Unused) {
    const bool isParam = role == LabelRole::DeclaresParam || role == LabelRole::ParamUse;
    visit(NamingPlace{label, isParam ? language::SymbolKind::Param : language::SymbolKind::State,
                      role == LabelRole::DeclaresParam || role == LabelRole::DeclaresState,
                      role == LabelRole::SourceState});
  }
  for (const syntax::Node child : block.children()) {
    const syntax::Pair pair(child);
    const schema::PropertySpec* property = pair ? spec->property(pair.name()) : nullptr;
    if (property != nullptr && property->type == schema::ValueType::StateName &&
        !syntax::boolValue(pair.value())) {
      visit(NamingPlace{pair.value()});
    }
  }
}

std::optional<NamingPlace> namingPlaceAt(const language::Document& document, Offset offset) {
  std::optional<NamingPlace> found;
  if (document.kind() == schema::FileKind::Controller) {
    visitNamingPlaces(surroundingsAt(document.tree(), offset).block, [&](const NamingPlace& place) {
      if (place.node && place.node.span().touches(offset)) {
        found = place;
      }
    });
  }
  return found;
}

/// Editors ask for the mentions at each move of the cursor, and searching is far quicker than walking.
bool mightSpell(std::string_view text, std::string_view name) {
  constexpr std::size_t longestSearch = 32;
  return text.find(name.substr(0, longestSearch)) != std::string_view::npos ||
         text.find('\\') != std::string_view::npos;
}

} // namespace

std::optional<SymbolMention> symbolAt(const language::Document& document, Offset offset) {
  const std::optional<NamingPlace> place = namingPlaceAt(document, offset);
  if (!place) {
    return std::nullopt;
  }
  std::string name = syntax::wordValue(place->node);
  if (name.empty() || (place->isSource && name == schema::anyStateName)) {
    return std::nullopt;
  }
  return SymbolMention{{place->kind, std::move(name)}, syntax::wordSpan(place->node)};
}

std::optional<Span> anySourceAt(const language::Document& document, Offset offset) {
  const std::optional<NamingPlace> place = namingPlaceAt(document, offset);
  if (place && place->isSource && syntax::wordValue(place->node) == schema::anyStateName) {
    return syntax::wordSpan(place->node);
  }
  return std::nullopt;
}

std::vector<SymbolPlace> placesOf(const language::Document& document, const language::Symbol& symbol) {
  std::vector<SymbolPlace> mentions;
  if (document.kind() != schema::FileKind::Controller || symbol.name.empty()) {
    return mentions;
  }
  std::string buffer;
  MentionRole nextDeclaration = MentionRole::Declaration;
  const auto collect = [&](const NamingPlace& place) {
    if (place.kind != symbol.kind || syntax::wordValue(place.node, buffer) != symbol.name ||
        (place.isSource && symbol.name == schema::anyStateName)) {
      return;
    }
    const MentionRole role =
        place.declares ? std::exchange(nextDeclaration, MentionRole::Duplicate) : MentionRole::Use;
    mentions.push_back({place.node, syntax::wordSpan(place.node), role});
  };
  const syntax::Tree& tree = document.tree();
  visitNamingPlaces(tree.root(), collect);
  for (syntax::MemberIndex member = 1; member < tree.memberCount(); ++member) {
    const Span span = tree.memberSpan(member);
    if (mightSpell(tree.text().slice(span), symbol.name)) {
      visitBlocksIn(syntax::Block(tree.member(member)), span,
                    [&](syntax::Block block) { visitNamingPlaces(block, collect); });
    }
  }
  // A block's fields were visited before the blocks between them.
  std::sort(mentions.begin(), mentions.end(), [](const SymbolPlace& left, const SymbolPlace& right) {
    return left.span.start < right.span.start;
  });
  return mentions;
}

std::optional<Span> declarationOf(const language::Document& document, const language::Symbol& symbol) {
  for (const SymbolPlace& mention : placesOf(document, symbol)) {
    if (mention.role == MentionRole::Declaration) {
      return mention.span;
    }
  }
  return std::nullopt;
}

} // namespace aetext::features
