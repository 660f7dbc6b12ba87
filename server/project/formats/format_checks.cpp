#include "project/formats/format_checks.hpp"

#include "base/virtual_paths.hpp"
#include "language/scenes/named_params.hpp"
#include "language/scenes/node_ids.hpp"
#include "project/formats/asset_links.hpp"
#include "project/formats/field_assets.hpp"
#include "project/formats/file_links.hpp"
#include "project/formats/instance_check.hpp"
#include "project/formats/material_overrides.hpp"
#include "project/formats/script_fields.hpp"
#include "project/formats/texture_channels.hpp"
#include "project/project.hpp"
#include "project/workspace.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::project {

/// What one node has of scripts and prefabs.
struct NodeLinks {
  language::MovingDiagnostics diagnostics;
  /// Those inside an instance. Whether they lead anywhere depends on the rest of the file too.
  std::vector<language::NodeReference> references;
  /// Of the instance, and of those that it adds.
  std::vector<AssetId> prefabs;

  bool empty() const { return diagnostics.empty() && references.empty(); }
};

namespace {

/// Whether the body of a block has a string that is not an `asset("…")`.
bool holdsPlainString(std::string_view block) {
  for (std::size_t open = block.find('"', block.find('{')); open != std::string_view::npos;) {
    const std::size_t close = block.find('"', open + 1);
    if (close == std::string_view::npos || !block.substr(0, open).ends_with("asset(")) {
      return true;
    }
    open = block.find('"', close + 1);
  }
  return false;
}

bool linksToOtherFiles(const SceneNode& node) {
  // It may be a script, or give an id or a param in a string.
  const auto mayLink = [](const Component& each) {
    return schema::ownerNamed(each.name) == nullptr || (each.text && holdsPlainString(*each.text));
  };
  return node.prefab || std::ranges::any_of(node.components, mayLink) ||
         std::ranges::any_of(node.children, linksToOtherFiles);
}

/// Drops the doubts about a name or an id of which `found` knows that the engine refuses it.
void dropDoubtsAboutRefused(const std::vector<language::Diagnostic>& found,
                            std::vector<language::Diagnostic>& diagnostics) {
  using language::Code;
  std::erase_if(diagnostics, [&](const language::Diagnostic& doubt) {
    const auto refusesIt = [&](const language::Diagnostic& each) {
      return each.span == doubt.span && each.severity == language::Severity::Error;
    };
    return (doubt.code == Code::UnlistedName || doubt.code == Code::MisspeltName ||
            doubt.code == Code::MissingAsset || doubt.code == Code::WrongAsset) &&
           std::ranges::any_of(found, refusesIt);
  });
}

} // namespace

class FormatChecks::FileCheck {
public:
  explicit FileCheck(FileContext context) : context_(std::move(context)) {}

  std::vector<language::Diagnostic> ofDocument(const language::Document& document,
                                               const Workspace& workspace) {
    if (context_.forgetIfOutdated() || serial_ != document.serial()) {
      nodes_ = {};
    }
    serial_ = document.serial();
    stamp_.reset();
    language::Findings findings;
    if (schema::holdsNodes(document.kind())) {
      checkNodes(document, findings);
    } else if (document.kind() == schema::FileKind::Material) {
      checkAgainstShader(document.tree().root(), context_, findings);
    } else if (document.kind() == schema::FileKind::Data) {
      checkDataBases(document.tree().root(), workspace, context_, findings);
    }
    if (document.kind() == schema::FileKind::Data || document.kind() == schema::FileKind::Table) {
      checkAssetsInData(document.tree().root(), context_, findings);
    }
    return findings.take();
  }

  std::vector<language::Diagnostic> ofSavedFile(const IndexedFile& indexed, const Workspace& workspace) {
    if (context_.forgetIfOutdated() || stamp_ != indexed.stamp()) {
      const auto* scene = indexed.facts().as<SceneFacts>();
      const bool mayLink = scene == nullptr || std::ranges::any_of(scene->nodes, linksToOtherFiles);
      const auto file = mayLink ? workspace.file(context_.path()) : nullptr;
      saved_ = file ? ofDocument(*file->document(), workspace) : std::vector<language::Diagnostic>();
      nodes_ = {};
      stamp_ = indexed.stamp();
    }
    return saved_;
  }

private:
  void readNode(const language::NodeText& node, Offset start, NodeLinks& links) {
    if (!node.setting.isRead() || node.setting.place == language::NodePlace::Root) {
      return;
    }
    language::Findings found;
    if (node.instance == node.block) {
      checkInstance(node, context_, found);
      links.prefabs.push_back(prefabOfInstance(node.block));
    }
    for (const syntax::Node member : node.members) {
      const syntax::Block block(member);
      const bool isComponent = block.name() == "component";
      if (isComponent && node.instance == node.block) {
        continue;
      }
      if (isComponent) {
        checkScriptBlocks(block, context_, found);
      }
      if (isComponent && syntax::wordValue(block.label()) == language::materialOverrideComponent) {
        checkMaterialOverride(block, node.block, context_, found);
      }
      checkAssetsInMember(block, context_, found);
    }
    links.diagnostics.keep(found.take(), start);
    if (node.instance) {
      for (const language::NodeReference& reference : language::nodeReferencesIn(node)) {
        links.references.push_back({reference.id, reference.span.shifted(Offset{0} - start)});
      }
    }
  }

