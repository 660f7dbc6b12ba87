// Any tests of any controller can be planned, and each ends with a verdict that points into its file.
//
// An input is the `.aetest` file and, after a form feed, the controller. Without one, the small game's own
// controller is tested.

#include "features/tests/runner.hpp"
#include "fuzz/target.hpp"
#include "support/marked_project.hpp"

namespace aetext::fuzz {
namespace {

void runAllTests(const features::TestPlan& plan, std::size_t fileSize) {
  for (std::size_t index = 0; index < plan.suite.cases.size(); ++index) {
    // A test may rightly wait for hours of play.
    int patience = 200;
    const features::TestResult result = features::runTest(plan, index, [&] { return --patience < 0; });
    require(result.span.start <= result.span.end && result.span.end <= fileSize, "a result lies in its file");
    require(plan.errors.empty() || result.status == features::TestStatus::Failed,
            "an error fails every test");
    require(result.status != features::TestStatus::Failed || !result.message.empty(), "a failure says why");
    for (const language::Index transition : result.taken) {
      require(transition < plan.transitionSpans.size(), "a transition that was taken exists");
    }
  }
}

} // namespace
} // namespace aetext::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace aetext;
  using testing::MarkedProject;
  std::string_view input = fuzz::asText(data, size);
  const std::string tests(fuzz::takePart(input));
  MarkedProject game;
  if (!input.empty()) {
    game.workspace.open(MarkedProject::pathOf("assets/hero.aectrl"), std::string(input));
  }
  const auto file = game.workspace.open(MarkedProject::pathOf("assets/hero.aetest"), tests);
  game.workspace.indexAll();
  if (file->document() != nullptr && file->document()->kind() == schema::FileKind::Tests) {
    fuzz::runAllTests(features::planTests(game.workspace, *file),
                      file->document()->tree().text().bytes().size());
  }
  return 0;
}
