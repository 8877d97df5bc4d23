#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QLabel>
#include <QProcess>
#include <nlohmann/json.hpp>

#include "gui/phone/phone_link.h"
#include "gui/score/case_view.h"
#include "gui/text.h"
#include "tests/gui_harness/gui_test.h"

namespace sleuth::gui {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

// The window, and the real page in Chromium, on one Table.
class OneTable : public GuiTest {
 protected:
  void SetUp() override {
    GuiTest::SetUp();
    node_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    node_.start("node", {"tests/phone/remote_page.mjs", textOfPath(folder() / "browser")});
    ASSERT_TRUE(node_.waitForStarted()) << "This test needs Node and Chromium.";
    connect();
  }

  void TearDown() override {
    node_.closeWriteChannel();
    EXPECT_TRUE(node_.waitForFinished(-1));
    GuiTest::TearDown();
  }

  void connect() {
    PhoneLink& link = PhoneLink::of(app());
    ASSERT_TRUE(link.switchOn({"wlan0", {127, 0, 0, 1}}));
    page({"open", link.link()->url(), "en"});
  }

  Json page(const Json& call) {
    node_.write((call.dump() + "\n").c_str());
    EXPECT_TRUE(
        waitUntil([&] { return node_.canReadLine() || node_.state() == QProcess::NotRunning; }, 300'000));
    const Json answer = Json::parse(node_.readLine().toStdString());
    if (answer.contains("error")) throw std::runtime_error(answer["error"].get<std::string>());
    settle();
    return answer.value("result", Json());
  }

  void tap(const std::string& selector) { page(Json::array({"tap", selector})); }

  void photograph(const std::string& file) {
    const std::uint64_t before = app().shown().state.desk.turn.number;
    page(Json::array({"photograph", file}));
    ASSERT_TRUE(waitUntil([&] { return app().shown().state.desk.turn.number != before; }));
    page(Json::array({"until", "!document.querySelector('dialog[open]')"}));
  }

  // Every line of the page's score is in the window too, and the same cards are switched on.
  void expectBothShow(int total) {
    SCOPED_TRACE("with a total of " + std::to_string(total));
    click("rail.score");
    tap("#tabs [value=room]");
    page(Json::array(
        {"until", "document.querySelector('#total')?.innerText === '" + std::to_string(total) + "'"}));
    const std::string window = "\n" + shownText();
    const Json lines = page(Json::array({"evaluate", R"js([...document.querySelectorAll(
      "#heading h2, #total, #total + div p, .tally li > *, :is(#questions, #books) :is(h3, p, button)")]
      .map((each) => each.textContent).filter(Boolean))js"}));
    EXPECT_GE(lines.size(), 7);
    for (const Json& line : lines) EXPECT_THAT(window, HasSubstr("\n" + line.get<std::string>() + "\n"));
    const Json cards = page(Json::array({"evaluate", R"js(Object.fromEntries(
      [...document.querySelectorAll("#cards button")]
      .map((each) => [each.textContent, [each.ariaPressed === "true", !each.disabled]])))js"}));
    EXPECT_EQ(cards.size(), 8);
    for (const auto& [title, state] : cards.items()) {
      const QAbstractButton* card = findButton(QString::fromStdString(title));
      ASSERT_NE(card, nullptr) << title;
      EXPECT_EQ(Json({card->isChecked(), card->isEnabled()}), state) << title;
    }
    EXPECT_EQ(
        page(Json::array(
            {"evaluate", "[...document.querySelectorAll('#heading button')].map((each) => !each.disabled)"})),
        Json({findButton("Undo")->isEnabled(), findButton("Redo")->isEnabled()}));
  }

  void overturnALaserInTheWindow() {
    const std::vector<Pin> pins = visible<CaseView>()->pins();
    clickAt(visible<CaseView>(), std::ranges::find(pins, Mark::kLaser, &Pin::mark)->at);
    press("O");
  }

  QProcess node_;
};

TEST_F(OneTable, ShowsTheSameInTheWindowAndOnThePageAfterEveryActionUndoAndRestart) {
  photograph("samples/manor-1.jpg");
  expectBothShow(9);
  tap("[id='card:dangerous-laser']");
  expectBothShow(7);
  overturnALaserInTheWindow();
  expectBothShow(10);
  open("samples/manor-3.jpg");
  expectBothShow(7);
  tap("[aria-label=Undo]");
  expectBothShow(10);

  restart();
  connect();
  expectBothShow(10);
  press("Ctrl+Z");
  expectBothShow(7);
  tap("[aria-label=Undo]");
  expectBothShow(9);

  beginGame();
  page(Json::array({"until", "document.querySelector('#books button')"}));
  tap("#books button");
  expectBothShow(9);
  click("No, too late");
  expectBothShow(6);
  tap("[id^='tick:']");
  EXPECT_THAT(shownText(), HasSubstr("Room 1: +6"));
  EXPECT_THAT(page(Json::array({"text", "main"})).get<std::string>(), HasSubstr("Room 1: +6"));
  page(Json::array({"inspect", "game", {{"whole", true}}}));
  click("rail.score");
  overturnALaserInTheWindow();
  expectBothShow(7);

  restart();
  connect();
  expectBothShow(7);
  tap("[aria-label=Undo]");
  expectBothShow(6);
  click("rail.play");
  EXPECT_THAT(shownText(), HasSubstr("Room 1: +6"));
}

}  // namespace
}  // namespace sleuth::gui
