#include <gmock/gmock.h>

#include <QLabel>
#include <QProcess>

#include "gui/phone/phone_link.h"
#include "gui/photo_route.h"
#include "gui/text.h"
#include "platform/store/files.h"
#include "referee/session/session.h"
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

  // From another thread, since the answer needs this one.
  phone::Received post(const std::string& route, const std::string& body) {
    auto answer =
        std::async(std::launch::async, [sender = client(), route, body] { return sender.post(route, body); });
    EXPECT_TRUE(
        waitUntil([&] { return answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }));
    settle();
    return answer.get();
  }
  phone::Received send(const std::string& query, const std::string& file) {
    return post("photo?" + query, readFile(file, 100 * kMegabyte).value());
  }
  int act(const std::string& fields) {
    return post("act",
                "{" + fields + ", \"seen\": " + std::to_string(app().session()->state().revision) + "}")
        .status;
  }
  [[nodiscard]] int total() const { return app().session()->state().current->current.verdict.total.counted; }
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

TEST_F(Phone, GivesItsPhotoAndRulingToTheGameInProgress) {
  ASSERT_TRUE(link().switchOn(kTestNetwork));
  std::vector<int> counted;
  app().photos().requestCase(
      {.prompt = asArgument("Room 1, please."),
       .accept = asArgument("Back to the game"),
       .terms = {.cards = {.police = complices::PoliceCard::kDangerousLaser}},
       .settled = [&](const Case& room) { counted.push_back(room.current.verdict.total.counted); }});
  EXPECT_THAT(client().get("view").body, HasSubstr("Room 1, please."));
  EXPECT_THAT(send("of=room", "room_maps/manor-1.png").body, HasSubstr("no_path"));
  ASSERT_THAT(send("of=room", "samples/manor-1.jpg").body, HasSubstr("shown"));
  EXPECT_EQ(total(), 7);  // Ten coins, and a laser that costs 3.
  EXPECT_EQ(act(R"("do": "card", "name": "shh", "value": true)"), 409);
  EXPECT_THAT(client().get("view").body, HasSubstr("Back to the game"));
  EXPECT_EQ(act(R"("do": "accept")"), 200);
  EXPECT_THAT(send("of=room", "samples/manor-1.jpg").body, HasSubstr("repeated"));
  EXPECT_EQ(act(R"("do": "accept")"), 409);
  EXPECT_THAT(counted, testing::ElementsAre(7));

  // Having agreed on the phone to drop a ruling, nobody has to walk to the computer.
  EXPECT_EQ(act(R"("do": "rule", "name": "exit", "value": false)"), 200);
  EXPECT_THAT(client().get("view").body, HasSubstr(R"("unsaved":true)"));
  EXPECT_THAT(send("of=room&drop=1", "samples/manor-2.jpg").body, HasSubstr("shown"));
  EXPECT_EQ(app().session()->state().current->room.map.id, "manor-2");
}

TEST_F(Phone, GivesABlankSheetOrABoardToTheScreenThatAskedForIt) {
  ASSERT_TRUE(link().switchOn(kTestNetwork));
  int taken = 0;
  const auto take = [&](const Exhibit&) { ++taken; };
  app().photos().request({.prompt = asArgument("A blank"), .take = take, .new_sheet = true});
  EXPECT_THAT(send("of=blank&mm=297", "room_maps/manor-1.png").body, HasSubstr("handed_on"));
  app().photos().request({.prompt = asArgument("A board"), .take = take, .wanted = [](const BoardMap& map) {
                            return map.game == "maquis";
                          }});
  EXPECT_THAT(send("of=board", "samples/maquis-town.jpg").body, HasSubstr("shown"));
  EXPECT_EQ(taken, 2);
}

}  // namespace
}  // namespace sleuth::gui
