#include "web/link.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <opencv2/imgproc.hpp>
#include <thread>

#include "platform/pictures/encode.h"
#include "referee/case/case_actions.h"
#include "referee/session/session.h"
#include "tests/phone/client.h"
#include "tests/support/scratch_folder.h"
#include "web/invitation.h"
#include "web/words.h"

namespace sleuth::phone {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kRoom = "photo?of=room";

std::string fileAt(const std::string& path) { return readFile(path, 100 * kMegabyte).value(); }

// Another file of the same small picture, for each number.
std::string smallPhoto(int number) { return encodePng(cv::Mat3b(400, 400 + number, cv::Vec3b::all(128))); }

class Server : public testing::Test {
 protected:
  void start(LinkOptions options = {}) {
    qputenv("SLEUTH_DATA_DIR", utf8Of(scratch_ / "data").c_str());
    qputenv("SLEUTH_CACHE_DIR", utf8Of(scratch_ / "cache").c_str());
    link_ = Link::open(session_, Referee("room_maps/manor-1.json"), std::move(options)).value();
  }

  // With a desktop app that takes every photo, once `may_take` is set.
  void startWithDesktop(LinkOptions options, const std::shared_future<void>& may_take = {}) {
    options.desktop = {[this, may_take](const Exhibit&, Subject, bool) {
      ++taken_;
      return std::async(std::launch::async, [may_take] {
        if (may_take.valid()) may_take.wait_for(180s);
        return Result<Fate>(Fate::kHandedOn);
      });
    }};
    start(std::move(options));
  }

  [[nodiscard]] Client client() const { return Client(link_->url()); }
  [[nodiscard]] QJsonValue room() const {
    return QJsonDocument::fromJson(client().get("view").body.c_str())["room"];
  }
  [[nodiscard]] int choose(const QJsonValue& option) const {
    return client().post("act", QJsonDocument(option["action"].toObject()).toJson().toStdString()).status;
  }

