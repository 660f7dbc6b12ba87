#include "schema/controls.hpp"

#include "base/strings.hpp"

namespace aetext::schema {
namespace {

struct ControlGroup {
  std::string_view device;
  /// With spaces between them.
  std::string_view names;
  std::string_view help;
  bool isStick = false;
};

// clang-format off
constexpr ControlGroup controlGroups[] = {
    {"Pad.", "LeftStick RightStick", "Both axes of a gamepad's stick.", true},
    {keyDevice, "Space Enter Escape Tab Backspace Left Right Up Down", "A key."},
    {keyDevice, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z", "A letter's key."},
    {"Mouse.", "Left Right Middle X1 X2", "A button of the mouse."},
    {"Mouse.", "X Y Wheel", "A movement of the mouse or its wheel."},
    {"Pad.", "A B X Y Back Guide Start L3 R3 LB RB DPadUp DPadDown DPadLeft DPadRight", "A button of a gamepad."},
    {"Pad.", "LeftX LeftY RightX RightY LT RT", "One axis of a gamepad's stick, or a trigger."},
    {keyDevice, "LCtrl LShift LAlt LGUI RCtrl RShift RAlt RGUI", "A modifier key, on the left or the right."},
    {keyDevice, "Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9", "A digit above the letters."},
    {keyDevice, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12", "A function key."},
    {keyDevice, "KP0 KP1 KP2 KP3 KP4 KP5 KP6 KP7 KP8 KP9 KPEnter", "A key of the number pad."},
    {keyDevice, "Insert Delete Home End PageUp PageDown CapsLock NumLock ScrollLock PrintScreen Pause", "A key."},
};
// clang-format on

} // namespace

const std::vector<Control>& controls() {
  static const std::vector<Control> all = [] {
    std::vector<Control> found;
    for (const ControlGroup& group : controlGroups) {
      for (const std::string_view name : piecesOf(group.names, " ")) {
        found.push_back({std::string(group.device).append(name), group.help, group.isStick});
      }
    }
    return found;
  }();
  return all;
}

} // namespace aetext::schema
