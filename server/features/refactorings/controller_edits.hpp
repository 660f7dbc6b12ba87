#pragma once

// The edits that must know what the members of a controller mean. The text and the graph share them.

#include "features/change.hpp"

namespace aetext::features {

/// In the order in which the engine writes them.
enum class Section : std::uint8_t { Entry, Params, States, Transitions };

/// Adds members at the end of their section.
TextEdit addToController(const language::Document& document, Section section, std::string_view members);

/// Why members cannot be added, moved or deleted now; empty if they can. Around a syntax error the extent of
/// a block is a guess, and an edit could take text that is not its own.
std::string objectionToRearranging(const SourceFile& controller);

/// Whether a member holds what belongs outside it, as after a misplaced `}`.
bool holdsOtherMembers(syntax::Block member);

/// A blank file becomes a controller.
Change addStates(const SourceFile& controller, const std::vector<language::NewBlock>& states);

/// Deletes a state with every transition that names it, and `entry` if that does.
Action deleteState(const SourceFile& controller, language::Index state);

/// Deletes a param with its conds, and the transitions that are left without any. If a transition without its
/// cond would always win over another, all that read the param go instead.
Action deleteParam(const SourceFile& controller, language::Index param);

Change deleteTransition(const SourceFile& controller, language::Index transition);

/// As the text of one edit.
std::string joinMembers(const std::vector<std::string>& members);

/// Drops each of `transitions` that `dead` marks.
void dropDead(std::vector<std::string>& transitions, const std::vector<bool>& dead);

/// Adds those of `transitions` that could fire, behind the member `after`. Empty if none could.
Change addLiveTransitions(const SourceFile& file, std::vector<std::string> transitions,
                          syntax::MemberIndex after);

/// Why a new state cannot have that name, in a sentence; empty if it can.
std::string objectionToStateName(const language::Controller& controller, std::string_view name);

/// A transition's text with another source, in the form that `edits/text_edits.hpp` takes.
std::string copyWithSource(const language::Document& document, const language::Transition& transition,
                           std::string_view source);

/// Replaces the `any` transition `winner` by one for each state, so that `shadowed` can be tried before it.
/// In every other respect the machine behaves as before, so a copy that could never fire is left out.
std::vector<TextEdit> expandAny(const language::Document& document, language::Index winner,
                                language::Index shadowed);

} // namespace aetext::features
