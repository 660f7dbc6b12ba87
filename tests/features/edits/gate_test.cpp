#include "features/edits/excerpt.hpp"
#include "features/edits/gate.hpp"
#include "features/fixes/fixes.hpp"
#include "features/navigation/rename.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/refactorings/refactorings.hpp"
#include "features/views/graph.hpp"
#include "features/views/graph_edits.hpp"
#include "language/findings.hpp"
#include "support/catch.hpp"
#include "support/changes.hpp"
#include "support/mistakes.hpp"
#include "support/samples.hpp"

#include <fmt/format.h>

#include <set>

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

/// Few names and values, so that transitions often compete.
std::string contestedController(std::mt19937& random) {
  const auto oneOf = [&](std::initializer_list<std::string_view> words) {
    return words.begin()[random() % words.size()];
  };
  std::string text = fmt::format("controller version=1 {{\n{}", oneOf({"", "  entry=\"B\"\n"}));
  text += "  param \"On\" kind=bool {}\n  param \"Pace\" kind=float {}\n  param \"Hit\" kind=trigger {}\n";
  for (const char name : std::string_view("ABCDE").substr(0, 2 + random() % 4)) {
    text += fmt::format("  state \"{}\"{} {{}}\n", name,
                        oneOf({"", " clip=CLIP", " clip=CLIP", " clip=CLIP speed=0"}));
  }
  const auto isDeclared = [&](std::string_view name) {
    return name == "any" || mentions(text, fmt::format("state \"{}\"", name));
  };
  for (int count = 0; count < 9; ++count) {
    const std::string_view from = oneOf({"A", "A", "B", "B", "C", "D", "any"});
    const std::string_view to = oneOf({"A", "B", "C", "E"});
    if (from == to || !isDeclared(from) || !isDeclared(to)) {
      continue;
    }
    text += fmt::format("  transition \"{}\" to=\"{}\"{} {{\n", from, to,
                        oneOf({"", "", " exitTime=1", " duration=0.1", " interrupt=true"}));
    for (auto conds = (random() % 5 + 1) / 2; conds > 0; --conds) {
      text += fmt::format("    cond {} {{}}\n", oneOf({"\"On\"", "\"On\" op=eq value=false", "\"Hit\"",
                                                       "\"Pace\" op=gt value=1", "\"Pace\" op=le value=3"}));
    }
    text += "  }\n";
  }
  // A move that several states share, not always with the same timing.
  for (const std::string_view from : {"A", "C", "D"}) {
    if (isDeclared("D")) {
      text += fmt::format("  transition \"{}\" to=\"B\"{} {{\n    cond \"Pace\" op=lt value=-1 {{}}\n  }}\n",
                          from, oneOf({"", " duration=0.1"}));
    }
  }
  return wholeFile('!' + text + "}\n");
}

std::string inLayout(const std::string& text, unsigned layout) {
  const std::string flat = replaceAll(text, "  ", "");
  const std::string layouts[] = {text, flat, replaceAll(replaceAll(text, "  ", "\t"), "\n", "\r\n"),
                                 replaceAll(flat, "\n", " ")};
  return layouts[layout % std::size(layouts)];
}

std::string withDamage(std::string text, unsigned damage, std::mt19937& random) {
  const auto somewhere = [&](char letter) {
    return std::min(text.find(letter, random() % text.size()), text.rfind(letter));
  };
  switch (damage % 7) {
  case 0:
    return text.erase(somewhere('}'), 1);
  case 1:
    // The braces still balance.
    text.erase(somewhere('}'), 1);
    return text + '}';
  case 2:
    return text.insert(somewhere('"'), "x");
  case 3: {
    const RandomEdit edit = randomEdit(random, text.size());
    return text.replace(edit.start, edit.end - edit.start, edit.text);
  }
  default:
    return text;
  }
}

/// Two answers that a user might give.
std::vector<Answer> answersTo(const Question& question) {
  if (question.form == QuestionForm::Text) {
    const bool isTransition = question.text.ends_with('}');
    return {{isTransition ? replaceAll(question.text, "{ cond", "{ cond \"On\" {} cond") : question.text},
            {isTransition ? "to=B duration=0.2 { cond \"Hit\" {} }" : "0.37"}};
  }
  Answer all;
  for (const QuestionChoice& choice : question.choices) {
    all.push_back(choice.value);
  }
  return all.empty() ? std::vector<Answer>() : std::vector<Answer>{{all.back()}, all};
}

