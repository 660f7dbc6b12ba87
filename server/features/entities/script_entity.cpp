#include "features/entities/script_entity.hpp"

#include "base/paths.hpp"
#include "features/entities/node_paths.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"
#include "language/clips/track_paths.hpp"
#include "project/scenes/components.hpp"
#include "project/scenes/script_settings.hpp"

namespace aetext::features {
namespace {

/// One place that names a script, or a field of it.
struct ScriptSite {
  Span span;
  const project::KnownScript* script = nullptr;
  /// Null for the script itself.
  const project::ScriptField* field = nullptr;
  MentionRole role = MentionRole::Use;
};

/// Finds the sites of one file.
class ScriptSites {
public:
  explicit ScriptSites(const project::Project& game) : game_(game), table_(game.scriptTable()) {}

  void readBlock(syntax::Block block) {
    project::visitScriptSettings(
        block, [&](const project::ScriptSetting& setting) { add(table_.find(setting.script), setting); });
  }

  /// Of a clip or a script.
  void readFacts(const KnownFile& file) {
    if (const auto* clip = file.facts.as<project::ClipFacts>()) {
      for (const project::TrackFacts& track : clip->tracks) {
        readTrack(file.path, track);
      }
    } else if (const auto* script = file.facts.as<project::ScriptFacts>()) {
      readDeclarations(file.path);
      for (const project::ScriptTypeUse& use : script->typeUses) {
        add(table_.scriptOf(file.path, use), {use.name, use.span});
      }
      for (const project::ScriptMemberUse& use : script->memberUses) {
        const project::KnownScript* owner = table_.scriptOf(file.path, use.script);
        if (const auto* field = owner != nullptr ? owner->declaration->findField(use.name) : nullptr) {
          sites_.push_back({use.span, owner, field});
        }
      }
    }
  }

  const std::vector<ScriptSite>& all() const { return sites_; }

private:
  void add(const project::KnownScript* script, const project::ScriptSetting& setting) {
    if (script == nullptr) {
      return;
    }
    if (const project::ScriptField* field = script->declaration->findField(setting.field)) {
      sites_.push_back({setting.fieldSpan, script, field});
    }
    sites_.push_back({setting.scriptSpan, script});
  }

  void readDeclarations(const std::string& path) {
    for (const project::KnownScript& script : table_.all()) {
      if (*script.path != path) {
        continue;
      }
      sites_.push_back({script.declaration->span, &script, nullptr, MentionRole::Declaration});
      for (const project::ScriptField& field : script.declaration->fields) {
        sites_.push_back({field.span, &script, &field, MentionRole::Declaration});
        for (const Span use : field.uses) {
          sites_.push_back({use, &script, &field});
        }
      }
    }
  }

  void readTrack(const std::string& path, const project::TrackFacts& track) {
    if (!track.prop.starts_with(project::scriptPrefix)) {
      return;
    }
    const Offset laneSize = language::PropertyPath::parse(track.prop).lane ? 2 : 0;
    const std::string_view prop = std::string_view(track.prop).substr(0, track.prop.size() - laneSize);
    const project::ScriptSetting setting =
        project::scriptSettingOfProp(prop, {track.propSpan.start, track.propSpan.end - laneSize});
    for (const project::KnownScript* script : scriptsCalled(setting.script, path, track)) {
      add(script, setting);
    }
  }

  /// A track may give a short name, and then its nodes tell which of the namesakes it means.
  std::vector<const project::KnownScript*> scriptsCalled(std::string_view name, const std::string& clip,
                                                         const project::TrackFacts& track) const {
    if (const project::KnownScript* script = table_.find(name)) {
      return {script};
    }
    std::vector<const project::KnownScript*> scripts;
    for (const project::NodeIndex node :
         nodesAtPath(game_.world(), game_.playersOfClip(clip), track.target)) {
      if (const auto* held = game_.world()[node].component(std::string(project::scriptPrefix).append(name))) {
        scripts.push_back(table_.find(std::string_view(held->name).substr(project::scriptPrefix.size())));
      }
    }
    if (scripts.empty()) {
      for (const project::KnownScript& script : table_.all()) {
        if (script.declaration->name == name) {
          scripts.push_back(&script);
        }
      }
    }
    return scripts;
  }

