#pragma once

#include <map>

#include "referee/table/host.h"

// The Table in its drawer, as docs/developers/formats.md describes it. Each step, case and picture is a file
// that is written once; an index, written last, names them.
namespace sleuth::table {

struct Step {
  std::shared_ptr<const PartState> state;  // Null until it is loaded.
  std::string tag;                         // What made it, where that matters later.
  std::vector<std::string> files;          // Its own, then those that it needs. Empty until it is saved.
};

struct History {
  std::vector<Step> steps;  // Never empty.
  size_t at = 0;
};

using Histories = std::array<History, kPartCount>;

Histories emptyHistories();

class Journal {
 public:
  explicit Journal(const Drawer& drawer) : drawer_(drawer) {}

  // Above every number that this or an earlier program gave, with a few to spare after it.
  std::uint64_t freshNumber(complices::Moment now);

  // What another program has saved since the last call or save, if anything. An index that cannot be read is
  // kept under another name.
  Result<std::optional<Histories>> takeUp();
  [[nodiscard]] bool isBehind() const;
  Result<void> load(Part part, Step& step);
  // Forgets the oldest steps beyond the limits.
  Result<void> save(Histories& histories);

  // For the writers and readers of a step. They throw a JsonFault.
  std::string fileOf(const PictureBytes& picture);
  std::string fileOf(const std::shared_ptr<const Case>& source);
  PictureBytes pictureIn(const JsonValue& name);
  std::shared_ptr<const Case> caseIn(const JsonValue& name);

 private:
  Histories readIndex(const JsonValue& root);
  std::string written(std::string_view ending, std::string_view bytes);
  template <typename Value, typename Writer>
  std::string writtenOnce(const std::shared_ptr<const Value>& value, std::string_view ending,
                          const Writer& write);
  template <typename Value, typename Reader>
  std::shared_ptr<const Value> readOnce(const JsonValue& name, std::string_view ending, const Reader& read);

  const Drawer& drawer_;
  std::uint64_t number_ = 0;
  std::string index_;
  std::vector<std::string> files_;  // All that the index names, and all written since.
  std::map<std::string, std::weak_ptr<const void>> values_;  // Those of the files that are in memory.
  std::vector<std::string> needs_;                           // Of the step that is being written.
};

template <typename Value>
Value orThrow(Result<Value> result) {
  if (!result) throw JsonFault(result.error());
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

std::string stepToJson(const PartState& state, Journal& journal);
PartState readStep(Part part, const JsonValue& root, Journal& journal);

}  // namespace sleuth::table
