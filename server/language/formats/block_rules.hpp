#pragma once

// The rules of single blocks that no row of the schema can state. Each is called for every block of its file.

#include "language/findings.hpp"
#include "schema/checked_block.hpp"

namespace aetext::language {

/// For `project.aego`. Whether its names are declared is left to the project, which has their table.
void checkSettingsBlock(const schema::CheckedBlock& checked, Findings& findings);
/// The controls of an `action`, or of an axis of version 1.
void checkInputControls(const schema::CheckedBlock& checked, Findings& findings);
/// For a `.meta`, a material or a data file.
void checkAssetBlock(const schema::CheckedBlock& checked, Findings& findings);
void checkMaterialSize(const syntax::Tree& tree, Findings& findings);

/// `problem` is a clause.
Diagnostic& reportRefusal(Findings& findings, Span span, std::string_view problem);
/// Whether it matches `[A-Za-z_][A-Za-z0-9_]*`.
bool isIdentifier(std::string_view name);
/// Reports a legible word that is no identifier. `what` is its noun, with an article.
void checkIdentifier(syntax::Node value, std::string_view what, Findings& findings);
/// Reports the words of a list that repeat an earlier one.
void checkDistinctItems(syntax::Node list, Findings& findings);
/// What goes with one of the items of a list.
Span spanWithComma(std::span<const syntax::Node> items, std::size_t index);
/// Removes the item with its comma. The title calls it `what`, or else shows its text.
Fix removingItem(syntax::Node list, syntax::Node item, std::string_view what = {});

} // namespace aetext::language
