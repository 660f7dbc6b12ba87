#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace aetext::cli {

enum class Exit : std::uint8_t {
  Success = 0,
  /// The command ran, and found something wrong with the files.
  Findings = 1,
  /// A wrong call, or a path that cannot be read or written.
  Trouble = 2,
};

/// Ends a command. The message is printed after `aetext: `.
class Failure : public std::runtime_error {
public:
  explicit Failure(const std::string& message, Exit exit = Exit::Trouble)
      : std::runtime_error(message), exit_(exit) {}

  Exit exit() const { return exit_; }

private:
  Exit exit_;
};

enum class Presence : std::uint8_t { Optional, Required };

/// Where a command declares its arguments. It keeps CLI11, which is slow to compile, in one source file.
/// A name without dashes, such as `FILE`, is positional and required. What `target` holds is the default.
class Arguments {
public:
  virtual ~Arguments() = default;

  virtual void flag(const std::string& name, bool& target, const std::string& help) = 0;
  /// `placeholder` stands for an option's value in the help.
  virtual void value(const std::string& name, std::string& target, const std::string& placeholder,
                     const std::string& help, Presence presence = Presence::Optional) = 0;
  virtual void choice(const std::string& name, std::string& target, const std::vector<std::string>& choices,
                      const std::string& help) = 0;
  /// An option that may be repeated, with one value each time; or all remaining positionals.
  virtual void list(const std::string& name, std::vector<std::string>& target, const std::string& placeholder,
                    const std::string& help) = 0;
  /// Text to end the help with, such as examples.
  virtual void epilogue(const std::string& text) = 0;
};

struct Host;

/// A subcommand. To add one, write its file and list it in commands.hpp and commands.cpp.
class Command {
public:
  explicit Command(const Host& host) : host_(host) {}
  virtual ~Command() = default;

  virtual void declare(Arguments& arguments) = 0;
  /// May throw a `Failure`.
  virtual Exit run() = 0;

protected:
  const Host& host_;
};

} // namespace aetext::cli
