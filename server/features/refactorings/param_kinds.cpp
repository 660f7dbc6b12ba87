// Changing a param's kind, with its default, its conds, the scripts' setters and the tests.

#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/respelling.hpp"
#include "features/edits/text_edits.hpp"
#include "features/entities/script_mentions.hpp"
#include "features/entities/test_mentions.hpp"
#include "features/refactorings/recipe.hpp"
#include "features/refactorings/script_setters.hpp"
#include "features/tree_queries.hpp"
#include "language/controllers/logic/param_region.hpp"
#include "language/tests/suite_reader.hpp"
#include "project/tests/suite_loader.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>

namespace aetext::features {
namespace {

using language::Cond;
using language::Op;
using language::ParamKind;

struct WrittenCond {
  const Cond* cond = nullptr;
  syntax::Block block;
  bool isSound = true;
};

std::vector<WrittenCond> condsOnParam(const Spot& spot) {
  std::vector<WrittenCond> conds;
  for (const language::Transition& transition : spot.controller().transitions) {
    for (const Cond& cond : transition.conds) {
      if (cond.param == spot.param) {
        conds.push_back({&cond, blockOfCond(spot.tree(), transition, cond), transition.sound});
      }
    }
  }
  return conds;
}

/// The whole value with which `op` parts the whole numbers as it does with `value`.
double wholeBound(Op op, double value) {
  if (op == Op::Eq || op == Op::Ne) {
    return value;
  }
  // Adding 0 turns -0 into 0.
  return (op == Op::Gt || op == Op::Le ? std::floor(value) : std::ceil(value)) + 0.0;
}

/// The test that a cond makes or negates, whichever leaves 0 off.
OnTest onTestOf(const Cond& cond, ParamKind kind) {
  return {holds(cond.op, 0, cond.value) ? opposite(cond.op) : cond.op,
          kind == ParamKind::Int ? wholeBound(cond.op, cond.value) : cond.value};
}

/// The one test that all the conds on a number make or negate. Empty if they tell more than two cases apart.
std::optional<OnTest> commonOnTest(const std::vector<WrittenCond>& conds, ParamKind kind) {
  const auto partsZeroFromOne = [&](const WrittenCond& each) {
    const Cond& cond = *each.cond;
    return kind == ParamKind::Int && holds(cond.op, 0, cond.value) != holds(cond.op, 1, cond.value);
  };
  if (conds.empty()) {
    return OnTest();
  }
  const OnTest first = onTestOf(*conds.front().cond, kind);
  const auto agrees = [&](const WrittenCond& each) {
    const OnTest test = onTestOf(*each.cond, kind);
    return test.op == first.op && test.value == first.value;
  };
  if (std::ranges::all_of(conds, agrees)) {
    return first;
  }
  return std::ranges::all_of(conds, partsZeroFromOne) ? std::optional(OnTest()) : std::nullopt;
}

/// Puts `attributes` in place of all that the head has.
TextEdit replaceAttributes(syntax::Block block, const std::string& attributes) {
  return {{block.label().span().end, block.headSpan().end}, attributes};
}

/// Absent if it can stay as it is.
std::optional<TextEdit> convertCond(const WrittenCond& written, const KindChange& kinds) {
  const Cond& cond = *written.cond;
  if (isNumberKind(kinds.from) && isNumberKind(kinds.to)) {
    const double bound = kinds.to == ParamKind::Int ? wholeBound(cond.op, cond.value) : cond.value;
    return bound != cond.value
               ? std::optional(setAttribute(written.block, "value", syntax::formatNumber(bound)))
               : std::nullopt;
  }
  const bool wantsOff = holds(cond.op, 0, cond.value);
  if (isNumberKind(kinds.to)) {
    return replaceAttributes(written.block, wantsOff ? " op=eq value=0" : " op=ne value=0");
  }
  if (cond.op == Op::Set) {
    return std::nullopt;
  }
  return replaceAttributes(written.block, wantsOff ? " op=eq value=false" : "");
}

TextEdit convertDeclaration(const Spot& spot, const KindChange& kinds) {
  const language::Param& param = spot.controller().params[spot.param];
  std::string attributes = fmt::format(" kind={}", wordFor(kinds.to));
  const double number = kinds.to == ParamKind::Int ? std::trunc(param.initial) : param.initial;
  if (isNumberKind(kinds.to) && number != 0) {
    attributes += " default=" + syntax::formatNumber(number);
  } else if (kinds.to == ParamKind::Bool && holds(kinds.on.op, number, kinds.on.value)) {
    attributes += " default=true";
  }
  return replaceAttributes(syntax::Block(spot.tree().member(param.member)), attributes);
}

/// Why the new kind cannot say what a cond says; empty if it can.
std::string objectionToConvertingCond(const Spot& spot, const WrittenCond& written, ParamKind kind) {
  const Cond& cond = *written.cond;
  const std::uint32_t line = spot.file.text().lineOf(written.block.span().start) + 1;
  if (!written.isSound) {
    return fmt::format("The transition around line {} has an error. Mend that first.", line);
  }
  if (kind == ParamKind::Trigger && holds(cond.op, 0, cond.value)) {
    return fmt::format("A cond cannot wait for a trigger to be off, as `{}` on line {} would.",
                       describe(spot.controller(), cond), line);
  }
  return {};
}

/// Rewrites the steps and the claims of `.aetest` files, and notes those that the new kind cannot say.
class TestConverter {
public:
  TestConverter(const KindChange& kinds, std::vector<WrittenCond> conds)
      : kinds_(kinds), conds_(std::move(conds)) {}

