#include "gui/editor/edit_page.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPainter>

#include "boardmap/map_edits.h"
#include "gui/editor/checks_card.h"
#include "gui/editor/edits.h"
#include "gui/editor/selection_card.h"
#include "gui/look/widgets.h"

namespace sleuth::gui {
namespace {

struct ToolInfo {
  Message title;
  Icon icon;
  const char* key;
  std::unique_ptr<Tool> (*make)(Workbench&);
};

// In the order of ToolIndex.
const std::vector<ToolInfo>& toolInfos() {
  static const std::vector<ToolInfo> kInfos{
      {message("editor.tool.select", "Select"), icons::kPointer, "V", makeSelectTool},
      {message("editor.tool.add", "Add"), icons::kPlus, "A", makeAddTool},
      {message("editor.tool.draw", "Draw"), icons::kPencil, "D", makeDrawTool},
      {message("editor.tool.split", "Split"), icons::kScissors, "S", makeSplitTool},
      {message("editor.tool.join", "Join"), icons::kLink, "J", makeJoinTool}};
  return kInfos;
}

// Also the legend of the outlines' colours, and a count to compare with the sheet.
class KindButton : public QAbstractButton {
 public:
  KindButton(Kind kind, const MapDocument& document) : kind_(std::move(kind)), document_(document) {
    setTitle(this, kind_.name);
    setTip(this, message("editor.kind.tip", "Add: {0}", kind_.name));
    setCheckable(true);
    setFixedHeight(kHeightPx);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus()    ? QPen(theme().focus, 2)
                   : isChecked() ? QPen(theme().accent, 2)
                                 : QPen(Qt::NoPen));
    painter.setBrush(isChecked() ? theme().accent_soft : theme().raised);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), kGap, kGap);
    const QRectF swatch(5, 5, kHeightPx - 10, kHeightPx - 10);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kind_.ink);
    painter.drawEllipse(swatch);
    paintIcon(painter, kind_.icon, swatch.adjusted(3, 3, -3, -3), Qt::black);
    const auto count = std::ranges::count_if(document_.draft().map.features,
                                             [&](const Feature& feature) { return kind_.includes(feature); });
    const QRect words = rect().adjusted(kHeightPx, 0, -kGap - 2, 0);
    painter.setPen(theme().ink);
    painter.drawText(words, Qt::AlignVCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, words.width() - 2 * kGap));
    painter.setPen(count > 0 ? theme().ink : theme().muted);
    painter.setFont(fontOf(count > 0 ? Type::kStrong : Type::kBody));
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, QString::number(count));
  }

 private:
  static constexpr int kHeightPx = 32;
  Kind kind_;
  const MapDocument& document_;
};

}  // namespace

EditPage::EditPage(App& app, MapDocument& document, std::function<void()> finish, std::function<void()> back)
    : bench_{.app = app, .document = document},
      canvas_(new MapCanvas(document)),
      hint_(label()),
      name_(new QLineEdit),
      whereabouts_(mutedLabel()),
      kind_grid_(new QGridLayout),
      finish_(primaryButton({}, icons::kSave, std::move(finish))) {
  constexpr int kLongestName = 120;
  bench_.canvas = canvas_;
  bench_.say = [this](const Message& words, Tone tone) { say(words, tone); };
  checks_ = new ChecksCard(bench_, *canvas_, [this](const std::string& kind) {
    if (kind.empty())
      useTool(kSelect);
    else
      useKind(kindOf({.kind = kind}));
  });
  name_->setObjectName("editor.name");
  name_->setMaxLength(kLongestName);
  name_->setAccessibleName(text(message("editor.name", "Name")));
  connect(name_, &QLineEdit::textEdited, this, [this](const QString& typed) {
    if (typed.trimmed().isEmpty()) return;
    bench_.document.edit([&](Draft& draft) { draft.map.name = typed.trimmed().toStdString(); }, "name");
  });
  connect(name_, &QLineEdit::returnPressed, canvas_, qOverload<>(&QWidget::setFocus));
  kind_grid_->setSpacing(2);
  board_help_ = makeBoardHelp();
  // Fixed, or the sheet would move under the pointer when the words change.
  hint_->setFixedHeight(2 * hint_->fontMetrics().lineSpacing());
  hint_->setContentsMargins(4, 0, 0, 0);

  QVBoxLayout* stage = column({makeToolbar(), hint_, growing(canvas_)}, 4);
  QHBoxLayout* footer =
      row({button(message("window.back", "Back"), icons::kBack, std::move(back)), growing(finish_)});
  setLayout(stageLayout(boxed(stage),
                        sidePanel(column({row({label(message("editor.name", "Name")), name_}), kind_grid_,
                                          board_help_, selectionCard(bench_), checks_, nullptr}),
                                  column({whereabouts_, footer}))));
  onKey(this, "N", [this] { selectNext(1); });
  onKey(this, "Shift+N", [this] { selectNext(-1); });
  onKey(this, "Ctrl+Return", [this] { finish_->click(); });
  onKey(this, "F2", [this] {
    name_->setFocus();
    name_->selectAll();
  });
  canvas_->escaped.listen(this, [this] { useTool(kSelect); });
  canvas_->setTool(makeSelectTool(bench_));
  document.changed.listen(this, [this] { refresh(); });
}

