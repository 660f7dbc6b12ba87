#pragma once

// Rewriting the calls by which scripts set a param, for another kind of param.

#include "features/change.hpp"

namespace aetext::features {

/// When a number counts as on, once its param is a bool or a trigger.
struct OnTest {
  language::Op op = language::Op::Ne;
  double value = 0;
};

struct KindChange {
  std::string_view param;
  language::ParamKind from = language::ParamKind::Unknown;
  language::ParamKind to = language::ParamKind::Unknown;
  OnTest on = {};
};

inline bool isNumberKind(language::ParamKind kind) {
  return kind == language::ParamKind::Int || kind == language::ParamKind::Float;
}

/// Adds the edits of the setters that surely mean the param of this controller. The engine takes any setter
/// for any kind, so the others are left, and a notice says where they are.
void rewriteSetters(const Workspace& workspace, const SourceFile& controller, const KindChange& kinds,
                    Change& change);

} // namespace aetext::features