  ScratchFolder scratch_;
  std::shared_ptr<Session> session_ = std::make_shared<Session>();
  std::atomic<int> taken_ = 0;
  std::unique_ptr<Link> link_;
};

TEST_F(Server, NeedsTheTokenForEveryRequest) {
  int visits = 0;
  startWithDesktop({.first_visit = [&] { ++visits; }});
  EXPECT_THAT(link_->url(), testing::MatchesRegex("http://127.0.0.1:[0-9]+/[0-9a-f]{32}/"));
  Client stranger = client();
  std::string nearly = stranger.root;
  nearly[32] = nearly[32] == '0' ? '1' : '0';
  for (const std::string& root : {nearly, std::string("/"), client().root.substr(0, 32) + "/"}) {
    stranger.root = root;
    for (const char* route : {"", "view", "words", "main.js", "picture/sign/0"}) {
      const Received refused = stranger.get(route);
      EXPECT_EQ(refused.status, 403) << root << route;
      EXPECT_THAT(refused.body, HasSubstr("Scan the code"));
    }
    EXPECT_EQ(stranger.post(kRoom, smallPhoto(0)).status, 403);
    EXPECT_EQ(stranger.post("act", "{}").status, 403);
  }
  EXPECT_EQ(taken_ + visits, 0);

  const Received page = client().get("");
  EXPECT_THAT(page.body, HasSubstr(R"(capture="environment")"));
  EXPECT_THAT(page.head, HasSubstr("Content-Security-Policy: default-src 'none'"));
  EXPECT_THAT(page.head, HasSubstr("Referrer-Policy: no-referrer"));
  stranger.root = client().root.substr(0, 33);
  EXPECT_THAT(stranger.get("").head, HasSubstr("Location: " + client().root));
  EXPECT_EQ(visits, 1);

  const Client old = client();
  link_.reset();
  EXPECT_FALSE(Call(old.port).connected());
  start();
  EXPECT_NE(client().root, old.root);
}

TEST_F(Server, ServesNoFileAndSurvivesNonsense) {
  start();
  for (const char* route :
       {"../CMakeLists.txt", "CMakeLists.txt", "%2e%2e/check", "web/page/main.js", "fr.json",
        "picture/../samples/manor-1.jpg", "picture/sheet/0", "picture/sign/99", "photo"})
    EXPECT_EQ(client().get(route).status, 404) << route;
  for (const char* action :
       {"", "[", "{}", R"({"do":"day","seen":0,"value":99})", R"({"do":"rule","seen":"x"})"})
    EXPECT_EQ(client().post("act", action).status, 400) << action;
  EXPECT_EQ(client().post("photo?of=cat", smallPhoto(0)).status, 400);
  EXPECT_THAT(client().post(kRoom, "no picture").body, HasSubstr("unreadable_file"));
  EXPECT_THAT(client().post("photo?of=blank&mm=5", smallPhoto(0)).body, HasSubstr("from 30 to 2000"));
  EXPECT_EQ(client().get("", "X-Long: " + std::string(20'000, 'x') + "\r\n").status, 0);
  EXPECT_EQ(client().get("").status, 200);
  const auto second = Link::open(session_, Referee(MapLibrary()), {.port = link_->port()});
  EXPECT_EQ(reasonOf(second.error()), "cannot_listen");
}

TEST_F(Server, HoldsTheSizeLimitForPlainAndChunkedBodies) {
  const std::string photo = smallPhoto(0);
  startWithDesktop({.max_photo_bytes = photo.size()});
  EXPECT_EQ(client().beginPost(kRoom, 1'000'000'000'000).receive().status, 413);
  EXPECT_EQ(client().post(kRoom, photo + std::string(3'000'000, ' ')).status, 413);
  EXPECT_EQ(client().post(kRoom, photo + " ").status, 413);
  EXPECT_EQ(client().post("act", std::string(100'000, ' ')).status, 413);
  const auto chunked = [&](const std::string& body, const std::string& ending) {
    Call call = client().begin("POST", kRoom, "Transfer-Encoding: chunked\r\n");
    for (size_t at = 0; at < body.size(); at += 100) {
      const std::string chunk = body.substr(at, 100);
      call.send(QByteArray::number(std::ssize(chunk), 16).toStdString() + "\r\n" + chunk + "\r\n");
    }
    call.send(ending);
    return call.receive().status;
  };
  EXPECT_EQ(chunked(photo + " ", ""), 413);  // Without waiting for its end.
  EXPECT_EQ(taken_, 0);
  EXPECT_EQ(chunked(photo, "0\r\n\r\n"), 200);
  EXPECT_EQ(taken_, 1);
}

TEST_F(Server, LetsNoStalledOrDroppedUploadBlockAnother) {
  startWithDesktop({.max_waiting_photos = 1,
                    .limits = {.max_silence = 1h, .max_transfer_time = 1h, .max_connections = 8}});
  std::vector<Call> stalled;
  for (int i = 0; i < 20; ++i) {
    stalled.push_back(client().beginPost(kRoom, 60'000'000));
    stalled.back().send("half");
    if (i % 2 == 0) stalled.back().drop();
  }
  EXPECT_EQ(client().post(kRoom, smallPhoto(0)).status, 200);
  EXPECT_EQ(taken_, 1);
}

TEST_F(Server, EndsAnUploadThatIsSilentOrTooSlowOrPastTheMemoryForAll) {
  for (const HttpLimits& limits : {HttpLimits{.max_silence = 1500ms, .max_transfer_time = 1h},
                                   HttpLimits{.max_silence = 1h, .max_transfer_time = 200ms}}) {
    start({.limits = limits});
    Call call = client().beginPost(kRoom, 1000);
    call.send("half");
    EXPECT_EQ(call.receive().status, 408);
  }
  startWithDesktop({.limits = {.max_arriving_bytes = 100'000}});
  EXPECT_EQ(client().post(kRoom, std::string(1'000'000, ' ')).status, 503);
  EXPECT_EQ(client().post(kRoom, smallPhoto(0)).status, 200);
}

TEST_F(Server, QueuesAFewOfTwentyUploadsAndTurnsTheRestAway) {
  std::promise<void> may_take;
  startWithDesktop({.max_waiting_photos = 6}, may_take.get_future());
  std::atomic<int> turned_away = 0;
  std::vector<std::future<int>> statuses;
  statuses.reserve(20);
  for (int i = 0; i < 20; ++i) {
    statuses.push_back(std::async(std::launch::async, [&, i] {
      const int status = client().post(kRoom, smallPhoto(i)).status;
      if (status == 503) ++turned_away;
      return status;
    }));
  }
  // Six wait, and one may be in hand.
  for (int i = 0; i < 6000 && turned_away < 13; ++i) std::this_thread::sleep_for(10ms);
  EXPECT_EQ(client().get("view").status, 200);
  EXPECT_EQ(client().get("picture/sign/0").status, 200);
  EXPECT_LE(taken_, 1);
  may_take.set_value();
  for (int i = 0; i < 20; ++i) {
    const int status = statuses[i].get();
    EXPECT_THAT(status, testing::AnyOf(200, 503));
  }
  EXPECT_GE(turned_away, 13);
  EXPECT_EQ(taken_ + turned_away, 20);
}

TEST_F(Server, CountsAPhotoThatComesTwiceOnce) {
  startWithDesktop({});
  std::vector<Call> calls;
  for (int i = 0; i < 20; ++i) {
    calls.push_back(client().beginPost(kRoom + "&id=a", smallPhoto(0).size()));
    calls.back().send(smallPhoto(0));
  }
  for (Call& call : calls) EXPECT_EQ(call.receive().status, 200);
  EXPECT_THAT(client().post(kRoom + "&id=b", smallPhoto(0)).body, HasSubstr("repeated"));
  EXPECT_EQ(taken_, 1);
  EXPECT_EQ(client().post(kRoom, smallPhoto(1)).status, 200);
  EXPECT_THAT(client().post(kRoom + "&id=a", smallPhoto(0)).body, HasSubstr("repeated"));
  EXPECT_EQ(taken_, 2);
  EXPECT_THAT(client().post(kRoom + "&id=c", smallPhoto(0)).body, HasSubstr("handed_on"));
}

TEST_F(Server, SharesTheSessionAndRefusesAStaleAction) {
  start();
  ASSERT_EQ(client().post(kRoom, fileAt("samples/manor-1.jpg")).status, 200);
  EXPECT_EQ(room()["total"].toInt(), 9);
  const QJsonValue dangerous_laser = room()["cards"][0]["options"][1];
  EXPECT_EQ(choose(dangerous_laser), 200);
  EXPECT_EQ(choose(dangerous_laser), 409);
  EXPECT_EQ(session_->state().current->current.cards.police, complices::PoliceCard::kDangerousLaser);
  EXPECT_THAT(client().post(kRoom, fileAt("samples/manor-1.jpg")).body, HasSubstr("repeated"));
  EXPECT_TRUE(session_->undo());

  ASSERT_TRUE(session_->change([](const Case& before) {
    return rule(before,
                {.question = complices::Question::kWallPass, .answer = true, .at = PointMm{100, 100}});
  }));
  EXPECT_FALSE(room()["sure"].toBool());
  EXPECT_EQ(choose(room()["fouls"][0]["options"][1]), 200);
  EXPECT_EQ(choose(room()["fouls"][1]["options"][0]), 200);
  EXPECT_FALSE(session_->state().current->current.verdict.provisional);
  EXPECT_EQ(choose(room()["fouls"][0]["options"][2]), 200);
  EXPECT_EQ(room()["total"].toInt(-1), 0);

  link_->setSituation({.cards_fixed = true, .held = true});
  EXPECT_EQ(choose(room()["cards"][0]["options"][0]), 409);
  EXPECT_THAT(client().post(kRoom, smallPhoto(0)).body, HasSubstr("while the clock runs"));
}

TEST(Words, FollowThePhonesLanguageAndCoverThePage) {
  EXPECT_EQ(languageFor("de-DE, FR-ca;q=0.8,en;q=0.5"), "fr");
  EXPECT_EQ(languageFor("en-GB,fr"), "en");
  EXPECT_EQ(languageFor("fry,,;*"), "en");
  EXPECT_EQ(languageFor(""), "en");
  const QJsonObject words = QJsonDocument::fromJson(pageWordsJson("en").c_str()).object();
  int found = 0;
  for (const auto& file : std::filesystem::directory_iterator("web/page")) {
    const QString source = fileAt(utf8Of(file.path())).c_str();
    for (const auto& match : QRegularExpression(R"re("(phone\.[a-z_.]+)")re").globalMatch(source)) {
      EXPECT_TRUE(words.contains(match.captured(1))) << match.captured(1).toStdString();
      ++found;
    }
  }
  EXPECT_GT(found, 30);
}

TEST(Addresses, AreThoseThatAPhoneCanReach) {
  const std::vector<Interface> unreachable{{"lo", {127, 0, 0, 1}},
                                           {"docker0", {172, 17, 0, 1}},
                                           {"vEthernet (WSL)", {172, 20, 0, 1}},
                                           {"virbr0", {192, 168, 122, 1}},
                                           {"work", {10, 8, 0, 2}, true, true},
                                           {"tailscale0", {100, 64, 0, 3}},
                                           {"eth1", {192, 168, 5, 5}, false},
                                           {"eth2", {169, 254, 3, 4}},
                                           {"eth3", {203, 0, 113, 7}},
                                           {"eth4", {172, 32, 0, 1}}};
  EXPECT_TRUE(homeInterfaces(unreachable).empty());
  std::vector<Interface> all = unreachable;
  all.insert(all.end(),
             {{"usb0", {172, 20, 10, 2}}, {"enp3s0", {10, 0, 0, 4}}, {"Wi-Fi", {192, 168, 1, 20}}});
  std::vector<std::string> chosen;
  std::ranges::transform(homeInterfaces(all), std::back_inserter(chosen), addressOf);
  EXPECT_THAT(chosen, ElementsAre("192.168.1.20", "10.0.0.4", "172.20.10.2"));
}

TEST(QrCode, InATerminalReadsAsTheAddress) {
  const std::string url = "http://192.168.100.200:54321/0123456789abcdef0123456789abcdef/";
  cv::Mat1b modules;
  for (const std::string& line : qrCodeLines(url)) {
    for (const QString& white : {QString("█▀"), QString("█▄")}) {
      std::vector<uchar> row;
      for (const QChar letter : QString(line.c_str())) row.push_back(white.contains(letter) ? 255 : 0);
      modules.push_back(cv::Mat1b(cv::Mat(row).t()));
    }
  }
  cv::resize(modules, modules, {}, 6, 6, cv::INTER_NEAREST);
  const ScratchFolder scratch;
  QProcess reader;
  reader.start("zbarimg", {"--quiet", "--raw", "--nodbus",
                           utf8Of(scratch.write("code.png", encodePng(modules))).c_str()});
  ASSERT_TRUE(reader.waitForFinished(-1)) << "This test needs zbarimg, from the package zbar-tools.";
  EXPECT_EQ(reader.readAllStandardOutput().toStdString(), url + "\n");
}

}  // namespace
}  // namespace sleuth::phone
