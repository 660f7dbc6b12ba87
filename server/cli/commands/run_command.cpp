#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "base/printable.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/commands/error_free_file.hpp"
#include "cli/commands/no_such_name.hpp"
#include "cli/commands/seconds.hpp"
#include "cli/host.hpp"
#include "cli/output/key_values.hpp"
#include "features/views/state_clips.hpp"
#include "language/controllers/try_order.hpp"
#include "language/simulation/simulation.hpp"
#include "lsp/protocol/view_models.hpp"
#include "project/tracks/bound_tracks.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace aetext::cli {
namespace {

struct TickLine {
  float seconds = 0;
  bool wantsValues = false;
};

float secondsIn(Json tick, const char* name) {
  const float seconds = language::toFloat32(tick[name].number());
  if (seconds < 0 || !std::isfinite(seconds)) {
    throw Failure("`" + std::string(name) + "` must be 0 or more seconds, and fit a 32-bit float.");
  }
  return seconds;
}

void applySet(Json values, language::Simulation& simulation) {
  const language::Controller& controller = simulation.controller();
  for (const auto& [name, value] : values.members()) {
    const language::Index param = controller.findParam(name);
    if (param == language::noIndex) {
      throw Failure(noSuchName("param", name, controller, controller.params));
    }
    if (const std::optional<std::string> refusal = simulation.set(param, lsp::givenValueOf(value))) {
      throw Failure(*refusal);
    }
  }
}

void applyPlay(Json tick, language::Simulation& simulation) {
  const language::Controller& controller = simulation.controller();
  const std::string& name = tick["play"].string();
  const language::Index state = controller.findState(name);
  if (state == language::noIndex) {
    throw Failure(noSuchName("state", name, controller, controller.states));
  }
  simulation.play(state, tick["duration"] ? secondsIn(tick, "duration") : 0);
}

/// Does what the line asks for before its tick. Throws what is wrong with it.
TickLine applyTickLine(std::string line, language::Simulation& simulation) {
  constexpr std::string_view known[] = {"dt", "set", "play", "duration", "values"};
  const std::optional<JsonDocument> json = JsonDocument::parse(std::move(line));
  if (!json || !json->root().isObject()) {
    throw Failure(R"(expected a JSON object such as {"dt":0.1,"set":{"Speed":1}})");
  }
  const Json tick = json->root();
  for (const auto& member : tick.members()) {
    if (std::ranges::count(known, member.first) == 0) {
      throw Failure("a tick has `dt`, `set`, `play`, `duration` and `values`, but no " +
                    inQuotes(member.first) + ".");
    }
  }
  const float seconds = secondsIn(tick, "dt");
  if (tick["set"]) {
    applySet(tick["set"], simulation);
  }
  if (tick["play"] || tick["duration"]) {
    applyPlay(tick, simulation);
  }
  return {seconds, tick["values"] && tick["values"].boolean()};
}

void writeSimulatedValues(JsonWriter& out, const language::Simulation& simulation) {
  out.beginArray("values");
  for (std::size_t index = 0; index < simulation.values().size(); ++index) {
    const language::Property& property = simulation.rig().properties[index];
    out.beginObject().field("target", property.node).field("prop", property.prop).key("value");
    if (const std::optional<language::KeyValue>& value = simulation.values()[index]) {
      writeKeyValue(out, property.kind, *value);
    } else {
      out.null();
    }
    out.endObject();
  }
  out.endArray();
}

void printTick(Terminal& terminal, const language::Simulation& simulation,
               const language::SimulatedTick& tick, bool wantsValues) {
  const language::Controller& controller = simulation.controller();
  JsonWriter out;
  out.beginObject().field("state", controller.stateName(simulation.playhead().state));
  out.field("time", simulation.playhead().time).field("weight", simulation.machine().weight());
  out.beginArray("entered");
  for (const language::Firing& firing : tick.firings) {
    out.value(controller.stateName(firing.to));
  }
  out.endArray().beginArray("events");
  for (const language::FiredEvent& fired : tick.events) {
    out.value(fired.event->name);
  }
  out.endArray();
  if (wantsValues) {
    writeSimulatedValues(out, simulation);
  }
  terminal.print(printableJson(out.endObject().take()) + '\n');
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
    arguments.flag("--values", wantsValues_, "Print each property that the clips drive, in every tick");
    arguments.epilogue(
        "Reads one tick a line from stdin, and prints one a line:\n"
        R"(  {"dt":0.1,"set":{"Speed":1,"Attack":true}})"
        "\n"
        R"(  {"state":"Walk","time":0,"weight":0,"entered":["Idle","Walk"],"events":[]})"
        "\n"
        R"(A tick may also have "play":"State", with a "duration" to blend, and "values":true.)");
  }

  Exit run() override {
    file_ = openErrorFreeFile(host_, workspace_, path_, schema::FileKind::Controller);
    const language::Controller& controller = *file_->document()->controller();
    for (const std::string& given : givenLengths_) {
      noteLength(given, controller);
    }
    language::Simulation simulation(controller, gatherRig(controller));
    std::size_t number = 0;
    while (std::optional<std::string> line = host_.terminal.readInputLine()) {
      ++number;
      if (line->find_first_not_of(" \t\r") == std::string::npos) {
        continue;
      }
      TickLine asked;
      try {
        asked = applyTickLine(std::move(*line), simulation);
      } catch (const std::runtime_error& fault) {
        throw Failure("input line " + std::to_string(number) + ": " + fault.what());
      }
      const language::SimulatedTick tick = simulation.tick(asked.seconds);
      for (const language::Firing& firing : tick.firings) {
        noteAssumedLength(simulation, firing.to);
      }
      printTick(host_.terminal, simulation, tick, wantsValues_ || asked.wantsValues);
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

  std::shared_ptr<const language::Rig> gatherRig(const language::Controller& controller) {
    if (!project::clipsOf(controller.states).empty()) {
      host_.indexAll(workspace_, {});
    }
    auto rig = std::make_shared<language::Rig>(*features::rigOf(workspace_, *file_));
    rig->givenLengths = lengths_;
    return rig;
  }

  /// Once for each state, and only if an exit time depends on it.
  void noteAssumedLength(const language::Simulation& simulation, language::Index state) {
    const language::Controller& controller = simulation.controller();
    const language::RigClip* clip = simulation.rig().clipOf(controller.states[state]);
    if (clip == nullptr || !clip->lengthAssumed || !lengths_.try_emplace(state, clip->length).second) {
      return;
    }
    const auto isTimed = [&](language::Index way) {
      return controller.transitions[way].exitTime.has_value();
    };
    if (std::ranges::any_of(language::waysOutOf(controller, state), isTimed)) {
      host_.terminal.complain("the length of the clip of " + inQuotes(controller.stateName(state)) +
                              " is unknown, so " + syntax::formatNumber(clip->length) +
                              " s is assumed. --length sets it.");
    }
  }

  std::string path_;
  std::vector<std::string> givenLengths_;
  bool wantsValues_ = false;
  project::Workspace workspace_{host_.disk};
  std::shared_ptr<const project::SourceFile> file_;
  /// Those that were given, and then those that were assumed.
  std::map<language::Index, float> lengths_;
};

} // namespace

std::unique_ptr<Command> makeRunCommand(const Host& host) {
  return std::make_unique<RunCommand>(host);
}

} // namespace aetext::cli
