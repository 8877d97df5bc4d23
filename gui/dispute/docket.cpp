#include "gui/dispute/docket.h"

#include <algorithm>

namespace sleuth::gui {

using complices::Matter;

void Docket::update(const complices::Verdict& verdict) {
  const auto is_call = [](const Matter& matter) {
    return matter.close_call || (matter.finding.doubt && matter.finding.ruling);
  };
  std::vector<Matter> fresh = mattersOf(verdict);
  std::ranges::stable_sort(
      fresh, {}, [&](const Matter& matter) { return std::pair(!is_call(matter), indexOf(matter.name)); });
  matters_ = std::move(fresh);
  calls_ = std::ranges::count_if(matters_, is_call);
}

size_t Docket::indexOf(const std::string& name) const {
  return std::ranges::find(matters_, name, &Matter::name) - matters_.begin();
}

const Matter* Docket::find(const std::string& name) const {
  const size_t index = indexOf(name);
  return index < matters_.size() ? &matters_[index] : nullptr;
}

std::string Docket::nextOpen(const std::string& name) const {
  const size_t first = find(name) != nullptr ? indexOf(name) + 1 : 0;
  for (size_t i = 0; i < matters_.size(); ++i) {
    if (const Matter& matter = matters_[(first + i) % matters_.size()]; matter.close_call) return matter.name;
  }
  return {};
}

std::string Docket::step(const std::string& name, int by) const {
  if (find(name) == nullptr) return (by > 0 ? matters_.front() : matters_.back()).name;
  return matters_[(indexOf(name) + matters_.size() + by) % matters_.size()].name;
}

Message Docket::positionOf(const Matter& matter) const {
  const size_t index = indexOf(matter.name);
  return index < calls_ ? message("referee.position", "Close call {0} of {1}", index + 1, calls_)
                        : asArgument(matter.name);
}

}  // namespace sleuth::gui
