// Every feature, at every offset of any text, answers within the text and as the protocol demands.

#include "features/call_hierarchy.hpp"
#include "features/code_lenses.hpp"
#include "features/colors.hpp"
#include "features/folding.hpp"
#include "features/formatting.hpp"
#include "features/linked_editing.hpp"
#include "features/on_type_formatting.hpp"
#include "features/outline.hpp"
#include "features/project/actions.hpp"
#include "features/project/asset_links.hpp"
#include "features/project/completion.hpp"
#include "features/project/diagnostics.hpp"
#include "features/project/hover.hpp"
#include "features/project/navigation.hpp"
#include "features/project/rename.hpp"
#include "features/selection_ranges.hpp"
#include "features/semantic_tokens.hpp"
#include "features/signature_help.hpp"
#include "features/views/graph.hpp"
#include "features/views/graph_edits.hpp"
#include "features/views/graph_export.hpp"
#include "features/views/play.hpp"
#include "features/views/timeline.hpp"
#include "fuzz/target.hpp"

#include <algorithm>

namespace aetext::fuzz {
namespace {

class FeatureProbe {
public:
  explicit FeatureProbe(std::string_view text)
      : file_(project::Workspace::openDetached("", std::string(text))), document_(*file_->document()),
        whole_{0, document_.text().size()} {}

  void run() const {
    probeOutline();
    probeTokens();
    probeAnnotations();
    probeFixes();
    if (document_.controller() != nullptr) {
      probeGraph();
    } else if (document_.clip() != nullptr) {
      probeTimeline();
    }
    for (Offset offset = 0; offset <= whole_.end; ++offset) {
      probeCompletion(offset);
      probeHelp(offset);
      probeNavigation(offset);
      probeHierarchy(offset);
      probeChanges(offset);
    }
  }

private:
  void inText(Span span) const { require(isInside(span, whole_), "spans lie inside the text"); }

  void onOneLine(Span span) const {
    inText(span);
    require(document_.text().slice(span).find_first_of("\r\n") == std::string_view::npos,
            "it is on one line");
  }

  void selects(Span selection, Span span) const {
    inText(span);
    require(isInside(selection, span), "a selection lies inside its span");
  }

  void apart(std::vector<TextEdit> edits) const {
    std::stable_sort(edits.begin(), edits.end(), [](const TextEdit& left, const TextEdit& right) {
      return std::pair(left.span.start, left.span.end) < std::pair(right.span.start, right.span.end);
    });
    Span rest = whole_;
    for (const TextEdit& edit : edits) {
      require(isInside(edit.span, rest), "edits lie inside the text, and do not overlap");
      rest.start = edit.span.end;
    }
  }

  void probeOutline() const {
    std::vector<Span> parents{whole_};
    features::visitOutline(document_, [&](const features::OutlineEntry& entry) {
      require(!entry.name.empty() && entry.depth < parents.size(), "an entry has a name and a parent");
      parents.resize(entry.depth + 1);
      require(isInside(entry.span, parents.back()), "an entry lies inside its parent");
      selects(entry.selection, entry.span);
      parents.push_back(entry.span);
    });
    for (const features::Fold fold : features::folds(document_)) {
      require(fold.firstLine < fold.lastLine && fold.lastLine < document_.text().lineCount(),
              "a fold hides lines");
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
         {features::transitionOrderHints(document_, whole_), features::frameNumberHints(document_, whole_),
          features::assetNameHints(workspace_, *file_, whole_)}) {
      for (const features::InlayHint& hint : hints) {
        inText(Span::at(hint.offset));
      }
    }
    for (const features::AssetLink& link : features::assetLinks(workspace_, *file_)) {
      inText(link.span);
    }
  }

  void probeFixes() const {
    for (const language::Diagnostic& diagnostic : features::diagnose(workspace_, *file_)) {
      inText(diagnostic.span);
    }
    apart(features::fixAll(workspace_, *file_));
    apart(features::formatDocument(document_).edits);
    for (std::uint32_t line = 0; line < document_.text().lineCount(); ++line) {
      apart(features::formatRange(document_, document_.text().lineSpan(line)).edits);
    }
  }

  void probeGraph() const {
    const features::Graph graph = features::graphOf(document_);
    require(!features::toDot(graph).empty() && !features::toMermaid(graph).empty(),
            "a graph can be exported");
    for (language::Index node = 0; node < graph.nodes.size(); ++node) {
      inText(graph.nodes[node].span);
      apart(features::moveNodes(document_, {{node, {1, 2}}}).edits);
      apart(features::connectNodes(document_, node, 0).edits);
      apart(features::setEntryNode(document_, node).edits);
      apart(features::deleteStateNode(document_, node).edits);
    }
    for (const features::GraphEdge& edge : graph.edges) {
      apart(features::deleteTransition(document_, edge.transition).edits);
    }
    apart(features::addStateNode(document_, "new", std::nullopt).edits);
    features::play(workspace_, *file_, {}, 3, 0.5F);
  }

  void probeTimeline() const {
    for (const features::TimelineTrack& track : features::timelineOf(workspace_, *file_).tracks) {
      inText(track.span);
    }
    features::momentOf(workspace_, *file_, 0.3, language::LoopMode::PingPong);
  }

  void probeCompletion(Offset offset) const {
    const bool splitsLineEnd = offset > 0 && document_.text().bytes().substr(offset - 1, 2) == "\r\n";
    for (const features::CompletionItem& item : features::complete(workspace_, *file_, offset)) {
      onOneLine(item.edit.span);
      require(item.edit.span.touches(offset) || splitsLineEnd, "a completion replaces text at the cursor");
    }
  }

  void probeHelp(Offset offset) const {
    if (const auto hover = features::hover(workspace_, *file_, offset)) {
      inText(hover->span);
    }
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
    for (const features::FileJump& found : features::definitions(workspace_, *file_, offset)) {
      jumps.push_back(found.jump);
    }
    if (const auto type = features::typeDefinition(document_, offset)) {
      jumps.push_back(*type);
    }
    for (const features::Jump& jump : jumps) {
      inText(jump.origin);
      selects(jump.selection, jump.target);
    }
    for (const auto& place :
         features::references(workspace_, *file_, offset, features::Declarations::Include)) {
      inText(place.span);
    }
    for (const Span span : features::linkedSpans(document_, offset).value_or(features::LinkedSpans()).spans) {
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
    for (const features::ProjectAction& action :
         features::codeActions(workspace_, *file_, Span::at(offset))) {
      for (const features::FileEdit& change : action.files) {
        apart(change.edits);
      }
    }
    for (const char typed : features::onTypeTriggers) {
      apart(features::formatOnType(document_, offset, typed));
    }

    const std::vector<TextEdit> renaming = features::rename(document_, offset, "new \"name\"").edits;
    apart(renaming);
    if (!renaming.empty() && !document_.hasErrors()) {
      require(!language::Document(applyEdits(document_.text().bytes(), renaming)).hasErrors(),
              "a rename causes no error");
    }
  }

  project::Workspace workspace_;
  std::shared_ptr<project::SourceFile> file_;
  const language::Document& document_;
  Span whole_;
};

} // namespace
} // namespace aetext::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  aetext::fuzz::FeatureProbe(aetext::fuzz::asText(data, size)).run();
  return 0;
}
