#pragma once

#include "features/display/outline.hpp"
#include "lsp/client.hpp"

namespace aetext::lsp {

/// The protocol's `SymbolKind`, which chooses the icon.
inline int symbolKindNumber(features::OutlineKind kind, const Client& client) {
  enum Number {
    Module = 2,
    Namespace = 3,
    Class = 5,
    Method = 6,
    Property = 7,
    Field = 8,
    Variable = 13,
    Boolean = 17,
    Object = 19,
    Key = 20,
    Event = 24
  };
  using Kind = features::OutlineKind;
  switch (kind) {
  case Kind::Root:
    return Module;
  case Kind::Param:
    return Variable;
  case Kind::Trigger:
  case Kind::Event:
    return client.newerSymbolKinds ? Event : Variable;
  case Kind::State:
    return Class;
  case Kind::Transition:
    return Method;
  case Kind::Cond:
    return Boolean;
  case Kind::Track:
    return Property;
  case Kind::Key:
    return client.newerSymbolKinds ? Key : Field;
  case Kind::Other:
    break;
  }
  return client.newerSymbolKinds ? Object : Namespace;
}

} // namespace aetext::lsp
