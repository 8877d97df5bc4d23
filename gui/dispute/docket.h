#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scoring/complices/matters.h"

namespace sleuth::gui {

// The order in which a case's matters are looked at: close calls first. Unlike mattersOf, it does not change
// as rulings are given, so "2 of 3" stays true.
class Docket {
 public:
  void update(const complices::Verdict& verdict);

  [[nodiscard]] const complices::Matter* find(const std::string& name) const;  // Null if there is none.
  // The first open close call after this matter, going round; empty if there is none.
  [[nodiscard]] std::string nextOpen(const std::string& name) const;
  [[nodiscard]] std::string step(const std::string& name, int by) const;
  [[nodiscard]] Message positionOf(const complices::Matter& matter) const;  // "Close call 2 of 3"
  [[nodiscard]] bool hadCloseCalls() const { return calls_ > 0; }

 private:
  [[nodiscard]] size_t indexOf(const std::string& name) const;

  std::vector<complices::Matter> matters_;
  size_t calls_ = 0;  // They come first, settled or not.
};

}  // namespace sleuth::gui
