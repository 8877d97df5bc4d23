#include <gmock/gmock.h>

#include <QDialogButtonBox>
#include <QLibraryInfo>
#include <QLocale>
#include <QPushButton>
#include <QSettings>

#include "gui/text.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

class Language : public GuiTest {
 protected:
  void restartIn(const QString& language) {
    app().settings().setValue("window/language", language);
    restart();
  }
};

QString cancelOfQt() {
  return QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().remove('&');
}

TEST_F(Language, WordsAndNumbersAreFrench) {
  restartIn("fr");
  EXPECT_THAT(shownText(), testing::HasSubstr("Sleuth compte le butin"));
  EXPECT_EQ(text(message("crop.scale", "{0} mm", 2.5)).toStdString(), "2,5\u00A0mm");
  EXPECT_EQ(QLocale().toString(2.5).toStdString(), "2,5");

  restartIn("de");
  EXPECT_THAT(shownText(), testing::HasSubstr("Sleuth counts the loot"));
  EXPECT_EQ(text(message("crop.scale", "{0} mm", 2.5)).toStdString(), "2.5 mm");
}

TEST_F(Language, QtsOwnButtonsFollow) {
  if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_fr.qm")) {
    GTEST_SKIP() << "Qt's translations are not installed.";
  }
  restartIn("fr");
  EXPECT_EQ(cancelOfQt().toStdString(), "Annuler");
  restartIn("en");
  EXPECT_EQ(cancelOfQt().toStdString(), "Cancel");
}

}  // namespace
}  // namespace sleuth::gui
