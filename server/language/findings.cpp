#include "language/findings.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

namespace aetext::language {

Diagnostic& Findings::add(Code code, Span span, std::string message) {
  errorCount_ += infoFor(code).severity == Severity::Error ? 1 : 0;
  const auto place = static_cast<std::size_t>(code);
  seen_.set(place);
  if (!wants(code)) {
    return dropped_.emplace(code, span, std::string());
  }
  if (++counts_[place] > maxDiagnostics) {
    full_.set(place);
  }
  return kept_.emplace_back(code, span, std::move(message));
}

Diagnostic& Findings::add(Diagnostic diagnostic) {
  Diagnostic& added = add(diagnostic.code, diagnostic.span, {});
  added = std::move(diagnostic);
  return added;
}

std::string uncheckedMessage(Code check, std::string_view why) {
  return fmt::format("The check for {} gave up, and may have missed something: {}.", infoFor(check).name,
                     why);
}

void relate(Diagnostic& diagnostic, Span span, std::string message) {
  if (diagnostic.related.size() < maxRelatedPlaces) {
    diagnostic.related.push_back({span, std::move(message)});
  }
}

void offerMeant(Diagnostic& diagnostic, Span span, std::string_view meant, Intent intent) {
  diagnostic.message += fmt::format(" Did you mean `{}`?", excerpt(meant));
  diagnostic.fixes.push_back(replacement(span, escapedName(meant), intent));
}

Fix replacement(Span target, std::string text, Intent intent) {
  std::string title = fmt::format("{}{}", target.empty() ? "Insert " : "Change to ",
                                  excerpt(text.substr(text.starts_with(' ') ? 1 : 0)));
  return {FixKind::Replace, std::move(title), target, std::move(text), {}, intent};
}

Fix renewingId(Span target) {
  return {FixKind::Replace, "Give it a new id", target, std::string(freshIdMark)};
}

Fix removal(Span target, std::string_view what, Intent intent) {
  return {FixKind::Remove, fmt::format("Remove {}", what), target, {}, {}, intent};
}

Fix settingAttribute(Span block, std::string name, std::string value) {
  std::string title = "Set " + excerpt(fmt::format("{}={}", name, value));
  return {.kind = FixKind::SetAttribute,
          .title = std::move(title),
          .target = block,
          .text = std::move(value),
          .property = std::move(name)};
}

Fix settingField(Span block, std::string name, std::string value) {
  Fix fix = settingAttribute(block, std::move(name), std::move(value));
  fix.kind = FixKind::SetField;
  return fix;
}

Fix addingBlock(std::string title, Span parent, NewBlock block) {
  return {.kind = FixKind::AddBlock, .title = std::move(title), .target = parent, .block = std::move(block)};
}

} // namespace aetext::language
