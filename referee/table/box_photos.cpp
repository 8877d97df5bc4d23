#include "boardmap/names.h"
#include "referee/table/box.h"
#include "referee/table/parts.h"
#include "scoring/complices/kinds.h"

// Photos of the box's sheets, and what each sheet learns from the others.
namespace sleuth::table {
namespace {

class BoxLook {
 public:
  BoxLook(const TableState& table, const Host& host)
      : before_(table.sheet()),
        desk_(table.desk),
        owned_(*desk_.owned),
        slots_(checklistOf(owned_)),
        host_(host) {}

  Result<Landing> atPhoto(const Exhibit& exhibit, const Referee& referee) {
    Slot slot = nextSlotOf(before_, owned_);
    Turn turn{.focus = Focus::kSheet};
    // Two maps of one sheet cannot be told apart in a photo, so a known sheet is never given a second.
    if (const Result<Sighting> known = referee.locate(exhibit.photo)) {
      slot = slotOf(owned_, known->known->map.id);
      if (slot.kept == nullptr)
        return failure("known_sheet", "Sleuth knows this sheet already, as {0}. You can play on it now.",
                       sheetTitle(known->known->map.name));
      turn.news =
          message("box.retaken", "This is {0} again. The new photo replaces the old one.", slot.title);
    }
    Result<SheetState> replaced = sheetIn(slot, before_, host_);
    if (!replaced) replaced = sheetIn({.id = slot.id}, before_, host_);  // A new photo mends a damaged map.
    return draftOf(exhibit.photo, slot).map([&](const Draft& draft) {
      MappedSheet mapped{draft.map, draft.blank, slot.kind == Slot::Kind::kAsteroid};
      complete(mapped, slot);
      mapped.map.id = slot.id == kOtherRoom ? unusedId() : slot.id;
      mapped.map.image = "draft";
      mapped.map.name = slot.kept != nullptr
                            ? slot.kept->map.name
                            : textOf(slot.id == kOtherRoom ? message("editor.room_name", "My Room {0}",
                                                                     mapped.map.id.substr(kOwnPrefix.size()))
                                                           : slot.title,
                                     desk_.language);
      return Landing{SheetState{.stage = SheetStage::kBox,
                                .number = host_.fresh_number,
                                .played = before_.played,
                                .photo = draft.fault ? wholePictureOf(*host_.codec, exhibit) : nullptr,
                                .map = mapped.map,
                                .blank = std::make_shared<const std::string>(
                                    host_.codec->jpeg(draft.blank, kBlankQuality)),
                                .warnings = draft.warnings,
                                .slot = slot.id,
                                .fault = draft.fault},
                     turn,
                     {},
                     *replaced};
    });
  }

  // From the sheet after the one that is shown, round to that one.
  Result<Landing> forNextDoubt() {
    const auto shown =
        static_cast<size_t>(std::ranges::find(slots_, before_.slot, &Slot::id) - slots_.begin());
    Landing landing{before_, {.focus = Focus::kSheet}};
    for (size_t step = 1; step <= slots_.size(); ++step) {
      const Slot& slot = slots_[(std::min(shown, slots_.size() - 1) + step) % slots_.size()];
      if (slot.kept == nullptr || slot.id == before_.slot || doubtsOn(slot.kept->map, slot, owned_) == 0)
        continue;
      Result<SheetState> sheet = sheetIn(slot, before_, host_);
      const Result<cv::Mat3b> blank =
          sheet.and_then([&](const SheetState& read) { return pixelsOf(*host_.codec, read.blank); });
      if (!blank) return failure(blank.error());
      MappedSheet mapped{sheet->map, *blank, slot.kind == Slot::Kind::kAsteroid};
      complete(mapped, slot);
      sheet->map = mapped.map;
      if (doubtsOn(mapped.map, slot, owned_) > 0) {
        landing.state = *sheet;
        break;
      }
      landing.mended.push_back({mapped.map, sheet->blank, sheet->kept->file});
    }
    return landing;
  }

