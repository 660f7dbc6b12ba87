#include "cli/command_line.hpp"

#include "cli/commands.hpp"
#include "cli/host.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace aetext::cli {
namespace {

constexpr const char* versionLine = "aetext " AETEXT_VERSION;

class Cli11Arguments final : public Arguments {
public:
  explicit Cli11Arguments(CLI::App& app) : app_(app) {}

  void flag(const std::string& name, bool& target, const std::string& help) override {
    app_.add_flag_callback(
        name, [&target] { target = true; }, help);
  }

  void value(const std::string& name, std::string& target, const std::string& placeholder,
             const std::string& help, Presence presence) override {
    CLI::Option* option = app_.add_option(name, target, help);
    describe(*option, placeholder, target);
    option->required(presence == Presence::Required || option->get_positional());
  }

  void choice(const std::string& name, std::string& target, const std::vector<std::string>& choices,
              const std::string& help) override {
    const std::string alternatives = fmt::to_string(fmt::join(choices, "|"));
    value(name, target, alternatives, help, Presence::Optional);
    app_.get_option(name)->check([choices, alternatives](const std::string& given) {
      const bool known = std::find(choices.begin(), choices.end(), given) != choices.end();
      return known ? std::string() : "`" + given + "` is none of " + alternatives;
    });
  }

  void list(const std::string& name, std::vector<std::string>& target, const std::string& placeholder,
            const std::string& help) override {
    CLI::Option* option = app_.add_option(name, target, help);
    describe(*option, option->get_positional() ? "..." : placeholder, "");
    option->required(option->get_positional() && target.empty())->allow_extra_args(option->get_positional());
  }

  void epilogue(const std::string& text) override { app_.footer(text); }

private:
  static void describe(CLI::Option& option, const std::string& placeholder, const std::string& standard) {
    option.option_text(placeholder.empty() ? " " : placeholder);
    if (!standard.empty()) {
      option.description(option.get_description() + " (default: " + standard + ")");
    }
  }

  CLI::App& app_;
};

void addCommonFlags(CLI::App& app) {
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("-V,--version", versionLine)->description("Show the version");
}

Exit explainWrongCall(const Host& host, const CLI::App& app, const CLI::ParseError& error) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  const std::string command = chosen.empty() ? "aetext" : "aetext " + chosen.front()->get_name();
  host.terminal.complain(error.what());
  host.terminal.printError("See `" + command + " --help`.\n");
  return Exit::Trouble;
}

Exit parseAndRun(const Host& host, std::vector<std::string> arguments) {
  CLI::App app(
      "Checks, formats, tests and merges the text files of the aego engine, and serves them to editors.",
      "aetext");
  // Or else Windows would take a path such as /game for an option.
  app.allow_windows_style_options(false)->require_subcommand(0, 1);
  addCommonFlags(app);
  std::map<std::string, std::unique_ptr<Command>> commands;
  for (const NamedCommand& named : allCommands()) {
    CLI::App& subcommand = *app.add_subcommand(named.name, named.summary);
    addCommonFlags(subcommand);
    Cli11Arguments declared(subcommand);
    (commands[named.name] = named.make(host))->declare(declared);
  }

  try {
    std::reverse(arguments.begin(), arguments.end());
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    host.terminal.print(answer.str());
    return Exit::Success;
  } catch (const CLI::ParseError& error) {
    return explainWrongCall(host, app, error);
  }
  if (app.get_subcommands().empty()) {
    host.terminal.printError(app.help());
    return Exit::Trouble;
  }
  return commands.at(app.get_subcommands().front()->get_name())->run();
}

} // namespace

Exit runCommandLine(const Host& host, std::vector<std::string> arguments) {
  try {
    const Exit exit = parseAndRun(host, std::move(arguments));
    host.terminal.flushOutput();
    return exit;
  } catch (const Failure& failure) {
    host.terminal.complain(failure.what());
    return failure.exit();
  } catch (const std::exception& fault) {
    host.terminal.complain(fault.what());
    return Exit::Trouble;
  }
}

} // namespace aetext::cli
