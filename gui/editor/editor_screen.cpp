#include <QStackedLayout>

#include "boardmap/map_json.h"
#include "gui/dialogs.h"
#include "gui/editor/checks_card.h"
#include "gui/editor/corners_page.h"
#include "gui/editor/edit_page.h"
#include "gui/editor/library_page.h"
#include "gui/images.h"
#include "gui/look/widgets.h"
#include "gui/photo_route.h"
#include "gui/screen.h"
#include "platform/store/files.h"
#include "platform/store/map_shelf.h"
#include "platform/store/own_picture.h"

namespace sleuth::gui {
namespace {

// "My Room 1", "My Room 2": the first that no map of the user's has.
std::string unusedName(bool of_board) {
  const std::vector<MapFile> own = MapShelf().contents().maps;
  for (int number = 1;; ++number) {
    std::string name = text(of_board ? message("editor.board_name", "My Maquis board {0}", number)
                                     : message("editor.room_name", "My Room {0}", number))
                           .toStdString();
    if (std::ranges::none_of(own, [&](const MapFile& each) { return each.map.name == name; })) return name;
  }
}

// Leads from the library through a photo and its corners to the editor, and guards the work on each way out.
class EditorScreen : public Screen {
 public:
  explicit EditorScreen(App& app)
      : Screen(app),
        pages_(new QStackedLayout(this)),
        library_(
            new LibraryPage(app, {.make = [this](bool of_board) { askForPhoto(of_board); },
                                  .open = [this](const std::filesystem::path& file) { openFile(file); }})),
        corners_(
            new CornersPage(app, {.proposed = [this](Draft draft) { editNew(std::move(draft)); },
                                  .open_known = [this](const std::filesystem::path& file) { openFile(file); },
                                  .retake = [this] { askForPhoto(of_board_); }})),
        editor_(new EditPage(
            app, document_, [this] { finish(); }, [this] { leaveEditor(); })),
        waiting_(new QWidget) {
    waiting_->setLayout(column());
    for (QWidget* page : std::initializer_list<QWidget*>{library_, waiting_, corners_, editor_})
      pages_->addWidget(page);
    document_.changed.listen(this, [this] { changed.fire(); });
    request_.new_sheet = true;
    request_.take = [this](const Exhibit& exhibit) {
      corners_->begin(exhibit.photo, of_board_);
      turnTo(corners_);
    };
    showLibrary();
  }

  // The pages use the document until they are gone.
  ~EditorScreen() override { delete editor_; }

  void mapNewRoomOf(const Exhibit& refused) {
    if (!mayDropDocument() ||
        (kept_ && kept_->photo.bgr.data != refused.photo.bgr.data && !mayDropKeptPhoto()))
      return;
    document_.close();
    kept_ = refused;
    kept_->sighting.reset();
    askForPhoto(false);
  }

  void openFile(const std::filesystem::path& file) override {
    app().inBackground(
        this, [file] { return openMapFile(file); },
        [this](Result<OpenedMap> opened) {
          if (!opened) {
            app().complain(opened.error());
          } else if (mayDropDocument()) {
            corners_->end();
            edit(std::move(*opened));
          }
        });
  }

  void save() override {
    if (document_.isOpen()) saveDocument();
  }
  bool canClose() override { return mayDropDocument() && (!kept_ || mayDropKeptPhoto()); }

  [[nodiscard]] const PhotoRequest* standingRequest() const override {
    return document_.isOpen() ? nullptr : &request_;
  }
  [[nodiscard]] Message heading() const override {
    if (document_.isOpen()) return message("editor.heading", "Map: {0}", document_.draft().map.name);
    if (pages_->currentWidget() == library_) return {};
    return of_board_ ? message("editor.library.new_board", "New Maquis board")
                     : message("editor.library.new_room", "New Room");
  }
  [[nodiscard]] bool canUndo() const override { return document_.canUndo(); }
  [[nodiscard]] bool canRedo() const override { return document_.canRedo(); }
  void undo() override { document_.undo(); }
  void redo() override { document_.redo(); }

