#pragma once

// What a `.aetest` means. It points into no tree, so it may be handed to another thread.

#include "language/simulation/rig.hpp"
#include "language/tests/claim.hpp"

#include <variant>

namespace aetext::language {

/// A `set`, or a `press`.
struct SetStep {
  Index param = noIndex;
  double value = 0;
};

struct PlayStep {
  Index state = noIndex;
  float blendSeconds = 0;
};

struct WaitStep {
  std::uint32_t ticks = 0;
};

struct ExpectState {
  Index state = noIndex;
};

struct ExpectEvent {
  std::string name;
};

struct ExpectValue {
  /// Its kind is unknown if neither a clip nor the scene has it.
  Property property;
  KeyValue value;
  /// The value, as it is written.
  std::string text;
};

struct TestStep {
  /// Of its head.
  Span span;
  std::variant<SetStep, PlayStep, WaitStep, ExpectState, ExpectEvent, ExpectValue> action;
};

/// A `test`.
struct Scenario {
  /// It runs once from each. `noIndex` starts as the engine does.
  std::vector<Index> starts;
  std::vector<TestStep> steps;
};

/// An `on`.
struct EventHandler {
  std::string event;
  std::vector<TestStep> steps;
};

struct TestCase {
  std::string name;
  /// Of the whole block, and of its head.
  Span span;
  Span head;
  std::variant<Scenario, Claim> body;
};

/// Of a file with errors, only the names and spans of the cases may be used.
struct Suite {
  std::vector<EventHandler> handlers;
  std::vector<TestCase> cases;
};

} // namespace aetext::language
