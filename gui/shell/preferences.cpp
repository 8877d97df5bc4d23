#include "gui/shell/preferences.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPainter>

#include "gui/look/widgets.h"
#include "gui/shell/app.h"
#include "referee/case/terms.h"

namespace sleuth::gui {
namespace {

constexpr const char* kAppearanceKey = "window/appearance";
constexpr const char* kLanguageKey = "window/language";
constexpr const char* kFoulsKey = "rules/fouls";
constexpr const char* kCloseCallsKey = "rules/close_calls";
constexpr const char* kMarkerKey = "rules/marker";
constexpr const char* kCardSizeKey = "rules/card_size";

void applyAppearance(App& app) {
  const QString name = app.settings().value(kAppearanceKey).toString();
  setAppearance(name == "dark"    ? Appearance::kDark
                : name == "light" ? Appearance::kLight
                                  : Appearance::kSystem);
}

QWidget* choice(App& app, const char* key, const std::vector<std::pair<QString, Message>>& options,
                const std::function<void()>& chosen) {
  QHBoxLayout* line = row();
  for (const auto& [name, title] : options) {
    QAbstractButton* option = toggle(title, {}, [&app, key, value = name, chosen](bool) {
      app.settings().setValue(key, value);
      chosen();
    });
    option->setAutoExclusive(true);
    option->setChecked(app.settings().value(key).toString() == name);
    line->addWidget(option, 1);
  }
  return boxed(line);
}

QWidget* menu(App& app, const char* key, const std::vector<std::pair<QString, Message>>& options) {
  auto* box = new QComboBox;
  box->setObjectName(key);
  for (const auto& [name, title] : options) box->addItem(text(title), name);
  box->setCurrentIndex(std::max(0, box->findData(app.settings().value(key).toString())));
  QObject::connect(box, &QComboBox::currentIndexChanged, box,
                   [&app, key, box] { app.settings().setValue(key, box->currentData()); });
  return box;
}

QLayout* cardSize(App& app) {
  const SizeMm size = app.shown().state.desk.house.choices.card_size;
  const std::array sides{new QDoubleSpinBox, new QDoubleSpinBox};
  for (QDoubleSpinBox* side : sides) {
    side->setRange(5, 500);
    side->setDecimals(1);
    side->setValue(side == sides[0] ? size.width : size.height);
    QObject::connect(side, &QDoubleSpinBox::valueChanged, side, [&app, sides] {
      app.settings().setValue(kCardSizeKey, QString("%1x%2").arg(sides[0]->value()).arg(sides[1]->value()));
    });
  }
  return row({sides[0], sides[1]});
}

QLayout* houseRules(App& app) {
  auto* form = new QFormLayout;
  const auto add = [form](const Message& title, auto* field) {
    QLabel* name = unwrapped(label(title));
    name->setMinimumSize(0, 30);
    form->addRow(name, field);
  };
  add(message("settings.fouls", "A foul"),
      menu(app, kFoulsKey,
           {{"", message("settings.fouls.ask", "Ask each time")},
            {"forgive", message("foul.forgive", "Forgive it")},
            {"stop", message("foul.stop", "Stop the path there")},
            {"score-nothing", message("foul.nothing", "Score nothing")}}));
  add(message("settings.close_calls", "A close call"),
      menu(app, kCloseCallsKey,
           {{"", message("settings.close_calls.measured", "Stands as measured")},
            {"for", message("settings.close_calls.for", "Goes for the players")},
            {"against", message("settings.close_calls.against", "Goes against the players")}}));
  add(message("settings.marker", "The marker"),
      menu(app, kMarkerKey,
           {{"", message("settings.marker.any", "Any colour")},
            {"red", message("settings.marker.red", "Red")},
            {"black", message("settings.marker.black", "Black")},
            {"green", message("settings.marker.green", "Green")},
            {"blue", message("settings.marker.blue", "Blue")},
            {"purple", message("settings.marker.purple", "Purple")}}));
  add(message("settings.card_size", "The Cloud Box, in mm"), cardSize(app));
  return form;
}

// The Table is told what the players have agreed on for every Room.
void tellTable(App& app) {
  const auto setting = [&](const char* key) { return app.settings().value(key).toString().toStdString(); };
  const Result<Terms> house = termsOf({.marker = setting(kMarkerKey),
                                       .fouls = setting(kFoulsKey),
                                       .close_calls = setting(kCloseCallsKey),
                                       .card_size = setting(kCardSizeKey)});
  app.table().changeDesk([&](table::Desk& desk) {
    desk.house = house.value_or(Terms());
    desk.language = translator();
  });
}

}  // namespace

QIcon appIcon() {
  constexpr int kSidePx = 256;
  QPixmap picture(kSidePx, kSidePx);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0x2B3A67));
  painter.drawRoundedRect(picture.rect(), 60, 60);
  const QRectF face(28, 28, 200, 200);
  paintIcon(painter, icons::kLens, face, theme().accent);
  paintIcon(painter, icons::kMagnifier, face, Qt::white);
  painter.end();
  return {picture};
}

void applyPreferences(App& app) {
  setLanguage(app.settings().value(kLanguageKey).toString());
  applyAppearance(app);
  QApplication::setWindowIcon(appIcon());
  tellTable(app);
}

void editPreferences(App& app) {
  const QString language = app.settings().value(kLanguageKey).toString();
  const Message automatic = message("settings.automatic", "Automatic");
  QDialog dialog(app.window());
  dialog.setWindowTitle(text(message("window.settings", "Settings")));
  QVBoxLayout* content =
      column({label(message("settings.appearance", "Appearance"), Type::kStrong),
              choice(app, kAppearanceKey,
                     {{"", automatic},
                      {"light", message("settings.light", "Light")},
                      {"dark", message("settings.dark", "Dark")}},
                     [&app] { applyAppearance(app); }),
              label(message("settings.language", "Language"), Type::kStrong),
              choice(app, kLanguageKey,
                     {{"", automatic}, {"en", verbatim("English")}, {"fr", verbatim("Français")}}, [] {}),
              mutedLabel(message("settings.language_note", "The window opens again in the new language.")),
              label(message("settings.rules", "House rules, from the next photo on"), Type::kStrong),
              houseRules(app),
              row({nullptr, primaryButton(message("settings.done", "Done"), {}, [&] { dialog.accept(); })})},
             kGap + 4);
  content->setContentsMargins(22, 20, 22, 18);
  dialog.setLayout(content);
  dialog.setMinimumWidth(440);
  dialog.exec();
  tellTable(app);
  if (app.settings().value(kLanguageKey).toString() != language && app.window()->close())
    app.restart_wanted.fire();
}

}  // namespace sleuth::gui
