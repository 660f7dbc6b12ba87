#pragma once

#include <aetext/parser/tree.hpp>

#include <optional>
#include <span>

namespace aetext::syntax {

/// Parses from the last checkpoint before an edit to the first one after it that is in like blocks, and puts
/// the result in place. `text` is the new text, in which `inserted` stands where `removed` did. Empty, with
/// nothing changed, if patching will not do. Without the layout rule, that is so if braces no longer pair as
/// they did.
std::optional<Splice> patch(detail::Storage& storage, detail::LayoutRule rule, std::string_view text,
                            Span removed, Span inserted);

void stretchRoot(detail::Storage& storage);
std::ptrdiff_t braceBalanceOf(std::span<const detail::StoredNode> nodes);
std::ptrdiff_t layoutUsesOf(std::span<const detail::Checkpoint> checkpoints);

} // namespace aetext::syntax