QLayout* EditPage::makeToolbar() {
  QHBoxLayout* bar = row();
  bar->setSpacing(4);
  for (const ToolInfo& info : toolInfos()) {
    const auto index = static_cast<ToolIndex>(tool_buttons_.size());
    tool_buttons_.push_back(
        withKey(toggle(info.title, info.icon, [this, index](bool) { useTool(index); }), info.key));
    bar->addWidget(tool_buttons_.back());
  }
  bar->addStretch(1);
  outlines_ = toggle(message("editor.print_only", "Print only"), icons::kPicture,
                     [this](bool on) { canvas_->setOutlinesShown(!on); });
  bar->addWidget(withKey(outlines_, "H"));
  bar->addWidget(withKey(button(message("editor.turn", "Turn"), icons::kRedo,
                                [this] { bench_.document.act(table::Verb::kTurnSheet); }),
                         "R"));
  return bar;
}

QWidget* EditPage::makeBoardHelp() {
  return card(
      column({label(message("editor.board.roads", "The roads are the town's own, and follow the locations."),
                    Type::kSmall),
              label(message("editor.board.days",
                            "For the day track, fit Day 0 to Start and put Day 15 on End. Then:"),
                    Type::kSmall),
              button(message("editor.board.space", "Space the days evenly"), {},
                     [this] { bench_.document.edit(spaceDaysEvenly); })}));
}

void EditPage::makeKindButtons() {
  constexpr size_t kMostKeys = 9;
  clear(kind_grid_);
  kind_buttons_.clear();
  for (const Kind& kind : kindsFor(bench_.document.draft().map)) {
    const size_t index = kind_buttons_.size();
    auto* made = new KindButton(kind, bench_.document);
    connect(made, &QAbstractButton::clicked, this, [this, kind] { useKind(kind); });
    if (index < kMostKeys) withKey(made, std::to_string(index + 1).c_str());
    kind_grid_->addWidget(made, static_cast<int>(index / 2), static_cast<int>(index % 2));
    kind_buttons_.emplace_back(kind, made);
  }
}

void EditPage::begin(const Message& finish_title) {
  setTitle(finish_, finish_title);
  makeKindButtons();
  if (!kind_buttons_.empty()) bench_.kind = kind_buttons_.front().first;
  const BoardMap& map = bench_.document.draft().map;
  for (const ToolIndex index : {kAdd, kDraw, kSplit, kJoin})
    tool_buttons_[index]->setVisible(!kind_buttons_.empty());
  board_help_->setVisible(isMaquis(map));
  canvas_->fit();
  useTool(kSelect);
}

void EditPage::useTool(ToolIndex index) {
  tool_ = index;
  canvas_->setTool(toolInfos()[index].make(bench_));
  canvas_->setFocus();
  outlines_->setChecked(false);
  canvas_->setOutlinesShown(true);
  bench_.document.select(bench_.document.draft().selected);
}

void EditPage::useKind(const Kind& kind) {
  bench_.kind = kind;
  bench_.document.select({});
  useTool(tool_ == kDraw ? kDraw : kAdd);
}

void EditPage::selectNext(int step) {
  const Draft& draft = bench_.document.draft();
  const std::vector<Feature>& features = draft.map.features;
  const auto count = std::ssize(features);
  if (count == 0) return;
  const auto now = draft.only() != nullptr ? draft.only() - features.data() : step > 0 ? -1 : count;
  const Feature next = features[(now + step + count) % count];
  useTool(kSelect);
  bench_.document.select({next.id});
  canvas_->reveal(anchorOf(next.shape));
}

void EditPage::say(const Message& words, Tone tone) {
  hint_->setText(text(words));
  setTone(hint_, tone);
}

void EditPage::refresh() {
  if (!bench_.document.isOpen()) return;
  const QString name = QString::fromStdString(bench_.document.draft().map.name);
  if (name_->text().trimmed() != name) name_->setText(name);
  for (size_t i = 0; i < tool_buttons_.size(); ++i) tool_buttons_[i]->setChecked(i == tool_);
  for (const auto& [kind, each] : kind_buttons_) {
    each->setChecked((tool_ == kAdd || tool_ == kDraw) && kind.name == bench_.kind.name);
    each->update();
  }
  whereabouts_->setText(text(bench_.app.view().sheet.whereabouts));
  say(canvas_->tool().hint(), Tone::kPlain);
}

}  // namespace sleuth::gui
