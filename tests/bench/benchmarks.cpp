// Times the parser and the features on the files that it is given, and nlohmann-json on each `.json`.
//
//   benchmarks [--benchmark_filter=REGEX] FILE...

#include "features/completion/completion.hpp"
#include "features/display/code_lenses.hpp"
#include "features/display/colors.hpp"
#include "features/display/folding.hpp"
#include "features/display/inlay_hints.hpp"
#include "features/display/outline.hpp"
#include "features/display/semantic_tokens.hpp"
#include "features/navigation/navigation.hpp"
#include "support/memory_disk.hpp"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <iostream>
#include <sstream>

using namespace aetext;

namespace {

template <typename Work>
void addBenchmark(const std::string& name, Work work) {
  benchmark::RegisterBenchmark(name.c_str(), [work](benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
      auto result = work();
      benchmark::DoNotOptimize(result);
    }
  })->Unit(benchmark::kMillisecond);
}

void addWholeFileFeatures(const std::shared_ptr<language::Document>& document) {
  const Span whole{0, document->text().size()};
  addBenchmark("tokens", [=] { return features::semanticTokens(*document, whole); });
  addBenchmark("symbol_tokens",
               [=] { return features::semanticTokens(*document, whole, features::TokenScope::Symbols); });
  addBenchmark("folds", [=] { return features::folds(*document); });
  addBenchmark("lenses", [=] { return features::lensSpans(*document); });
  addBenchmark("colors", [=] { return features::swatches(*document); });
  addBenchmark("hints", [=] { return features::transitionOrderHints(*document, whole); });
}

/// The cursor is inside the first string of the file's second half.
void addFeaturesAtCursor(const std::shared_ptr<language::Document>& document) {
  const std::size_t quote = document->text().bytes().find("=\"", document->text().size() / 2);
  if (quote == std::string_view::npos) {
    return;
  }
  const auto cursor = static_cast<Offset>(quote + 3);
  static const testing::MemoryDisk disk;
  const auto workspace = std::make_shared<project::Workspace>(disk);
  const auto file = project::Workspace::openDetached("", std::string(document->text().bytes()));
  addBenchmark("outline", [=] {
    std::size_t entries = 0;
    features::visitOutline(*workspace, *file, [&](const features::OutlineEntry& /*entry*/) { ++entries; });
    return entries;
  });
  addBenchmark("completion", [=] { return features::complete(*workspace, *file, cursor); });
  addBenchmark("highlights", [=] { return features::highlights(*workspace, *file, cursor); });
  addBenchmark("keystroke", [=] {
    document->edit({cursor - 1, cursor}, std::string(document->text().slice({cursor - 1, cursor})));
    return document->diagnostics().size();
  });
}

void addFile(std::string_view path, const std::string& text) {
  if (path.ends_with(".json")) {
    addBenchmark("nlohmann_json", [text] { return nlohmann::json::parse(text); });
    return;
  }
  addBenchmark("parse", [text] { return syntax::Tree(text); });
  addBenchmark("parse_and_check", [text] { return language::Document(text).diagnostics().size(); });
  const auto document = std::make_shared<language::Document>(text, schema::fileKindOf(path));
  addWholeFileFeatures(document);
  addFeaturesAtCursor(document);
}

} // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  for (int index = 1; index < argc; ++index) {
    const std::ifstream file(argv[index], std::ios::binary);
    if (!file) {
      std::cerr << "Cannot read " << argv[index] << ".\n";
      return 2;
    }
    std::ostringstream text;
    text << file.rdbuf();
    addFile(argv[index], text.str());
  }
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
