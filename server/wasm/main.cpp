// What the module exports. js/core.ts has the same list.

#include "base/uri.hpp"
#include "cli/commands/command.hpp"
#include "wasm/commands.hpp"
#include "wasm/imports.hpp"
#include "wasm/script_disk.hpp"
#include "wasm/server.hpp"

#include <optional>
#include <utility>

#define AETEXT_EXPORT(name) __attribute__((export_name(#name))) name

namespace aetext::wasm {
namespace {

ScriptDisk disk;
std::optional<Server> server;
/// JavaScript fills it before it calls a function that takes bytes.
std::string argument;

std::string takeArgument() {
  return std::exchange(argument, {});
}

void serve(const project::Disk& files, const cli::ServerOptions& options) {
  if (!js::serveStandardStreams(options.logFile)) {
    throw cli::Failure("cannot write the log file " + options.logFile);
  }
  server.emplace(files, lsp::LogFilter(options.logLevel, options.logFile.empty()));
  if (options.clientProcess) {
    server->watchProcess(*options.clientProcess);
  }
}

} // namespace

std::string* AETEXT_EXPORT(argumentString)() {
  return &argument;
}

char* AETEXT_EXPORT(resizeString)(std::string& text, std::size_t size) {
  text.resize(size);
  return text.data();
}

void AETEXT_EXPORT(useWindowsPaths)() {
  nativePathStyle = PathStyle::Windows;
}

int AETEXT_EXPORT(runCommandLine)() {
  return runCommand(disk, serve, js::unpacked(takeArgument()));
}

void AETEXT_EXPORT(startServer)() {
  server.emplace(disk, lsp::LogFilter(lsp::LogLevel::Warning, false));
}

void AETEXT_EXPORT(receiveMessage)() {
  server->receive({lsp::Frame::Kind::Message, takeArgument()});
}

void AETEXT_EXPORT(receiveStream)() {
  server->receiveStream(takeArgument());
}

void AETEXT_EXPORT(endInput)() {
  server->endInput();
}

void AETEXT_EXPORT(endPause)() {
  server->endPause();
}

Server::Next AETEXT_EXPORT(step)() {
  return server->step();
}

int AETEXT_EXPORT(exitCode)() {
  return server->exitCode();
}

int AETEXT_EXPORT(abandon)() {
  server->log(lsp::LogLevel::Info, takeArgument());
  return server->exitCode();
}

} // namespace aetext::wasm
