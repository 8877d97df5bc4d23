#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "platform/store/photo_file.h"
#include "platform/store/photo_list.h"
#include "referee/case/reading.h"
#include "referee/judge.h"

namespace sleuth::cli {

struct ScoreCall {
  std::vector<std::string> photos;
  std::vector<std::string> also;
  std::string asteroid;
  std::string map;
  std::string maps;
  ScoreOptions options;
  bool rolled_coin = false;
  std::string overlay;
  std::string case_file;
  std::string report;
  std::string csv;
  bool json = false;
  bool filmed = false;  // The photos are videos.
  std::optional<double> whistle_s;
};

// One of the listed photos, or one page of it.
struct Item {
  size_t index = 0;
  int page = 0;  // From 1; zero in a file of one picture.
};

// All that is left to say of an item once it is scored and its outputs are saved. It holds no pixels.
struct Scored {
  Item item;
  std::optional<Message> refusal;
  std::string result;  // The tally, or the line of JSON.
  std::string csv_row;
  std::vector<Message> saved;
  std::vector<Message> not_saved;
  std::string advice;
};

// Scores the items of one call. Safe to share between threads.
class Scorer {
 public:
  Scorer(ScoreCall call, PhotoList list, Terms terms);

  [[nodiscard]] const ScoreCall& call() const { return call_; }
  [[nodiscard]] const PhotoList& list() const { return list_; }
  [[nodiscard]] const Referee& referee() const { return referee_; }

  // Fails if the flags do not go together, or an output would replace what must be kept.
  [[nodiscard]] Result<void> checkCall() const;
  [[nodiscard]] Result<PhotoFile> open(size_t index) const;
  [[nodiscard]] Scored score(Item item, const Result<PhotoFile>& file) const;

 private:
  [[nodiscard]] std::filesystem::path outputFor(const std::string& name, Item item) const;
  [[nodiscard]] Result<void> checkOutputs(Item item) const;
  [[nodiscard]] Reading read(Item item, const Result<PhotoFile>& file) const;
  void saveOutputs(const Reading& reading, Scored& scored) const;

  ScoreCall call_;
  PhotoList list_;
  Terms terms_;
  Referee referee_;
  std::set<std::filesystem::path> inputs_;  // With links followed. Kept only if an overlay could replace one.
};

}  // namespace sleuth::cli
