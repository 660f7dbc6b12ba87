#pragma once

// Minimal text edits that follow a file's own indentation and line ends. In the text of a member to add,
// lines end in LF and each level is indented by two spaces; both are converted.

#include <aetext/parser/tree.hpp>

namespace aetext::features {

/// One level of the file's indentation.
std::string_view indentUnit(const syntax::Tree& tree);

/// Replaces the attribute's value, or adds the attribute last in the head.
TextEdit setAttribute(syntax::Block block, std::string_view name, std::string_view value);

/// Deletes `span` with the white space before it, or with its lines if it has them to itself.
TextEdit removeText(const Text& text, Span span);

/// The same for several spans, with edits that do not overlap.
std::vector<TextEdit> removeAll(const Text& text, std::vector<Span> spans);

/// The text of a member in the form that the functions below take.
std::string memberText(const syntax::Tree& tree, syntax::Node member);

TextEdit insertBefore(const syntax::Tree& tree, syntax::Node sibling, std::string_view member);
TextEdit insertAfter(const syntax::Tree& tree, syntax::Node sibling, std::string_view member);
TextEdit replaceMember(const syntax::Tree& tree, syntax::Node old, std::string_view member);
/// As the last member of `block`.
TextEdit appendMember(const syntax::Tree& tree, syntax::Block block, std::string_view member);

} // namespace aetext::features
