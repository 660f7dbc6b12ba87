#include "base/json_writer.hpp"
#include "base/printable.hpp"
#include "cli/commands.hpp"
#include "cli/commands/error_free_file.hpp"
#include "cli/commands/seconds.hpp"
#include "cli/host.hpp"
#include "cli/output/key_values.hpp"
#include "language/clips/sampler.hpp"

#include <algorithm>

namespace aetext::cli {
namespace {

std::vector<double> timesIn(const std::string& list) {
  std::vector<double> times;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    const std::string item = list.substr(start, end - start);
    const std::optional<double> time = parseSeconds(item);
    if (!time) {
      throw Failure("--at: `" + item + "` is no number. Give seconds, such as --at 0,0.25,1");
    }
    times.push_back(*time);
    start = end + 1;
  }
  return times;
}

class SampleCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    arguments.value("FILE", path_, "", "A clip");
    arguments.value("--at", times_, "T,T,...", "Seconds of play; the clip's loop mode applies",
                    Presence::Required);
    arguments.epilogue(R"(Prints [{"target","prop","kind","values":[...]}], the tracks in file order.)");
  }

  Exit run() override {
    const std::vector<double> times = timesIn(times_);
    project::Workspace workspace(host_.disk);
    const auto file = openErrorFreeFile(host_, workspace, path_, schema::FileKind::Clip);
    const language::Clip& clip = *file->document()->clip();

    JsonWriter out;
    out.beginArray();
    for (const language::Track& track : clip.tracks) {
      const language::Sampler sampler(track);
      out.beginObject().field("target", track.target).field("prop", track.prop);
      out.field("kind", language::wordFor(track.kind)).beginArray("values");
      for (const double time : times) {
        const language::KeyValue value = sampler.at(language::clipTimeAsWritten(time, clip));
        writeKeyValue(out, track.kind, value);
      }
      out.endArray().endObject();
    }
    host_.terminal.print(printableJson(out.endArray().take()) + '\n');
    return Exit::Success;
  }

private:
  std::string path_;
  std::string times_;
};

} // namespace

std::unique_ptr<Command> makeSampleCommand(const Host& host) {
  return std::make_unique<SampleCommand>(host);
}

} // namespace aetext::cli