  std::vector<TextEdit> convert(const SourceFile& tests, bool isEditable) {
    std::vector<TextEdit> edits;
    const syntax::Block root = tests.document()->tree().root();
    visitBlocksIn(root, root.span(), [&](syntax::Block block) {
      const bool isCond = block.name() == "cond";
      if ((!isCond && block.name() != "set" && block.name() != "press") ||
          syntax::wordValue(block.label()) != kinds_.param) {
        return;
      }
      if (isEditable && !isCond) {
        convertStep(tests.text(), block, edits);
      } else if (!isEditable || !convertClaim(block, edits)) {
        left_.push_back(fileAndLine(tests.path(), tests.text(), block.span().start));
      }
    });
    return edits;
  }

  const std::vector<std::string>& left() const { return left_; }

private:
  void convertStep(const Text& text, syntax::Block step, std::vector<TextEdit>& edits) const {
    const double value = step.name() == "press" ? 1 : language::numberInStep(step, "value");
    const bool isOn = holds(kinds_.on.op, value, kinds_.on.value);
    if (kinds_.to == ParamKind::Trigger && !isOn) {
      edits.push_back(removeText(text, step.span()));
      return;
    }
    std::string attributes;
    if (isNumberKind(kinds_.to)) {
      attributes =
          " value=" + syntax::formatNumber(kinds_.to == ParamKind::Int ? std::trunc(value) + 0.0 : value);
    } else if (kinds_.to == ParamKind::Bool) {
      attributes = isOn ? " value=true" : " value=false";
    }
    const std::string head = fmt::format("{} {}{}", kinds_.to == ParamKind::Trigger ? "press" : "set",
                                         step.label().text(), attributes);
    if (head != text.slice(step.headSpan())) {
      edits.push_back({step.headSpan(), head});
    }
  }

  /// False if the new kind cannot say it.
  bool convertClaim(syntax::Block block, std::vector<TextEdit>& edits) const {
    const Cond cond = language::condOfClaim(block);
    if (!fits(cond.op, kinds_.from) || (kinds_.to == ParamKind::Trigger && holds(cond.op, 0, cond.value))) {
      return false;
    }
    if (isNumberKind(kinds_.from) && !isNumberKind(kinds_.to)) {
      std::vector<WrittenCond> all = conds_;
      all.push_back({&cond, block});
      const std::optional<OnTest> on = commonOnTest(all, kinds_.from);
      if (!on || on->op != kinds_.on.op || on->value != kinds_.on.value) {
        return false;
      }
    }
    if (std::optional<TextEdit> edit = convertCond({&cond, block}, kinds_)) {
      edits.push_back(std::move(*edit));
    }
    return true;
  }

