#pragma once

// A game on a disk in memory. Its files are marked fixtures, in which `${run.aeanim}` stands for a reference
// to that file and `${hero.png#a}` for one to a cell. Each file gets its `.meta` unless the test gives one.

#include "features/completion/completion.hpp"
#include "features/diagnostics.hpp"
#include "features/edits/actions.hpp"
#include "support/marked.hpp"
#include "support/memory_disk.hpp"

#include <algorithm>

namespace aetext::testing {

using Files = std::map<std::string, std::string>;
using Lines = std::vector<std::string>;

/// In place of a file's text: there is no such file.
inline constexpr const char* absent = "(absent)";

inline std::string idOf(std::string_view name) {
  return language::AssetId{0xABCDEF, std::hash<std::string_view>()(name)}.text();
}

inline std::string withIds(std::string text) {
  for (std::size_t start = text.find("${"); start != std::string::npos; start = text.find("${", start)) {
    const std::size_t length = text.find('}', start) + 1 - start;
    text.replace(start, length, "asset(\"" + idOf(text.substr(start + 2, length - 3)) + "\")");
  }
  return text;
}

inline std::string metaText(std::string_view name, const std::string& members = "") {
  return "meta version=1 {\n  id=\"" + idOf(name) + "\"\n" + members + "}\n";
}

inline std::string sceneText(const std::string& nodes, const std::string& root = "scene") {
  return root + " version=1 {\n" + nodes + "\n}\n";
}

/// A node whose id is its name.
inline std::string nodeText(const std::string& name, const std::string& members = "") {
  return "node \"" + name + "\" name=\"" + name + "\" { " + members + " }\n";
}

inline std::string animatorText(const std::string& controller = "hero.aectrl") {
  return "component \"animation.Animator\" { controller=${" + controller + "} }\n";
}

inline std::string scriptsText(const std::string& fullName) {
  return R"(component "engine.Script" { script ")" + fullName + "\" {} }\n";
}

inline constexpr const char* spriteRendererText = "component \"engine.SpriteRenderer\" {}\n";

inline Files usualGame() {
  const std::string cells = R"(  sub "a" id=")" + idOf("hero.png#a") + "\" rect=[0, 0, 1, 1] {}\n" + //
                            R"(  sub "b" id=")" + idOf("hero.png#b") + "\" rect=[1, 0, 1, 1] {}\n";
  const std::string hero = animatorText() + spriteRendererText + scriptsText("game.Hero") +
                           nodeText("Arm", nodeText("Hand", spriteRendererText));
  return {
      {"project.aego", "project version=1 {\n  animation {\n    event \"Land\" payload=float {}\n  }\n}\n"},
      {"assets/hero.png", "no picture"},
      {"assets/hero.png.meta", metaText("hero.png", cells)},
      {"assets/idle.aeanim", "anim length=1 {}"},
      {"assets/run.aeanim", "anim length=0.5 loop=loop {}"},
      {"assets/hero.aectrl", R"(controller version=1 {
  param "Speed" kind=float {}
  param "Attack" kind=trigger {}
  state "Idle" clip=${idle.aeanim} {}
  state "Run" clip=${run.aeanim} {}
  transition "Idle" to="Run" duration=0.1 { cond "Speed" op=gt value=1 {} }
  transition "Run" to="Idle" duration=0.1 interrupt=true { cond "Attack" {} }
}
)"},
      {"scenes/main.aescene", sceneText(nodeText("Hero", hero))},
  };
}

class MarkedProject {
public:
  /// The usual game, with `changes` laid over it.
  explicit MarkedProject(Files changes = {}) {
    changes.merge(usualGame());
    for (const auto& [name, text] : changes) {
      if (text != absent) {
        marks_.emplace(name, Marked(withIds(text)));
        disk.files[pathOf(name)] = marks_.at(name).text;
      }
      if (text != absent && !name.ends_with(".meta") && !changes.contains(name + ".meta") &&
          name.find('/') != std::string::npos) {
        disk.files[pathOf(name + ".meta")] = metaText(fileNameOf(name));
      }
    }
    workspace.include("/game");
    workspace.indexAll();
  }