void addAnsweredOffers(const Workspace& workspace, const SourceFile& file, Offset offset,
                       std::vector<Action>& all) {
  for (const Action& action : refactorings(workspace, file, offset, {.hasPickers = true})) {
    const auto question =
        action.deferred ? questionOf(workspace, file, offset, action.deferred->name) : std::nullopt;
    for (const Answer& answer : question ? answersTo(*question) : std::vector<Answer>()) {
      const std::string_view name = action.deferred->name;
      offer(all, {action.title + (name == "changeMove" ? " with the typed conds" : ""), ActionKind::Refactor,
                  refactor(workspace, file, offset, name, answer)});
    }
  }
}

/// With titles for those that have none.
std::vector<Action> everyOffer(const SourceFile& file) {
  const MemoryDisk disk;
  const Workspace workspace(disk);
  const syntax::Tree& tree = file.document()->tree();
  std::vector<Action> all = actionsAt(file, {0, file.text().size()});
  const auto add = [&](std::string title, Change change) {
    offer(all, {std::move(title), ActionKind::Refactor, std::move(change)});
  };
  addAnsweredOffers(workspace, file, 0, all);
  for (syntax::MemberIndex member = 1; member < tree.memberCount(); ++member) {
    addAnsweredOffers(workspace, file, tree.memberStart(member) + 1, all);
    for (Action& action : actionsAt(file, Span::at(tree.memberStart(member) + 1))) {
      if (action.kind == ActionKind::Refactor) {
        all.push_back(std::move(action));
      }
    }
    if (const syntax::Block block(tree.member(member)); block.label() && block.name() != "transition") {
      add("Rename", rename(workspace, file, block.label().span().start + 1, "a \"new\" name"));
    }
  }
  if (const language::Controller* controller = file.document()->controller()) {
    const auto last = static_cast<language::Index>(controller->states.size() - 1);
    add("Add", addStateNode(file, "New", language::Point{1, 2}));
    add("Move", moveNodes(file, {{last, {1, 2}}, {entryNodeOf(*controller), {3, 4}}}));
    add("Start", setEntryNode(file, last));
    add("Connect", connectNodes(file, 0, last));
    add("Connect", connectNodes(file, 1, 1));
    add("Connect", connectNodes(file, anyNodeOf(*controller), 0));
    add("Delete 1 transition", deleteTransition(file, 0));
  }
  return all;
}

struct Health {
  explicit Health(const language::Document& document) {
    for (const language::Diagnostic& found : document.diagnostics()) {
      if (found.severity == language::Severity::Error) {
        errors.insert(found.code);
      } else if (found.code == language::Code::DeadTransition) {
        dead.emplace(document.text().slice(found.span));
        deadMembers.insert(document.tree().memberAt(found.span.start));
      }
    }
  }

  std::multiset<language::Code> errors;
  std::multiset<std::string> dead;
  std::set<syntax::MemberIndex> deadMembers;
};

/// Goes by the bare text, as the tree of a damaged file is a guess.
int timesIn(std::string_view text, std::string_view word) {
  int count = 0;
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    ++count;
  }
  return count;
}

void checkThatTitleNamesLosses(const std::string& title, std::string_view before, std::string_view after) {
  const auto lost = [&](std::string_view word) { return timesIn(before, word) - timesIn(after, word); };
  if (mentions(title, "comment") || mentions(title, " side")) {
    return;
  }
  for (const char* word : {"param", "state", "transition", "entry", "track", "frames", "event"}) {
    CAPTURE(word);
    CHECK((lost(word) <= 0 || mentions(title, word)));
  }
  const bool removesLabel = title.starts_with("Remove \"");
  CHECK((lost("cond \"") <= 0 || removesLabel || mentions(title, "cond") || mentions(title, "transition")));
  if (title.starts_with("Delete")) {
    CHECK(lost("state") + lost("param") <= 1);
    CHECK((lost("transition") == 0 || mentions(title, fmt::format(" {} transition", lost("transition")))));
  }
}

/// Returns how many changes were offered.
std::size_t checkThatNoOfferHarms(const std::string& text) {
  const SourceFile file = loneFile(text);
  const Health before(*file.document());
  const std::vector<Action> offers = everyOffer(file);
  for (const Action& action : offers) {
    const language::Document changed(textAfter(file, action.change), file.document()->kind());
    INFO(text << "\n" << action.title << " gives\n" << changed.text().bytes());
    const Health after(changed);
    checkThatTitleNamesLosses(action.title, text, changed.text().bytes());
    if (action.diagnostic && action.diagnostic->severity == language::Severity::Error) {
      // It may bring to light what that error hid.
      CHECK(after.errors.size() <= before.errors.size());
      continue;
    }
    CHECK(std::ranges::includes(before.errors, after.errors));
    if (after.errors.size() < before.errors.size()) {
      continue;
    }
    // These reword transitions where they stand, so a dead one is known by its place.
    const bool rewords = action.title == "Rename" || action.title.starts_with("Change th") ||
                         action.title.starts_with("Give th");
    CHECK((rewords ? std::ranges::includes(before.deadMembers, after.deadMembers)
                   : std::ranges::includes(before.dead, after.dead)));
  }
  return offers.size();
}

