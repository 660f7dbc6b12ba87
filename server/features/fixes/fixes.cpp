#include "features/fixes/fixes.hpp"

#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/fixes/missing_values.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/tree_queries.hpp"
#include "language/findings.hpp"
#include "language/syntax_errors/conflict_markers.hpp"
#include "project/assets/assets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

using language::Fix;
using language::FixKind;
using syntax::Block;
using syntax::Kind;
using syntax::Node;
using Edits = std::vector<TextEdit>;

/// The block or struct that the token or pair at `span` is a child of, and that child.
std::pair<Node, Node> parentAndChild(const syntax::Tree& tree, Span span) {
  // One byte in, so that a token that ends just before it is not taken instead.
  const std::vector<Node> path = tree.pathAt(span.start + 1);
  for (std::size_t depth = path.size() - 1; depth > 0; --depth) {
    const bool isContainer = path[depth - 1].is(Kind::Block) || path[depth - 1].is(Kind::Struct);
    if (isContainer && path[depth].span().start <= span.start) {
      return {path[depth - 1], path[depth]};
    }
  }
  return {path.front(), Node()};
}

TextEdit placeAttribute(Block block, std::string_view name, std::string_view value) {
  // `op=eq value=1` reads better than `value=1 op=eq`.
  if (const syntax::Pair next = block.attribute("value"); next && name == "op" && !block.attribute(name)) {
    return {Span::at(next.span().start), fmt::format("{}={} ", name, value)};
  }
  return setAttribute(block, name, value);
}

TextEdit placeBlock(const language::Document& document, Block parent, const language::NewBlock& block) {
  if (document.controller() == nullptr || parent != document.tree().root()) {
    return addBlock(document.tree(), parent, block);
  }
  const Section section = block.keyword == "param"   ? Section::Params
                          : block.keyword == "state" ? Section::States
                                                     : Section::Transitions;
  return addToController(document, section, memberText(block));
}

Edits moveIntoHead(const syntax::Tree& tree, Span pair) {
  const Block block(parentAndChild(tree, pair).first);
  const TextEdit addition{Span::at(block.headSpan().end), fmt::format(" {}", tree.text().slice(pair))};
  const Span inside{block.openingBrace().span().end, block.closingBrace().span().start};
  const auto isWhiteSpace = [&](Span span) {
    return tree.text().slice(span).find_first_not_of(" \t\r\n") == std::string_view::npos;
  };
  const bool isOnlyMember = block.closingBrace() && isWhiteSpace({inside.start, pair.start}) &&
                            isWhiteSpace({pair.end, inside.end});
  return {addition, isOnlyMember ? TextEdit{inside, ""} : removeText(tree.text(), pair)};
}

Edits moveIntoBody(const syntax::Tree& tree, Span span) {
  const auto [parent, pair] = parentAndChild(tree, span);
  const std::string field = memberText(tree, pair);
  for (const Node node : Block(parent).body()) {
    if (!node.isToken()) {
      return {removeText(tree.text(), span), insertBefore(tree, node, field)};
    }
  }
  return {removeText(tree.text(), span), appendMember(tree, Block(parent), field)};
}

/// The `}` goes on a line of its own if the block's members do.
TextEdit closingBraceFor(const syntax::Tree& tree, Node block, Offset opening) {
  const Text& text = tree.text();
  const Offset end = block.span().end;
  if (text.lineOf(end) == text.lineOf(opening)) {
    return {Span::at(end), end == opening ? "}" : " }"};
  }
  return {Span::at(end), fmt::format("{}{}}}", text.lineEnding(), text.indentAt(block.span().start))};
}

Edits addBraces(const syntax::Tree& tree, Span endOfHead) {
  const Block block(parentAndChild(tree, endOfHead).first);
  if (block.span().end == endOfHead.end) {
    return {{Span::at(endOfHead.end), " {}"}};
  }
  return {{Span::at(endOfHead.end), " {"}, closingBraceFor(tree, block, endOfHead.end)};
}

Edits closeBrace(const syntax::Tree& tree, Span brace) {
  return {closingBraceFor(tree, parentAndChild(tree, brace).first, brace.end)};
}

Edits moveBraceToEnd(const syntax::Tree& tree, Span brace) {
  return {removeText(tree.text(), brace), closingBraceFor(tree, tree.root(), 0)};
}

Edits resolveConflict(const syntax::Tree& tree, Span start, FixKind side) {
  const auto conflict = language::markedConflictAt(tree.text(), start.start);
  return conflict ? Edits{conflict->keeping(tree.text(), side == FixKind::KeepOurs ? 0 : 1)} : Edits();
}

Block blockOver(const syntax::Tree& tree, Span span) {
  return span == tree.root().span() ? tree.root() : tree.blockAt(span.start);
}

Edits placeAttributes(const syntax::Tree& tree, const Fix& fix) {
  Edits edits{placeAttribute(blockOver(tree, fix.target), fix.property, fix.text)};
  for (const Span target : fix.moreTargets) {
    edits.push_back(placeAttribute(blockOver(tree, target), fix.property, fix.text));
  }
  return edits;
}

