#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "base/printable.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/commands/error_free_file.hpp"
#include "cli/host.hpp"
#include "cli/output/seconds.hpp"
#include "features/views/state_clips.hpp"
#include "language/simulation/machine.hpp"
#include "language/suggest.hpp"

#include <aetext/parser/literals.hpp>

#include <cmath>
#include <map>

namespace aetext::cli {
namespace {

/// Such as `no param "Sped". Did you mean "Speed"?`
template <typename Declarations>
std::string noSuchName(std::string_view noun, std::string_view name, const language::Controller& controller,
                       const Declarations& declared) {
  language::NearestWord nearest(name);
  for (const auto& declaration : declared) {
    nearest.consider(controller.names[declaration.name]);
  }
  const std::string hint = nearest.best() ? didYouMean(*nearest.best()) : "";
  return "the controller has no " + std::string(noun) + " " + inQuotes(name) + "." + hint;
}

language::GivenValue givenValueOf(Json value) {
  if (value.isBool()) {
    return value.boolean();
  }
  return value.isNumber() ? language::GivenValue(value.number()) : language::GivenValue();
}

/// Sets the line's params, and gives its seconds. Throws what is wrong with it.
float applyTickLine(std::string line, const language::Controller& controller, language::Machine& machine) {
  const std::optional<JsonDocument> json = JsonDocument::parse(std::move(line));
  if (!json || !json->root().isObject()) {
    throw Failure(R"(expected a JSON object such as {"dt":0.1,"set":{"Speed":1}})");
  }
  const Json tick = json->root();
  for (const auto& member : tick.members()) {
    if (member.first != "dt" && member.first != "set") {
      throw Failure("a tick has `dt` and `set`, but no " + inQuotes(member.first) + ".");
    }
  }
  const float seconds = language::toFloat32(tick["dt"].number());
  if (seconds < 0 || !std::isfinite(seconds)) {
    throw Failure("`dt` must be 0 or more seconds, and fit a 32-bit float.");
  }
  if (tick["set"]) {
    for (const auto& [name, value] : tick["set"].members()) {
      const language::Index param = controller.findParam(name);
      if (param == language::noIndex) {
        throw Failure(noSuchName("param", name, controller, controller.params));
      }
      if (const std::optional<std::string> refusal = machine.trySet(param, givenValueOf(value))) {
        throw Failure(*refusal);
      }
    }
  }
  return seconds;
}

void printTick(Terminal& terminal, const language::Controller& controller, const language::Machine& machine,
               const language::Tick& tick) {
  JsonWriter out;
  out.beginObject().field("state", controller.stateName(machine.playhead().state));
  out.field("time", machine.playhead().time).field("weight", machine.weight()).beginArray("entered");
  for (const language::Firing& firing : tick.firings) {
    out.value(controller.stateName(firing.to));
  }
  terminal.print(printableJson(out.endArray().endObject().take()) + '\n');
  // A test may wait for this line before it writes the next.
  terminal.flushOutput();
}

class RunCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    arguments.value("FILE", path_, "", "A controller");
    arguments.list("--length", givenLengths_, "STATE=SECONDS",
                   "The length of a state's clip, instead of what the project says");
    arguments.epilogue("Reads one tick a line from stdin, and prints one a line:\n"
                       R"(  {"dt":0.1,"set":{"Speed":1,"Attack":true}})"
                       "\n"
                       R"(  {"state":"Walk","time":0,"weight":0,"entered":["Idle","Walk"]})");
  }

  Exit run() override {
    file_ = openErrorFreeFile(host_, workspace_, path_, schema::FileKind::Controller);
    const language::Controller& controller = *file_->document()->controller();
    for (const std::string& given : givenLengths_) {
      noteLength(given, controller);
    }
    language::Machine machine(controller, [this](language::Index state) { return lengthOf(state); });
    std::size_t number = 0;
    while (std::optional<std::string> line = host_.terminal.readInputLine()) {
      ++number;
      if (line->find_first_not_of(" \t\r") == std::string::npos) {
        continue;
      }
      float seconds = 0;
      try {
        seconds = applyTickLine(std::move(*line), controller, machine);
      } catch (const std::runtime_error& fault) {
        throw Failure("input line " + std::to_string(number) + ": " + fault.what());
      }
      printTick(host_.terminal, controller, machine, machine.tick(seconds));
    }
    return Exit::Success;
  }

private:
  void noteLength(const std::string& given, const language::Controller& controller) {
    // A state's name may hold `=` too.
    const std::size_t equals = given.rfind('=');
    const std::string number = equals == std::string::npos ? "" : given.substr(equals + 1);
    const float seconds = language::toFloat32(parseSeconds(number).value_or(0));
    if (!(seconds > 0) || !std::isfinite(seconds)) {
      throw Failure("--length " + given + ": expected STATE=SECONDS, with seconds above 0.");
    }
    const std::string name = given.substr(0, equals);
    const language::Index state = controller.findState(name);
    if (state == language::noIndex) {
      throw Failure("--length " + given + ": " + noSuchName("state", name, controller, controller.states));
    }
    lengths_[state] = seconds;
  }

  /// The project is read only once an exit time needs it.
  float lengthOf(language::Index state) {
    const auto [known, isNew] = lengths_.try_emplace(state, 0.0F);
    const language::Controller& controller = *file_->document()->controller();
    if (isNew && !controller.states[state].clip.isNone()) {
      host_.indexAll(workspace_, {});
      const features::StateClip clip = *features::clipOfState(workspace_, *file_, controller.states[state]);
      known->second = clip.length;
      if (clip.lengthAssumed) {
        host_.terminal.complain("the length of the clip of " + inQuotes(controller.stateName(state)) +
                                " is unknown, so " + syntax::formatNumber(clip.length) +
                                " s is assumed. --length sets it.");
      }
    }
    return known->second;
  }

  std::string path_;
  std::vector<std::string> givenLengths_;
  project::Workspace workspace_{host_.disk};
  std::shared_ptr<const project::SourceFile> file_;
  std::map<language::Index, float> lengths_;
};

} // namespace

std::unique_ptr<Command> makeRunCommand(const Host& host) {
  return std::make_unique<RunCommand>(host);
}

} // namespace aetext::cli
