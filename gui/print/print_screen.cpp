#include <QDesktopServices>
#include <QUrl>

#include "gui/look/forms.h"
#include "gui/sheet_widget.h"
#include "gui/shell/dialogs.h"
#include "gui/shell/screen.h"
#include "platform/games/owned_box.h"
#include "platform/store/files.h"
#include "press/maquis/kit.h"
#include "press/print/kit.h"

namespace sleuth::gui {
namespace {

using complices::kLevels;
using Pages = std::vector<print::Page>;

QComboBox* inkList(const print::Inks& inks) {
  QComboBox* list = dropDown({});
  for (const QRgb ink : inks) {
    QPixmap swatch(16, 16);
    swatch.fill(QColor(ink));
    list->addItem(swatch, QString::number(list->count() + 1));
  }
  return list;
}

class PrintScreen : public Screen {
 public:
  explicit PrintScreen(App& app) : Screen(app) {
    std::vector<Message> games;
    std::ranges::transform(kLevels, std::back_inserter(games),
                           [](complices::Level level) { return titleOf(level); });
    games.push_back(message("phone.tab.board", "Maquis"));
    game_ = dropDown(games);
    for (const auto& [list, name] :
         {std::pair(game_, "game"), {part_, "part"}, {paper_, "paper"}, {red_, "red"}, {blue_, "blue"}}) {
      list->setObjectName(name);
      connect(list, &QComboBox::activated, this,
              [this, list = list] { turnTo(list == game_ || list == part_ ? 0 : page_); });
    }
    complices_ = boxed(column({captioned(message("printing.part", "Pages"), part_),
                               evenRow({captioned(message("printing.red", "Red laser ink"), red_),
                                        captioned(message("printing.blue", "Blue laser ink"), blue_)}),
                               mutedLabel(message("printing.first",
                                                  "Print the set-up page first. It shows how to make the "
                                                  "glasses, and which inks vanish behind them."),
                                          Type::kBody)}));
    QHBoxLayout* pager = row({nullptr,
                              withKey(iconButton(message("table.page.before", "Page before"), icons::kBack,
                                                 [this] { turnTo(page_ - 1); }),
                                      "PgUp"),
                              position_,
                              withKey(iconButton(message("table.page.next", "Next page"), icons::kNext,
                                                 [this] { turnTo(page_ + 1); }),
                                      "PgDown"),
                              nullptr});
    preview_->setAccessibleName(text(message("printing.preview", "The page as it will be printed")));
    setLayout(stageLayout(
        boxed(column({growing(preview_), pager})),
        sidePanel(column({captioned(message("printing.game", "What to play"), game_),
                          captioned(message("printing.paper", "Paper"), paper_), complices_, nullptr}),
                  column({primaryButton(message("printing.save", "Save the PDF, to print it"), icons::kSave,
                                        [this] { save(); }),
                          button(message("printing.play", "It is printed: play"), icons::kPlay,
                                 [this] { this->app().show(isMaquis() ? "maquis" : "play"); })}))));
  }

  [[nodiscard]] Message heading() const override { return message("welcome.print", "Print a game"); }
  void entered() override { turnTo(page_); }

  void save() override {
    const std::string name = isMaquis() ? "maquis" : std::string(nameOf(kLevels.at(game_->currentIndex())));
    const auto file = chooseFileToSave(app(), message("printing.save", "Save the PDF, to print it"),
                                       {asArgument("PDF"), "*.pdf"}, name + ".pdf");
    if (!file) return;
    app().inBackground(
        this,
        [pages = pages(), paper = paper(), name, file] {
          return pages.and_then([&](const Pages& all) { return print::pdfOf(all, paper, "Sleuth: " + name); })
              .and_then([&](const std::string& pdf) { return saveFile(*file, pdf); });
        },
        [this, file](const Result<void>& saved) {
          const auto open = [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(textOfPath(*file))); };
          app().notify(
              saved ? Notice{message("printing.saved", "Saved {0}. Print it in colour, at actual size.",
                                     utf8Of(file->filename())),
                             Tone::kPlain,
                             {{message("case.view_report", "Show it"), open}}}
                    : Notice{saved.error(), Tone::kBad});
        });
  }

 private:
  [[nodiscard]] bool isMaquis() const { return game_->currentIndex() == std::ssize(kLevels); }
  [[nodiscard]] print::Paper paper() const { return static_cast<print::Paper>(paper_->currentIndex()); }

  [[nodiscard]] Result<Pages> pages() const {
    if (isMaquis()) return maquis::art::kitPages();
    const std::array<std::set<print::Part>, 3> parts{{{}, {print::Part::kSetup}, {print::Part::kRooms}}};
    return loadOwnedBox().and_then([&](const complices::Box& box) {
      return print::kitPages({kLevels.at(game_->currentIndex()), parts.at(part_->currentIndex()),
                              print::kRedInks.at(red_->currentIndex()),
                              print::kBlueInks.at(blue_->currentIndex()), box, translator()});
    });
  }

  void turnTo(int page) {
    const Result<Pages> all = pages();
    if (!all) {
      app().complain(all.error());
      return;
    }
    const int count = static_cast<int>(all->size());
    page_ = (page + count) % count;
    complices_->setVisible(!isMaquis());
    position_->setText(text(message("printing.page", "Page {0} of {1}", page_ + 1, count)));
    app().inBackground(
        this, [shown = all->at(page_), paper = paper()] { return print::previewOf(shown, paper); },
        [this, number = ++preview_number_](const QImage& image) {
          if (number == preview_number_)
            preview_->setSheet(image, {1.0 * image.width(), 1.0 * image.height()});
        });
  }

  QComboBox* game_;
  QComboBox* part_ =
      dropDown({message("printing.all", "Everything"), message("printing.setup", "Only the set-up page"),
                message("printing.rooms", "Only the Rooms")});
  QComboBox* paper_ =
      dropDown({asArgument("A4"), asArgument("US Letter")}, static_cast<int>(print::usualPaper()));
  QComboBox* red_ = inkList(print::kRedInks);
  QComboBox* blue_ = inkList(print::kBlueInks);
  QWidget* complices_;
  SheetWidget* preview_ = new SheetWidget;
  QLabel* position_ = unwrapped(label());
  int page_ = 0;
  int preview_number_ = 0;
};

const Listed<ScreenInfo> kPrintScreen({.id = "print",
                                       .place = 70,
                                       .title = message("printing.title", "Print"),
                                       .icon = icons::kScissors,
                                       .make = makeScreen<PrintScreen>});

}  // namespace
}  // namespace sleuth::gui
