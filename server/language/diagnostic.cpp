#include "language/diagnostic.hpp"

#include <algorithm>
#include <tuple>

namespace aetext::language {

std::string_view nounFor(SymbolKind kind) {
  return kind == SymbolKind::State ? "state" : "param";
}

void sortAndLimit(std::vector<Diagnostic>& diagnostics) {
  const auto inTextOrder = [](const Diagnostic& left, const Diagnostic& right) {
    return std::tie(left.span.start, left.severity) < std::tie(right.span.start, right.severity);
  };
  const auto worstFirst = [](const Diagnostic& left, const Diagnostic& right) {
    return std::tie(left.severity, left.span.start) < std::tie(right.severity, right.span.start);
  };
  std::optional<Span> firstDropped;
  if (diagnostics.size() > maxDiagnostics) {
    std::stable_sort(diagnostics.begin(), diagnostics.end(), worstFirst);
    firstDropped = diagnostics[maxDiagnostics].span;
    diagnostics.erase(diagnostics.begin() + maxDiagnostics, diagnostics.end());
  }
  std::stable_sort(diagnostics.begin(), diagnostics.end(), inTextOrder);
  if (firstDropped) {
    diagnostics.emplace_back(
        Code::TooManyProblems, *firstDropped,
        "This file has more problems than the 1,000 that are shown. Mend some to see the rest.");
  }
}

} // namespace aetext::language
