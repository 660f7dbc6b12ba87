#pragma once

// Minimal text edits that follow a file's own indentation and line ends. In the text of a member to add,
// lines end in LF and each level is indented by two spaces; both are converted.

#include "language/diagnostic.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::features {

/// One level of the file's indentation.
std::string_view indentUnit(const syntax::Tree& tree);

/// One edit, without the start and the end that the texts share. It cuts no character or CRLF in two.
TextEdit editBetween(std::string_view before, std::string_view after);

/// Replaces the attribute's value, or adds the attribute last in the head.
TextEdit setAttribute(syntax::Block block, std::string_view name, std::string_view value);

/// Replaces the field's value, or adds the field before the blocks of the body.
TextEdit setField(const syntax::Tree& tree, syntax::Block block, std::string_view name,
                  std::string_view value);

/// Deletes `span` with the white space before it, or with its lines if it has them to itself.
TextEdit removeText(const Text& text, Span span);

/// The same for several spans, with edits that do not overlap.
std::vector<TextEdit> removeAll(const Text& text, std::vector<Span> spans);

/// The text of a member in the form that the functions below take.
std::string memberText(const syntax::Tree& tree, syntax::Node member);
std::string memberText(const language::NewBlock& block);

TextEdit insertBefore(const syntax::Tree& tree, syntax::Node sibling, std::string_view member);
TextEdit insertAfter(const syntax::Tree& tree, syntax::Node sibling, std::string_view member);
TextEdit replaceMember(const syntax::Tree& tree, syntax::Node old, std::string_view member);
/// As the last member of `block`.
TextEdit appendMember(const syntax::Tree& tree, syntax::Block block, std::string_view member);
/// After the last block of its kind in `parent`, or else as the last member.
TextEdit addBlock(const syntax::Tree& tree, syntax::Block parent, const language::NewBlock& block);

} // namespace aetext::features
