#include "project/index/facts.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <utility>

namespace aetext::project {
namespace {

Span wordSpanOr(syntax::Node word, syntax::Block block) {
  return word ? syntax::wordSpan(word) : block.keyword().span();
}

template <typename Value>
std::shared_ptr<const Value> borrowed(const Value& value) {
  return {std::shared_ptr<const Value>(), &value};
}

ControllerFacts readController(const language::Document& document) {
  const syntax::Tree& tree = document.tree();
  const language::Controller& controller = *document.controller();
  const auto labelSpan = [&](syntax::MemberIndex member) {
    const syntax::Block block(tree.member(member));
    return wordSpanOr(block.label(), block);
  };
  ControllerFacts facts;
  facts.states.reserve(controller.states.size());
  for (const language::State& state : controller.states) {
    facts.states.push_back({std::string(controller.names[state.name]), labelSpan(state.member), state.clip});
  }
  for (const language::Param& param : controller.params) {
    facts.params.push_back({std::string(controller.names[param.name]), labelSpan(param.member), param.kind});
  }
  facts.ways = language::waysBetweenStates(controller);
  facts.document = borrowed(document);
  return facts;
}

TrackFacts readTrack(syntax::Block block, const language::Track& track) {
  const bool flips = track.origin == language::TrackOrigin::FrameFlips;
  const syntax::Node writtenProp = block.attribute(flips ? "flipProp" : "prop").value();
  const Span prop = wordSpanOr(writtenProp, block);
  const syntax::Pair onEnd = block.attribute("onEnd");
  const bool restores = syntax::wordValue(onEnd.value()) == "restore";
  const syntax::Node kind = block.attribute("kind").value();
  return {.target = track.target,
          .prop = track.prop,
          .kind = track.kind,
          .authority = track.authority,
          .keywordSpan = block.keyword().span(),
          .targetSpan = track.target.empty() ? block.keyword().span() : wordSpanOr(block.label(), block),
          .propSpan = prop,
          .kindSpan = kind ? syntax::wordSpan(kind) : prop,
          .isPropQuoted = writtenProp.is(syntax::Kind::String),
          .restoreSpan = restores ? std::optional(onEnd.span()) : std::nullopt};
}

ClipFacts readClip(const syntax::Tree& tree, const language::Clip& clip) {
  ClipFacts facts{clip.length, clip.loop, clip.fps};
  facts.meaning = borrowed(clip);
  facts.tracks.reserve(clip.tracks.size());
  facts.paths.reserve(clip.tracks.size());
  for (const language::Track& track : clip.tracks) {
    const syntax::Block block(tree.member(track.member));
    const bool binds = track.wellFormed && !track.rootMotion;
    if (binds) {
      facts.tracks.push_back(readTrack(block, track));
      facts.tracks.back().index = static_cast<std::size_t>(&track - clip.tracks.data());
    } else if (track.wellFormed && !facts.rootSpan) {
      facts.rootSpan = block.attribute("root").span();
    }
    const Span label = binds ? facts.tracks.back().targetSpan : syntax::wordSpan(block.label());
    if (!track.target.empty() && (facts.paths.empty() || facts.paths.back().span != label)) {
      facts.paths.push_back({track.target, label});
    }
  }
  for (const language::Event& event : clip.events) {
    facts.eventBlocks.push_back(tree.member(event.member).span());
    const syntax::Block block(tree.member(event.member));
    const syntax::Node name = block.attribute("name").value();
    if (name && !name.damaged() && !event.name.empty()) {
      facts.events.push_back({{event.name, syntax::wordSpan(name)},
                              event.mode,
                              block.keyword().span(),
                              event.wellFormed ? event.payload : std::nullopt,
                              block.attribute("payload").span()});
    }
  }
  return facts;
}

/// Says whether the tracks may now bind otherwise. If not, they have stayed at their addresses.
bool updateClip(ClipFacts& clip, ClipFacts fresh) {
  const bool changed = !std::ranges::equal(clip.tracks, fresh.tracks, &TrackFacts::bindsLike);
  if (!changed) {
    std::ranges::move(fresh.tracks, clip.tracks.begin());
    fresh.tracks.swap(clip.tracks);
  }
  clip = std::move(fresh);
  return changed;
}

} // namespace

bool TrackFacts::bindsLike(const TrackFacts& other) const {
  return target == other.target && prop == other.prop && kind == other.kind && authority == other.authority;
}

bool ControllerFacts::declares(const language::Symbol& symbol) const {
  const auto hasName = [&](const auto& declaration) { return declaration.name == symbol.name; };
  return symbol.kind == language::SymbolKind::State ? std::any_of(states.begin(), states.end(), hasName)
                                                    : std::any_of(params.begin(), params.end(), hasName);
}

FileFacts factsOfDocument(const language::Document& document, FileRole role) {
  const syntax::Tree& tree = document.tree();
  FileFacts facts{.role = role, .damaged = tree.hasErrors(), .keywordSpan = tree.root().keyword().span()};
  facts.assetUses = assetUses(document);
  if (document.controller() != nullptr) {
    facts.details = readController(document);
  } else if (const language::Clip* clip = document.clip()) {
    facts.details = readClip(tree, *clip);
  } else if (role == FileRole::Scene) {
    facts.details = readScene(tree);
  } else if (role == FileRole::Meta) {
    facts.details = readMeta(tree.root());
  } else if (role == FileRole::Settings) {
    facts.details = readSettings(tree.root());
  }
  return facts;
}

FileFacts factsOfShader(std::string_view source) {
  return {.role = FileRole::Shader, .details = readShader(source)};
}

FileFacts factsOfSavedDocument(language::Document document, FileRole role) {
  FileFacts facts = factsOfDocument(document, role);
  facts.diagnostics = document.diagnostics();
  if (auto* clip = std::get_if<ClipFacts>(&facts.details)) {
    clip->meaning = std::make_shared<const language::Clip>(*clip->meaning);
  } else if (auto* controller = std::get_if<ControllerFacts>(&facts.details)) {
    controller->document = std::make_shared<const language::Document>(std::move(document));
  }
  return facts;
}

FactsUpdate updateFacts(FileFacts& facts, const language::Document& document,
                        const language::Rewrite& rewrite) {
  const syntax::Tree& tree = document.tree();
  const bool wasDamaged = std::exchange(facts.damaged, tree.hasErrors());
  bool changed = false;
  if (auto* scene = std::get_if<SceneFacts>(&facts.details)) {
    changed = updateScene(*scene, tree, rewrite) || wasDamaged != facts.damaged;
  } else if (auto* clip = std::get_if<ClipFacts>(&facts.details);
             clip != nullptr && document.clip() != nullptr) {
    // How tracks bind does not depend on a syntax error elsewhere in the clip.
    changed = updateClip(*clip, readClip(tree, *document.clip()));
  } else {
    return FactsUpdate::Outdated;
  }
  facts.keywordSpan = tree.root().keyword().span();
  updateAssetUses(facts.assetUses, tree, rewrite);
  return changed ? FactsUpdate::Changed : FactsUpdate::Moved;
}

FileFacts factsOfScript(std::string_view source) {
  return {.role = FileRole::Script, .details = readScript(source)};
}

} // namespace aetext::project
