#include "language/document.hpp"
#include "support/catch.hpp"
#include "support/nested_samples.hpp"

#include <sstream>

using namespace aetext;

namespace {

/// Long enough for its tracks to list their own members. Some keys share a time, and some lie past the end.
std::string clipWithLongTracks() {
  std::string text = "anim version=1 length=45 {\n";
  for (const std::string_view kind : {"float32", "int32"}) {
    text.append("  track \"Arm\" prop=\"a.").append(kind).append("\" kind=").append(kind).append(" {\n");
    for (int key = 0; key < 48; ++key) {
      text += "    key t=" + std::to_string(key == 20 ? 7 : key) + " v=" + std::to_string(key % 5) + " {}\n";
    }
    text += "  }\n  event t=1 name=\"Hit\" {}\n";
  }
  return text + "}\n";
}

std::string tracksAndProblemsOf(const language::Document& document) {
  std::ostringstream out;
  for (const language::Track& track : document.clip()->tracks) {
    out << track.member << track.prop << track.wellFormed << '\n';
    for (const language::Key& key : track.keys) {
      out << key.span.start << key.span.end << key.time << ' ' << key.value.lanes[0] << ' '
          << key.value.integer << key.wellFormed;
    }
    for (const float time : track.sortedTimes) {
      out << ' ' << time;
    }
  }
  for (const language::Diagnostic& diagnostic : document.diagnostics()) {
    out << '\n' << diagnostic.span.start << diagnostic.message;
  }
  return out.str();
}

} // namespace

TEST_CASE("Kept tracks equal fresh ones after any edits") {
  std::mt19937 random(5);
  for (int round = 0; round < 12; ++round) {
    language::Document document(clipWithLongTracks(), schema::FileKind::Clip);
    testing::Typist typist(random);
    for (int step = 0; step < 16; ++step) {
      const std::string text(document.text().bytes());
      INFO(text);
      REQUIRE(tracksAndProblemsOf(document) ==
              tracksAndProblemsOf(language::Document(text, schema::FileKind::Clip)));
      const TextEdit edit = typist.next(document.text());
      document.edit(edit.span, edit.text);
    }
  }
}
