#include "features/rename.hpp"

#include "base/strings.hpp"
#include "language/schema.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {

namespace {

std::string objectionToName(const language::Document& document, const language::Symbol& wanted) {
  const std::string noun(nounFor(wanted.kind));
  if (wanted.name.find_first_not_of(" \t\r\n") == std::string::npos) {
    return "A " + noun + "'s name cannot be empty.";
  }
  if (wanted.kind == language::SymbolKind::State && wanted.name == language::anyStateName) {
    return "The name \"any\" is reserved for transitions that leave every state.";
  }
  if (const std::optional<Span> taken = declarationOf(document, wanted)) {
    return "The name " + inQuotes(wanted.name) + " is already taken by the " + noun + " on line " +
           std::to_string(document.text().lineOf(taken->start) + 1) + ".";
  }
  return {};
}

/// Changes the name alone where that is enough, and otherwise quotes it.
TextEdit respell(const Mention& mention, std::string_view newName) {
  if (syntax::isBareWord(newName)) {
    return {mention.span, std::string(newName)};
  }
  if (mention.node.is(syntax::Kind::Name) || mention.node.damaged()) {
    return {mention.node.span(), syntax::quote(newName)};
  }
  return {mention.span, escapedName(newName)};
}

Renaming renameMentions(const language::Document& document, const language::Symbol& symbol,
                        const std::vector<Mention>& mentions, std::string_view newName) {
  Renaming renaming;
  if (newName == symbol.name) {
    return renaming;
  }
  renaming.refusal = objectionToName(document, {symbol.kind, std::string(newName)});
  if (renaming.refusal.empty()) {
    for (const Mention& mention : mentions) {
      renaming.edits.push_back(respell(mention, newName));
    }
  }
  return renaming;
}

} // namespace

RenameTarget prepareRename(const language::Document& document, Offset offset) {
  if (std::optional<SymbolMention> mention = symbolAt(document, offset)) {
    return {std::move(mention)};
  }
  return {std::nullopt, anySourceAt(document, offset)
                            ? "\"any\" is reserved: it stands for every state, and cannot be renamed."
                            : "Only states and params can be renamed."};
}

Renaming rename(const language::Document& document, Offset offset, std::string_view newName) {
  const RenameTarget target = prepareRename(document, offset);
  if (!target.mention) {
    return {{}, target.refusal};
  }
  return renameMentions(document, target.mention->symbol, mentionsTiedTo(document, *target.mention), newName);
}

} // namespace aetext::features
