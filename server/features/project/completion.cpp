#include "features/project/completion.hpp"

#include "base/paths.hpp"
#include "features/markdown.hpp"
#include "features/project/script_symbols.hpp"
#include "features/project/targets.hpp"
#include "features/project/track_completion.hpp"
#include "project/scripts/script_lexer.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

std::optional<project::AssetKind> assetKindAt(const Cursor& cursor) {
  if (cursor.slot != Slot::Value || cursor.word.lead.starts_with("node(")) {
    return std::nullopt;
  }
  const auto wanted = project::wantedAsset(cursor.parent, cursor.block, cursor.pair.name());
  return !wanted && cursor.word.lead.starts_with("asset(") ? project::AssetKind::Unknown : wanted;
}

/// Inside a whole id the user wants another asset, not one whose name holds those digits.
TypedWord ignoringWholeId(const Text& text, const Cursor& cursor, Offset offset) {
  TypedWord word = cursor.word;
  if (project::AssetId::parse(syntax::wordValue(cursor.token)) && word.whole.touches(offset)) {
    word.prefix.clear();
    word.lead = text.slice({word.whole.start, offset});
  }
  return word;
}

void offerAssets(const project::Project& game, project::AssetKind wanted, const Cursor& cursor,
                 CompletionList& list) {
  const bool opensList =
      cursor.property != nullptr && cursor.property->type == language::ValueType::AssetList && !cursor.inList;
  const auto offer = [&](const project::Asset& asset) {
    CompletionItem* item = list.offerText(asset.name(), CompletionKind::Asset, "");
    if (item == nullptr) {
      return;
    }
    const std::string reference = "asset(\"" + asset.id.text() + "\")";
    item->edit.text = opensList ? '[' + reference + ']' : reference;
    item->detail = asset.path.empty() ? "built in" : relativeTo(parentOf(asset.path), game.root());
    item->help = escapeMarkdown(asset.name()) + " is " + std::string(project::describe(asset.kind)) +
                 " with the id `" + asset.id.text() + "`.";
  };
  for (const bool builtIn : {false, true}) {
    for (const project::Asset& asset : game.assets().all()) {
      const bool fits = wanted == project::AssetKind::Unknown || asset.kind == wanted;
      if (fits && asset.certain && asset.path.empty() == builtIn) {
        offer(asset);
      }
    }
  }
}

void offerNodeIds(const syntax::Tree& tree, CompletionList& list) {
  for (const project::NodeDeclaration& node : project::nodeDeclarations(tree)) {
    const std::string reference = "node(" + syntax::quote(node.id) + ")";
    if (CompletionItem* item =
            list.offerText(node.name.empty() ? node.id : node.name, CompletionKind::Node, reference)) {
      item->help = "The node on line " + std::to_string(tree.text().lineOf(node.span.start) + 1) + ".";
    }
  }
}

void offerEvents(const project::Project& game, CompletionList& list) {
  for (const project::EventDeclaration* event : game.events()) {
    const bool isFirst = !event->name.empty() && game.findEvent(event->name) == event;
    if (CompletionItem* item = isFirst ? list.offerWord(event->name, CompletionKind::Event) : nullptr) {
      item->detail = "payload: " + event->payload;
      item->help = event->span.empty() ? "An event that is built into the engine."
                                       : "An event that project.aego declares.";
    }
  }
}

void offerScriptSymbols(const project::Project& game, const ScriptSymbol& named, const project::NameUse& use,
                        CompletionList& list) {
  std::set<std::string_view> offered = {""};
  const auto offer = [&](const std::string& name, CompletionKind kind, std::string_view detail,
                         const project::Asset& asset) {
    if (CompletionItem* item = offered.insert(name).second ? list.offerWord(name, kind) : nullptr) {
      item->detail = detail;
      item->help = "Declared in " + escapeMarkdown(asset.name()) + ".";
    }
  };
  for (const project::Asset* asset : named.controllers) {
    const project::ControllerFacts* controller = game.findController(asset->id);
    if (controller == nullptr) {
      continue;
    }
    if (use.kind == project::NameKind::State) {
      for (const project::StateFacts& state : controller->states) {
        offer(state.name, CompletionKind::State, "state", *asset);
      }
      continue;
    }
    // Those that suit the setter come first.
    for (const bool suitedOnly : {true, false}) {
      for (const project::ParamFacts& param : controller->params) {
        const auto kind =
            param.kind == language::ParamKind::Trigger ? CompletionKind::Trigger : CompletionKind::Param;
        if (!suitedOnly || param.kind == use.setterKind) {
          offer(param.name, kind, language::wordFor(param.kind), *asset);
        }
      }
    }
  }
}

std::vector<CompletionItem> completeInScript(const project::Project& game, const SourceFile& script,
                                             Offset offset) {
  const auto* facts = script.facts().as<project::ScriptFacts>();
  const project::NameUse* use = facts != nullptr ? facts->literalAt(offset) : nullptr;
  if (use == nullptr) {
    return {};
  }
  const Text& text = script.text();
  const bool isClosed = use->form == project::NameForm::Literal;
  const Span span{use->span.start, isClosed ? use->span.end : offset};
  CompletionList list(text.bytes(), {.span = span,
                                     .whole = {span.start - 1, span.end + (isClosed ? 1 : 0)},
                                     .prefix = project::decodeScriptString(text.slice({span.start, offset})),
                                     .quotes = isClosed ? Quotes::Both : Quotes::Opening});
  if (const auto named = scriptSymbolAt(game, script, offset)) {
    offerScriptSymbols(game, *named, *use, list);
  } else {
    offerEvents(game, list);
  }
  return list.take();
}

} // namespace

std::vector<CompletionItem> complete(const Workspace& workspace, const SourceFile& file, Offset offset) {
  const project::Project* game = workspace.projectOf(file);
  if (file.document() == nullptr) {
    return game != nullptr ? completeInScript(*game, file, offset) : std::vector<CompletionItem>();
  }
  const language::Document& document = *file.document();
  const Cursor cursor = cursorAt(document, offset);
  const auto wanted = game != nullptr ? assetKindAt(cursor) : std::nullopt;
  CompletionList list(file.text().bytes(),
                      wanted ? ignoringWholeId(file.text(), cursor, offset) : cursor.word);
  const auto isValue = [&](language::ValueType type) {
    return cursor.slot == Slot::Value && cursor.property != nullptr && cursor.property->type == type;
  };
  const bool isNodePath = cursor.slot == Slot::Label && cursor.spec != nullptr &&
                          cursor.spec->label == language::LabelRole::NodePath;
  if (wanted) {
    offerAssets(*game, *wanted, cursor, list);
  } else if (cursor.slot == Slot::Value && cursor.word.lead.starts_with("node(")) {
    offerNodeIds(document.tree(), list);
  } else if (isValue(language::ValueType::PropertyPath)) {
    offerProps(game, file, cursor, list);
  } else if (game != nullptr && isValue(language::ValueType::EventName)) {
    offerEvents(*game, list);
  } else if (game != nullptr && isNodePath) {
    offerNodePaths(*game, file, cursor, list);
  }
  offerCompletions(document, cursor, list);
  return list.take();
}

} // namespace aetext::features
