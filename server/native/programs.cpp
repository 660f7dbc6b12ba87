#include "native/programs.hpp"

#include "cli/commands/command.hpp"
#include "native/system_paths.hpp"

#include <uv.h>

#include <array>
#include <cstdint>

#ifdef _WIN32
#include <sstream>
#endif

namespace aetext::native {
namespace {

constexpr int firstSignalStatus = 128;

/// Collects all that a child writes to one of its streams.
class ChildStream {
public:
  ChildStream(uv_loop_t& loop, std::string& text) : text_(text) {
    uv_pipe_init(&loop, &pipe_, 0);
    pipe_.data = this;
  }

  uv_stdio_container_t asOption() {
    uv_stdio_container_t option{};
    option.flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE);
    option.data.stream = stream();
    return option;
  }

  void startReading() { uv_read_start(stream(), lendBuffer, takeBytes); }

private:
  uv_stream_t* stream() { return reinterpret_cast<uv_stream_t*>(&pipe_); }

  static void lendBuffer(uv_handle_t* handle, std::size_t /*wanted*/, uv_buf_t* buffer) {
    auto& bytes = static_cast<ChildStream*>(handle->data)->buffer_;
    *buffer = uv_buf_init(bytes.data(), static_cast<unsigned>(bytes.size()));
  }

  static void takeBytes(uv_stream_t* source, ssize_t count, const uv_buf_t* buffer) {
    if (count < 0) {
      uv_read_stop(source);
    } else {
      static_cast<ChildStream*>(source->data)->text_.append(buffer->base, static_cast<std::size_t>(count));
    }
  }

  uv_pipe_t pipe_{};
  std::array<char, 16384> buffer_{};
  std::string& text_;
};

void closeLoop(uv_loop_t& loop) {
  uv_walk(
      &loop, [](uv_handle_t* handle, void* /*unused*/) { uv_close(handle, nullptr); }, nullptr);
  uv_run(&loop, UV_RUN_DEFAULT);
  uv_loop_close(&loop);
}

[[noreturn]] void failToRun(const std::string& program, int status) {
  throw cli::Failure("cannot run " + program + ": " +
                     (status == UV_ENOENT ? "it is not on the PATH" : uv_strerror(status)));
}

#ifdef _WIN32
/// libuv would look in the current folder first, where a cloned repository may have a program of that name.
std::string fileToRun(const std::string& program) {
  std::string folders(32768, '\0');
  std::size_t size = folders.size();
  folders.resize(uv_os_getenv("PATH", folders.data(), &size) == 0 ? size : 0);
  std::erase(folders, '"');
  std::istringstream list(folders);
  for (std::string file; std::getline(list, file, ';');) {
    const bool isAbsolute = file.find(':') == 1 || file.starts_with(R"(\\)");
    file.append("\\").append(program).append(".exe");
    uv_fs_t request{};
    const bool exists = isAbsolute && uv_fs_access(nullptr, &request, file.c_str(), 0, nullptr) == 0;
    uv_fs_req_cleanup(&request);
    if (exists) {
      return file;
    }
  }
  failToRun(program, UV_ENOENT);
}
#else
std::string fileToRun(const std::string& program) {
  return program;
}
#endif

} // namespace

std::string ownPath() {
  std::array<char, 4096> path{};
  std::size_t size = path.size();
  return uv_exepath(path.data(), &size) == 0 ? std::string(path.data(), size) : std::string();
}

std::vector<std::string> ownCommand() {
  const std::string path = ownPath();
  if (path.empty()) {
    return {};
  }
  return {fromSystemPath(path)};
}

cli::ProgramResult runProgram(const std::vector<std::string>& words) {
  const std::string file = fileToRun(words.front());
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) {
    arguments[index] = const_cast<char*>(words[index].c_str());
  }

  uv_loop_t loop{};
  if (const int status = uv_loop_init(&loop); status < 0) {
    failToRun(words.front(), status);
  }
  cli::ProgramResult result;
  ChildStream output(loop, result.output);
  ChildStream errors(loop, result.errors);
  std::array<uv_stdio_container_t, 3> streams{uv_stdio_container_t{}, output.asOption(), errors.asOption()};

  uv_process_options_t options{};
  options.file = file.c_str();
  options.args = arguments.data();
  options.flags = UV_PROCESS_WINDOWS_HIDE;
  options.stdio_count = static_cast<int>(streams.size());
  options.stdio = streams.data();
  options.exit_cb = [](uv_process_t* ended, std::int64_t code, int signal) {
    *static_cast<int*>(ended->data) = signal != 0 ? firstSignalStatus + signal : static_cast<int>(code);
  };

  uv_process_t child{};
  const int status = uv_spawn(&loop, &child, &options);
  if (status == 0) {
    child.data = &result.status;
    output.startReading();
    errors.startReading();
    uv_run(&loop, UV_RUN_DEFAULT);
  }
  closeLoop(loop);
  if (status < 0) {
    failToRun(words.front(), status);
  }
  return result;
}

} // namespace aetext::native
