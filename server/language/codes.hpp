#pragma once

// The one table of diagnostics. Codes are part of our interface: a name never changes.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace aetext::language {

enum class Severity : std::uint8_t { Error, Warning, Hint };

enum class Code : std::uint8_t {
  Syntax,
  Limit,
  BadCond,         // ANC001
  UnknownState,    // ANC002
  SelfTransition,  // ANC003
  MissingClip,     // ANC004
  InstantLoop,     // ANC005
  BadController,   // ANC006
  BadClip,         // ANM001
  OutsideClip,     // ANM002
  UndeclaredEvent, // ANM003
  DrivenTwice,     // ANM004
  MissingNode,     // ANM005
  ForbiddenByBody, // ANM006
  Unscaled,        // ANM007
  LostRootMotion,  // ANM009
  DuplicateId,     // META003
  WrongType,
  NoEffect,
  DeadTransition,
  FlipFlop,
  TooManyParams,
  MissingAsset,
  WrongAsset,
  UnknownName,
  Refused,
  MisspeltName,
  UnlistedName,
  OutOfRange,
  BadNodeId,
  DuplicateNodeId,
  DanglingNode,
  BadComponent,
  CameraWithoutRig,       // CAM001
  BadEffects,             // PFX001
  MotionWithoutKinematic, // GMP001
  BadPrefab,              // PFB001
  NoTarget,               // PFB002
  UnknownScript,
  UnknownField,
  UnknownMaterialParam, // MAT001
  BadMaterialParam,     // MAT002
  BadKeyword,           // MAT003
  NoMaterialToOverride, // MAT004
  BadTexture,           // TEX001
  BadBase,              // DAT001
  BadAudioEvent,        // AUD006
  OldVersion,
  NoMainScene,
  StuckValue,
  LostEvent,
  UnsetParam,
  BadConfig,
  BadTest,
  Unchecked,
  UnreachableState,
  UnusedParam,
  LostTrigger,
  SkippedState,
  DeadEnd,
  MissingMove,
  LateExit,
  InexactFloat,
  UnusedAsset,
  MissingMeta,
  TooManyProblems, // Stays last.
};

inline constexpr std::size_t codeCount = static_cast<std::size_t>(Code::TooManyProblems) + 1;

struct CodeInfo {
  Code code;
  /// What people see, such as `ANC001` or `dead-transition`.
  std::string_view name;
  /// `ANM001` is also a warning, where it is found against a scene.
  Severity severity;
  std::string_view title;
  /// Markdown.
  std::string_view explanation;
  /// Text that raises it. A whole file, unless `needsProject`.
  std::string_view example;
  /// Only the files around a file can raise it.
  bool needsProject = false;
  /// Editors show the text faded.
  bool faded = false;
};

std::span<const CodeInfo> codeTable();
const CodeInfo& infoFor(Code code);
std::optional<Code> codeNamed(std::string_view name);
/// `error`, `warning` or `hint`.
std::string_view wordFor(Severity severity);

} // namespace aetext::language
