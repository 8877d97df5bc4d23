#include "platform/table/lookout.h"

namespace sleuth {

std::optional<Glance> Lookout::look(const Photo& frame) {
  const std::shared_ptr<const TableSnapshot> shown = table_.snapshot();
  if (!shown->view.play || !shown->view.play->watched) {
    watch_.reset();
    return std::nullopt;
  }
  if (!watch_) watch_.emplace(table_.referee());
  table::HeistWatch::Sight sight = watch_->look(frame, table_.now(), shown->state.room());
  // It is refused only if the players have just done the same.
  if (sight.action) std::ignore = table_.act(*sight.action);
  if (sight.watch != shown->state.desk.watch) {
    table_.changeDesk([&](table::Desk& desk) {
      if (desk.watch->on) desk.watch = sight.watch;
    });
  }
  if (sight.delivery) table_.submit(std::move(*sight.delivery), {});
  return sight.glance;
}

}  // namespace sleuth
