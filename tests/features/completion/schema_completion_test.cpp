// Holds every snippet of the schema against the schema itself.

#include "features/completion/snippets.hpp"
#include "schema/value_check.hpp"
#include "support/catch.hpp"

using namespace aetext;
using namespace aetext::features;

namespace {

class FaultCounter : public schema::Judge {
public:
  const schema::PropertySpec* report(const schema::Fault& /*fault*/) override {
    ++faults;
    return nullptr;
  }

  int faults = 0;
};

/// A name is for the user to fill in.
void checkSnippetsOf(const schema::BlockSpec& spec) {
  for (const schema::PropertySpec& property : spec.properties) {
    const std::string pair = propertySnippet(property, {}).plain;
    const bool isField = property.place == schema::Place::Field;
    const syntax::Tree tree(isField ? "a { " + pair + " }" : "a " + pair + " {}");
    INFO(spec.name << ' ' << spec.variant << ' ' << pair);
    REQUIRE(!tree.hasErrors());
    if (pair.find("\"\"") == std::string::npos && !property.ownCheck) {
      FaultCounter counter;
      const syntax::Pair written =
          isField ? tree.root().field(property.name) : tree.root().attribute(property.name);
      checkValue(written.value(), property, spec, tree.root(), counter);
      CHECK(counter.faults == 0);
    }
  }
}

} // namespace

TEST_CASE("Each property starts with a value that the engine reads as it is written") {
  for (const schema::BlockSpec* spec : schema::blockSpecs()) {
    checkSnippetsOf(*spec);
    CHECK(!syntax::Tree(blockSnippet(syntax::Tree(), *spec, {}).plain).hasErrors());
    if (spec->variants.builtIn != nullptr) {
      std::ranges::for_each(spec->variants.builtIn(), checkSnippetsOf);
    }
  }
}
