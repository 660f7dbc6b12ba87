#include "cli/git/drivers.hpp"

#include <string_view>

namespace aetext::cli {
namespace {

// Git takes any failure of a driver for a conflict, and leaves our side in the file as if that were all. So
// unless aetext has merged, or has marked its conflicts, the lines are merged.
constexpr std::string_view mergeScript =
    "aetext merge --marker-size=%L --path=%P %O %A %B && exit; "
    "test $? = 1 && grep -q '<<<' %A && exit 1; "
    "git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1";

// Git adds its arguments after the last word, and gives up on all files if one call fails.
constexpr std::string_view diffScript =
    R"(aetext diff -- "$@" || git --no-pager diff --no-index --no-ext-diff -- "$2" "$5"; :)";

std::string replacingEach(std::string_view text, char wanted, std::string_view replacement) {
  std::string result;
  for (const char byte : text) {
    result += byte == wanted ? replacement : std::string_view(&byte, 1);
  }
  return result;
}

/// Makes `aetext` mean this program, which may not be on git's PATH. Once it is gone, the PATH counts.
std::string scriptToFind(const std::vector<std::string>& command) {
  if (command.empty()) {
    return {};
  }
  std::string script = "aetext() { ";
  for (const std::string& word : command) {
    script.append("'").append(replacingEach(word, '\'', R"('\'')")).append("' ");
  }
  return script + R"("$@"; }; aetext --version >/dev/null 2>&1 || unset -f aetext; )";
}

} // namespace

std::vector<GitSetting> driverSettings(const std::vector<std::string>& command) {
  const std::string find = scriptToFind(command);
  // The driver comes first, as git refuses to merge with one that has only a name.
  return {{"merge.aetext.driver", replacingEach(find, '%', "%%").append(mergeScript)},
          {"merge.aetext.name", "aetext: merge by meaning"},
          {"diff.aetext.command", find + std::string(diffScript)}};
}

} // namespace aetext::cli