  const project::Project& game_;
  const project::ScriptTable& table_;
  std::vector<ScriptSite> sites_;
};

std::string commentParagraph(const std::string& comment) {
  return comment.empty() ? "" : "\n\n" + escapeMarkdown(comment);
}

std::string typeAndDefault(const project::ScriptField& field) {
  return escapeMarkdown(field.defaultText.empty() ? field.type : field.type + " = " + field.defaultText);
}

class ScriptEntity : public Entity {
public:
  ScriptEntity(const Origin& origin, const ScriptSite& site)
      : Entity(origin, site.field != nullptr ? site.field->name : site.script->fullName),
        script_(*site.script), field_(site.field) {}

  std::string describe() const override { return field_ != nullptr ? describeField() : describeScript(); }

  std::vector<Declaration> declarations() const override {
    const Span span = field_ != nullptr ? field_->span : script_.declaration->span;
    return {{*script_.path, span, span}};
  }

  std::vector<Mention> mentions(Reach reach) const override {
    std::vector<Mention> found;
    const auto keep = [&](const std::string& path, const ScriptSites& sites) {
      for (const ScriptSite& site : sites.all()) {
        if (site.script == &script_ && site.field == field_) {
          found.push_back({{path, site.span}, site.role});
        }
      }
    };
    for (const KnownFile& file : origin_.filesWithin(reach)) {
      ScriptSites sites(*origin_.game);
      sites.readFacts(file);
      keep(file.path, sites);
    }
    origin_.visitScenes(reach, [&](const SourceFile& scene) {
      ScriptSites sites(*origin_.game);
      visitBlocksIn(scene.document()->tree().root(), {0, scene.text().size()},
                    [&](syntax::Block block) { sites.readBlock(block); });
      keep(scene.path(), sites);
    });
    return found;
  }

private:
  std::string describeScript() const {
    std::vector<project::ScriptField> exported = script_.declaration->fields;
    std::erase_if(exported, [](const project::ScriptField& field) { return !field.exported; });
    const auto describeItem = [](const project::ScriptField& field) {
      return boldName(field.name) + ' ' + typeAndDefault(field);
    };
    return boldName(name()) + ", a script in " +
           escapeMarkdown(relativeTo(*script_.path, origin_.game->root())) +
           commentParagraph(script_.declaration->comment) +
           countedList(exported, "exported field", describeItem);
  }

  std::string describeField() const {
    std::string markdown =
        boldName(name()) + ' ' + typeAndDefault(*field_) + commentParagraph(field_->comment);
    markdown += field_->exported ? "\n\nAn exported field of "
                                 : "\n\nNot exported, so no scene can set it. A field of ";
    markdown += boldName(script_.fullName);
    if (const project::ScriptEnum* choices = origin_.game->scriptTable().enumOf(script_, *field_)) {
      markdown += countedList(choices->members, "choice", escapeMarkdown);
    }
    return markdown;
  }

  const project::KnownScript& script_;
  const project::ScriptField* field_;
};

} // namespace

std::optional<Resolved> resolveScript(const Origin& origin, Offset offset) {
  if (origin.game == nullptr) {
    return std::nullopt;
  }
  ScriptSites sites(*origin.game);
  const language::Document* document = origin.file.document();
  const Surroundings around = document != nullptr ? surroundingsAt(document->tree(), offset) : Surroundings();
  if (origin.file.role() == project::FileRole::Scene) {
    sites.readBlock(around.block);
  } else if (document == nullptr || around.property.name() == "prop") {
    sites.readFacts({origin.file.path(), origin.file.facts()});
  }
  for (const ScriptSite& site : sites.all()) {
    if (site.span.touches(offset)) {
      return Resolved{site.span, std::make_unique<ScriptEntity>(origin, site)};
    }
  }
  return std::nullopt;
}

} // namespace aetext::features
