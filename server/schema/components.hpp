#pragma once

// The engine's built-in components and data types, from `tables/components.aetext`. A game's Go code and
// newer engines add more, so an unlisted name proves nothing.

#include "schema/specs.hpp"

namespace aetext::schema {

/// Where a component's name may stand, this and a script's name mean that script.
inline constexpr std::string_view scriptPrefix = "script/";

/// The variants of `component`, each with its full name in `variant`.
std::span<const BlockSpec> builtInComponents();
/// The variants of `data`, and of a table's `row`.
std::span<const BlockSpec> builtInDataTypes();
std::span<const BlockSpec> builtInRowTypes();
/// The effects of a PostProcess, each with its `typeID` in `variant` and its params for properties.
std::span<const BlockSpec> builtInEffects();
const BlockSpec* findEffect(std::string_view type);
/// The commit of the engine that the table matches.
std::string_view engineRevision();

/// By its full, former or short name, as a track may give it. Scenes take no short names.
const BlockSpec* findComponent(std::string_view name);
/// `SpriteRenderer` for `engine.SpriteRenderer`, and `Brain` for `script/game.fox.Brain`.
std::string_view shortNameOf(std::string_view component);

} // namespace aetext::schema
