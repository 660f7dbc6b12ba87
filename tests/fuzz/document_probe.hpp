#pragma once

#include "features/completion/signature_help.hpp"
#include "features/display/code_lenses.hpp"
#include "features/display/colors.hpp"
#include "features/display/folding.hpp"
#include "features/display/inlay_hints.hpp"
#include "features/display/outline.hpp"
#include "features/display/selection_ranges.hpp"
#include "features/display/semantic_tokens.hpp"
#include "features/edits/formatting.hpp"
#include "features/edits/on_type_formatting.hpp"
#include "features/navigation/call_hierarchy.hpp"
#include "features/navigation/linked_editing.hpp"
#include "features/navigation/navigation.hpp"
#include "features/navigation/rename.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/views/graph.hpp"
#include "features/views/graph_edits.hpp"
#include "features/views/graph_export.hpp"
#include "features/views/play.hpp"
#include "features/views/timeline.hpp"
#include "fuzz/probe.hpp"

namespace aetext::fuzz {

/// Asks for each feature that only an aetext file has.
class DocumentProbe : public Probe {
public:
  using Probe::Probe;

  void run() const {
    probeOutline();
    probeTokens();
    probeAnnotations();
    probeFormatting();
    if (document_.controller() != nullptr) {
      probeGraph();
    } else if (document_.clip() != nullptr) {
      probeTimeline();
    }
    for (const Offset offset : cursors()) {
      probeHelp(offset);
      probeNavigation(offset);
      probeHierarchy(offset);
      probeChanges(offset);
    }
  }

private:
  void probeOutline() const {
    std::vector<Span> parents{whole_};
    features::visitOutline(workspace_, file_, [&](const features::OutlineEntry& entry) {
      require(!entry.name.empty() && entry.depth < parents.size(), "an entry has a name and a parent");
      parents.resize(entry.depth + 1);
      require(isInside(entry.span, parents.back()), "an entry lies inside its parent");
      selects(entry.selection, entry.span);
      parents.push_back(entry.span);
    });
    for (const features::Fold fold : features::folds(document_)) {
      require(fold.firstLine < fold.lastLine && fold.lastLine < text_.lineCount(), "a fold hides lines");
    }
  }

  void probeTokens() const {
    Offset end = 0;
    for (const features::SemanticToken& token : features::semanticTokens(document_, whole_)) {
      require(end <= token.span.start && !token.span.empty(), "tokens are in order, and not empty");
      onOneLine(token.span);
      end = token.span.end;
    }
  }

  void probeAnnotations() const {
    for (const features::Swatch& swatch : features::swatches(document_)) {
      require(!features::colorSpellings(document_, swatch.span, swatch.color).empty(),
              "a colour can be written");
    }
    for (const Span span : features::lensSpans(document_)) {
      require(features::lensAt(document_, span.start).has_value(), "each lens has a title");
    }
    for (const auto& hints :
         {features::transitionOrderHints(document_, whole_), features::frameNumberHints(document_, whole_)}) {
      for (const features::InlayHint& hint : hints) {
        inText(Span::at(hint.offset));
      }
    }
  }

  void probeFormatting() const {
    apart(features::formatDocument(document_).edits);
    for (std::uint32_t line = 0; line < text_.lineCount(); ++line) {
      apart(features::formatRange(document_, text_.lineSpan(line)).edits);
    }
  }

  void probeGraph() const {
    const features::Graph graph = features::graphOf(document_);
    require(!features::toDot(graph).empty() && !features::toMermaid(graph).empty(),
            "a graph can be exported");
    for (language::Index node = 0; node < graph.nodes.size(); ++node) {
      inText(graph.nodes[node].span);
      apart(editsIn(features::moveNodes(file_, {{node, {1, 2}}}), file_.path()));
      apart(editsIn(features::connectNodes(file_, node, 0), file_.path()));
      apart(editsIn(features::setEntryNode(file_, node), file_.path()));
      apart(editsIn(features::deleteStateNode(file_, node), file_.path()));
    }
    for (const features::GraphEdge& edge : graph.edges) {
      apart(editsIn(features::deleteTransition(file_, edge.transition), file_.path()));
    }
    apart(editsIn(features::addStateNode(file_, "new", std::nullopt), file_.path()));
    features::play(workspace_, file_, {}, 3, 0.5F);
  }

  void probeTimeline() const {
    for (const features::TimelineTrack& track : features::timelineOf(workspace_, file_).tracks) {
      inText(track.span);
    }
    features::momentOf(workspace_, file_, 0.3, language::LoopMode::PingPong);
  }

  void probeHelp(Offset offset) const {
    if (const auto signature = features::signatureHelp(document_, offset)) {
      require(!signature->active || *signature->active < signature->parts.size(), "the active part exists");
    }
    Span inner = Span::at(offset);
    for (const Span outer : features::selectionRanges(document_, offset)) {
      selects(inner, outer);
      inner = outer;
    }
  }

  void probeNavigation(Offset offset) const {
    std::vector<features::Jump> jumps = features::implementations(document_, offset);
    if (const auto type = features::typeDefinition(document_, offset)) {
      jumps.push_back(*type);
    }
    for (const features::Jump& jump : jumps) {
      inText(jump.origin);
      selects(jump.selection, jump.target);
    }
    for (const Span span :
         features::linkedSpans(workspace_, file_, offset).value_or(features::LinkedSpans()).spans) {
      inText(span);
    }
  }

  void probeHierarchy(Offset offset) const {
    const auto item = features::hierarchyItemAt(document_, offset);
    if (!item) {
      return;
    }
    selects(item->selection, item->span);
    for (const auto& links :
         {features::waysIn(document_, item->name), features::waysOut(document_, item->name)}) {
      for (const features::HierarchyLink& link : links) {
        selects(link.other.selection, link.other.span);
      }
    }
  }

  void probeChanges(Offset offset) const {
    for (const char typed : features::onTypeTriggers) {
      apart(features::formatOnType(document_, offset, typed));
    }

    const std::vector<TextEdit> renaming =
        features::editsIn(features::rename(workspace_, file_, offset, "new \"name\""), file_.path());
    apart(renaming);
    if (!renaming.empty() && !document_.hasErrors()) {
      require(!language::Document(applyEdits(text_.bytes(), renaming)).hasErrors(),
              "a rename causes no error");
    }
  }

  const language::Document& document_ = *file_.document();
};

} // namespace aetext::fuzz
