#include <QListWidget>

#include "boardmap/names.h"
#include "gui/capture/corner_widget.h"
#include "gui/images.h"
#include "gui/look/widgets.h"
#include "gui/shell/screen.h"
#include "gui/text.h"
#include "mapping/flatten/sheet_outline.h"
#include "scoring/complices/game/level.h"
#include "vision/pixels.h"

namespace sleuth::gui {
namespace {

constexpr int kThumbnailPx = 64;

struct RoomChoice {
  std::string id;
  std::string name;
  QImage thumbnail;
};

std::vector<RoomChoice> roomsOf(const Referee& referee, bool with_thumbnails) {
  std::vector<RoomChoice> rooms;
  if (!referee.library()) return rooms;
  auto maps = referee.library()->maps;
  std::ranges::stable_sort(maps, {}, [](const auto& known) { return complices::rankOf(known->map); });
  for (const std::shared_ptr<const KnownMap>& known : maps) {
    const BoardMap& map = known->map;
    if (map.game != "complices") continue;
    RoomChoice& room = rooms.emplace_back(RoomChoice{map.id, text(sheetTitle(map.name)).toStdString()});
    if (!with_thumbnails) continue;
    if (const Result<cv::Mat3b> blank = known->load_blank()) {
      const double zoom = 2.0 * kThumbnailPx / std::max(blank->cols, blank->rows);
      room.thumbnail = imageOf(resized(*blank, {cvCeil(blank->cols * zoom), cvCeil(blank->rows * zoom)}));
    }
  }
  return rooms;
}

// For a photo in which no sheet was found: the user names the Room and outlines it.
class CornersScreen : public Screen {
 public:
  explicit CornersScreen(App& app) : Screen(app) {
    rooms_->setIconSize({kThumbnailPx, kThumbnailPx * 3 / 4});
    rooms_->setAccessibleName(text(message("corners.rooms", "Rooms")));
    rooms_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rooms_->setWordWrap(true);
    connect(rooms_, &QListWidget::itemSelectionChanged, this, [this] { showState(); });
    corners_->moved.listen(this, [this] {
      moved_ = true;
      showState();
    });
    score_ = primaryButton(message("corners.score", "Score it"), icons::kCheck, [this] { place(); });
    QVBoxLayout* content = column(
        {label(message("corners.pick", "1. Pick the Room"), Type::kHeading), growing(rooms_),
         label(message("corners.drag", "2. Drag its four corners"), Type::kHeading),
         mutedLabel(message("corners.help",
                            "Put each ring on a corner of the paper. With the keyboard, N chooses the next "
                            "corner and the arrows move it, faster with Shift."))});
    setLayout(stageLayout(corners_, sidePanel(content, column({problem_, withKey(score_, "Return")}))));
    app.maps_changed.listen(this, [this] { rooms_->clear(); });
  }

  void begin(const Exhibit& refused) {
    exhibit_ = refused;
    moved_ = false;
    placing_ = false;
    corners_->setPhoto(imageOf(refused.photo.bgr));
    corners_->setFocus();
    showState();
    app().inBackground(
        this, [photo = refused.photo] { return findSheetOutline(photo); },
        [this, visit = ++visit_](const Result<SheetOutline>& outline) {
          if (outline && visit == visit_ && !moved_) corners_->setCorners(outline->corners);
        });
    if (rooms_->count() == 0) listRooms(false);
  }

  void left() override {
    ++visit_;
    exhibit_ = {};
  }

 private:
  // The names come at once, and the pictures when they have been read.
  void listRooms(bool with_thumbnails) {
    app().inBackground(
        this,
        [referee = app().table().referee(), with_thumbnails] { return roomsOf(referee, with_thumbnails); },
        [this, with_thumbnails](const std::vector<RoomChoice>& rooms) {
          const int chosen = rooms_->currentRow();
          rooms_->clear();
          for (const RoomChoice& room : rooms) {
            auto* item = new QListWidgetItem(QPixmap::fromImage(room.thumbnail),
                                             QString::fromStdString(room.name), rooms_);
            item->setData(Qt::UserRole, QString::fromStdString(room.id));
          }
          rooms_->setCurrentRow(chosen);
          if (!with_thumbnails) listRooms(true);
        });
  }

  void showState(std::optional<Message> problem = {}) {
    if (!corners_->goesRound())
      problem = message("corners.crossed", "The sides cross. Put the corners in order round the sheet.");
    problem_->setText(problem ? text(*problem) : QString());
    problem_->setVisible(problem.has_value());
    score_->setEnabled(!placing_ && corners_->goesRound() && !rooms_->selectedItems().isEmpty());
  }

  void place() {
    placing_ = true;
    showState();
    const std::string id = rooms_->selectedItems().front()->data(Qt::UserRole).toString().toStdString();
    app().inBackground(
        this,
        [referee = app().table().referee(), photo = exhibit_.photo, id, corners = corners_->corners()] {
          return referee.place(photo, id, corners);
        },
        [this, visit = visit_](Result<Sighting> sighting) {
          if (visit != visit_) return;
          placing_ = false;
          showState(sighting ? std::nullopt : std::optional(sighting.error()));
          if (!sighting) return;
          Exhibit placed = exhibit_;
          placed.sighting = std::move(*sighting);
          app().offer({.exhibit = std::move(placed)});
        });
  }

  CornerWidget* corners_ = new CornerWidget;
  QListWidget* rooms_ = new QListWidget;
  QLabel* problem_ = label({}, Type::kBody, Tone::kBad);
  QAbstractButton* score_ = nullptr;
  Exhibit exhibit_;
  int visit_ = 0;  // Results for an earlier photo are dropped.
  bool moved_ = false;
  bool placing_ = false;
};

const Listed<ScreenInfo> kCornersScreen({.id = "corners",
                                         .place = 100,
                                         .title = message("corners.title", "Show me the sheet"),
                                         .icon = icons::kCorners,
                                         .make = makeScreen<CornersScreen>,
                                         .in_rail = false});

const Listed<Remedy> kRemedy({.place = 10,
                              .title = message("corners.remedy", "Pick the Room and its corners"),
                              .icon = icons::kCorners,
                              .start = [](App& app, const Exhibit& refused) {
                                app.show("corners");
                                static_cast<CornersScreen*>(app.screen("corners"))->begin(refused);
                              }});

}  // namespace
}  // namespace sleuth::gui
