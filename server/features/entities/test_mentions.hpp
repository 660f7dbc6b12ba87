#pragma once

// The states, params, events and nodes that `.aetest` files name.

#include "features/entities/entity.hpp"

namespace aetext::features {

/// Those of the origin's project. Outside one, all that the index holds.
std::vector<std::shared_ptr<const SourceFile>> testFilesWithin(const Origin& origin, Reach reach);

/// Each label and value that stands for such a thing, without its quotes.
std::vector<project::NamedSpan> namesInTests(const SourceFile& tests, schema::Referent referent);

/// With a `controller`, only in the tests of the one at that path.
std::vector<Mention> mentionsInTests(const Origin& origin, Reach reach, schema::Referent referent,
                                     std::string_view name, std::optional<std::string_view> controller = {});

/// The node at which its paths start: the first that plays its controller, if any does.
std::span<const project::NodeIndex> nodeUnderTest(const Origin& origin, const SourceFile& tests);

/// The path by which a `.aetest` names its controller.
std::optional<Resolved> resolveTestedPath(const Origin& origin, Offset offset);

} // namespace aetext::features
