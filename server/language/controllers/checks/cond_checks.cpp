#include "language/controllers/checks/cond_checks.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <cmath>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::Pair;

void reportUnfitOp(const CheckContext& context, Block block, const Cond& cond, ParamKind kind) {
  const Pair op = block.attribute("op");
  const std::string problem = fmt::format(
      "{} is {}, which op={}{} does not fit. ", inQuotes(context.controller.paramName(cond.param)),
      withArticle(wordFor(kind)), wordFor(cond.op), op ? "" : " (the default)");
  Diagnostic& diagnostic = context.findings.add(
      Code::BadCond, op.value() ? op.value().span() : CheckContext::nameSpan(block), problem);
  relate(diagnostic, context.blockOf(context.controller.params[cond.param]).headSpan(), "The param");
  const Span attributes{CheckContext::nameSpan(block).end, block.headSpan().end};
  if (kind == ParamKind::Trigger) {
    diagnostic.message += "A cond on a trigger takes neither op nor value.";
    diagnostic.fixes.push_back({FixKind::Replace, "Remove op and value", attributes});
  } else if (kind == ParamKind::Bool) {
    diagnostic.message += "Use set, eq or ne.";
    const bool passesTrue = holds(cond.op, 1, cond.value);
    diagnostic.fixes.push_back(
        replacement(attributes, passesTrue ? " op=eq value=true" : " op=eq value=false", Intent::Guessed));
  } else {
    diagnostic.message += "Compare it with a value, using eq, ne, gt, ge, lt or le.";
    if (cond.hasValue) {
      diagnostic.fixes.push_back(settingAttribute(block.span(), "op", "eq"));
      diagnostic.fixes.push_back(settingAttribute(block.span(), "op", "gt"));
    } else {
      diagnostic.fixes.push_back(replacement(attributes, " op=ne value=0", Intent::Guessed));
    }
  }
}

Diagnostic& reportIgnoredValue(const CheckContext& context, Block block, Pair value, const Cond& cond,
                               ParamKind kind) {
  const std::string name = inQuotes(context.controller.paramName(cond.param));
  const std::string_view passes = kind == ParamKind::Bool ? " is true" : " is pressed";
  Diagnostic& diagnostic = context.findings.add(
      Code::NoEffect, value.span(),
      fmt::format("Without a comparing op the engine ignores `value`, so this cond holds when {}{}.", name,
                  passes));
  if (kind == ParamKind::Bool) {
    diagnostic.message += " Add op=eq.";
    diagnostic.fixes.push_back(settingAttribute(block.span(), "op", "eq"));
  }
  if (cond.value != 0 || kind == ParamKind::Trigger) {
    diagnostic.fixes.push_back(
        removal(value.span(), "value", cond.value == 1 ? Intent::Kept : Intent::Guessed));
  }
  return diagnostic;
}

bool suitsKind(const Cond& cond, ParamKind kind) {
  if (kind == ParamKind::Bool) {
    return cond.value == 0 || cond.value == 1;
  }
  const bool needsWholeNumber = kind == ParamKind::Int && (cond.op == Op::Eq || cond.op == Op::Ne);
  return !cond.valueIsBool && (!needsWholeNumber || cond.value == std::floor(cond.value));
}

Diagnostic& reportUnsuitedValue(const CheckContext& context, syntax::Node value, const Cond& cond,
                                ParamKind kind) {
  const std::string start =
      fmt::format("{} is {}", inQuotes(context.controller.paramName(cond.param)), withArticle(wordFor(kind)));
  const std::string number = syntax::formatNumber(std::round(cond.value));
  const std::string message =
      cond.valueIsBool ? fmt::format("{}, so the engine compares it with {} rather than with {}.", start,
                                     number, value.text())
                       : fmt::format("{} and is never {}, so this cond {} holds.", start,
                                     excerpt(value.text()), cond.op == Op::Eq ? "never" : "always");
  Diagnostic& diagnostic = context.findings.add(Code::WrongType, value.span(), message);
  diagnostic.fixes.push_back(
      replacement(value.span(), kind == ParamKind::Bool ? "true" : number, Intent::Guessed));
  return diagnostic;
}

void checkFloatIsExact(const CheckContext& context, const Transition& transition, const Cond& cond) {
  const double nearest = toFloat32(cond.value);
  if ((cond.op != Op::Eq && cond.op != Op::Ne) || nearest == cond.value || !std::isfinite(nearest) ||
      !context.findings.wants(Code::InexactFloat)) {
    return;
  }
  const Block block = context.blockOf(transition, cond);
  const syntax::Node value = block.attribute("value").value();
  const std::string exact = syntax::formatNumber(nearest);
  Diagnostic& diagnostic = context.findings.add(
      Code::InexactFloat, value.span(),
      fmt::format("A script's {} arrives as {}, so this cond {} once a script sets {}.",
                  excerpt(value.text()), exact, cond.op == Op::Eq ? "never holds" : "always holds",
                  inQuotes(context.controller.paramName(cond.param))));
  diagnostic.subjects.push_back(context.paramSymbol(cond.param));
  relate(diagnostic, context.blockOf(context.controller.params[cond.param]).headSpan(), "The param");
  diagnostic.fixes.push_back(replacement(value.span(), exact, Intent::Guessed));
}

} // namespace

void checkCond(const CheckContext& context, UnknownNames& unknown, const Transition& transition,
               const Cond& cond) {
  if (cond.param == noIndex) {
    if (!context.findings.wants(Code::BadCond)) {
      return;
    }
    const Block block = context.blockOf(transition, cond);
    if (block.label()) {
      unknown.reportParam(block.label(), cond);
    } else if (!block.damaged()) {
      context.findings.add(Code::BadCond, block.keyword().span(),
                           "A cond needs the name of a param: cond \"Name\".");
    }
    return;
  }
  const Param& param = context.controller.params[cond.param];
  if (!fits(cond.op, param.kind)) {
    if (context.findings.wants(Code::BadCond)) {
      reportUnfitOp(context, context.blockOf(transition, cond), cond, param.kind);
    }
    return;
  }
  if (param.kind == ParamKind::Float && param.sound && cond.hasValue && cond.wellFormed) {
    checkFloatIsExact(context, transition, cond);
  }
  const bool ignored = cond.op == Op::Set;
  if (!cond.hasValue || !cond.wellFormed || !param.sound || (!ignored && suitsKind(cond, param.kind)) ||
      !context.findings.wants(ignored ? Code::NoEffect : Code::WrongType)) {
    return;
  }
  const Block block = context.blockOf(transition, cond);
  const Pair value = block.attribute("value");
  Diagnostic& diagnostic = ignored ? reportIgnoredValue(context, block, value, cond, param.kind)
                                   : reportUnsuitedValue(context, value.value(), cond, param.kind);
  diagnostic.subjects.push_back(context.paramSymbol(cond.param));
}

} // namespace aetext::language
