#include "features/completion.hpp"

#include "features/phrases.hpp"
#include "features/snippets.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

namespace {

class Completer {
public:
  Completer(const language::Document& document, const Cursor& cursor, CompletionList& list)
      : document_(document), controller_(document.controller()), cursor_(cursor), list_(list),
        kinds_(valueKindsIn(document, cursor.block, cursor.parent)) {}

  void offer() {
    if (cursor_.slot == Slot::Root) {
      offerBlocks(std::nullopt);
    } else if (cursor_.spec == nullptr) {
      return;
    } else if (cursor_.slot == Slot::Head) {
      offerProperties(language::Place::Attribute);
    } else if (cursor_.slot == Slot::Body) {
      offerBlocks(cursor_.spec->type);
      offerProperties(language::Place::Field);
    } else if (cursor_.slot == Slot::Label) {
      offerLabels();
    } else if (cursor_.slot == Slot::Value && cursor_.property != nullptr) {
      offerValues(*cursor_.property);
    }
  }

private:
  using LabelRole = language::LabelRole;
  using ValueType = language::ValueType;

  bool isInQuotes() const { return cursor_.word.quotes != Quotes::None; }

  /// The first byte on the line after the name that is being typed, or 0.
  char byteAfterToken() const {
    const std::string_view rest = document_.text().bytes().substr(cursor_.word.whole.end);
    const std::size_t next = rest.find_first_not_of(" \t");
    return cursor_.token && next != std::string_view::npos ? rest[next] : '\0';
  }

  /// Whether the name that is being typed already has the rest of a block behind it.
  bool startsWrittenBlock() const {
    const char next = byteAfterToken();
    const syntax::Block block = surroundingsOf(document_.tree(), cursor_.token).block;
    const bool hasMore = block.keyword() == cursor_.token && block.span().end > cursor_.token.span().end;
    return cursor_.token && hasMore && next != '\n' && next != '\r';
  }

  CompletionItem* offerSnippet(std::string_view label, CompletionKind kind, Snippet snippet) {
    CompletionItem* item = list_.offerText(label, kind, snippet.plain);
    if (item != nullptr && snippet.withStops != snippet.plain) {
      item->snippet = std::move(snippet.withStops);
      item->leadsOn = snippet.leadsOn;
    }
    return item;
  }

  void offerBlocks(std::optional<language::BlockType> parent) {
    if (isInQuotes() || byteAfterToken() == '=') {
      return;
    }
    const bool nameOnly = startsWrittenBlock();
    const language::BlockSpec* root = language::rootSpec(document_.kind());
    for (const language::BlockSpec& spec : language::blockSpecs()) {
      // An unsaved buffer has no kind until its root is written.
      if (spec.parent != parent || (!parent && root != nullptr && root != &spec)) {
        continue;
      }
      CompletionItem* item = nameOnly ? list_.offerText(spec.name, CompletionKind::Block, spec.name)
                                      : offerSnippet(spec.name, CompletionKind::Block,
                                                     blockSnippet(document_.tree(), spec, kinds_));
      if (item != nullptr) {
        item->detail = "block";
        item->help = spec.help;
      }
    }
  }

  bool isWanted(const language::PropertySpec& property) const {
    if (property.type == ValueType::ParamDefault && kinds_.param == language::ParamKind::Trigger) {
      return false;
    }
    const bool isField = property.place == language::Place::Field;
    const syntax::Pair present =
        isField ? cursor_.block.field(property.name) : cursor_.block.attribute(property.name);
    return !present || present == cursor_.pair;
  }

  void offerProperties(language::Place place) {
    const bool isField = place == language::Place::Field;
    if (isInQuotes() || (isField && startsWrittenBlock())) {
      return;
    }
    const CompletionKind kind = isField ? CompletionKind::Field : CompletionKind::Attribute;
    for (const language::PropertySpec& property : cursor_.spec->properties) {
      if (property.place != place || !isWanted(property)) {
        continue;
      }
      CompletionItem* item = byteAfterToken() == '='
                                 ? list_.offerText(property.name, kind, property.name)
                                 : offerSnippet(property.name, kind, propertySnippet(property, kinds_));
      if (item != nullptr) {
        item->detail = property.required ? "required" : "";
        item->help = propertyHelp(property);
      }
    }
  }

  void offerLabels() {
    switch (cursor_.spec->label) {
    case LabelRole::SourceState:
      offerSources();
      break;
    case LabelRole::ParamUse:
      offerSymbols(*controller_, language::SymbolKind::Param, list_);
      break;
    case LabelRole::DeclaresState:
    case LabelRole::DeclaresParam:
      offerUndeclared();
      break;
    case LabelRole::NodePath:
      // The label may be left out.
      offerProperties(language::Place::Attribute);
      break;
    case LabelRole::Unused:
      break;
    }
  }

  /// `any` is the rarer choice and comes last, unless that would cut it off.
  void offerSources() {
    const bool anyFirst = controller_->states.size() >= maxCompletions;
    if (anyFirst) {
      offerAny();
    }
    offerSymbols(*controller_, language::SymbolKind::State, list_);
    if (!anyFirst) {
      offerAny();
    }
  }

