#include "cli/commands/command.hpp"
#include "native/programs.hpp"
#include "support/catch.hpp"

using aetext::native::runProgram;

#ifndef _WIN32
TEST_CASE("a program's words reach it as they are, and its streams and status come back") {
  const auto result = runProgram({"sh", "-c", R"(printf %s "$0"; printf oops >&2; exit 3)", "a $b; 'c'"});
  CHECK(result.output == "a $b; 'c'");
  CHECK(result.errors == "oops");
  CHECK(result.status == 3);
}

TEST_CASE("a program may write more than a pipe holds to both streams") {
  const auto result = runProgram({"sh", "-c", "head -c 300000 /dev/zero >&2; head -c 300000 /dev/zero"});
  CHECK(result.output.size() == 300000);
  CHECK(result.errors.size() == 300000);
}

TEST_CASE("a program that a signal ends has not succeeded") {
  CHECK(runProgram({"sh", "-c", "kill -TERM $$"}).status == 128 + 15);
}
#endif

TEST_CASE("a missing program is a failure") {
  CHECK_THROWS_AS(runProgram({"aetext-no-such-program"}), aetext::cli::Failure);
}
