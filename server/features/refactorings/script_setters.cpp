#include "features/refactorings/script_setters.hpp"

#include "base/strings.hpp"
#include "features/edits/respelling.hpp"
#include "features/entities/script_mentions.hpp"
#include "project/index/text_cache.hpp"
#include "project/project.hpp"
#include "project/scripts/script_lexer.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace aetext::features {
namespace {

using language::ParamKind;
using project::ScriptToken;

/// `receiver.method(name, value)`, which is a statement of its own.
struct SetterCall {
  Span whole;
  /// With its dot.
  std::string_view receiver;
  std::string_view name;
  /// `true` for `SetTrigger`, and `false` for `ResetTrigger`.
  std::string_view value;

  std::string written(std::string_view method, std::string_view newValue = {}) const {
    return fmt::format("{}{}({}{}{})", receiver, method, name, newValue.empty() ? "" : ", ", newValue);
  }
};

int bracketStepOf(const ScriptToken& token) {
  if (token.is("(") || token.is("[")) {
    return 1;
  }
  return token.is(")") || token.is("]") ? -1 : 0;
}

std::size_t startOfStatement(const std::vector<ScriptToken>& tokens, std::size_t inside) {
  int depth = 0;
  for (; inside > 0; --inside) {
    const ScriptToken& before = tokens[inside - 1];
    const bool startsLine = tokens[inside].startsLine && !before.is(".");
    if (depth == 0 && (startsLine || before.is("{") || before.is("}") || before.is(";") || before.is(":"))) {
      break;
    }
    depth += bracketStepOf(before);
  }
  return inside;
}

/// The call whose first argument is the one token at `name`. Empty if it is not whole, or holds a comment.
std::optional<SetterCall> setterCallAround(const Text& text, const std::vector<ScriptToken>& tokens,
                                           Span name) {
  const auto argument = static_cast<std::size_t>(
      std::ranges::partition_point(tokens,
                                   [&](const ScriptToken& token) { return token.span().end < name.end; }) -
      tokens.begin());
  if (argument < 3 || argument + 1 >= tokens.size() || !tokens[argument - 1].is("(")) {
    return std::nullopt;
  }
  std::size_t close = argument;
  for (int depth = 1; depth > 0 && close + 1 < tokens.size();) {
    depth += bracketStepOf(tokens[++close]);
  }
  const ScriptToken& method = tokens[argument - 2];
  const Offset start = tokens[startOfStatement(tokens, argument - 2)].start;
  SetterCall call{
      {start, tokens[close].span().end}, text.slice({start, method.start}), tokens[argument].text, {}};
  if (method.text.ends_with("Trigger") && close == argument + 1) {
    call.value = method.is("SetTrigger") ? "true" : "false";
  } else if (tokens[argument + 1].is(",") && close > argument + 2) {
    call.value = text.slice({tokens[argument + 2].start, tokens[close - 1].span().end});
  }
  const std::string_view written = text.slice({method.start, tokens[close].start});
  const bool hasComment =
      written.find("//") != std::string_view::npos || written.find("/*") != std::string_view::npos;
  return tokens[close].is(")") && !call.value.empty() && !hasComment ? std::optional(call) : std::nullopt;
}

/// An expression for whether a number is on.
std::string testOfNumber(std::string_view number, OnTest on) {
  if (const std::optional<double> literal = syntax::parseNumber(number)) {
    return holds(on.op, *literal, on.value) ? "true" : "false";
  }
  // In the order of `language::Op`.
  constexpr std::string_view signs[] = {"!=", "==", "!=", ">", ">=", "<", "<="};
  return fmt::format("{} {} {}", number, signs[static_cast<std::size_t>(on.op)],
                     syntax::formatNumber(on.value));
}

std::string numberAsKind(std::string_view number, ParamKind kind) {
  if (const std::optional<double> literal = syntax::parseNumber(number)) {
    return kind == ParamKind::Int ? syntax::formatNumber(std::trunc(*literal) + 0.0) : std::string(number);
  }
  return fmt::format("{}({})", wordFor(kind), number);
}

std::string rewrittenSetter(const SetterCall& call, ParamKind written, const KindChange& kinds) {
  const std::string_view numberSetter = kinds.to == ParamKind::Int ? "SetInt" : "SetFloat";
  if (isNumberKind(written) && isNumberKind(kinds.to)) {
    return call.written(numberSetter, numberAsKind(call.value, kinds.to));
  }
  const std::string test =
      isNumberKind(written) ? testOfNumber(call.value, kinds.on) : std::string(call.value);
  if (kinds.to == ParamKind::Bool) {
    return call.written("SetBool", test);
  }
  const bool isTrigger = kinds.to == ParamKind::Trigger;
  const std::string on = isTrigger ? call.written("SetTrigger") : call.written(numberSetter, "1");
  const std::string off = isTrigger ? call.written("ResetTrigger") : call.written(numberSetter, "0");
  if (test == "true" || test == "false") {
    return test == "true" ? on : off;
  }
  // Scripts cannot turn a bool into a number, and take a brace in the head of an `if` only between
  // parentheses.
  const std::string head = test.find('{') == std::string::npos ? test : '(' + test + ')';
  return isTrigger ? fmt::format("if {} {{ {} }}", head, on)
                   : fmt::format("if {} {{ {} }} else {{ {} }}", head, on, off);
}

class SetterRewriter {
public:
  SetterRewriter(const Origin& origin, const KindChange& kinds)
      : origin_(origin), kinds_(kinds), texts_(origin.workspace) {}

