#include "project/formats/field_assets.hpp"

#include "language/scenes/instance_entries.hpp"
#include "project/checks/check_assets.hpp"
#include "project/project.hpp"
#include "schema/components.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::project {
namespace {

class FieldAssetCheck {
public:
  FieldAssetCheck(FileContext& context, language::Findings& findings)
      : context_(context), findings_(findings) {}

  /// `indexKnowsKind` says that the index holds each `asset("…")` there against its kind.
  void fields(syntax::Block block, const schema::BlockSpec* spec, bool indexKnowsKind) {
    for (const syntax::Node member : spec != nullptr ? block.body() : syntax::Children()) {
      if (const syntax::Pair field(member); field && !field.damaged()) {
        value(field.value(), spec->property(field.name()), indexKnowsKind);
      }
    }
  }

  void value(syntax::Node written, const schema::PropertySpec* row, bool indexKnowsKind) {
    if (row == nullptr ||
        (row->type != schema::ValueType::LooseAsset && row->type != schema::ValueType::Struct)) {
      return;
    }
    for (const syntax::Node item : row->isList ? syntax::listItems(written) : std::vector{written}) {
      if (row->type == schema::ValueType::LooseAsset) {
        id(item, row->asset, indexKnowsKind);
        continue;
      }
      for (const syntax::Node member : item.is(syntax::Kind::Struct) ? item.children() : syntax::Children()) {
        value(syntax::Pair(member).value(), row->member(syntax::Pair(member).name()), false);
      }
    }
  }

private:
  void id(syntax::Node word, schema::AssetKind wanted, bool indexKnowsKind) {
    const bool isIndexed = language::assetValue(word).has_value();
    const bool isText = word.is(syntax::Kind::String) || word.is(syntax::Kind::Reference);
    const auto parsed =
        isText && !(isIndexed && indexKnowsKind) ? AssetId::parse(syntax::wordValue(word)) : std::nullopt;
    if (!parsed || (context_.asset(*parsed) == nullptr && isIndexed)) {
      return;
    }
    if (auto found = checkAssetUse(context_.project(), {*parsed, syntax::wordSpan(word), 0, wanted}, false)) {
      findings_.add(std::move(*found));
    }
  }

  FileContext& context_;
  language::Findings& findings_;
};

} // namespace

void checkAssetsInMember(syntax::Block member, FileContext& context, language::Findings& findings) {
  if (language::isSwitchedOff(member)) {
    return;
  }
  FieldAssetCheck check(context, findings);
  const std::string_view name = member.name();
  if (name == "override") {
    const bool isScripts =
        syntax::wordValue(member.attribute("prop").value()).starts_with(schema::scriptPrefix);
    check.value(member.attribute("value").value(),
                schema::overriddenProperty(member, context.project().catalog()), !isScripts);
  } else if (name == "script") {
    check.fields(member, context.script(syntax::wordValue(member.label())), false);
  } else if (name == "component") {
    check.fields(member, schema::ownerNamed(syntax::wordValue(member.label())), true);
  }
  for (const syntax::Node inner :
       name == "component" || name == "addComponent" ? member.body() : syntax::Children()) {
    if (inner.is(syntax::Kind::Block)) {
      checkAssetsInMember(syntax::Block(inner), context, findings);
    }
  }
}

void checkAssetsInData(syntax::Block root, FileContext& context, language::Findings& findings) {
  FieldAssetCheck check(context, findings);
  const schema::BlockSpec* spec = schema::variantNamed(schema::blockSpec(schema::BlockType::Row),
                                                       syntax::wordValue(root.attribute("type").value()));
  if (root.name() == "data") {
    return check.fields(root, spec, true);
  }
  for (const syntax::Node row : root.body()) {
    check.fields(syntax::Block(row), syntax::Block(row).name() == "row" ? spec : nullptr, true);
  }
}

} // namespace aetext::project
