#include <QStackedLayout>

#include "boardmap/map_json.h"
#include "gui/editor/box_page.h"
#include "gui/editor/checks_card.h"
#include "gui/editor/corners_page.h"
#include "gui/editor/edit_page.h"
#include "gui/editor/library_page.h"
#include "gui/shell/choices.h"
#include "gui/shell/dialogs.h"
#include "gui/shell/screen.h"
#include "platform/store/files.h"
#include "platform/store/map_saving.h"

namespace sleuth::gui {
namespace {

using table::SheetStage;
using table::Verb;

// The library, or the sheet on the Table: its photo, its corners, and then its map.
class EditorScreen : public TableScreen {
 public:
  explicit EditorScreen(App& app)
      : TableScreen(app, table::Part::kSheet),
        document_(app),
        pages_(new QStackedLayout(this)),
        corners_(new CornersPage(app, document_)),
        editor_(new EditPage(
            app, document_, [this] { finish(); }, [this] { leaveEditor(); })),
        waiting_(boxed(column())) {
    // In the order of SheetStage.
    for (QWidget* page : std::initializer_list<QWidget*>{libraryPage(app, document_), waiting_, corners_,
                                                         editor_, boxPage(app)})
      pages_->addWidget(page);
  }

  // The pages use the document until they are gone.
  ~EditorScreen() override { delete editor_; }

  void openFile(const std::filesystem::path& file) override { document_.act(Verb::kOpenMap, utf8Of(file)); }

  void save() override {
    if (document_.isOpen()) keep();
  }

  [[nodiscard]] table::Subject photoSubject() const override {
    if (sheet().state.stage == SheetStage::kBox) return table::Subject::kBoxSheet;
    return sheet().state.stage == SheetStage::kMap ? table::Subject::kRoom : table::Subject::kBlank;
  }

  [[nodiscard]] Message heading() const override {
    const table::SheetState& state = sheet().state;
    if (state.stage == SheetStage::kMap) return message("editor.heading", "Map: {0}", state.map.name);
    if (state.stage == SheetStage::kBox) return app().view().box.heading;
    if (state.stage == SheetStage::kNone) return {};
    return state.of_board ? message("editor.library.new_board", "New Maquis board")
                          : message("editor.library.new_room", "New Room");
  }

 private:
  [[nodiscard]] const table::TeachingView& sheet() const { return app().view().sheet; }

  void refresh() override {
    document_.follow();
    const table::SheetState& state = sheet().state;
    const bool is_new =
        std::exchange(shown_, {state.number, state.stage}) != std::pair(state.number, state.stage);
    pages_->setCurrentIndex(static_cast<int>(state.stage));
    if (state.stage == SheetStage::kCorners) corners_->follow(sheet());
    if (!is_new) return;
    if (!state.photo) corners_->end();
    if (state.stage == SheetStage::kAwaitsPhoto) askForPhoto();
    if (document_.isOpen()) {
      editor_->begin(state.played ? message("editor.save_and_score", "Save and score")
                                  : message("editor.save_and_close", "Save and close"));
    }
  }

  void askForPhoto() {
    constexpr int kWidthPx = 600;
    QVBoxLayout* content = column();
    if (sheet().state.played) {
      content->addWidget(label(message("editor.kept.title", "Your photo is kept"), Type::kHeading));
      content->addWidget(label(message("editor.kept.help",
                                       "It will be scored as soon as this Room has a map. If it shows the "
                                       "whole path clearly, you can wipe the sheet now.")));
    }
    QHBoxLayout* sources = row();
    for (QAbstractButton* source : sourceButtons(app(), false)) sources->addWidget(source);
    content->addWidget(label(sheet().prompt, Type::kTitle));
    content->addWidget(
        label(message("editor.photo.tips",
                      "Lay it flat on a table of another colour. Show all four corners, and keep glare and "
                      "shadows off it. You can also drop or paste a picture here.")));
    content->addLayout(sources);
    content->addLayout(row({button(
        message("dialog.cancel", "Cancel"), {}, [this] { document_.act(Verb::kCloseSheet); },
        Emphasis::kQuiet)}));
    QWidget* prompt = card(content);
    content->setSpacing(kMargin);
    content->setContentsMargins(2 * kMargin, 2 * kMargin, 2 * kMargin, kMargin);
    prompt->setFixedWidth(kWidthPx);
    clear(waiting_->layout());
    waiting_->layout()->addWidget(prompt);
    waiting_->layout()->setAlignment(Qt::AlignCenter);
  }

  void leaveEditor() {
    const bool unsaved = sheet().unsaved && sheet().state.kept;
    if (document_.act(Verb::kStepBack) && unsaved)
      app().notify(
          {message("editor.left_unsaved", "Your changes are not in the map's file. Undo brings them back."),
           Tone::kWarning});
  }

  void finish() {
    const std::optional<Message> error = editor_->checks().firstError();
    if (sheet().unsaved && error &&
        ask(app(), message("editor.save_faulty", "Save a map that may give wrong results?"), *error,
            {message("editor.save_faulty.yes", "Save anyway"),
             message("editor.save_faulty.no", "Keep editing")}) != 0)
      return;
    if (!sheet().unsaved || keep()) document_.act(Verb::kCloseSheet);
  }

  bool keep() {
    table::Action keeping{.verb = Verb::kKeep, .about = sheet().state.number};
    Result<void> kept = app().table().act(keeping);
    if (!kept && kept.error().code == "map_changed") {
      if (ask(app(), message("editor.changed_elsewhere", "Replace the map's file?"), kept.error(),
              {message("editor.changed_elsewhere.yes", "Replace"), message("dialog.cancel", "Cancel")}) != 0)
        return false;
      keeping.value = "replace";
      kept = app().table().act(keeping);
    }
    app().catchUp();
    if (kept)
      app().notify({message("editor.saved", "Saved {0}.", sheet().state.map.name), Tone::kGood});
    else
      app().notify({kept.error(), Tone::kBad, {{message("editor.save_elsewhere", "Save as…"), [this] {
                                                  keepElsewhere();
                                                }}}});
    return kept.has_value();
  }

  void keepElsewhere() {
    const auto file = chooseFileToSave(app(), message("editor.save_elsewhere.title", "Save the map"),
                                       {message("editor.files", "Sleuth maps"), "*.json"},
                                       slugOf(sheet().state.map.name) + ".json");
    if (file) document_.act(Verb::kKeepAs, utf8Of(*file));
  }

  MapDocument document_;
  QStackedLayout* pages_;
  CornersPage* corners_;
  EditPage* editor_;
  QWidget* waiting_;
  std::pair<std::uint64_t, SheetStage> shown_;
};

const Listed<ScreenInfo> kScreen({.id = "rooms",
                                  .place = 40,
                                  .title = message("editor.title", "Rooms"),
                                  .icon = icons::kMap,
                                  .make = makeScreen<EditorScreen>,
                                  .opens = [](const FileKind& kind) { return kind.format == kMapFormat; }});

const Listed<Remedy> kRemedy({.place = 20,
                              .title = message("editor.remedy", "It is a new Room: map it"),
                              .icon = icons::kMap,
                              .start = [](App& app, const Exhibit& /*refused*/) {
                                app.act({Verb::kTeach, "refused"});
                              }});

}  // namespace
}  // namespace sleuth::gui
