#include "language/controllers/checks/unknown_names.hpp"

#include "base/strings.hpp"
#include "language/reading/value_reader.hpp"
#include "language/suggest.hpp"
#include "schema/formats.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <cmath>

namespace aetext::language {
namespace {

using syntax::Kind;
using syntax::Node;

/// The kinds of param that a cond suggests, the likeliest first.
std::vector<ParamKind> kindsSuggestedBy(const Cond& cond) {
  if (cond.valueIsBool && fits(cond.op, ParamKind::Bool)) {
    return {ParamKind::Bool};
  }
  if (cond.op == Op::Set) {
    return {ParamKind::Bool, ParamKind::Trigger};
  }
  if (cond.value != std::floor(cond.value)) {
    return {ParamKind::Float};
  }
  if (cond.op == Op::Eq || cond.op == Op::Ne) {
    return {ParamKind::Int, ParamKind::Float};
  }
  return {ParamKind::Float, ParamKind::Int};
}

} // namespace

void UnknownNames::reportState(Node use) {
  if (syntax::wordValue(use) == schema::anyStateName && isLegible(use)) {
    context_.findings.add(Code::UnknownState, use.span(),
                          "\"any\" can only be the source of a transition. Name a state.");
  } else if (Diagnostic* diagnostic = report(SymbolKind::State, use)) {
    const std::string name = syntax::wordValue(use);
    diagnostic->fixes.push_back(addingBlock("Create state " + excerpt(syntax::quote(name)),
                                            context_.tree.root().span(), {"state", name}));
  }
}

void UnknownNames::reportSource(Node use) {
  const std::string lower = lowerCased(syntax::wordValue(use));
  const bool meansAny =
      lower == schema::anyStateName || lower == "anystate" || lower == "any state" || lower == "*";
  if (!meansAny || !isLegible(use)) {
    return reportState(use);
  }
  context_.findings
      .add(Code::UnknownState, use.span(),
           fmt::format("There is no state {}.{}", use.text(), didYouMean(schema::anyStateName)))
      .fixes.push_back(replacement(use.span(), syntax::quote(schema::anyStateName), Intent::Guessed));
}

void UnknownNames::reportParam(Node use, const Cond& cond) {
  Diagnostic* diagnostic = report(SymbolKind::Param, use);
  if (diagnostic == nullptr) {
    return;
  }
  const std::string name = syntax::wordValue(use);
  for (const ParamKind kind : kindsSuggestedBy(cond)) {
    const std::string word(wordFor(kind));
    diagnostic->fixes.push_back(
        addingBlock(fmt::format("Create {} param {}", word, excerpt(syntax::quote(name))),
                    context_.tree.root().span(), {"param", name, {{"kind", word}}}));
  }
}

Diagnostic* UnknownNames::report(SymbolKind kind, Node use) {
  if (!isLegible(use)) {
    return nullptr;
  }
  const Code code = kind == SymbolKind::State ? Code::UnknownState : Code::BadCond;
  const std::string_view noun = nounFor(kind);
  const Key key{kind, syntax::wordValue(use)};
  if (key.second.empty() || syntax::boolValue(use)) {
    context_.findings.add(code, use.span(),
                          fmt::format("Write the name of a {} here, in double quotes.", noun));
    return nullptr;
  }
  if (attempts().contains(key)) {
    return nullptr;
  }
  const std::optional<std::string_view> meant = nearest(key, use.span());
  Diagnostic& diagnostic =
      context_.findings.add(code, use.span(), fmt::format("There is no {} {}.", noun, inQuotes(key.second)));
  if (meant) {
    diagnostic.message += didYouMean(*meant);
    diagnostic.fixes.push_back(replacement(use.span(), syntax::quote(*meant), Intent::Guessed));
  } else {
    diagnostic.message += fmt::format(" Declare it, or name another {}.", noun);
  }
  return &diagnostic;
}

bool UnknownNames::mayHideStates() {
  return !attempts().empty() && attempts().begin()->first == SymbolKind::State;
}

const std::set<UnknownNames::Key>& UnknownNames::attempts() {
  if (attempts_) {
    return *attempts_;
  }
  attempts_.emplace();
  const syntax::Tree& tree = context_.tree;
  for (const StrayMember& stray : strays_) {
    collectAttempts(tree, tree.member(stray.member).span());
  }
  // A declaration may have slipped inside another, or into its head.
  const auto collectFromMalformed = [&](const auto& declarations) {
    for (const auto& declaration : declarations) {
      if (!declaration.wellFormed) {
        collectAttempts(tree, tree.member(declaration.member).span());
      }
    }
  };
  collectFromMalformed(context_.controller.params);
  collectFromMalformed(context_.controller.states);
  collectFromMalformed(context_.controller.transitions);
  for (const syntax::SyntaxError& foreign : tree.foreignText()) {
    if (foreign.kind == syntax::ErrorKind::ConflictRest) {
      const std::string_view side = tree.text().slice(foreign.span);
      const syntax::Tree sideTree(fmt::format("side {{{}", side.substr(side.find_first_of("\r\n") + 1)));
      collectAttempts(sideTree, {0, sideTree.text().size()});
    }
  }
  return *attempts_;
}

void UnknownNames::collectAttempts(const syntax::Tree& tree, Span span) {
  Node previous;
  tree.forEachToken(span, [&](Node token) {
    const std::string_view keyword = previous.text();
    const bool isLabel =
        token.is(Kind::String) && !previous.is(Kind::Equals) && !previous.is(Kind::LeftParen);
    if (isLabel && keyword != "transition" && keyword != "cond") {
      if (keyword != "param") {
        attempts_->emplace(SymbolKind::State, syntax::wordValue(token));
      }
      if (keyword != "state") {
        attempts_->emplace(SymbolKind::Param, syntax::wordValue(token));
      }
    }
    previous = token;
  });
}

std::optional<std::string_view> UnknownNames::nearest(const Key& unknown, Span use) {
  const auto [entry, isNew] = nearest_.try_emplace(unknown);
  if (!isNew || gaveUp_) {
    return entry->second;
  }
  if (budget_.exhausted()) {
    gaveUp_ = true;
    context_.findings.add(Code::Unchecked, use,
                          "The search for similar names gave up here, since the file has so many unknown "
                          "ones. Mend the earlier ones to get suggestions for the rest.");
    return std::nullopt;
  }
  const Controller& controller = context_.controller;
  NearestWord search(unknown.second);
  const auto considerAll = [&](const auto& declarations) {
    // A comparison grows with the square of the name's length.
    constexpr std::size_t usualLength = 16;
    const std::size_t weight = 1 + std::min(unknown.second.size() / usualLength, usualLength / 3);
    budget_.spend(declarations.size() * weight * weight);
    for (const auto& declaration : declarations) {
      search.consider(controller.names[declaration.name]);
    }
  };
  if (unknown.first == SymbolKind::State) {
    considerAll(controller.states);
  } else {
    considerAll(controller.params);
  }
  entry->second = search.best();
  return entry->second;
}

} // namespace aetext::language
