#pragma once

#include "language/controllers/controller.hpp"
#include "language/findings.hpp"

namespace aetext::language {

struct EntryField {
  syntax::MemberIndex member = 0;
};

/// A member that may be meant as a declaration, but could not be read as one.
struct StrayMember {
  syntax::MemberIndex member = 0;
};

/// What some of a controller's members say, each on its own. No name is resolved yet.
struct Declarations {
  std::vector<Param> params;
  std::vector<State> states;
  std::vector<Transition> transitions;
  std::vector<EntryField> entries;
  std::vector<StrayMember> strays;
};

void readControllerMember(syntax::Node member, Names& names, Declarations& declarations, Findings& findings);

/// Reads the root's own attributes. False if the file holds no controller at all.
bool readControllerHead(const syntax::Tree& tree, Controller& controller, Findings& findings);

/// The word that names a state or param, as the engine reads it.
NameId internWord(syntax::Node word, Names& names);

} // namespace aetext::language
