#pragma once

#include "platform/table/kept_table.h"
#include "referee/table/heist_watch.h"

namespace sleuth {

// Shows a camera's frames to the Table while it wants a heist watched. For one thread at a time.
class Lookout {
 public:
  explicit Lookout(KeptTable& table) : table_(table) {}

  // Nothing, if no heist is being watched.
  std::optional<Glance> look(const Photo& frame);

 private:
  KeptTable& table_;
  std::optional<table::HeistWatch> watch_;
};

}  // namespace sleuth
