#include "gui/preferences.h"

#include <QApplication>
#include <QDialog>
#include <QPainter>
#include <QSettings>

#include "gui/look/widgets.h"

namespace sleuth::gui {
namespace {

constexpr const char* kAppearanceKey = "window/appearance";
constexpr const char* kLanguageKey = "window/language";

void applyAppearance(const App& app) {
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
  paintIcon(painter, {"D 10.5 10.5 3.6"}, face, theme().accent);
  paintIcon(painter, icons::kMagnifier, face, Qt::white);
  painter.end();
  return {picture};
}

void applyPreferences(App& app) {
  setLanguage(app.settings().value(kLanguageKey).toString());
  applyAppearance(app);
  QApplication::setWindowIcon(appIcon());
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
              row({nullptr, button(
                                message("settings.done", "Done"), {}, [&] { dialog.accept(); },
                                Emphasis::kPrimary)})});
  content->setContentsMargins(22, 20, 22, 18);
  content->setSpacing(kGap + 4);
  dialog.setLayout(content);
  dialog.setMinimumWidth(440);
  dialog.exec();
  if (app.settings().value(kLanguageKey).toString() != language && app.window()->close())
    app.restart_wanted.fire();
}

}  // namespace sleuth::gui
