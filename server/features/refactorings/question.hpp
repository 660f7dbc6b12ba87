#pragma once

// What a refactoring must know from the user before it can work out its change.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::features {

/// The text that was typed, or the value of each choice that was picked.
using Answer = std::vector<std::string>;

enum class QuestionForm : std::uint8_t { Text, OneChoice, ManyChoices };

struct QuestionChoice {
  std::string value;
  std::string detail;
};

/// All of it is plain text.
struct Question {
  QuestionForm form = QuestionForm::Text;
  std::string title;
  std::string prompt;
  /// What the box holds at first.
  std::string text = {};
  /// The likeliest first.
  std::vector<QuestionChoice> choices = {};
};

/// A refactoring whose change is worked out only once the user has chosen it.
struct Deferred {
  /// For `questionOf` and `refactor`.
  std::string_view name;
  /// Absent if the user must be asked.
  std::optional<Answer> answer = {};
};

/// Who wants a menu of actions.
struct Asker {
  /// The editor can put a `Question`, and so takes `Deferred` actions.
  bool hasPickers = false;
  /// The user opened the menu. Otherwise the cursor has only moved, and the answer must be quick.
  bool isWaiting = false;
};

} // namespace aetext::features
