#include "project/index/source_file.hpp"

#include "project/index/facts.hpp"

namespace aetext::project {

SourceFile::SourceFile(std::string path, std::string_view name, std::string text)
    : path_(std::move(path)), role_(roleOf(name)) {
  if (role_ == FileRole::Script || role_ == FileRole::Config) {
    plainText_ = Text(std::move(text));
  } else {
    document_.emplace(std::move(text), schema::fileKindOf(name));
  }
}

const FileFacts& SourceFile::facts() const {
  if (facts_) {
    return *facts_;
  }
  if (role_ == FileRole::Shader) {
    facts_ = std::make_shared<FileFacts>(factsOfShader(text().bytes()));
  } else if (document_) {
    facts_ = std::make_shared<FileFacts>(factsOfDocument(*document_, role_));
  } else if (role_ == FileRole::Script) {
    facts_ = std::make_shared<FileFacts>(factsOfScript(plainText_.bytes()));
  } else {
    facts_ = std::make_shared<FileFacts>(FileFacts{.role = role_});
  }
  return *facts_;
}

bool SourceFile::edit(Span span, std::string_view replacement) {
  FactsUpdate update = FactsUpdate::Outdated;
  if (!document_) {
    plainText_.replace(span, replacement);
  } else if (const syntax::Splice splice = document_->edit(span, replacement); facts_) {
    update = updateFacts(*facts_, *document_, language::Rewrite::of(splice));
  }
  if (update == FactsUpdate::Outdated) {
    facts_.reset();
  }
  return update != FactsUpdate::Moved;
}

bool SourceFile::isForeign() const {
  if (!document_) {
    return false;
  }
  if (role_ == FileRole::Meta) {
    return document_->tree().root().name() != "meta";
  }
  const bool knownByName =
      role_ != FileRole::Unrelated && role_ != FileRole::Art && role_ != FileRole::Shader;
  return !knownByName && document_->kind() == schema::FileKind::Other;
}

} // namespace aetext::project
