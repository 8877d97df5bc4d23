#pragma once

#include <filesystem>

#include "referee/table/host.h"

// The Table's stores on this computer's disk. A file is a path in UTF-8.
namespace sleuth {

const table::GameStore& diskGames();

class DiskMaps : public table::MapStore {
 public:
  [[nodiscard]] Result<table::KeptMap> read(const std::string& file) const override;
  [[nodiscard]] Result<table::KeptMap> keep(const table::KeptMap& map) const override;
  [[nodiscard]] Result<void> remove(const std::string& id) const override;
  [[nodiscard]] Result<void> keepBox(const complices::Box& box) const override;
};

table::Owned ownedOnDisk();

class DiskDrawer : public table::Drawer {
 public:
  explicit DiskDrawer(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] Result<std::string> read(const std::string& name) const override;
  [[nodiscard]] Result<void> write(const std::string& name, std::string_view bytes) const override;
  void remove(const std::string& name) const override;

  // Keeps other programs from the drawer. Null where it cannot be written, which the next write will say.
  [[nodiscard]] Result<std::shared_ptr<void>> lock() const;

 private:
  std::filesystem::path folder_;  // Empty if it cannot be told.
};

}  // namespace sleuth
