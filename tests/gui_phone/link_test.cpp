#include <gmock/gmock.h>

#include <QLabel>
#include <QProcess>

#include "gui/phone/phone_link.h"
#include "gui/text.h"
#include "tests/gui_harness/gui_test.h"
#include "tests/phone/client.h"

namespace sleuth::gui {
namespace {

using testing::HasSubstr;

// Stands in for a home network, so that no test listens on a real one.
const phone::Interface kTestNetwork{"wlan0", {127, 0, 0, 1}};

class Phone : public GuiTest {
 protected:
  [[nodiscard]] PhoneLink& link() const { return PhoneLink::of(app()); }
  [[nodiscard]] phone::Client client() const { return phone::Client(link().link()->url()); }
};

TEST_F(Phone, ShowsNoCodeWithoutAHomeNetwork) {
  link().networks = [] { return std::vector<phone::Interface>(); };
  willHandleDialog([&](QWidget* dialog) {
    click("Switch the link on");
    screenshot("phone-no-network", dialog);
    EXPECT_THAT(shownText(), HasSubstr("hotspot"));
    EXPECT_EQ(dialog->findChild<QLabel*>("phone.code"), nullptr);
    click("Cancel");
  });
  click("source.phone");
  EXPECT_EQ(link().link(), nullptr);
}

TEST_F(Phone, ListensOnlyWhileSwitchedOnAndShowsItsAddressAsACode) {
  link().networks = [] { return std::vector{kTestNetwork}; };
  willHandleDialog([&](QWidget* dialog) {
    EXPECT_EQ(link().link(), nullptr);
    screenshot("phone-off", dialog);
    click("Switch the link on");
    screenshot("phone-on", dialog);
    const QString picture = textOfPath(folder() / "dialog.png");
    EXPECT_TRUE(dialog->grab().save(picture));
    QProcess reader;
    reader.start("zbarimg", {"--quiet", "--raw", "--nodbus", picture});
    EXPECT_TRUE(reader.waitForFinished(-1)) << "This test needs zbarimg, from the package zbar-tools.";
    EXPECT_EQ(reader.readAllStandardOutput().toStdString(), link().link()->url() + "\n");
    click("It does not connect");
    screenshot("phone-advice", dialog);
    EXPECT_THAT(shownText(), HasSubstr("TCP port " + std::to_string(client().port)));
    EXPECT_EQ(client().get("").status, 200);  // Which closes the dialog.
  });
  click("source.phone");
  EXPECT_THAT(shownText(), HasSubstr("A phone is connected"));
  screenshot("phone-connected");

  const int port = client().port;
  willAnswer("Switch the link off");
  click("Phone: on");
  EXPECT_FALSE(phone::Call(port).connected());
}

}  // namespace
}  // namespace sleuth::gui
