#pragma once

// The rows of the schema that only a project knows: the exported fields of its scripts, and the params of its
// shaders. `Project::catalog` hands it out.

#include "schema/specs.hpp"

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace aetext::project {

class Project;
struct KnownScript;
struct ScriptField;
struct ShaderFacts;
struct ShaderParam;

/// Builds each variant when it is first asked for. A field's former name has a row too, marked `readOnly` so
/// that it is accepted but not offered.
class ProjectCatalog {
public:
  explicit ProjectCatalog(const Project& project) : project_(project) {}
  ProjectCatalog(const ProjectCatalog&) = delete;

  /// As `schema::Catalog`.
  const schema::BlockSpec* find(const schema::BlockSpec& base, std::string_view word);

private:
  using Rows = std::vector<schema::PropertySpec>;

  const schema::BlockSpec& variantOf(const KnownScript& script);
  const schema::BlockSpec& variantOf(const ShaderFacts& shader, std::string_view id);
  schema::PropertySpec rowOf(const KnownScript& script, const ScriptField& field);
  schema::PropertySpec rowOf(const ShaderParam& param);
  void addFormerNames(Rows& rows, schema::PropertySpec row, const std::vector<std::string>& names);
  std::span<const schema::Choice> choicesOf(const std::vector<std::string>& words);
  std::string_view keep(std::string text) { return strings_.emplace_back(std::move(text)); }

  const Project& project_;
  /// By the script or the shader.
  std::map<const void*, schema::BlockSpec> variants_;
  std::deque<Rows> rows_;
  std::deque<std::vector<schema::Choice>> choices_;
  std::deque<std::string> strings_;
};

} // namespace aetext::project
