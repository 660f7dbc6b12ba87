#pragma once

// The functions that JavaScript supplies. A `std::string&` is for it to fill.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#ifdef __wasm__
#define AETEXT_IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#else
#define AETEXT_IMPORT(name) name
#endif

namespace aetext::wasm::js {

/// A string in a layout that JavaScript can rely on.
struct Bytes {
  Bytes(std::string_view text) : data(text.data()), size(text.size()) {}
  Bytes(const std::string& text) : data(text.data()), size(text.size()) {}

  const char* data;
  std::size_t size;
};

/// A list travels as one string, in which a NUL ends each item.
std::string packed(const std::vector<std::string>& items);
std::vector<std::string> unpacked(std::string_view list);

// js/disk_imports.ts
bool AETEXT_IMPORT(readFile)(const Bytes& path, std::size_t limit, std::string& content);
/// Each entry is the digit of its `EntryKind`, and then its name.
bool AETEXT_IMPORT(listFolder)(const Bytes& folder, std::string& entries);
int AETEXT_IMPORT(kindOf)(const Bytes& path);
void AETEXT_IMPORT(realPath)(const Bytes& path, std::string& real);

// js/server.ts
void AETEXT_IMPORT(send)(const Bytes& message);
void AETEXT_IMPORT(log)(int level, const Bytes& line);
/// Replaces the timer that runs.
void AETEXT_IMPORT(startPause)(int milliseconds);
void AETEXT_IMPORT(pollInput)();
void AETEXT_IMPORT(watchProcess)(double id);
void AETEXT_IMPORT(programPath)(std::string& path);

// node/command_imports.ts. One that takes a `fault` returns false if it failed, and then fills that.
bool AETEXT_IMPORT(tryReading)(const Bytes& path, std::string& fault);
bool AETEXT_IMPORT(isReadOnly)(const Bytes& path);
bool AETEXT_IMPORT(writeNew)(const Bytes& path, const Bytes& content, const Bytes& model, std::string& fault);
bool AETEXT_IMPORT(moveOver)(const Bytes& from, const Bytes& to, std::string& fault);
void AETEXT_IMPORT(makeFolder)(const Bytes& path);
void AETEXT_IMPORT(removeFile)(const Bytes& path);

bool AETEXT_IMPORT(isTerminal)(int stream);
bool AETEXT_IMPORT(wantsColor)(int stream);
bool AETEXT_IMPORT(writeStream)(int stream, const Bytes& bytes, std::string& fault);
/// Waits for some bytes. Gives none at the end of the input.
bool AETEXT_IMPORT(readInput)(std::string& bytes, std::string& fault);

bool AETEXT_IMPORT(runProgram)(const Bytes& words, int& status, std::string& output, std::string& errors,
                               std::string& fault);
void AETEXT_IMPORT(ownCommand)(std::string& words);
/// Joins the server to stdin and stdout, once the command has returned. False if the log cannot be opened.
bool AETEXT_IMPORT(serveStandardStreams)(const Bytes& logFile);

} // namespace aetext::wasm::js
