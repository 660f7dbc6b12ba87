#include "lsp/handlers.hpp"
#include "lsp/session.hpp"

namespace aetext::lsp {
namespace {

void adoptSettings(Session& session, Json section) {
  const Settings settings = Settings::from(section);
  if (section.isObject() && settings != session.settings) {
    session.settings = settings;
    session.refreshHintsAndLenses();
  }
}

void askForSettings(Session& session) {
  if (!session.client.givesConfiguration) {
    return;
  }
  session.connection.request(
      "workspace/configuration",
      [](JsonWriter& params) { params.raw(R"({"items":[{"section":"aetext"}]})"); },
      [&session](Json result) {
        if (result.isArray() && !result.items().empty()) {
          adoptSettings(session, result.items().front());
        }
      });
}

void followSettings(Session& session, Json /*params*/) {
  if (session.client.registersConfiguration) {
    session.connection.request("client/registerCapability", [](JsonWriter& params) {
      params.beginObject().beginArray("registrations").beginObject();
      params.field("id", "settings").field("method", "workspace/didChangeConfiguration");
      params.beginObject("registerOptions").field("section", "aetext").endObject();
      params.endObject().endArray().endObject();
    });
  }
  askForSettings(session);
}

/// Some clients send the settings along, and others only say that they have changed.
void onDidChangeConfiguration(Session& session, Json params) {
  if (const Json section = params["settings"]["aetext"]; section.isObject()) {
    adoptSettings(session, section);
  } else {
    askForSettings(session);
  }
}

} // namespace

void addConfigurationRoutes(Routes& routes) {
  routes.notifications.emplace("initialized", followSettings);
  routes.notifications.emplace("workspace/didChangeConfiguration", onDidChangeConfiguration);
}

} // namespace aetext::lsp
