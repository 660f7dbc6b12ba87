#include "language/reading/block_reader.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {

using syntax::Block;
using syntax::Kind;
using syntax::Node;
using syntax::Pair;

namespace {

/// The engine reads what is no number as 0.
std::optional<double> looselyRead(Node value) {
  const std::optional<double> number = syntax::numberValue(value);
  return number || !value || value.damaged() ? number : 0;
}

bool checkRootName(Block root, const schema::BlockSpec& spec, const ValueReader& values) {
  if (root.name() == spec.name) {
    return true;
  }
  const bool isController = spec.type == schema::BlockType::Controller;
  const schema::BlockSpec& otherRoot =
      schema::blockSpec(isController ? schema::BlockType::Anim : schema::BlockType::Controller);
  Diagnostic& diagnostic =
      values.refuse(root.keyword().span(),
                    fmt::format("The root of {} file must be `{}`, not `{}`.",
                                isController ? "a .aectrl" : "a .aeanim", spec.name, excerpt(root.name())));
  if (root.name() == otherRoot.name) {
    diagnostic.message += fmt::format(" Rename the file to {}", isController ? ".aeanim." : ".aectrl.");
    return false;
  }
  if (spec.child(root.name()) != nullptr) {
    diagnostic.message += fmt::format(" Put the blocks inside {} {{ … }}.", spec.name);
    return false;
  }
  diagnostic.fixes.push_back(replacement(root.keyword().span(), std::string(spec.name), Intent::Guessed));
  return true;
}

} // namespace

BlockReader::BlockReader(Block block, const schema::BlockSpec& spec, const ValueReader& values)
    : values_(values), errorsBefore_(values.findings().errorCount()), judge_(values),
      checked_(block, spec, judge_, spec.isRoot ? schema::Reach::Head : schema::Reach::Members) {}

BlockReader::BlockReader(Block block, const schema::BlockSpec& spec, const ValueReader& values,
                         std::span<const Node> members)
    : values_(values), errorsBefore_(values.findings().errorCount()), judge_(values),
      checked_(block, spec, judge_, members) {}

bool BlockReader::wellFormed() const {
  return !checked_.damaged() && values_.findings().errorCount() == errorsBefore_;
}

std::optional<double> BlockReader::looseNumber(std::string_view name) const {
  return looselyRead(value(name));
}

std::optional<float> BlockReader::looseFloat(std::string_view name) const {
  const std::optional<double> number = looseNumber(name);
  return number ? std::optional(toFloat32(*number)) : std::nullopt;
}

std::optional<double> BlockReader::scalar(std::string_view name) const {
  const Node written = value(name);
  if (const std::optional<bool> flag = syntax::boolValue(written)) {
    return *flag ? 1 : 0;
  }
  return syntax::numberValue(written);
}

std::string BlockReader::text(std::string_view name) const {
  const Node written = value(name);
  return syntax::boolValue(written) ? "" : syntax::wordValue(written);
}

std::optional<Point> BlockReader::point(std::string_view name) const {
  const Node list = value(name);
  const std::vector<Node> items = syntax::listItems(list);
  if (items.size() != 2 || !isLegible(list)) {
    return std::nullopt;
  }
  const bool isLoose = checked_.spec().property(name)->type == schema::ValueType::LoosePoint;
  const auto read = isLoose ? looselyRead : syntax::numberValue;
  const std::optional<double> x = read(items[0]);
  const std::optional<double> y = read(items[1]);
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

std::optional<unsigned> BlockReader::choiceIndex(std::string_view name) const {
  const Pair written = pair(name);
  if (!written) {
    return std::nullopt;
  }
  std::string buffer;
  return checked_.spec().property(name)->findChoice(syntax::wordValue(written.value(), buffer));
}

void BlockReader::require(std::string_view name, std::string_view because) const {
  if (!surelyLacks(name)) {
    return;
  }
  reportMissing(block(), checked_.spec(), *checked_.spec().property(name), values_, because);
}

Diagnostic* BlockReader::warnUnread(std::string_view name, std::string_view why) const {
  const Pair unread = pair(name);
  if (!unread || unread.damaged()) {
    return nullptr;
  }
  Diagnostic& diagnostic = values_.findings().add(Code::NoEffect, unread.span(),
                                                  fmt::format("The engine ignores `{}` {}.", name, why));
  diagnostic.fixes.push_back(removal(unread.span(), name, Intent::Guessed));
  return &diagnostic;
}

std::unique_ptr<BlockReader> readRoot(const syntax::Tree& tree, const schema::BlockSpec& spec,
                                      const ValueReader& values) {
  const Block root = tree.root();
  if (!root.keyword() || !checkRootName(root, spec, values)) {
    return nullptr;
  }
  auto reader = std::make_unique<BlockReader>(root, spec, values);
  // The engine cuts the version to a 64-bit integer, and takes a float too large for that as a negative one.
  const double number = reader->looseNumber("version").value_or(0);
  if (number >= 2 && (number < 0x1p63 || reader->value("version").is(Kind::Int))) {
    const Span version = reader->value("version").span();
    values.refuse(version, "The engine reads only version 1 of the format.")
        .fixes.push_back(replacement(version, "1", Intent::Guessed));
  }
  return reader;
}

} // namespace aetext::language