  void rewrite(const std::string& path, const project::NameUse& use) {
    const Text& text = texts_[path];
    const auto [entry, isNew] = tokens_.try_emplace(path);
    if (isNew && isEditable(path)) {
      entry->second = project::lexScript(text.bytes());
    }
    if (const std::optional<SetterCall> call = setterCallAround(text, entry->second, use.span)) {
      edits_[path].push_back({call->whole, rewrittenSetter(*call, use.setterKind, kinds_)});
    } else {
      leave(path, use);
    }
  }

  void leave(const std::string& path, const project::NameUse& use) {
    left_.push_back(fileAndLine(path, texts_[path], use.span.start));
  }

  void addTo(Change& change) {
    for (auto& [path, edits] : edits_) {
      change.files.push_back({path, std::move(edits)});
    }
    left_.erase(std::unique(left_.begin(), left_.end()), left_.end());
    if (!left_.empty()) {
      change.notices.push_back(fmt::format("These may still take {} for {}, so check them by hand: {}.",
                                           inQuotes(kinds_.param), withArticle(wordFor(kinds_.from)),
                                           firstFewOf(left_)));
    }
  }

private:
  bool isEditable(const std::string& path) const {
    const auto script = origin_.open(path);
    return script && objectionToClosedFile(origin_, *script).empty();
  }

  Origin origin_;
  const KindChange& kinds_;
  project::TextCache texts_;
  std::map<std::string, std::vector<ScriptToken>> tokens_;
  std::map<std::string, std::vector<TextEdit>> edits_;
  std::vector<std::string> left_;
};

} // namespace

void rewriteSetters(const Workspace& workspace, const SourceFile& controller, const KindChange& kinds,
                    Change& change) {
  const project::Project* game = workspace.projectOf(controller);
  if (game == nullptr) {
    return;
  }
  const project::Asset* asset = game->assets().ofFile(controller.path());
  const project::AssetId id = asset != nullptr ? asset->id : project::AssetId();
  // An int reads the same as a float, but a getter may see other values after any other change.
  const bool changesValues = kinds.from != ParamKind::Int || kinds.to != ParamKind::Float;
  const auto isAffected = [&](const project::NameUse& use, const project::Tie& tie) {
    const bool isStaleSetter = use.action == project::NameAction::Set && use.setterKind != kinds.to;
    return use.kind == project::NameKind::Param && tie.mayBe(id) &&
           (isStaleSetter || (use.action == project::NameAction::Get && changesValues));
  };
  SetterRewriter rewriter({workspace, controller, game}, kinds);
  for (const project::LinkedUse& linked : game->scripts().uses()) {
    if (linked.name != kinds.param || !isAffected(*linked.use, *linked.tie)) {
      continue;
    }
    if (linked.use->action == project::NameAction::Set && linked.tie->sure &&
        game->assets().sharing(id).empty()) {
      rewriter.rewrite(*linked.path, *linked.use);
    } else {
      rewriter.leave(*linked.path, *linked.use);
    }
  }
  for (const project::ComputedUse& computed : game->scripts().computedUses()) {
    if (computed.use->setterKind == kinds.from && isAffected(*computed.use, *computed.tie)) {
      rewriter.leave(*computed.path, *computed.use);
    }
  }
  rewriter.addTo(change);
}

} // namespace aetext::features