/// Empty if the text gives the fix nothing to work on.
Edits editsFor(const language::Document& document, const Fix& fix) {
  if (fix.text == language::freshIdMark) {
    Fix spelled = fix;
    spelled.text = '"' + project::freshAssetId().text() + '"';
    return editsFor(document, spelled);
  }
  const syntax::Tree& tree = document.tree();
  switch (fix.kind) {
  case FixKind::Replace:
    return {{fix.target, fix.text}};
  case FixKind::Remove:
    return {removeText(tree.text(), fix.target)};
  case FixKind::SetAttribute:
  case FixKind::AddRequiredAttribute:
    return fix.text.empty() ? Edits() : placeAttributes(tree, fix);
  case FixKind::SetField:
  case FixKind::AddRequiredField:
    return fix.text.empty() ? Edits()
                            : Edits{setField(tree, blockOver(tree, fix.target), fix.property, fix.text)};
  case FixKind::AddBlock:
    return {placeBlock(document, blockOver(tree, fix.target), fix.block)};
  case FixKind::AddBlockBefore:
    return {insertBefore(tree, blockOver(tree, fix.target), memberText(fix.block))};
  case FixKind::AddBlockAfter:
    return {insertAfter(tree, blockOver(tree, fix.target), memberText(fix.block))};
  case FixKind::MoveIntoBody:
    return moveIntoBody(tree, fix.target);
  case FixKind::MoveIntoHead:
    return moveIntoHead(tree, fix.target);
  case FixKind::AddBraces:
    return addBraces(tree, fix.target);
  case FixKind::CloseBrace:
    return closeBrace(tree, fix.target);
  case FixKind::MoveBraceToEnd:
    return moveBraceToEnd(tree, fix.target);
  case FixKind::KeepOurs:
  case FixKind::KeepTheirs:
    return resolveConflict(tree, fix.target, fix.kind);
  case FixKind::MoveBefore:
    return {insertBefore(tree, blockOver(tree, fix.other), memberText(tree, blockOver(tree, fix.target))),
            removeText(tree.text(), fix.target)};
  case FixKind::ExpandAny: {
    const std::vector<language::Transition>& transitions = document.controller()->transitions;
    return expandAny(document, declarationAt(tree, transitions, fix.other.start),
                     declarationAt(tree, transitions, fix.target.start));
  }
  }
  return {};
}

/// With one fix for each likely value of a required attribute.
std::vector<Fix> spelledOut(const language::Document& document, const std::vector<Fix>& fixes) {
  std::vector<Fix> result;
  for (const Fix& fix : fixes) {
    if (fix.kind != FixKind::AddRequiredAttribute && fix.kind != FixKind::AddRequiredField) {
      result.push_back(fix);
      continue;
    }
    const bool isAnimation = document.controller() != nullptr || document.clip() != nullptr;
    for (const std::string& value :
         isAnimation ? valuesForMissing(document, blockOver(document.tree(), fix.target), fix.property)
                     : std::vector{fix.text}) {
      Fix& choice = result.emplace_back(fix);
      choice.title += ' ' + excerpt(fmt::format("{}={}", fix.property, value));
      choice.text = value;
    }
  }
  return result;
}

/// Whether the fix moves or deletes a block that may hold more than it seems to.
bool takesDoubtfulBlock(const language::Document& document, const Fix& fix) {
  const bool takesText =
      fix.kind == FixKind::Remove || fix.kind == FixKind::MoveBefore || fix.kind == FixKind::ExpandAny;
  const Block block = takesText ? document.tree().blockAt(fix.target.start) : Block();
  if (!block || block.span() != fix.target || !block.openingBrace()) {
    return false;
  }
  return document.tree().hasErrors() || (document.controller() != nullptr && holdsOtherMembers(block));
}

Change changeFor(const SourceFile& file, const language::Diagnostic& diagnostic, const Fix& fix) {
  // A script's fixes only ever replace text.
  if (file.document() == nullptr) {
    return {{{file.path(), {{fix.target, fix.text}}}}};
  }
  if (takesDoubtfulBlock(*file.document(), fix)) {
    return {};
  }
  Edits edits = editsFor(*file.document(), fix);
  const bool mendsError = diagnostic.severity == language::Severity::Error;
  return mendsError ? gateForMending(file, std::move(edits)) : gate(file, std::move(edits));
}

} // namespace

std::vector<Action> quickFixes(const SourceFile& file, const language::Diagnostic& diagnostic) {
  const language::Document* document = file.document();
  const std::vector<Fix> fixes =
      document != nullptr ? spelledOut(*document, diagnostic.fixes) : diagnostic.fixes;
  std::vector<Action> actions;
  for (const Fix& fix : fixes) {
    // An editor may apply the preferred fix without showing it, so that is never one that drops text on a
    // guess.
    const bool dropsText =
        fix.kind == FixKind::Remove || fix.kind == FixKind::KeepOurs || fix.title.starts_with("Remove ");
    const bool preferred = &fix == &fixes.front() && (fix.isSafe() || !dropsText);
    offer(actions, {fix.title, ActionKind::QuickFix, changeFor(file, diagnostic, fix), preferred});
  }
  return actions;
}

std::vector<Action> choicesOfFix(const SourceFile& file, language::Diagnostic diagnostic,
                                 std::vector<Fix> fixes) {
  diagnostic.fixes = std::move(fixes);
  std::vector<Action> actions = quickFixes(file, diagnostic);
  for (Action& action : actions) {
    action.preferred = false;
  }
  return actions;
}

Edits safeFixes(const language::Document& document, std::span<const language::Diagnostic> diagnostics) {
  Edits all;
  for (const language::Diagnostic& diagnostic : diagnostics) {
    const auto fix = std::ranges::find_if(diagnostic.fixes, &Fix::isSafe);
    if (fix == diagnostic.fixes.end()) {
      continue;
    }
    const Edits edits = editsFor(document, *fix);
    const auto collides = [&](const TextEdit& edit) {
      return std::any_of(all.begin(), all.end(),
                         [&](const TextEdit& other) { return edit.span.touches(other.span); });
    };
    if (std::none_of(edits.begin(), edits.end(), collides)) {
      all.insert(all.end(), edits.begin(), edits.end());
    }
  }
  return all;
}

} // namespace aetext::features
