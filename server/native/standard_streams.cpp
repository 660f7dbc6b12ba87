#include "native/standard_streams.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <cerrno>
#include <climits>
#include <csignal>
#include <poll.h>
#include <unistd.h>
#endif

namespace aetext::native {

#ifdef _WIN32

void prepareStandardStreams() {
  _setmode(0, _O_BINARY);
  _setmode(1, _O_BINARY);
}

std::optional<std::size_t> readInput(std::span<char> buffer) {
  const int count = _read(0, buffer.data(), static_cast<unsigned>(buffer.size()));
  return count >= 0 ? std::optional(static_cast<std::size_t>(count)) : std::nullopt;
}

bool writeOutput(std::string_view bytes) {
  while (!bytes.empty()) {
    const int count = _write(1, bytes.data(), static_cast<unsigned>(bytes.size()));
    if (count <= 0) {
      return false;
    }
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

bool outputTakesAtOnce(std::size_t /*size*/) {
  return false;
}

bool outputIsClosed() {
  return false;
}

#else

namespace {

int pollStream(int stream, short events, int milliseconds) {
  pollfd request{stream, events, 0};
  return poll(&request, 1, milliseconds) > 0 ? request.revents : 0;
}

/// After a failed call: waits if the stream merely was not ready, and says whether to try again.
bool awaitRetry(int stream, short events) {
  if (errno == EAGAIN) {
    pollStream(stream, events, -1);
    return true;
  }
  return errno == EINTR;
}

} // namespace

void prepareStandardStreams() {
  std::signal(SIGPIPE, SIG_IGN);
}

std::optional<std::size_t> readInput(std::span<char> buffer) {
  ssize_t count = 0;
  do {
    count = read(STDIN_FILENO, buffer.data(), buffer.size());
  } while (count < 0 && awaitRetry(STDIN_FILENO, POLLIN));
  return count >= 0 ? std::optional(static_cast<std::size_t>(count)) : std::nullopt;
}

bool writeOutput(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (!awaitRetry(STDOUT_FILENO, POLLOUT)) {
      return false;
    }
  }
  return true;
}

bool outputTakesAtOnce(std::size_t size) {
  return size <= PIPE_BUF && pollStream(STDOUT_FILENO, POLLOUT, 0) == POLLOUT;
}

bool outputIsClosed() {
  return (pollStream(STDOUT_FILENO, POLLOUT, 0) & (POLLERR | POLLHUP)) != 0;
}

#endif

} // namespace aetext::native
