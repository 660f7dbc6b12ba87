#include "native/standard_terminal.hpp"

#include "cli/commands/command.hpp"
#include "native/standard_streams.hpp"

#include <uv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#endif

namespace aetext::native {
namespace {

using cli::Stream;

bool isTerminal(Stream stream) {
  return uv_guess_handle(static_cast<uv_file>(stream)) == UV_TTY;
}

std::string_view environmentValue(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

#ifdef _WIN32

HANDLE handleOf(Stream stream) {
  return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// A console shows bytes in its own code page, so it gets UTF-16 instead. False if the stream is no console.
bool writeToConsole(Stream stream, std::string_view text) {
  if (!isTerminal(stream)) {
    return false;
  }
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  const int count = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
  DWORD written = 0;
  return WriteConsoleW(handleOf(stream), wide.data(), static_cast<DWORD>(count), &written, nullptr) != 0;
}

bool takesEscapes(Stream stream) {
  constexpr DWORD virtualTerminal = 0x0004;
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stream), &mode) != 0 &&
         SetConsoleMode(handleOf(stream), mode | virtualTerminal) != 0;
}

#else

bool writeToConsole(Stream /*stream*/, std::string_view /*text*/) {
  return false;
}

bool takesEscapes(Stream stream) {
  return isTerminal(stream) && environmentValue("TERM") != "dumb";
}

#endif

void writeToStream(Stream stream, std::string_view text) {
  if (!text.empty() && !writeToConsole(stream, text)) {
    std::fwrite(text.data(), 1, text.size(), stream == Stream::Output ? stdout : stderr);
  }
}

} // namespace

#ifdef _WIN32

StandardTerminal::StandardTerminal() {
  for (const int stream : {0, 1, 2}) {
    _setmode(stream, _O_BINARY);
  }
}

/// Those that `main` gets are in the system's code page, which cannot hold every name.
std::vector<std::string> utf8Arguments(int count, char** /*arguments*/) {
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; wide != nullptr && index < count; ++index) {
    const int length = static_cast<int>(std::wcslen(wide[index]));
    std::string& argument = arguments.emplace_back(3 * static_cast<std::size_t>(length), '\0');
    argument.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide[index], length, argument.data(), 3 * length, nullptr, nullptr)));
  }
  LocalFree(wide);
  return arguments;
}

#else

StandardTerminal::StandardTerminal() {
  // A write past the limit on file sizes should fail like one to a full disk, so that we can clean up.
  std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<std::string> utf8Arguments(int count, char** arguments) {
  return {arguments + std::min(count, 1), arguments + count};
}

#endif

bool StandardTerminal::isInteractive(Stream stream) const {
  return isTerminal(stream);
}

bool StandardTerminal::wantsColor(Stream stream) const {
  return environmentValue("NO_COLOR").empty() && takesEscapes(stream);
}

void StandardTerminal::print(std::string_view text) {
  writeToStream(Stream::Output, text);
}

void StandardTerminal::flushOutput() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw cli::Failure(std::string("cannot write the output: ") + std::strerror(errno));
  }
}

void StandardTerminal::printError(std::string_view text) {
  // Where both streams go to one place, they keep their order.
  std::fflush(stdout);
  writeToStream(Stream::Error, text);
}

std::string StandardTerminal::readSomeInput() {
  std::array<char, std::size_t{16} << 10> buffer;
  const std::optional<std::size_t> count = readInput(buffer);
  if (!count) {
    throw cli::Failure(std::string("cannot read the input: ") + std::strerror(errno));
  }
  return {buffer.data(), *count};
}

} // namespace aetext::native
