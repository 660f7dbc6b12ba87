#include <aetext/parser/tree.hpp>

#include <iostream>

int main() {
  aetext::syntax::Tree tree(R"(controller { param "Speed" kind=float {} state "Idle" {} })");
  for (aetext::syntax::Node member : tree.root().body()) {
    if (aetext::syntax::Block block{member}) {
      std::cout << block.name() << ' ' << block.label().text() << '\n';
    }
  }
  return tree.hasErrors() ? 1 : 0;
}