  void checkNodes(const language::Document& document, language::Findings& findings) {
    nodes_.update(document, [&](const language::NodeText& node, Offset start, NodeLinks& links) {
      readNode(node, start, links);
    });
    const bool isDamaged = document.tree().hasErrors();
    nodes_.forEach([&](const NodeLinks& links, Offset start) {
      links.diagnostics.report(start, isDamaged, findings);
      for (const language::NodeReference& reference : links.references) {
        const auto mayHaveIt = [&](AssetId prefab) {
          return context_.prefab(prefab) != PrefabState::Usable ||
                 context_.prefabs().mayHaveNode(prefab, reference.id);
        };
        if (!isDamaged && !document.declaresNode(reference.id) &&
            findings.wants(language::Code::DanglingNode) && std::ranges::none_of(links.prefabs, mayHaveIt)) {
          findings.add(
              language::danglingReference(reference.span.shifted(start), reference.id, document.kind()));
        }
      }
    });
  }

  FileContext context_;
  /// Of the document that `nodes_` was read from.
  std::uint64_t serial_ = 0;
  language::KeptNodes<NodeLinks> nodes_;
  /// Of the text on disk that `saved_` was found in.
  std::optional<Digest> stamp_;
  std::vector<language::Diagnostic> saved_;
};

FormatChecks::FormatChecks(const Project& project) : project_(project), prefabs_(project) {}
FormatChecks::~FormatChecks() = default;

std::vector<language::Diagnostic> FormatChecks::checkCells(const Disk& disk, const std::string& path,
                                                           const IndexedFile& meta) {
  Digest& fitting = fittingCells_[path];
  const std::uint64_t missesBefore = disk.missCount();
  language::Findings findings;
  if (fitting != meta.stamp()) {
    checkCellsFit(path, *meta.facts().as<MetaFacts>(), disk, findings);
  }
  std::vector<language::Diagnostic> found = findings.take();
  fitting = found.empty() && disk.missCount() == missesBefore ? meta.stamp() : 0;
  return found;
}

void FormatChecks::check(const Workspace& workspace, const std::string& path,
                         const language::Document* document, std::vector<language::Diagnostic>& diagnostics) {
  const IndexedFile* indexed = project_.index().find(path);
  if (indexed == nullptr || !project_.index().complete()) {
    return;
  }
  const schema::FileKind kind = schema::fileKindOf(path).value_or(schema::FileKind::Other);
  std::vector<language::Diagnostic> found;
  if (path == project_.settingsPath() && !indexed->facts().damaged) {
    language::Findings findings;
    checkSettingsUses(project_.settings(), project_, findings);
    found = findings.take();
    checkExportNeeds(project_, workspace.disk(), diagnostics);
  } else if (const auto* meta = indexed->facts().as<MetaFacts>()) {
    // An image that must be fetched comes whole, so only an open file is worth it.
    const bool mayReadImage = !isVirtualPath(path) || indexed->buffer != nullptr;
    found = meta->entries.size() > 1 && mayReadImage ? checkCells(workspace.disk(), path, *indexed) : found;
    checkRoleByName(path, *meta, found);
    checkTextureChannels(project_, workspace.disk(), path, *meta, found);
  } else if (schema::holdsNodes(kind) || kind == schema::FileKind::Material ||
             kind == schema::FileKind::Data || kind == schema::FileKind::Table) {
    prefabs_.refresh();
    std::unique_ptr<FileCheck>& file = files_[path];
    if (!file) {
      file = std::make_unique<FileCheck>(FileContext(project_, prefabs_, path));
    }
    found =
        document != nullptr ? file->ofDocument(*document, workspace) : file->ofSavedFile(*indexed, workspace);
  }
  dropDoubtsAboutRefused(found, diagnostics);
  diagnostics.insert(diagnostics.end(), std::make_move_iterator(found.begin()),
                     std::make_move_iterator(found.end()));
  std::erase_if(diagnostics, [&](const language::Diagnostic& diagnostic) {
    if (diagnostic.code == language::Code::DanglingNode && kind == schema::FileKind::Prefab) {
      return prefabs_.isNodeOfHost(path, diagnostic.node);
    }
    return diagnostic.code == language::Code::UnlistedName && project_.settings().native;
  });
}

} // namespace aetext::project
