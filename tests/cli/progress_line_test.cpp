#include "cli/output/progress_line.hpp"
#include "support/catch.hpp"

using aetext::cli::ProgressLine;
using std::chrono::milliseconds;

TEST_CASE("quick work shows no progress") {
  const ProgressLine::Clock::time_point start;
  ProgressLine line(start);
  CHECK(line.update({1, 2}, start + milliseconds(400)).empty());
  CHECK(line.wipe().empty());
}

TEST_CASE("long work writes over one line, ten times a second, and wipes it") {
  const ProgressLine::Clock::time_point start;
  ProgressLine line(start);
  CHECK(line.update({1, 20}, start + milliseconds(500)) == "\rReading files: 1 of 20");
  CHECK(line.update({2, 20}, start + milliseconds(550)).empty());
  CHECK(line.update({10, 20}, start + milliseconds(600)) == "\rReading files: 10 of 20");
  CHECK(line.wipe() == "\r" + std::string(23, ' ') + "\r");
}