 private:
  void turnTo(QWidget* page) {
    pages_->setCurrentWidget(page);
    changed.fire();
  }

  // A kept photo goes back to the Score screen, whether or not its Room has a map by now.
  void showLibrary() {
    document_.close();
    corners_->end();
    of_board_ = false;
    request_.prompt = message("editor.photo.room", "Take a photo of the sheet, wiped clean.");
    if (std::optional<Exhibit> kept = std::exchange(kept_, std::nullopt))
      app().photos().score(std::move(*kept));
    turnTo(library_);
  }

  void askForPhoto(bool of_board) {
    corners_->end();
    of_board_ = of_board;
    request_.prompt = of_board
                          ? message("editor.photo.board", "Take a photo of the board, with nothing on it.")
                          : message("editor.photo.room", "Take a photo of the sheet, wiped clean.");
    clear(waiting_->layout());
    waiting_->layout()->addWidget(makePhotoPrompt());
    waiting_->layout()->setAlignment(Qt::AlignCenter);
    turnTo(waiting_);
  }

  QWidget* makePhotoPrompt() {
    constexpr int kWidthPx = 600;
    constexpr QSize kKeptPx(220, 165);
    QVBoxLayout* content = column();
    if (kept_) {
      auto* picture = new QLabel;
      QImage small =
          imageOf(kept_->photo.bgr)
              .scaled(kKeptPx * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
      small.setDevicePixelRatio(devicePixelRatioF());
      picture->setPixmap(QPixmap::fromImage(small));
      QHBoxLayout* kept =
          row({picture, column({
                            label(message("editor.kept.title", "Your photo is kept"), Type::kHeading),
                            label(message("editor.kept.help",
                                          "It will be scored as soon as this Room has a map. If it shows the "
                                          "whole path clearly, you can wipe the sheet now.")),
                        })});
      kept->itemAt(1)->setAlignment(Qt::AlignVCenter);
      kept->setSpacing(kMargin);
      kept->setStretch(1, 1);
      content->addLayout(kept);
    }
    QHBoxLayout* sources = row();
    for (const PhotoSource& source : Listed<PhotoSource>::all())
      sources->addWidget(button(source.title, source.icon, [this, start = source.start] { start(app()); }));
    content->addWidget(label(request_.prompt, Type::kTitle));
    content->addWidget(
        label(message("editor.photo.tips",
                      "Lay it flat on a table of another colour. Show all four corners, and keep glare and "
                      "shadows off it. You can also drop or paste a picture here.")));
    content->addLayout(sources);
    content->addLayout(row({button(
        message("editor.cancel", "Cancel"), {}, [this] { showLibrary(); }, Emphasis::kQuiet)}));
    QWidget* prompt = card(content);
    content->setSpacing(kMargin);
    content->setContentsMargins(2 * kMargin, 2 * kMargin, 2 * kMargin, kMargin);
    prompt->setFixedWidth(kWidthPx);
    return prompt;
  }

  void editNew(Draft draft) {
    draft.map.name = unusedName(of_board_);
    edit({std::move(draft)});
  }

  void edit(OpenedMap opened) {
    document_.open(std::move(opened));
    turnTo(editor_);
    editor_->begin(kept_ ? message("editor.save_and_score", "Save and score")
                         : message("editor.save_and_close", "Save and close"));
  }

  void leaveEditor() {
    if (document_.origin()) {
      if (mayDropDocument()) showLibrary();
      return;
    }
    // The proposals can be made again, so only edits are worth a question.
    if (document_.canUndo() &&
        ask(app(), message("editor.redo_corners", "Go back to the corners?"),
            message("editor.redo_corners.detail", "Your changes to this map will be lost."),
            {message("editor.redo_corners.yes", "Go back"), message("editor.cancel", "Cancel")}) != 0)
      return;
    document_.close();
    turnTo(corners_);
  }

  void finish() {
    const std::optional<Message> error = editor_->checks().firstError();
    if (document_.isUnsaved() && error &&
        ask(app(), message("editor.save_faulty", "Save a map that may give wrong results?"), *error,
            {message("editor.save_faulty.yes", "Save anyway"),
             message("editor.save_faulty.no", "Keep editing")}) != 0)
      return;
    if (!document_.isUnsaved() || saveDocument()) showLibrary();
  }

  bool saveDocument() {
    if (!document_.isUnsaved() && !document_.isBundled()) return true;
    if (document_.wasChangedElsewhere() &&
        ask(app(), message("editor.changed_elsewhere", "Replace the map's file?"),
            message("editor.changed_elsewhere.detail", "{0} has been changed since you opened it.",
                    utf8Of(document_.origin()->file)),
            {message("editor.changed_elsewhere.yes", "Replace"), message("editor.cancel", "Cancel")}) != 0)
      return false;
    if (const Result<void> saved = document_.save(); !saved) {
      app().notify({saved.error(), Tone::kBad, {{message("editor.save_elsewhere", "Save as…"), [this] {
                                                   saveElsewhere();
                                                 }}}});
      return false;
    }
    app().reloadMaps();
    app().notify({message("editor.saved", "Saved {0}.", document_.draft().map.name), Tone::kGood});
    return true;
  }

  void saveElsewhere() {
    const auto file = chooseFileToSave(app(), message("editor.save_elsewhere.title", "Save the map"),
                                       {message("editor.files", "Sleuth maps"), "*.json"},
                                       slugOf(document_.draft().map.name) + ".json");
    if (!file || !document_.isOpen()) return;
    if (const Result<void> saved = document_.saveAs(*file); !saved) app().complain(saved.error());
  }

  bool mayDropDocument() {
    if (!document_.isUnsaved()) return true;
    app().show("rooms");
    const Unsaved answer =
        askAboutUnsaved(app(), message("editor.unsaved", "Save the map {0}?", document_.draft().map.name));
    return answer == Unsaved::kDiscard || (answer == Unsaved::kSave && saveDocument());
  }

  // The sheet may be wiped by now, and a camera's photo is in no file.
  bool mayDropKeptPhoto() {
    const Photo photo = kept_->photo;
    const Unsaved answer = askAboutUnsaved(
        app(), message("editor.kept.unsaved", "Save the photo that is waiting to be scored?"));
    if (answer != Unsaved::kSave) return answer == Unsaved::kDiscard;
    const auto file =
        chooseFileToSave(app(), message("editor.kept.save", "Save the photo"),
                         {message("editor.kept.files", "PNG pictures"), "*.png"}, "played-room.png");
    if (!file) return false;
    const Result<void> saved = savePicture(*file, photo.bgr);
    if (!saved) app().complain(saved.error());
    return saved.has_value();
  }

  MapDocument document_;
  QStackedLayout* pages_;
  LibraryPage* library_;
  CornersPage* corners_;
  EditPage* editor_;
  QWidget* waiting_;
  PhotoRequest request_;
  bool of_board_ = false;
  std::optional<Exhibit> kept_;  // A played sheet that waits for its map.
};

const Listed<ScreenInfo> kScreen({.id = "rooms",
                                  .place = 40,
                                  .title = message("editor.title", "Rooms"),
                                  .icon = icons::kMap,
                                  .make = makeScreen<EditorScreen>,
                                  .opens = [](const FileKind& kind) { return kind.format == kMapFormat; }});

const Listed<Remedy> kRemedy({.id = "new-room",
                              .place = 20,
                              .title = message("editor.remedy", "It is a new Room: map it"),
                              .icon = icons::kMap,
                              .applies =
                                  [](const Message& refusal) { return reasonOf(refusal) == "unknown_sheet"; },
                              .start =
                                  [](App& app, const Exhibit& refused) {
                                    app.show("rooms");
                                    static_cast<EditorScreen*>(app.screen("rooms"))->mapNewRoomOf(refused);
                                  }});

}  // namespace
}  // namespace sleuth::gui
