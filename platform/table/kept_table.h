#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>

#include "platform/codec.h"
#include "platform/table/disk_stores.h"
#include "referee/table/table.h"
#include "referee/table/view.h"

namespace sleuth {

// The Table at one moment. Later changes leave it as it is.
struct TableSnapshot {
  table::TableState state;
  table::View view;
  std::uint64_t version = 0;  // Grows with every change.
  std::array<std::uint64_t, table::kPartCount>
      part_versions{};  // The version at which each part last changed.
  std::uint64_t maps_version = 0;
};

complices::Moment systemTime();

struct TableOptions {
  std::filesystem::path maps;  // As for loadLibrary.
  size_t max_waiting_photos = 6;
  bool has_camera = false;  // The program shows its frames to a Lookout.
  std::function<complices::Moment()> clock = systemTime;
  const Codec* codec = &systemCodec();
};

// The Table in the user's data folder, in step with other programs, the clock and the maps whenever it is
// called. It has no thread of its own, and any thread may call it.
class KeptTable {
 public:
  using Answer = std::function<void(const Result<void>&)>;

  explicit KeptTable(TableOptions options = {});
  virtual ~KeptTable() = default;

  [[nodiscard]] std::shared_ptr<const TableSnapshot> snapshot() const;
  [[nodiscard]] Referee referee() const;
  [[nodiscard]] const Codec& codec() const { return *options_.codec; }
  [[nodiscard]] complices::Moment now() const { return options_.clock(); }

  Result<void> act(const table::Action& action);
  // `answer` may be empty, and is called once: with `held` while the timer runs.
  virtual void submit(table::Delivery delivery, const Answer& answer);
  void changeDesk(const std::function<void(table::Desk&)>& change);
  // The game of Maquis that a photo of the board is compared with, or with an empty path none. Until this is
  // called, it is the one last played.
  void compareWith(const std::filesystem::path& maquis_game);
  void follow();

  // `listener` runs after each change, on the thread that made it, and must not call the table. It replaces
  // the one before, once a call that is under way has ended.
  void listen(std::function<void()> listener);

 private:
  Result<void> locked(const std::function<Result<void>()>& change);
  void followMaps();
  void followMaquis();
  void publish();
  Result<void> read(table::Delivery delivery);

  TableOptions options_;
  DiskMaps maps_;
  DiskDrawer drawer_;

  std::mutex mutex_;  // For the Table, and all down to the next mutex.
  table::Table table_;
  std::string maps_stamp_;
  std::uint64_t maps_version_ = 0;
  std::optional<std::filesystem::path> maquis_game_;
  std::string maquis_stamp_;
  std::function<void()> listener_;

  mutable std::mutex shown_mutex_;  // Never held for long.
  std::shared_ptr<const TableSnapshot> snapshot_;
  std::optional<Referee> referee_;
};

}  // namespace sleuth