  const KindChange& kinds_;
  std::vector<WrittenCond> conds_;
  std::vector<std::string> left_;
};

void rewriteTests(const Spot& spot, const KindChange& kinds, Change& change) {
  const Origin origin{spot.workspace, spot.file};
  TestConverter converter(kinds, condsOnParam(spot));
  for (const auto& tests : testFilesWithin(origin, Reach::Workspace)) {
    if (project::testedPathOf(spot.workspace, *tests) != spot.file.path()) {
      continue;
    }
    const bool isEditable = !tests->document()->hasErrors() && objectionToClosedFile(origin, *tests).empty();
    const Change own = gate(*tests, converter.convert(*tests, isEditable));
    change.files.insert(change.files.end(), own.files.begin(), own.files.end());
  }
  if (!converter.left().empty()) {
    change.notices.push_back(fmt::format("These tests still take {} for {}, so change them by hand: {}.",
                                         inQuotes(kinds.param), withArticle(wordFor(kinds.from)),
                                         firstFewOf(converter.left())));
  }
}

Change changeParamKind(const Spot& spot, const Answer& answer) {
  KindChange kinds{spot.controller().paramName(spot.param), spot.controller().params[spot.param].kind,
                   language::paramKindOf(soleAnswer(answer))};
  if (kinds.to == ParamKind::Unknown || kinds.to == kinds.from) {
    return refuse("Choose another of the kinds bool, int, float and trigger.");
  }
  const std::vector<WrittenCond> conds = condsOnParam(spot);
  for (const WrittenCond& cond : conds) {
    if (std::string objection = objectionToConvertingCond(spot, cond, kinds.to); !objection.empty()) {
      return refuse(std::move(objection));
    }
  }
  if (isNumberKind(kinds.from) && !isNumberKind(kinds.to)) {
    const std::optional<OnTest> on = commonOnTest(conds, kinds.from);
    if (!on) {
      return refuse(fmt::format("The conds on {} tell more than two cases apart, which {} cannot.",
                                inQuotes(kinds.param), withArticle(wordFor(kinds.to))));
    }
    kinds.on = *on;
  }
  std::vector<TextEdit> edits{convertDeclaration(spot, kinds)};
  for (const WrittenCond& cond : conds) {
    if (std::optional<TextEdit> edit = convertCond(cond, kinds)) {
      edits.push_back(std::move(*edit));
    }
  }
  Change change = gate(spot.file, std::move(edits));
  if (change.isRefused()) {
    return change;
  }
  rewriteSetters(spot.workspace, spot.file, kinds, change);
  rewriteTests(spot, kinds, change);
  if (kinds.from == ParamKind::Trigger) {
    change.notices.push_back(inQuotes(kinds.param) + " now stays set until a script clears it.");
  }
  return change;
}

bool isOnParam(const Spot& spot) {
  return spot.param != language::noIndex;
}

/// The likeliest first.
std::vector<ParamKind> otherKinds(const Spot& spot) {
  const ParamKind own = spot.controller().params[spot.param].kind;
  std::vector<ParamKind> kinds{ParamKind::Bool, ParamKind::Trigger, ParamKind::Int, ParamKind::Float};
  std::erase(kinds, own);
  std::ranges::stable_partition(kinds,
                                [&](ParamKind kind) { return isNumberKind(kind) == isNumberKind(own); });
  return kinds;
}

std::string titleOfChangingKind(const Spot& spot) {
  return "Change the kind of " + inQuotes(spot.controller().paramName(spot.param));
}

Question askForKind(const Spot& spot) {
  Question question{QuestionForm::OneChoice, titleOfChangingKind(spot),
                    "Its conds, the scripts' setters and the tests follow"};
  for (const ParamKind kind : otherKinds(spot)) {
    const std::string word(wordFor(kind));
    const std::string refusal = changeParamKind(spot, {word}).refusal;
    question.choices.push_back({word, refusal.empty() ? "" : "Not possible. " + refusal});
  }
  std::ranges::stable_partition(question.choices,
                                [](const QuestionChoice& each) { return each.detail.empty(); });
  return question;
}

std::vector<Variant> variantsOfKind(const Spot& spot) {
  std::vector<Variant> variants;
  // Without the whole index, setters would be missed.
  if (spot.workspace.indexing()) {
    return variants;
  }
  for (const ParamKind kind : otherKinds(spot)) {
    const std::string word(wordFor(kind));
    variants.push_back(
        {fmt::format("{} to {}", titleOfChangingKind(spot), word), {word}, spot.isInLargeFile()});
  }
  return variants;
}

} // namespace

const Recipe changeKindRecipe{"changeKind", isOnParam,      titleOfChangingKind,
                              askForKind,   variantsOfKind, changeParamKind};

} // namespace aetext::features
