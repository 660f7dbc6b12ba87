#pragma once

// What other files show of a scene, a prefab, a material, a data file or `project.aego`.

#include "language/document.hpp"
#include "project/disk.hpp"
#include "project/formats/prefab_outlines.hpp"

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace aetext::project {

class Workspace;

/// These checks need a file's tree, which the index does not keep. So their results are kept: an open file is
/// read again only in the nodes that edits reach, and any other only when something that it uses has changed.
class FormatChecks {
public:
  explicit FormatChecks(const Project& project);
  ~FormatChecks();

  /// Adds to the diagnostics that the file has on its own, and takes away those that the project answers.
  /// Without a `document`, it reads the file if it must.
  void check(const Workspace& workspace, const std::string& path, const language::Document* document,
             std::vector<language::Diagnostic>& diagnostics);
  /// An image may have another size now.
  void forgetImages() { fittingCells_.clear(); }

private:
  class FileCheck;

  std::vector<language::Diagnostic> checkCells(const Disk& disk, const std::string& path,
                                               const IndexedFile& meta);

  const Project& project_;
  /// The stamps of the `.meta` files whose cells fit, so that their images are not opened on each keystroke.
  std::unordered_map<std::string, Digest> fittingCells_;
  PrefabOutlines prefabs_;
  std::unordered_map<std::string, std::unique_ptr<FileCheck>> files_;
};

} // namespace aetext::project
