#pragma once

// All that the check of one file may ask of the others. It remembers each answer, so it can tell when the
// check's results no longer hold.

#include "project/formats/prefab_outlines.hpp"
#include "schema/specs.hpp"

#include <map>
#include <string>

namespace aetext::project {

class FileContext {
public:
  FileContext(const Project& project, PrefabOutlines& prefabs, std::string path)
      : project_(project), prefabs_(prefabs), path_(std::move(path)) {}

  /// By its full name, now or formerly; null if there is none. After this, one may ask the project's table of
  /// scripts about that name.
  const schema::BlockSpec* script(const std::string& name);
  /// After this, one may ask `prefabs` about it.
  PrefabState prefab(AssetId id);
  /// Null if there is none. After this, one may read its file.
  const Asset* asset(AssetId id);

  /// Forgets all answers, and says so, if one of them has changed.
  bool forgetIfOutdated();

  const Project& project() const { return project_; }
  PrefabOutlines& prefabs() const { return prefabs_; }
  const std::string& path() const { return path_; }

private:
  struct PrefabAnswer {
    PrefabState state = PrefabState::Unknown;
    Digest digest = 0;

    friend bool operator==(const PrefabAnswer&, const PrefabAnswer&) = default;
  };

  Digest digestOfScript(const std::string& name) const;
  Digest digestOfAsset(AssetId id) const;
  PrefabAnswer answerFor(AssetId prefab) const;

  const Project& project_;
  PrefabOutlines& prefabs_;
  std::string path_;
  std::map<std::string, Digest> scripts_;
  std::map<AssetId, PrefabAnswer> prefabAnswers_;
  std::map<AssetId, Digest> assets_;
};

} // namespace aetext::project