  static std::string pathOf(const std::string& name) { return "/game/" + name; }
  const Marked& marks(const std::string& name) const { return marks_.at(name); }
  Offset offsetOf(const std::string& name, std::string_view piece) const {
    return static_cast<Offset>(disk.files.at(pathOf(name)).find(piece));
  }

  const project::SourceFile& operator[](const std::string& name) {
    return *read_.emplace_back(workspace.file(pathOf(name)));
  }

  /// As an editor's file event would tell it.
  void write(const std::string& name, const std::string& text) {
    disk.files[pathOf(name)] = withIds(text);
    if (text == absent) {
      std::erase_if(disk.files, [&](const auto& file) { return isWithin(file.first, pathOf(name)); });
    }
    workspace.changed(pathOf(name));
    workspace.indexAll();
  }

  /// Each as its code and the text under it without quotes, such as `ANM005 Leg`.
  Lines allProblems(const std::string& name) {
    Lines lines;
    for (const language::Diagnostic& each : features::diagnose(workspace, pathOf(name))) {
      // `nodeText` gives a node its name for an id.
      if (each.code == language::Code::BadNodeId) {
        continue;
      }
      lines.push_back(std::string(language::infoFor(each.code).name) + ' ' +
                      std::string((*this)[name].text().slice(each.span)));
      std::erase(lines.back(), '"');
    }
    return lines;
  }

  /// The usual scene names a script that only some tests supply.
  bool isAllWell() {
    return std::ranges::all_of(workspace.filesUnder(), [&](const std::string& path) {
      const Lines found = problems(std::string(relativeTo(path, "/game")));
      return found.empty() || found == Lines{"unknown-script game.Hero"};
    });
  }

  /// Without `unused-asset` and `no-main-scene`, since a fixture is seldom a whole game.
  Lines problems(const std::string& name) {
    Lines lines = allProblems(name);
    std::erase_if(lines, [](const std::string& line) {
      return line.starts_with("unused-asset ") || line.starts_with("no-main-scene ");
    });
    return lines;
  }

  /// Each as its file's name and the text there.
  Lines describe(const std::vector<features::Location>& places) const {
    Lines lines;
    for (const features::Location& place : places) {
      lines.push_back(std::string(fileNameOf(place.path)) + ' ' +
                      std::string(workspace.text(place.path)->slice(place.span)));
    }
    return lines;
  }

  std::vector<features::CompletionItem> completions(const std::string& name) {
    return features::complete(workspace, (*this)[name], marks(name).cursor());
  }

  Lines labels(const std::string& name) {
    Lines lines;
    for (const features::CompletionItem& item : completions(name)) {
      lines.push_back(item.label);
    }
    return lines;
  }

  /// The text once the completion with that label is accepted.
  std::string completed(const std::string& name, std::string_view label) {
    for (features::CompletionItem& item : completions(name)) {
      if (item.label == label) {
        item.otherEdits.push_back(item.edit);
        return applyEdits(marks(name).text, item.otherEdits);
      }
    }
    return absent;
  }

  /// Leaves out what would have to be confirmed.
  void apply(const std::vector<features::FileEdit>& edits) {
    std::map<std::string, std::vector<TextEdit>> byName;
    for (const features::FileEdit& file : edits) {
      if (file.kind != features::FileEditKind::Unsure) {
        auto& all = byName[std::string(relativeTo(file.path, "/game"))];
        all.insert(all.end(), file.edits.begin(), file.edits.end());
      }
    }
    for (const auto& [name, all] : byName) {
      write(name, applyEdits(disk.files[pathOf(name)], all));
    }
  }

  /// Applies the first action, anywhere in the file, whose title starts so. False if there is none.
  bool fix(const std::string& name, std::string_view title) {
    const project::SourceFile& file = (*this)[name];
    for (const features::Action& action : features::codeActions(workspace, file, {0, file.text().size()})) {
      if (action.title.starts_with(title)) {
        apply(action.change.files);
        return true;
      }
    }
    return false;
  }

  const std::string& text(const std::string& name) const { return disk.files.at(pathOf(name)); }

  MemoryDisk disk;
  project::Workspace workspace{disk};

private:
  std::map<std::string, Marked> marks_;
  std::vector<std::shared_ptr<const project::SourceFile>> read_;
};

} // namespace aetext::testing