void checkRandomFiles(unsigned rounds) {
  std::mt19937 random(11);
  std::size_t offers = 0;
  for (unsigned round = 0; round < rounds; ++round) {
    const std::string text = round % 9 == 8 ? std::string(sampleClip) : contestedController(random);
    offers += checkThatNoOfferHarms(withDamage(inLayout(text, round), round, random));
  }
  CHECK(offers > 5 * rounds);
}

std::string afterFix(std::string_view text, const language::Fix& fix) {
  const SourceFile scene("", "a.aescene", std::string(text));
  language::Diagnostic diagnostic(language::Code::NoEffect, fix.target, "");
  diagnostic.fixes.push_back(fix);
  return textAfter(scene, quickFixes(scene, diagnostic).at(0).change);
}

} // namespace

TEST_CASE("No offered change brings an error, kills a transition or removes what it does not name") {
  checkRandomFiles(28);
}

TEST_CASE("No offered change does harm, in many more files", "[.thorough]") {
  checkRandomFiles(1000);
}

TEST_CASE("A fix that would bring an error of its own is not offered") {
  const SourceFile file = loneFile(wholeFile(R"(transition "Run" to="Rnu" {})"));
  const std::vector<Action> fixes = fixesFor(file, problemsOf(*file.document()).at(0));
  REQUIRE(fixes.size() == 1);
  CHECK(fixes[0].title == "Create state \"Rnu\"");
  CHECK_FALSE(fixes[0].preferred);
}

TEST_CASE("A fix may bring to light what its error hid") {
  const SourceFile file = loneFile(wholeFile(R"(transition "Idle" to="Rnu" {}
transition "Idle" to="Run" duration=1 {})"));
  CHECK(fixesFor(file, problemsOf(*file.document()).at(0)).at(0).title == "Change to \"Run\"");
}

TEST_CASE("A trial reads only what its edits can reach") {
  std::string members;
  for (int number = 0; number < 200; ++number) {
    members += fmt::format("state \"S{0}\" {{}}\ntransition \"S{0}\" to=\"Run\" {{ cond \"Ground\" {{}} }}\n",
                           number);
  }
  const SourceFile file = loneFile(wholeFile(members));
  const TextEdit twin = addToController(*file.document(), Section::Transitions,
                                        R"(transition "S7" to="Idle" { cond "Ground" {} })");
  const Trial trial(*file.document(), {twin});
  CHECK(trial.harm() == R"(After that, the transition "S7" → "Idle" could never fire.)");
  Offset read = file.text().size();
  for (const Span skipped : spansBeyondReach(*file.document(), {twin})) {
    read -= skipped.size();
  }
  CHECK(read < file.text().size() / 20);
}

TEST_CASE("A fix edits a block at any depth of any file") {
  const auto scene = [](const std::string& members) {
    return "scene {\n\tnode \"1\" {\n\t\tnode \"2\" {\n" + members + "\t\t}\n\t}\n}\n";
  };
  const std::string first = "\t\t\tcomponent \"A\" {}\n";
  const std::string second = "\t\t\tnode \"3\" {}\n";
  const std::string text = scene(first + second);
  const auto spanOf = [&](std::string_view head) {
    return syntax::Tree(text).blockAt(static_cast<Offset>(text.find(head))).span();
  };
  const Span node = spanOf("node \"2\"");
  CHECK(afterFix(text, language::settingAttribute(node, "name", "\"a=b\"")) ==
        replaceAll(text, "\"2\"", R"("2" name="a=b")"));
  CHECK(afterFix(text, language::settingField(node, "tag", "1")) == scene("\t\t\ttag=1\n" + first + second));
  CHECK(afterFix(text, language::addingBlock("Add", node, {"component", "B", {}, {{"on", "true"}}})) ==
        scene(first + "\t\t\tcomponent \"B\" {\n\t\t\t\ton=true\n\t\t\t}\n" + second));
  CHECK(afterFix(text,
                 {language::FixKind::MoveBefore, "Move", spanOf("node \"3\""), {}, spanOf("component")}) ==
        scene(second + first));
}
