#include "features/fixes/dropping.hpp"

#include "base/strings.hpp"
#include "features/schema_help.hpp"
#include "language/findings.hpp"
#include "language/formats/block_rules.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

using language::Code;

/// In a clip, these are about a whole track.
bool isAboutIdleTrack(const language::Diagnostic& diagnostic) {
  constexpr Code codes[] = {Code::BadClip,         Code::DrivenTwice, Code::MissingNode,
                            Code::ForbiddenByBody, Code::Unscaled,    Code::LostRootMotion};
  return diagnostic.severity != language::Severity::Error && std::ranges::count(codes, diagnostic.code) > 0;
}

bool isAboutIdleText(const language::Diagnostic& diagnostic, schema::FileKind kind) {
  constexpr Code inAnyFile[] = {Code::MissingAsset, Code::WrongAsset};
  constexpr Code beyondControllers[] = {Code::WrongType,     Code::Refused,       Code::MisspeltName,
                                        Code::UnlistedName,  Code::UnknownScript, Code::BadMaterialParam,
                                        Code::BadAudioEvent, Code::BadNodeId};
  // A clip that does not import is mended in its own file.
  const bool isLostClip = diagnostic.code == Code::MissingClip && diagnostic.related.empty();
  return isLostClip || isAboutIdleTrack(diagnostic) || std::ranges::count(inAnyFile, diagnostic.code) > 0 ||
         (kind != schema::FileKind::Controller && std::ranges::count(beyondControllers, diagnostic.code) > 0);
}

/// Empty if its block cannot do without it.
std::optional<language::Fix> droppingInPair(const schema::Description& found, Span span) {
  const schema::PropertySpec* row = found.property;
  const syntax::Node value = found.pair.value();
  for (const syntax::Node item :
       row != nullptr && row->isList ? syntax::listItems(value) : std::vector<syntax::Node>()) {
    if (item.span().touches(span)) {
      return language::removingItem(value, item);
    }
  }
  const std::string_view name = found.pair.name();
  const bool isOwnAttribute =
      found.holder == nullptr && found.scope().spec->type == schema::BlockType::Override;
  if (isOwnAttribute || (row != nullptr && (row->required || name == "prefab" || name == "mainScene"))) {
    return std::nullopt;
  }
  return language::removal(found.pair.span(), excerpt(name), language::Intent::Guessed);
}

} // namespace

std::vector<language::Fix> droppingFixes(const Origin& origin, const language::Diagnostic& diagnostic) {
  const language::Document* document = origin.file.document();
  if (document == nullptr || document->kind() == schema::FileKind::Tests || document->tree().hasErrors() ||
      !isAboutIdleText(diagnostic, document->kind())) {
    return {};
  }
  const schema::Description found =
      schema::describeAt(document->tree(), document->kind(), diagnostic.span.start + 1,
                         catalogFor(origin.workspace, origin.file));
  const bool isWholeTrack = document->clip() != nullptr && isAboutIdleTrack(diagnostic);
  if (found.pair && found.scope().spec != nullptr && !isWholeTrack) {
    if (std::optional<language::Fix> fix = droppingInPair(found, diagnostic.span)) {
      return {std::move(*fix)};
    }
  }
  if (found.scopes.size() == 1) {
    return {};
  }
  const syntax::Block block = found.scope().block;
  const std::string what = isWholeTrack ? "the track" : fmt::format("the {} block", excerpt(block.name()));
  return {language::removal(block.span(), what, language::Intent::Guessed)};
}

} // namespace aetext::features
