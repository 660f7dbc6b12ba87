#pragma once

// What `project.aego` names: controls, actions, contexts and physics layers.

#include "features/completion/site.hpp"

namespace aetext::features {

/// Makes the word of a binding such as `"Key.A/Key.D invert"` the one control or option at the caret.
void narrowToControl(const Text& text, TypedWord& word);
void offerControls(const CompletionSite& site, const schema::PropertySpec& property);

/// For an item of a list in `project.aego`.
void offerSettingsNames(const CompletionSite& site, const schema::PropertySpec& property);
/// In `collide`, the layers that have no rule yet.
void offerCollisionRules(const CompletionSite& site);
/// A component gives a layer by its number or its bit, so these are found by name and written as numbers.
void offerLayerNumbers(const CompletionSite& site, const schema::PropertySpec& property);

/// The project's pictures, and those on disk in the folder that has been typed.
void offerIconPaths(const CompletionSite& site);

} // namespace aetext::features
