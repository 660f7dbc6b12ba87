#include "language/document.hpp"

#include "language/clips/clip_analysis.hpp"
#include "language/controllers/controller_analysis.hpp"
#include "language/formats/plain_files.hpp"
#include "language/scenes/scene_analysis.hpp"
#include "language/syntax_errors/foreign_content.hpp"
#include "language/syntax_errors/syntax_errors.hpp"
#include "language/tests/test_checks.hpp"

#include <functional>
#include <numeric>

namespace aetext::language {
namespace {

std::uint64_t nextDocumentSerial() {
  thread_local std::uint64_t last = 0;
  return ++last;
}

} // namespace

struct Document::Parts {
  syntax::Tree tree;
  std::optional<schema::FileKind> fixedKind;
  Encoding savedEncoding = Encoding::Utf8;
  // Each of these is made when it is first needed.
  std::optional<ControllerAnalysis> controller;
  std::optional<ClipAnalysis> clip;
  std::unique_ptr<SceneAnalysis> scene;
  std::optional<std::vector<Diagnostic>> diagnostics;
  std::uint64_t serial = nextDocumentSerial();
  std::uint64_t revision = 0;
  /// Those of the last edits.
  std::vector<Rewrite> rewrites;

  ControllerAnalysis& controllerAnalysis() { return controller ? *controller : controller.emplace(tree); }
  ClipAnalysis& clipAnalysis() { return clip ? *clip : clip.emplace(tree); }

  void check(const Document& document, Findings& findings) {
    const schema::FileKind kind = document.kind();
    reportSavedEncoding(tree, savedEncoding, findings);
    reportSyntaxErrors(tree, kind, findings);
    if (kind == schema::FileKind::Controller) {
      controllerAnalysis().check(tree, findings);
    } else if (kind == schema::FileKind::Clip) {
      clipAnalysis().check(tree, findings);
    } else if (kind == schema::FileKind::Tests) {
      checkTestFile(tree, findings);
    } else if (schema::holdsNodes(kind)) {
      if (!scene) {
        scene = std::make_unique<SceneAnalysis>();
      }
      scene->check(document, findings);
    } else {
      checkPlainFile(tree, kind, findings);
    }
  }
};

Document::Document(std::string text, std::optional<schema::FileKind> kind)
    : parts_(std::make_unique<Parts>(Parts{syntax::Tree(std::move(text)), kind})) {}

Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

syntax::Splice Document::edit(Span span, std::string_view replacement) {
  const schema::FileKind kindBefore = kind();
  const syntax::Splice splice = parts_->tree.edit(span, replacement);
  parts_->diagnostics.reset();
  constexpr std::size_t rewritesKept = 64;
  if (parts_->rewrites.size() == rewritesKept) {
    parts_->rewrites.erase(parts_->rewrites.begin());
  }
  parts_->rewrites.push_back(Rewrite::of(splice));
  ++parts_->revision;
  if (kind() != kindBefore) {
    parts_->controller.reset();
    parts_->clip.reset();
    parts_->scene.reset();
  } else if (parts_->controller) {
    parts_->controller->update(parts_->tree, splice);
  } else if (parts_->clip) {
    parts_->clip->update(parts_->tree, splice);
  }
  return splice;
}

std::uint64_t Document::serial() const {
  return parts_->serial;
}

std::uint64_t Document::revision() const {
  return parts_->revision;
}

Rewrite Document::rewriteSince(std::uint64_t earlier) const {
  const std::vector<Rewrite>& all = parts_->rewrites;
  if (earlier >= revision() || revision() - earlier > all.size()) {
    return {};
  }
  const auto first = all.end() - static_cast<std::ptrdiff_t>(revision() - earlier);
  return std::accumulate(first + 1, all.end(), *first, std::mem_fn(&Rewrite::then));
}

void Document::setSavedEncoding(Encoding encoding) {
  if (encoding != parts_->savedEncoding) {
    parts_->savedEncoding = encoding;
    parts_->diagnostics.reset();
  }
}

Encoding Document::savedEncoding() const {
  return parts_->savedEncoding;
}

const syntax::Tree& Document::tree() const {
  return parts_->tree;
}

schema::FileKind Document::kind() const {
  return parts_->fixedKind ? *parts_->fixedKind : schema::fileKindOfRoot(tree().root().name());
}

const Controller* Document::controller() const {
  return kind() == schema::FileKind::Controller ? &parts_->controllerAnalysis().controller(tree()) : nullptr;
}

const Clip* Document::clip() const {
  return kind() == schema::FileKind::Clip ? &parts_->clipAnalysis().clip() : nullptr;
}

const std::vector<Diagnostic>& Document::diagnostics() const {
  if (!parts_->diagnostics) {
    Findings findings;
    if (const auto message = describeForeignContent(tree(), kind())) {
      findings.add(Code::Syntax, text().lineSpan(0), std::string(*message));
    } else {
      parts_->check(*this, findings);
    }
    parts_->diagnostics = findings.take();
  }
  return *parts_->diagnostics;
}

bool Document::declaresNode(AssetId id) const {
  // The table of ids is kept by the check.
  diagnostics();
  return parts_->scene && parts_->scene->ids().declares(id);
}

bool Document::hasErrors() const {
  const auto isError = [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; };
  return std::any_of(diagnostics().begin(), diagnostics().end(), isError);
}

} // namespace aetext::language
