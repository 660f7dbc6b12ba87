// The refactorings that an editor with pickers asks for once the user has chosen one.

#include "features/refactorings/refactorings.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"

namespace aetext::lsp {
namespace {

/// The position of an action holds only for the version that it was offered in.
Target targetAsOffered(const Session& session, Json params) {
  Target target = session.target(params);
  if (const Json version = params["textDocument"]["version"];
      version && version.integer() != target.version) {
    throw RequestError(ErrorCode::RequestFailed, "The file has changed meanwhile. Choose the action again.");
  }
  return target;
}

std::string_view nameOfForm(features::QuestionForm form) {
  if (form == features::QuestionForm::Text) {
    return "text";
  }
  return form == features::QuestionForm::OneChoice ? "one" : "many";
}

void onRefactorQuestion(Session& session, Json params, JsonWriter& result) {
  const Target target = targetAsOffered(session, params);
  const std::optional<features::Question> question = features::questionOf(
      session.workspace, *target.file, target.positions.offset(params["position"]), params["name"].string());
  if (!question) {
    throw RequestError(ErrorCode::RequestFailed, "There is nothing to ask here.");
  }
  result.beginObject().field("form", nameOfForm(question->form)).field("title", question->title);
  result.field("prompt", question->prompt).field("text", question->text).beginArray("choices");
  for (const features::QuestionChoice& choice : question->choices) {
    result.beginObject().field("value", choice.value).field("detail", choice.detail).endObject();
  }
  result.endArray().endObject();
}

void onRefactor(Session& session, Json params, JsonWriter& result) {
  const Target target = targetAsOffered(session, params);
  features::Answer answer;
  for (const Json item : params["answer"].items()) {
    answer.push_back(item.string());
  }
  const features::Change change =
      features::refactor(session.workspace, *target.file, target.positions.offset(params["position"]),
                         params["name"].string(), answer);
  if (change.isRefused()) {
    throw RequestError(ErrorCode::RequestFailed, change.refusal);
  }
  if (!params["checkOnly"].isTrue()) {
    answerWithChange(session, target, params, change, result);
  }
}

} // namespace

void addRefactoringRoutes(Routes& routes) {
  routes.requests["aetext/refactorQuestion"] = {onRefactorQuestion, Pace::Ordinary, nullptr, rescanProjects};
  routes.requests["aetext/refactor"] = {onRefactor, Pace::Ordinary, awaitsIndex};
}

} // namespace aetext::lsp
