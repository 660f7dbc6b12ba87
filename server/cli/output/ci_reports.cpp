// The formats that programs read.

#include "base/json_writer.hpp"
#include "base/printable.hpp"
#include "base/uri.hpp"
#include "cli/output/reports.hpp"

#include <algorithm>
#include <set>

namespace aetext::cli {
namespace {

/// `reserved` is what must be escaped besides line breaks and the escape sign itself.
std::string escapeForGithub(std::string_view text, std::string_view reserved) {
  std::string escaped;
  for (const char& byte : text) {
    const bool special =
        byte == '%' || byte == '\r' || byte == '\n' || reserved.find(byte) != std::string_view::npos;
    escaped += special ? percentEncode({&byte, 1}) : std::string(1, byte);
  }
  return printable(escaped);
}

/// In a SARIF message `{0}` is a placeholder (3.11.5).
std::string withDoubledBraces(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    escaped.append(byte == '{' || byte == '}' ? 2 : 1, byte);
  }
  return escaped;
}

/// Even in plain text `[words](target)` is a link (3.11.6). A backslash is escaped only where it could be
/// taken for an escape.
std::string sarifText(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool looksLikeEscape = text[at] == '\\' && text.substr(at + 1, 1).find_first_of("[]\\") == 0;
    if (text[at] == '[' || text[at] == ']' || looksLikeEscape) {
      escaped += '\\';
    }
    escaped += text[at];
  }
  return withDoubledBraces(escaped);
}

/// GitHub and SARIF differ only in their word for a hint.
std::string_view levelName(language::Severity severity, std::string_view wordForHint) {
  return severity == language::Severity::Hint ? wordForHint : language::wordFor(severity);
}

/// As a CI service looks it up in the repository.
std::string portablePath(std::string path) {
  if (nativePathStyle == PathStyle::Windows) {
    std::replace(path.begin(), path.end(), '\\', '/');
  }
  return path.starts_with("./") ? path.substr(2) : path;
}

void writeSarifLocation(JsonWriter& out, const Place& place) {
  const std::string path = portablePath(place.file);
  const bool absolute = path.starts_with('/') || path.find(":/") == 1;
  out.beginObject("physicalLocation").beginObject("artifactLocation");
  out.field("uri", absolute ? uriOfPath(path) : percentEncode(path)).endObject();
  out.beginObject("region").field("startLine", place.line).field("startColumn", place.column);
  out.field("endLine", place.endLine).field("endColumn", place.endColumn).endObject().endObject();
}

void writeSarifRules(JsonWriter& out, std::span<const Finding> findings) {
  std::set<language::Code> codes;
  for (const Finding& finding : findings) {
    codes.insert(finding.code);
  }
  out.beginArray("rules");
  for (const language::Code code : codes) {
    const language::CodeInfo& info = language::infoFor(code);
    out.beginObject().field("id", info.name);
    out.beginObject("shortDescription").field("text", sarifText(info.title)).endObject();
    out.beginObject("help").field("text", sarifText(info.explanation));
    out.field("markdown", withDoubledBraces(info.explanation)).endObject();
    out.beginObject("defaultConfiguration").field("level", levelName(info.severity, "note")).endObject();
    out.endObject();
  }
  out.endArray();
}

void writeSarifResult(JsonWriter& out, const Finding& finding) {
  out.beginObject().field("ruleId", language::infoFor(finding.code).name);
  out.field("level", levelName(finding.severity, "note"));
  out.beginObject("message").field("text", sarifText(finding.message)).endObject();
  writeSarifLocation(out.beginArray("locations").beginObject(), finding.place);
  out.endObject().endArray().beginArray("relatedLocations");
  for (std::size_t index = 0; index < finding.notes.size(); ++index) {
    writeSarifLocation(out.beginObject().field("id", index), finding.notes[index].place);
    out.beginObject("message").field("text", sarifText(finding.notes[index].message)).endObject().endObject();
  }
  out.endArray().endObject();
}

} // namespace

std::string asJson(std::span<const Finding> findings) {
  JsonWriter out;
  out.beginArray();
  for (const Finding& finding : findings) {
    const Place& place = finding.place;
    out.beginObject().field("file", place.file).field("line", place.line).field("column", place.column);
    out.field("endLine", place.endLine).field("endColumn", place.endColumn);
    out.field("severity", language::wordFor(finding.severity))
        .field("code", language::infoFor(finding.code).name);
    out.field("message", finding.message).endObject();
  }
  return printableJson(out.endArray().take()) + '\n';
}

std::string asGithubCommands(std::span<const Finding> findings) {
  std::string commands;
  for (const Finding& finding : findings) {
    commands += githubCommand(levelName(finding.severity, "notice"), finding.place,
                              language::infoFor(finding.code).name, finding.message);
  }
  return commands;
}

std::string githubCommand(std::string_view level, const Place& place, std::string_view title,
                          std::string_view message) {
  std::string command =
      "::" + std::string(level) + " file=" + escapeForGithub(portablePath(place.file), ":,");
  command += ",line=" + std::to_string(place.line) + ",endLine=" + std::to_string(place.endLine);
  // GitHub takes columns only within one line.
  if (place.line == place.endLine) {
    command += ",col=" + std::to_string(place.column) + ",endColumn=" + std::to_string(place.endColumn);
  }
  return command + ",title=" + escapeForGithub(title, ":,") + "::" + escapeForGithub(message, "") + '\n';
}

std::string asSarif(std::span<const Finding> findings) {
  JsonWriter out;
  out.beginObject()
      .field("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
      .field("version", "2.1.0");
  out.beginArray("runs").beginObject().beginObject("tool").beginObject("driver");
  writeSarifRules(out.field("name", "aetext").field("version", AETEXT_VERSION), findings);
  out.endObject().endObject().field("columnKind", "unicodeCodePoints").beginArray("results");
  for (const Finding& finding : findings) {
    writeSarifResult(out, finding);
  }
  return printableJson(out.endArray().endObject().endArray().endObject().take()) + '\n';
}

} // namespace aetext::cli