  void offerAny() {
    if (CompletionItem* item = list_.offerWord(language::anyStateName, CompletionKind::Keyword)) {
      item->detail = "every state";
      item->help = anyStateHelp;
    }
  }

  /// A new declaration most likely is for a name that is already in use.
  void offerUndeclared() {
    const bool wantsStates = cursor_.spec->label == LabelRole::DeclaresState;
    std::vector<bool> seen(controller_->names.size());
    const auto offerName = [&](language::NameId name, language::Index declaration) {
      if (declaration != language::noIndex || name <= language::Names::any || seen[name]) {
        return;
      }
      seen[name] = true;
      const CompletionKind kind = wantsStates ? CompletionKind::State : CompletionKind::Param;
      if (CompletionItem* item = list_.offerWord(controller_->names[name], kind)) {
        item->detail = "not declared yet";
        item->help = "A transition uses this name, and nothing declares it.";
      }
    };
    for (const language::Transition& transition : controller_->transitions) {
      if (wantsStates) {
        offerName(transition.fromName, transition.from);
        offerName(transition.toName, transition.to);
        continue;
      }
      for (const language::Cond& cond : transition.conds) {
        offerName(cond.paramName, cond.param);
      }
    }
  }

  void offerValues(const language::PropertySpec& property) {
    if (cursor_.inList) {
      if (property.type == ValueType::BoolList) {
        offerLiterals(property, {"true", "false"});
      }
    } else if (property.type == ValueType::StateName) {
      offerSymbols(*controller_, language::SymbolKind::State, list_);
    } else if (property.type == ValueType::Choice) {
      offerChoices(property);
    } else if (property.type != ValueType::PropertyPath && property.type != ValueType::EventName) {
      offerLiterals(property, startingValues(property, kinds_));
    }
  }

  void offerChoices(const language::PropertySpec& property) {
    for (const language::Choice& choice : fittingChoices(property, kinds_)) {
      if (CompletionItem* item = list_.offerWord(choice.word, CompletionKind::Choice, WordStyle::Bare)) {
        item->detail = choice.word == property.fallback ? "default" : "";
        item->help = choice.help.empty() ? property.help : choice.help;
      }
    }
  }

  void offerLiterals(const language::PropertySpec& property, const std::vector<std::string>& values) {
    // Enter after a typed `0` must not turn it into an offered `0.1`.
    const bool isWritten = cursor_.token && !cursor_.token.is(syntax::Kind::Name);
    if (isWritten || cursor_.word.whole != cursor_.word.span) {
      return;
    }
    for (const std::string& value : values) {
      std::string_view label = value;
      if (value.find("asset(") != std::string::npos) {
        label = value.starts_with('[') ? "[asset(…)]" : "asset(…)";
      }
      CompletionItem* item = value == "true" || value == "false"
                                 ? list_.offerText(value, CompletionKind::Keyword, value)
                                 : offerSnippet(label, CompletionKind::Value, valueSnippet(value));
      if (item != nullptr) {
        item->help = propertyHelp(property);
      }
    }
  }

  const language::Document& document_;
  const language::Controller* controller_;
  const Cursor& cursor_;
  CompletionList& list_;
  ValueKinds kinds_;
};

void offerDeclaredStates(const language::Controller& controller, CompletionList& list) {
  for (language::Index state = 0; state < controller.states.size(); ++state) {
    const language::NameId name = controller.states[state].name;
    if (name <= language::Names::any || controller.stateByName[name] != state) {
      continue;
    }
    if (CompletionItem* item = list.offerWord(controller.names[name], CompletionKind::State)) {
      item->detail = "state";
      item->help = "Transitions: " + waysPhrase(controller, state);
    }
  }
}

void offerDeclaredParams(const language::Controller& controller, CompletionList& list) {
  for (language::Index index = 0; index < controller.params.size(); ++index) {
    const language::Param& param = controller.params[index];
    if (param.name == language::Names::empty || controller.paramByName[param.name] != index) {
      continue;
    }
    const bool isTrigger = param.kind == language::ParamKind::Trigger;
    const CompletionKind kind = isTrigger ? CompletionKind::Trigger : CompletionKind::Param;
    if (CompletionItem* item = list.offerWord(controller.names[param.name], kind)) {
      item->detail = language::wordFor(param.kind);
      item->help = "Param: " + paramPhrase(param);
    }
  }
}

} // namespace

std::vector<CompletionItem> complete(const language::Document& document, Offset offset) {
  const Cursor cursor = cursorAt(document, offset);
  CompletionList list(document.text().bytes(), cursor.word);
  offerCompletions(document, cursor, list);
  return list.take();
}

bool spaceAsksForCompletions(const language::Document& document, Offset offset) {
  const Slot slot = cursorAt(document, offset).slot;
  return slot != Slot::Body && slot != Slot::Root;
}

void offerCompletions(const language::Document& document, const Cursor& cursor, CompletionList& list) {
  if (cursor.slot != Slot::None) {
    Completer(document, cursor, list).offer();
  }
}

void offerSymbols(const language::Controller& controller, language::SymbolKind kind, CompletionList& list) {
  if (kind == language::SymbolKind::State) {
    offerDeclaredStates(controller, list);
  } else {
    offerDeclaredParams(controller, list);
  }
}

} // namespace aetext::features
