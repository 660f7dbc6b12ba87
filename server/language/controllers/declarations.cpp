#include "language/controllers/declarations.hpp"

#include "language/reading/animation_judge.hpp"
#include "language/reading/block_reader.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::Node;

NameId readDeclaredName(Block block, Names& names, const ValueReader& values) {
  const Node label = block.label();
  const NameId name = internWord(label, names);
  const bool isBeingTyped = block.damaged() && !isLegible(label);
  if (name == Names::empty && !isBeingTyped) {
    values.refuse(label ? label.span() : block.keyword().span(),
                  fmt::format("A {} needs a name. Write {} \"Name\".", block.name(), block.name()));
  }
  return name;
}

double readDefault(const BlockReader& reader, ParamKind kind, const ValueReader& values) {
  const Node value = reader.value("default");
  if (kind == ParamKind::Bool) {
    return values.boolean(value, "default").value_or(false) ? 1 : 0;
  }
  if (kind == ParamKind::Int) {
    return static_cast<double>(values.integer(value, "default").value_or(0));
  }
  if (kind == ParamKind::Float) {
    return values.number(value, "default").value_or(0);
  }
  if (const syntax::Pair pair = reader.pair("default"); pair && kind == ParamKind::Trigger) {
    values.refuse(pair.span(), "A trigger takes no default: it starts clear. Remove it.")
        .fixes.push_back(removal(pair.span(), "default", Intent::Guessed));
  }
  return 0;
}

Param readParam(Block block, Names& names, const ValueReader& values) {
  const BlockReader reader(block, schema::blockSpec(schema::BlockType::Param), values);
  Param param;
  param.member = block.member();
  param.name = readDeclaredName(block, names, values);
  param.kind = reader.choice<ParamKind>("kind").value_or(ParamKind::Unknown);
  param.initial = readDefault(reader, param.kind, values);
  param.wellFormed = reader.wellFormed();
  return param;
}

State readState(Block block, Names& names, const ValueReader& values) {
  const BlockReader reader(block, schema::blockSpec(schema::BlockType::State), values);
  State state;
  state.member = block.member();
  state.name = readDeclaredName(block, names, values);
  if (state.name == Names::any && isLegible(block.label())) {
    values.refuse(block.label().span(),
                  "A state cannot be called \"any\": as a source, that means every state.");
  }
  state.clip = assetValue(reader.value("clip")).value_or(AssetId());
  state.speed = reader.looseFloat("speed").value_or(1);
  state.loop = reader.choice<LoopMode>("loop");
  state.pos = reader.point("pos");
  state.events = reader.choice<BlendEvents>("events").value_or(BlendEvents::Dominant);
  state.wellFormed = reader.wellFormed();
  return state;
}

Cond readCond(Block block, Names& names, const ValueReader& values) {
  const BlockReader reader(block, schema::blockSpec(schema::BlockType::Cond), values);
  Cond cond;
  cond.paramName = internWord(block.label(), names);
  cond.op = reader.choice<Op>("op").value_or(reader.surelyLacks("op") ? Op::Set : Op::Unknown);
  const Node value = reader.value("value");
  const std::optional<double> scalar = reader.scalar("value");
  cond.hasValue = scalar.has_value();
  cond.value = scalar.value_or(0);
  cond.valueIsBool = syntax::boolValue(value).has_value();
  if (cond.op != Op::Set && cond.op != Op::Unknown) {
    reader.require("value", " to compare with");
  }
  cond.wellFormed = reader.wellFormed();
  return cond;
}

Transition readTransition(Block block, Names& names, const ValueReader& values) {
  const BlockReader reader(block, schema::blockSpec(schema::BlockType::Transition), values);
  Transition transition;
  transition.member = block.member();
  transition.fromName = internWord(block.label(), names);
  transition.toName = internWord(reader.value("to"), names);
  const std::optional<float> duration = reader.looseFloat("duration");
  transition.duration = duration.value_or(0);
  transition.exitTime = reader.looseFloat("exitTime");
  transition.interrupt = reader.looseBool("interrupt");
  transition.surelyUntimed = reader.surelyLacks("exitTime");
  const bool surelyUnblended = duration ? *duration <= 0 : reader.surelyLacks("duration");
  transition.surelyInstant = transition.surelyUntimed && surelyUnblended && reader.surelyLacksBlocks();

  bool condsWellFormed = true;
  transition.conds.reserve(reader.blocks().size());
  for (const Block inner : reader.blocks()) {
    Cond& cond = transition.conds.emplace_back(readCond(inner, names, values));
    cond.at = inner.span().start - block.span().start;
    condsWellFormed = condsWellFormed && cond.wellFormed;
  }
  transition.wellFormed = reader.wellFormed() && condsWellFormed;
  return transition;
}

} // namespace

NameId internWord(Node word, Names& names) {
  std::string buffer;
  return syntax::boolValue(word) ? Names::empty : names.intern(syntax::wordValue(word, buffer));
}

void readControllerMember(Node member, Names& names, Declarations& declarations, Findings& findings) {
  const ValueReader values(findings, Code::BadController);
  const schema::BlockSpec& root = schema::blockSpec(schema::BlockType::Controller);
  AnimationJudge judge(values);
  if (const syntax::Pair pair(member); pair) {
    const schema::PairPlacement placement = checkField(pair, root, judge);
    if (placement.named && placement.property->type == schema::ValueType::StateName) {
      declarations.entries.push_back({member.member()});
    } else if (!placement.named) {
      declarations.strays.push_back({member.member()});
    }
    return;
  }
  const Block block(member);
  const schema::BlockSpec* spec = block ? placeBlock(block, root, judge) : nullptr;
  if (spec == nullptr) {
    if (!member.isToken()) {
      declarations.strays.push_back({member.member()});
    }
  } else if (spec->type == schema::BlockType::Param) {
    declarations.params.push_back(readParam(block, names, values));
  } else if (spec->type == schema::BlockType::State) {
    declarations.states.push_back(readState(block, names, values));
  } else {
    declarations.transitions.push_back(readTransition(block, names, values));
  }
}

bool readControllerHead(const syntax::Tree& tree, Controller& controller, Findings& findings) {
  const ValueReader values(findings, Code::BadController);
  const schema::BlockSpec& spec = schema::blockSpec(schema::BlockType::Controller);
  const std::unique_ptr<BlockReader> reader = readRoot(tree, spec, values);
  const std::optional<unsigned> ease = reader ? reader->choiceIndex("ease") : std::nullopt;
  controller.ease = ease ? schema::choiceWord(spec.type, "ease", *ease) : spec.property("ease")->fallback;
  controller.entryPos = reader ? reader->point("entryPos") : std::nullopt;
  controller.anyPos = reader ? reader->point("anyPos") : std::nullopt;
  return reader != nullptr;
}

} // namespace aetext::language
