#include "language/syntax_errors/syntax_errors.hpp"

#include "language/syntax_errors/error_site.hpp"

#include <fmt/format.h>

namespace aetext::language {

using syntax::ErrorKind;

void reportSyntaxErrors(const syntax::Tree& tree, schema::FileKind kind, Findings& findings) {
  if (!tree.hasErrors()) {
    return;
  }
  for (const syntax::SyntaxError& error : tree.errors()) {
    if (!findings.wants(Code::Syntax)) {
      return;
    }
    const bool isLimit = error.kind == ErrorKind::TooLarge || error.kind == ErrorKind::TooDeep;
    Wording wording = ErrorSite(tree, kind, error).describe();
    findings.add(isLimit ? Code::Limit : Code::Syntax, error.span, std::move(wording.message)).fixes =
        std::move(wording.fixes);
  }
}

void reportSavedEncoding(const syntax::Tree& tree, Encoding encoding, Findings& findings) {
  // Where the text still shows it, the parser has reported it.
  if (encoding == Encoding::Utf8 || detectEncoding(tree.text().bytes()) != Encoding::Utf8) {
    return;
  }
  const Span keyword = tree.root().keyword().span();
  findings.add(
      Code::Syntax, keyword.start == 0 ? keyword : Span(),
      fmt::format("{}{}", encoding == Encoding::Utf8WithMark ? markMessage : utf16Message, resaveAdvice));
}

} // namespace aetext::language
