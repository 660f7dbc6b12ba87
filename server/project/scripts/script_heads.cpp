#include "project/scripts/script_heads.hpp"

#include <utility>

namespace aetext::project {
namespace {

bool atNameOnThisLine(const ScriptCursor& cursor) {
  return cursor.atName() && !cursor.peek().startsLine;
}

/// What a missing bracket must not swallow.
bool atDeclaration(const ScriptCursor& cursor) {
  return cursor.atEnd() || cursor.atAny("@", "var", "const", "func", "script", "enum", "type");
}

} // namespace

void takeAttribute(ScriptCursor& cursor, std::optional<DeclarationHead>& waiting) {
  const Offset start = cursor.take().start;
  DeclarationHead& head = waiting ? *waiting : waiting.emplace(DeclarationHead{.start = start});
  const std::string_view name = atNameOnThisLine(cursor) ? cursor.take().text : "";
  head.exported = head.exported || name == "export";
  head.hidden = head.hidden || name == "hide";
  if (!cursor.continuesWith("(")) {
    return;
  }
  while (!atDeclaration(cursor) && !cursor.atAny("}") && !cursor.accept(")")) {
    const ScriptToken& argument = cursor.take();
    if (name == "former" && argument.kind == ScriptTokenKind::String) {
      head.formerNames.push_back(decodeScriptString(argument.text.substr(1, argument.contentSpan().size())));
    }
  }
}

DeclarationHead takeDeclarationHead(ScriptCursor& cursor, std::optional<DeclarationHead>& waiting) {
  const Offset keyword = cursor.take().start;
  DeclarationHead head = std::exchange(waiting, std::nullopt).value_or(DeclarationHead{.start = keyword});
  head.keyword = keyword;
  head.name = atNameOnThisLine(cursor) ? cursor.take() : ScriptToken{.start = keyword};
  return head;
}

EnumSyntax takeEnum(ScriptCursor& cursor) {
  EnumSyntax declared{atNameOnThisLine(cursor) ? cursor.take().text : ""};
  if (!cursor.accept("{")) {
    return declared;
  }
  while (!atDeclaration(cursor) && !cursor.accept("}")) {
    if (const ScriptToken& member = cursor.take(); member.kind == ScriptTokenKind::Name) {
      declared.members.push_back(member.text);
    }
  }
  return declared;
}

std::string takeType(ScriptCursor& cursor) {
  std::string text;
  while ((atNameOnThisLine(cursor) || cursor.continuesWith(".", "<", ">", "[", "]")) &&
         !cursor.atAny("var", "func")) {
    text += cursor.take().text;
  }
  return text;
}

std::vector<ScriptType> scriptTypesIn(const std::vector<ScriptToken>& tokens) {
  std::vector<ScriptType> types;
  for (std::size_t at = 1; at + 2 < tokens.size(); ++at) {
    const ScriptToken& before = tokens[at - 1];
    if (tokens[at].is("<") && (before.is("ScriptRef") || before.is("GetScript") || before.is("HasScript"))) {
      const bool isQualified = tokens[at + 2].is(".");
      types.push_back({isQualified ? tokens[at + 1].text : "", tokens[at + (isQualified ? 3 : 1)]});
    }
  }
  return types;
}

} // namespace aetext::project