 private:
  static constexpr std::string_view kOwnPrefix = "my-room-";

  Result<Draft> draftOf(const Photo& photo, const Slot& slot) {
    if (slot.kind == Slot::Kind::kBoard) return draftBoard(photo, {});
    const bool is_asteroid = slot.kind == Slot::Kind::kAsteroid;
    const std::optional<double> measured_mm =
        slot.id.starts_with("box-") ? longerSideMmOf(slot.kind, owned_) : std::nullopt;
    const Framing framing{.longer_side_mm =
                              measured_mm.value_or(kAssumedLongSideMm / (is_asteroid ? 2.0 : 1.0))};
    std::optional<Photo> earlier;
    if (before_.fault && before_.photo && before_.fault->code == "not_blank.glare") {
      if (Result<Photo> decoded = host_.codec->decode(*before_.photo, 0)) earlier = std::move(*decoded);
    }
    return draftBlank(photo, framing, earlier ? &*earlier : nullptr).map([&](Draft draft) {
      draft.map.size_assumed = !measured_mm;
      const std::vector<const MappedSheet*> rooms =
          teachersOf({std::string(complices::kinds::kCoin)}, slot, 1);
      return withRoomProposed(std::move(draft), {.same_box = rooms.empty() ? nullptr : rooms.front(),
                                                 .is_asteroid = is_asteroid});
    });
  }

  // The sheets that have the icon: those of the box, and the one that is being retaken. Those of the same
  // kind come first.
  std::vector<const MappedSheet*> teachersOf(const WantedIcon& icon, const Slot& pupil, size_t most) {
    std::vector<Slot> slots = slots_;
    std::ranges::stable_sort(
        slots, {}, [&](const Slot& slot) { return std::pair(slot.id != pupil.id, slot.kind != pupil.kind); });
    std::vector<const MappedSheet*> teachers;
    for (const Slot& slot : slots) {
      if (teachers.size() == most || slot.kept == nullptr ||
          (!slot.id.starts_with("box-") && slot.id != pupil.id) || iconsOn(slot.kept->map, icon).empty())
        continue;
      if (!decoded_.contains(slot.id)) {
        const Result<cv::Mat3b> blank = host_.maps->read(slot.kept->file).and_then([&](const KeptMap& kept) {
          return pixelsOf(*host_.codec, kept.blank);
        });
        if (!blank) continue;
        decoded_[slot.id] = {slot.kept->map, *blank, slot.kind == Slot::Kind::kAsteroid};
      }
      teachers.push_back(&decoded_[slot.id]);
    }
    return teachers;
  }

  void complete(MappedSheet& sheet, const Slot& slot) {
    constexpr size_t kMostTeachers = 3;
    if (slot.kind == Slot::Kind::kBoard) return;
    const std::vector<WantedIcon> icons = iconsWantedOn(sheet.map, slot, owned_);
    for (const WantedIcon& icon : icons) {
      if (!lacks(sheet.map, icon)) continue;
      for (const MappedSheet* teacher : teachersOf(icon, slot, kMostTeachers))
        addTaught(sheet, icon, *teacher);
    }
    dropSurplus(sheet.map, icons);
  }

  [[nodiscard]] std::string unusedId() const {
    for (int number = 1;; ++number) {
      std::string id = std::string(kOwnPrefix) + std::to_string(number);
      if (std::ranges::none_of(owned_.maps, [&](const KeptMap& kept) { return kept.map.id == id; }))
        return id;
    }
  }

  const SheetState& before_;
  const Desk& desk_;
  const Owned& owned_;
  std::vector<Slot> slots_;
  const Host& host_;
  std::map<std::string, MappedSheet> decoded_;
};

}  // namespace

Result<Landing> lookAtBox(const TableState& table, const Delivery& delivery, const Referee& referee,
                          const Host& host) {
  BoxLook looking(table, host);
  return delivery.exhibit.photo.bgr.empty() ? looking.forNextDoubt()
                                            : looking.atPhoto(delivery.exhibit, referee);
}

}  // namespace sleuth::table
