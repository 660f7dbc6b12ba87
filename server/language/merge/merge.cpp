#include "language/merge/merge.hpp"

#include "language/document.hpp"
#include "language/merge/new_harm.hpp"
#include "language/merge/writer.hpp"

#include <fmt/format.h>

#include <aetext/parser/encoding.hpp>

#include <algorithm>

namespace aetext::language {
namespace {

/// The engine takes a CR inside a string, but a merge would convert it, or put a marker there, as at a line
/// end.
bool hasReturnInString(std::string_view bytes) {
  const auto isLoneReturn = [](char byte, char next) { return byte == '\r' && next != '\n'; };
  if (std::ranges::adjacent_find(bytes, isLoneReturn) == bytes.end()) {
    return false;
  }
  const std::string_view text = withoutByteOrderMark(bytes);
  return syntax::Tree(withLineEnds(text, "\n")).hasErrors() && !syntax::Tree(std::string(text)).hasErrors();
}

std::string whyUnparsed(const Document& document, std::string_view side) {
  if (!document.tree().hasErrors()) {
    return {};
  }
  const syntax::SyntaxError error = document.tree().errors().front();
  return fmt::format("{} has a syntax error on line {}", side, document.text().lineOf(error.span.start) + 1);
}

std::string whyNotMerged(const Document& base, const Document& ours, const Document& theirs) {
  const bool hasBase = base.text().bytes().find_first_not_of(" \t\r\n") != std::string_view::npos;
  for (const std::string& reason : {whyUnparsed(ours, "ours"), whyUnparsed(theirs, "theirs"),
                                    hasBase ? whyUnparsed(base, "the base") : ""}) {
    if (!reason.empty()) {
      return reason;
    }
  }
  const std::string_view root = ours.tree().root().name();
  if (root != theirs.tree().root().name() || (hasBase && root != base.tree().root().name())) {
    return "the versions have different root blocks";
  }
  return {};
}

Merged mergeDocuments(const Document& base, const Document& ours, const Document& theirs,
                      const MergeOptions& options) {
  const MergeInputs inputs(base, ours, theirs, options.mayUseFormerNames);
  MergePlan plan(inputs);
  WrittenMerge written = writeMerge(plan, options.markerSize);
  if (disputeNewHarm(plan, written)) {
    plan.settle();
    written = writeMerge(plan, options.markerSize);
  }
  return std::move(written.merged);
}

} // namespace

Merged merge(std::string_view base, std::string_view ours, std::string_view theirs,
             const MergeOptions& options) {
  // Of a file that is too large, the caller may have read just the start.
  const bool areWhole = std::max({base.size(), ours.size(), theirs.size()}) <= syntax::maxFileSize;
  if (!areWhole) {
    return {.refusal = fmt::format("a version is larger than {} MiB", syntax::maxFileSize >> 20U)};
  }
  if (theirs == base || theirs == ours || ours == base) {
    return {std::string(ours == base ? theirs : ours)};
  }
  if (hasReturnInString(base) || hasReturnInString(ours) || hasReturnInString(theirs)) {
    return {.refusal = "a version has a carriage return inside a string"};
  }
  const Document ourDocument(std::string(withoutByteOrderMark(ours)), options.kind);
  // All three get ours' line ends, so that those are no difference.
  const std::string_view ending = ourDocument.text().lineEnding();
  const Document baseDocument(withLineEnds(withoutByteOrderMark(base), ending), ourDocument.kind());
  const Document theirDocument(withLineEnds(withoutByteOrderMark(theirs), ending), ourDocument.kind());
  if (std::string refusal = whyNotMerged(baseDocument, ourDocument, theirDocument); !refusal.empty()) {
    return {.refusal = std::move(refusal)};
  }
  Merged merged = mergeDocuments(baseDocument, ourDocument, theirDocument, options);
  // The engine refuses the mark, so if theirs has removed it, it stays away.
  if (ours.starts_with(byteOrderMark) &&
      (theirs.starts_with(byteOrderMark) || !base.starts_with(byteOrderMark))) {
    merged.text.insert(0, byteOrderMark);
  }
  return merged;
}

std::string withLineEnds(std::string_view text, std::string_view ending) {
  if (ending == "\n" && text.find('\r') == std::string_view::npos) {
    return std::string(text);
  }
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r' && text[at] != '\n') {
      result += text[at];
    } else if (text.substr(at, 2) != "\r\n") {
      result += ending;
    }
  }
  return result;
}

} // namespace aetext::language
