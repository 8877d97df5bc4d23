#include "gui/editor/box_page.h"

#include <fmt/core.h>

#include <QGridLayout>
#include <QLineEdit>

#include "gui/images.h"
#include "gui/look/forms.h"
#include "gui/sheet_widget.h"
#include "gui/shell/choices.h"
#include "gui/shell/dialogs.h"
#include "mapping/review/map_picture.h"
#include "platform/store/files.h"
#include "platform/store/photo_list.h"

namespace sleuth::gui {
namespace {

class TappedSheet : public SheetWidget {
 public:
  std::function<void(PointMm)> on_tap;

 protected:
  void clicked(PointMm place) override { on_tap(place); }
};

class BoxPage : public QWidget {
 public:
  explicit BoxPage(App& app) : app_(app) {
    sheet_->setObjectName("box.sheet");
    sheet_->on_tap = [this](PointMm place) { tap(place); };
    QWidget* side = boxed(side_);
    side->setFixedWidth(kPanelWidth);
    setLayout(stageLayout(boxed(column({growing(sheet_), checklist_})), side));
    app.table_changed.listen(this, [this] { refresh(); });
    refresh();
  }

 private:
  [[nodiscard]] const table::BoxView& box() const { return app_.view().box; }

  void refresh() {
    const table::SheetState& sheet = app_.view().sheet.state;
    const std::pair now(app_.shown().part_versions[static_cast<size_t>(table::Part::kSheet)],
                        app_.shown().maps_version);
    if (sheet.stage != table::SheetStage::kBox || std::exchange(drawn_, now) == now) return;
    const Result<cv::Mat3b> blank =
        box().has_picture ? pixelsOf(app_.table().codec(), sheet.blank) : cv::Mat3b();
    const bool is_seen = blank && !blank->empty();
    sheet_->setSheet(is_seen ? imageOf(drawTaughtPicture(*blank, sheet.map, box().asked)) : QImage(),
                     sheet.map.size);
    sheet_->setCursor(box().tap ? Qt::CrossCursor : Qt::ArrowCursor);
    listSheets();
    QVBoxLayout* content = column({groupCard(app_, box().ask)});
    naming_ = box().naming ? new QLineEdit : nullptr;
    if (naming_ != nullptr) content->addLayout(captioned(box().naming->title, naming_));
    if (!box().has_picture)
      content->addWidget(mutedLabel(
          message("phone.how.blank", "Wipe the sheet clean, and lay it on a table of another colour.")));
    if (!box().tap) content->addLayout(sources());
    for (const table::Group& group : box().panel)
      content->addLayout(group.choices.empty() ? column({groupCard(app_, group)}) : groupList(app_, group));
    if (box().form) content->addWidget(form());
    content->addStretch(1);
    clear(side_);
    const auto close = [this, number = sheet.number] {
      app_.act({.verb = table::Verb::kCloseSheet, .about = number});
    };
    addShown(side_,
             sidePanel(content,
                       column({button(message("box.close", "Back to the library"), icons::kBack, close)})));
  }

  // A column for each Level. The user's other maps are in the library.
  void listSheets() {
    constexpr int kRows = complices::kRoomsPerLevel;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    std::vector<table::Choice> lines = box().checklist.choices;
    lines.erase(lines.begin() + table::kBoxSheetCount + 1, lines.end() - 1);
    for (int i = 0; i < std::ssize(lines); ++i)
      grid->addWidget(choiceButton(app_, lines[i]), i % kRows, i / kRows);
    clear(checklist_);
    addShown(checklist_, boxed(column({label(box().checklist.title, Type::kStrong), grid}, 2)));
  }

  QLayout* sources() {
    QHBoxLayout* ways = row({}, 3);
    for (QAbstractButton* way : sourceButtons(app_, true)) ways->addWidget(way, 1);
    return column({ways, button(message("box.folder", "A folder of photos…"), icons::kOpen,
                                [this] { chooseFolder(); })});
  }

  QWidget* form() {
    QVBoxLayout* content =
        column({label(box().form->title, Type::kStrong), mutedLabel(box().form->lines.front())}, 4);
    std::vector<QLineEdit*> edits;
    for (const table::Field& field : box().fields) {
      edits.push_back(new QLineEdit(QString::fromStdString(field.value)));
      edits.back()->setObjectName(QString::fromStdString("box." + field.id));
      content->addLayout(captioned(field.title, edits.back()));
    }
    const table::Choice keep = box().form->choices.front();
    content->addWidget(button(keep.title, icons::kCheck, [this, edits, action = keep.action]() mutable {
      QStringList lines;
      for (const QLineEdit* edit : edits) lines << edit->text();
      action.value = lines.join('\n').toStdString();
      app_.act(action);
    }));
    return card(content);
  }

  void tap(PointMm place) {
    if (!box().tap) return;
    table::Action action = *box().tap;
    action.value = fmt::format("{:.4f},{:.4f}", place.x / sheet_->sheetSize().width,
                               place.y / sheet_->sheetSize().height);
    if (naming_ != nullptr) action.note = naming_->text().trimmed().toStdString();
    app_.act(action);
  }

  void chooseFolder() {
    const auto chosen = gui::chooseFolder(app_, message("box.folder", "A folder of photos…"));
    if (!chosen) return;
    QStringList files;
    for (const ListedPhoto& photo : listPhotos({utf8Of(*chosen)}).photos) {
      if (photo.fault)
        app_.complain(*photo.fault);
      else
        files << QString::fromStdString(photo.name);
    }
    offerEach(files);
  }

  // Each takes the next line of the checklist, so none is read after one that should be taken again.
  void offerEach(QStringList files) {
    if (files.isEmpty()) return;
    const std::filesystem::path file = pathOfText(files.takeFirst());
    const auto go_on = [this, file, files](const Result<void>& landed) {
      app_.catchUp();
      if (landed && !app_.view().sheet.state.fault) {
        offerEach(files);
        return;
      }
      app_.notify(
          {message("box.folder.stopped", "The folder waits at {0}.", utf8Of(file.filename())),
           Tone::kWarning,
           {{message("box.folder.go_on", "Go on with the rest"), [this, files] { offerEach(files); }}}});
    };
    const Result<std::string> bytes = readFile(file, kMaxPhotoBytes);
    if (!bytes) {
      go_on(failure(bytes.error()));
      return;
    }
    app_.table().submit(
        {.subject = table::Subject::kBoxSheet, .file = std::make_shared<const std::string>(*bytes)},
        [go_on, post = app_.poster(this)](const Result<void>& landed) {
          post([go_on, landed] { go_on(landed); });
        });
  }

  App& app_;
  TappedSheet* sheet_ = new TappedSheet;
  QVBoxLayout* checklist_ = column();
  QVBoxLayout* side_ = column();
  QLineEdit* naming_ = nullptr;
  std::pair<std::uint64_t, std::uint64_t> drawn_;
};

}  // namespace

QWidget* boxPage(App& app) { return new BoxPage(app); }

}  // namespace sleuth::gui
