#include "features/completion/tracks.hpp"

#include "base/paths.hpp"
#include "features/entities/node_paths.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"
#include "project/project.hpp"
#include "project/scenes/binding.hpp"

#include <aetext/parser/literals.hpp>

#include <deque>
#include <set>

namespace aetext::features {
namespace {

/// Thousands of instances have the same few paths and components.
constexpr std::size_t maxNodesVisited = 10'000;

/// What `path` leads to from the nodes that play the site's file. The site must be in a project.
std::vector<project::NodeIndex> playedNodesAt(const CompletionSite& site, std::string_view path) {
  return nodesAtPath(site.game->world(), site.game->playersOfClip(site.file.path()), path);
}

class PropCompleter {
public:
  PropCompleter(const Cursor& cursor, CompletionList& list) : cursor_(cursor), list_(list) {}

  void offerOnNode(const project::Project& game, const project::WorldNode& node) {
    offerFields(project::transformName, project::transformFields(node.is3d));
    for (const project::Component& component : node.components) {
      if (!offered_.contains(component.name)) {
        offerFields(component.name, project::animatableFields(game, node, component.name));
      }
    }
  }

  void offerAll() {
    offerFields(project::transformName, project::transformFields(false));
    for (const schema::BlockSpec& spec : schema::builtInComponents()) {
      offerFields(spec.variant, project::animatableFields(spec));
    }
  }

private:
  /// The short name, unless the user has begun to type the full one.
  std::string spellingOf(std::string_view component) const {
    const std::string_view package = component.substr(0, component.find('.') + 1);
    if (!package.empty() && cursor_.word.prefix.starts_with(package)) {
      return std::string(component);
    }
    const std::string_view lead = component.starts_with(project::scriptPrefix) ? project::scriptPrefix : "";
    return std::string(lead) + std::string(schema::shortNameOf(component));
  }

  void offerFields(std::string_view component, const std::vector<project::ComponentField>& fields) {
    if (!offered_.emplace(component).second) {
      return;
    }
    for (const project::ComponentField& field : fields) {
      const std::string prop = spellingOf(component) + '.' + std::string(field.name);
      offerProp(prop, field.kind, component);
      const unsigned lanes = field.kind == language::TrackKind::Quat ? 0 : language::laneCount(field.kind);
      // Lanes would crowd the list, so they come once their field is typed.
      for (unsigned lane = 0; lanes > 1 && lane < lanes && cursor_.word.prefix.starts_with(prop); ++lane) {
        const std::string_view letters = field.kind == language::TrackKind::Color ? "rgba" : "xyzw";
        offerProp(prop + '.' + letters[lane], language::TrackKind::Float32, component);
      }
    }
  }

  void offerProp(const std::string& prop, language::TrackKind kind, std::string_view component) {
    const bool inFrames = cursor_.spec->type == schema::BlockType::Frames;
    const auto framesKind =
        cursor_.pair.name() == "flipProp" ? language::TrackKind::Bool : language::TrackKind::AssetRef;
    CompletionItem* item =
        inFrames && kind != framesKind ? nullptr : list_.offerWord(prop, CompletionKind::Property);
    if (item == nullptr) {
      return;
    }
    item->detail = language::wordFor(kind);
    item->help = "A property of " + escapeMarkdown(component) + ", of kind `" + item->detail + "`.";
    if (cursor_.spec->type == schema::BlockType::Track) {
      fillInKind(*item, kind);
    }
  }

  void fillInKind(CompletionItem& item, language::TrackKind kind) const {
    const std::string word(language::wordFor(kind));
    const syntax::Pair present = cursor_.block.attribute("kind");
    if (!present && cursor_.word.quotes == Quotes::Both) {
      item.otherEdits.push_back({Span::at(cursor_.word.whole.end), " kind=" + word});
    } else if (!present) {
      item.edit.text += " kind=" + word;
    } else if (const syntax::Node value = present.value();
               value && !value.span().touches(item.edit.span) &&
               !project::interchangeable(kindOfTrack(cursor_.block), kind)) {
      item.otherEdits.push_back({value.span(), word});
    }
  }

  const Cursor& cursor_;
  CompletionList& list_;
  std::set<std::string, std::less<>> offered_;
};

} // namespace

void offerNodePaths(const CompletionSite& site) {
  if (site.game == nullptr) {
    return;
  }
  const project::Project& game = *site.game;
  const Cursor& cursor = site.cursor;
  const std::string typedFolder = cursor.word.prefix.substr(0, cursor.word.prefix.rfind('/') + 1);
  std::deque<std::pair<project::NodeIndex, std::string>> pending;
  for (const project::NodeIndex start : playedNodesAt(site, typedFolder)) {
    pending.emplace_back(start, typedFolder);
  }
  std::set<std::string> offered;
  for (std::size_t visited = 0; !pending.empty() && visited < maxNodesVisited;
       ++visited, pending.pop_front()) {
    for (const project::WorldChild& child : game.world()[pending.front().first].children) {
      const project::WorldNode& node = game.world()[child.node];
      const std::string path = pending.front().second + child.name;
      pending.emplace_back(child.node, path + '/');
      if (CompletionItem* item =
              offered.insert(path).second ? site.list.offerWord(path, CompletionKind::Node) : nullptr) {
        item->detail = fileNameOf(*node.path);
        item->help = "A node that can be reached from the animated one.";
        // An empty path is that node itself.
        item->isOptional = cursor.word.prefix.empty();
      }
    }
  }
}

void offerProps(const CompletionSite& site) {
  const project::Project* game = site.game;
  PropCompleter completer(site.cursor, site.list);
  bool isNodeKnown = false;
  if (game != nullptr) {
    const syntax::Block block = site.cursor.block;
    const std::string path =
        syntax::wordValue(block.name() == "expect" ? block.attribute("node").value() : block.label());
    for (const project::NodeIndex node : playedNodesAt(site, path)) {
      completer.offerOnNode(*game, game->world()[node]);
      isNodeKnown = isNodeKnown || !game->world()[node].uncertain;
    }
  }
  if (!isNodeKnown) {
    completer.offerAll();
  }
}

} // namespace aetext::features
