#include "project/catalog/shader_facts.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <cstdlib>

namespace aetext::project {
namespace {

constexpr std::string_view shaderBlanks = " \t\r";

/// The pieces of `text` between any of `separators`, without empty ones.
std::vector<std::string_view> shaderWords(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words = piecesOf(text, separators);
  std::erase(words, std::string_view());
  return words;
}

/// The text with spaces in place of its `/* */` comments, so that offsets and lines stay as they are.
std::string withoutBlockComments(std::string_view source) {
  std::string text(source);
  for (std::size_t at = text.find('/'); at != std::string::npos; at = text.find('/', at)) {
    if (text.compare(at, 2, "//") == 0) {
      at = text.find('\n', at);
    } else if (text.compare(at, 2, "/*") == 0) {
      const std::size_t end = std::min(text.find("*/", at + 2), text.size() - 2) + 2;
      for (; at < end; ++at) {
        text[at] = text[at] == '\n' ? '\n' : ' ';
      }
    } else {
      ++at;
    }
  }
  return text;
}

/// What stands between the brackets of `@name(…)`.
std::string_view annotationIn(std::string_view comment, const std::string& name) {
  const std::size_t start = comment.find('@' + name + '(');
  if (start == std::string_view::npos) {
    return {};
  }
  const std::string_view rest = comment.substr(start + name.size() + 2);
  return rest.starts_with('"') ? rest.substr(1, rest.find("\")", 1) - 1) : rest.substr(0, rest.find(')'));
}

std::vector<std::string> annotationArguments(std::string_view comment, const std::string& name) {
  const std::vector<std::string_view> words = shaderWords(annotationIn(comment, name), " \t,\"");
  return {words.begin(), words.end()};
}

void annotate(ShaderParam& param, std::string_view comment) {
  param.defaults = annotationArguments(comment, "default");
  param.formerNames = annotationArguments(comment, "former");
  param.choices = annotationArguments(comment, "enum");
  param.doc = annotationIn(comment, "doc");
  param.isPerNode = comment.find("@instance") != std::string_view::npos;
  param.isColor = comment.find("@color") != std::string_view::npos;
  if (const std::vector<std::string> range = annotationArguments(comment, "range"); range.size() == 2) {
    param.min = std::strtod(range[0].c_str(), nullptr);
    param.max = std::strtod(range[1].c_str(), nullptr);
  }
}

class ShaderReader {
public:
  explicit ShaderReader(std::string_view source) : text_(withoutBlockComments(source)) {}

  ShaderFacts read() {
    for (const std::string_view line : shaderWords(text_, "\n")) {
      const std::size_t slashes = std::min(line.find("//"), line.size());
      const std::string_view code = line.substr(0, slashes);
      const std::vector<std::string_view> words = shaderWords(code, " \t\r,");
      if (words.size() > 1 && words[0] == "#pragma") {
        readPragma(words);
      } else if (isInMaterial_) {
        readDeclarations(code, line.substr(slashes));
      }
    }
    facts_.listsAllParams = hasMaterial_ && !isInMaterial_ && !isPuzzled_ && pending_.empty();
    return std::move(facts_);
  }

private:
  void readPragma(const std::vector<std::string_view>& words) {
    if (words[1] == "material" || words[1] == "end") {
      isInMaterial_ = words[1] == "material";
      hasMaterial_ = hasMaterial_ || isInMaterial_;
    } else if (words[1] == "variant") {
      facts_.keywords.insert(facts_.keywords.end(), words.begin() + 2, words.end());
    } else if (words[1] == "variants") {
      readCombinations({words[1].data() + words[1].size(), words.back().data() + words.back().size()});
    }
  }

  void readCombinations(std::string_view list) {
    for (const std::string_view combination : shaderWords(list, ",")) {
      const std::vector<std::string_view> keywords = shaderWords(combination, " \t+");
      std::ranges::sort(facts_.combinations.emplace_back(keywords.begin(), keywords.end()));
    }
  }

  /// A declaration may span lines. Its annotations stand on the line of its semicolon.
  void readDeclarations(std::string_view code, std::string_view comment) {
    while (true) {
      const std::size_t semicolon = code.find(';');
      const std::vector<std::string_view> words = shaderWords(code.substr(0, semicolon), shaderBlanks);
      pending_.insert(pending_.end(), words.begin(), words.end());
      if (semicolon == std::string_view::npos) {
        return;
      }
      addParam(comment);
      pending_.clear();
      code.remove_prefix(semicolon + 1);
    }
  }

  void addParam(std::string_view comment) {
    std::erase_if(pending_, [](auto word) { return word == "lowp" || word == "mediump" || word == "highp"; });
    if (pending_.size() != 3 || pending_[0] != "uniform" ||
        pending_[2].find_first_of("[,=") != std::string_view::npos) {
      isPuzzled_ = true;
      return;
    }
    const auto start = static_cast<Offset>(pending_[2].data() - text_.data());
    const Span span{start, start + static_cast<Offset>(pending_[2].size())};
    facts_.params.push_back({std::string(pending_[2]), span, std::string(pending_[1])});
    annotate(facts_.params.back(), comment);
  }

  std::string text_;
  ShaderFacts facts_;
  std::vector<std::string_view> pending_;
  bool hasMaterial_ = false;
  bool isInMaterial_ = false;
  bool isPuzzled_ = false;
};

} // namespace

ShaderFacts readShader(std::string_view source) {
  return ShaderReader(source).read();
}

} // namespace aetext::project
