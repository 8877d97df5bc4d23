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
#include "platform/table/shared_table.h"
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

// Counts the photos that reach the Table, each of which waits until `may_read` is set.
class WatchedCodec : public Codec {
 public:
  [[nodiscard]] Result<int> pageCount(std::string_view file) const override {
    ++photos;
    if (may_read.valid()) may_read.wait_for(180s);
    return real_.pageCount(file);
  }
  [[nodiscard]] Result<Photo> decode(std::string_view file, int page) const override {
    return real_.decode(file, page);
  }
  [[nodiscard]] Result<Photo> decodeLazily(std::string_view file, int page) const override {
    return decode(file, page);
  }
  [[nodiscard]] std::string png(const cv::Mat& image) const override { return real_.png(image); }
  [[nodiscard]] std::string jpeg(const cv::Mat& image, int quality) const override {
    return real_.jpeg(image, quality);
  }
  [[nodiscard]] std::string cutOut(std::string_view file, const Photo& photo,
                                   const std::vector<PointPx>& outline) const override {
    return real_.cutOut(file, photo, outline);
  }
  [[nodiscard]] std::string toBase64(std::string_view bytes) const override { return real_.toBase64(bytes); }
  [[nodiscard]] std::optional<std::string> fromBase64(std::string_view text) const override {
    return real_.fromBase64(text);
  }

  mutable std::atomic<int> photos = 0;
  std::shared_future<void> may_read;

 private:
  const Codec& real_ = systemCodec();
};

constexpr int kNoSheet = 422;  // The answer to a small photo that was read.

class Server : public testing::Test {
 protected:
  void start(LinkOptions options = {}, size_t max_waiting_photos = 6) {
    qputenv("SLEUTH_DATA_DIR", utf8Of(scratch_ / "data").c_str());
    qputenv("SLEUTH_CACHE_DIR", utf8Of(scratch_ / "cache").c_str());
    link_.reset();
    table_.emplace(TableOptions{
        .maps = "room_maps/manor-1.json", .max_waiting_photos = max_waiting_photos, .codec = &codec_});
    link_ = Link::open(*table_, std::move(options)).value();
  }

  [[nodiscard]] Client client() const { return Client(link_->url()); }
  [[nodiscard]] QJsonValue room() const {
    return QJsonDocument::fromJson(client().get("view").body.c_str())["room"];
  }
  [[nodiscard]] int choose(const QJsonValue& option) const {
    return client().post("act", QJsonDocument(option["action"].toObject()).toJson().toStdString()).status;
  }

  ScratchFolder scratch_;
  WatchedCodec codec_;
  std::atomic<int>& taken_ = codec_.photos;
  std::optional<SharedTable> table_;
  std::unique_ptr<Link> link_;
};

TEST_F(Server, NeedsTheTokenForEveryRequest) {
  int visits = 0;
  start({.first_visit = [&] { ++visits; }});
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
  for (const char* action : {"", "[", "{}", R"({"do":"day","value":"99"})", R"({"do":"rule","name":3})",
                             R"({"do":"open_case","name":"tests/formats/case-v1.sleuth"})"})
    EXPECT_EQ(client().post("act", action).status, 400) << action;
  EXPECT_EQ(client().post("photo?of=cat", smallPhoto(0)).status, 400);
  EXPECT_THAT(client().post(kRoom, "no picture").body, HasSubstr("unreadable_file"));
  EXPECT_THAT(client().post("photo?of=blank", smallPhoto(0)).body, HasSubstr("I see no whole sheet"));
  EXPECT_EQ(client().get("", "X-Long: " + std::string(20'000, 'x') + "\r\n").status, 0);
  const Received page = client().get("");
  const Received head = client().begin("HEAD", "", {}).receive();
  EXPECT_EQ(std::tuple(page.status, head.head, head.body), std::tuple(200, page.head, ""));
  const auto second = Link::open(*table_, {.port = link_->port()});
  EXPECT_EQ(reasonOf(second.error()), "cannot_listen");
}

TEST_F(Server, HoldsTheSizeLimitForPlainAndChunkedBodies) {
  const std::string photo = smallPhoto(0);
  start({.max_photo_bytes = photo.size()});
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
  EXPECT_EQ(chunked(photo, "0\r\n\r\n"), kNoSheet);
  EXPECT_EQ(taken_, 1);
}

TEST_F(Server, LetsNoStalledOrDroppedUploadBlockAnother) {
  start({.limits = {.max_silence = 1h, .max_transfer_time = 1h, .max_connections = 8}}, 1);
  std::vector<Call> stalled;
  for (int i = 0; i < 20; ++i) {
    stalled.push_back(client().beginPost(kRoom, 60'000'000));
    stalled.back().send("half");
    if (i % 2 == 0) stalled.back().drop();
  }
  EXPECT_EQ(client().post(kRoom, smallPhoto(0)).status, kNoSheet);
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
  start({.limits = {.max_arriving_bytes = 100'000}});
  EXPECT_EQ(client().post(kRoom, std::string(1'000'000, ' ')).status, 503);
  EXPECT_EQ(client().post(kRoom, smallPhoto(0)).status, kNoSheet);
}

TEST_F(Server, QueuesAFewOfTwentyUploadsAndTurnsTheRestAway) {
  std::promise<void> may_take;
  codec_.may_read = may_take.get_future();
  start({}, 6);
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
    EXPECT_THAT(status, testing::AnyOf(kNoSheet, 503));
  }
  EXPECT_GE(turned_away, 13);
  EXPECT_EQ(taken_ + turned_away, 20);
}

TEST_F(Server, ReadsAPhotoThatIsSentTwiceOnce) {
  start({}, 20);
  const std::string photo = fileAt("samples/manor-1.jpg");
  std::vector<Call> calls;
  for (int i = 0; i < 20; ++i) {
    calls.push_back(client().beginPost(kRoom + "&id=a", photo.size()));
    calls.back().send(photo);
  }
  for (Call& call : calls) EXPECT_EQ(call.receive().status, 200);
  EXPECT_EQ(taken_, 1);
  EXPECT_EQ(client().post(kRoom + "&id=b", photo).status, 200);
  EXPECT_EQ(taken_, 2);
}

TEST_F(Server, TakesTwoTapsOnOneViewAndRefusesOneOnARoomThatHasGone) {
  start();
  ASSERT_EQ(client().post(kRoom, fileAt("samples/manor-1.jpg")).status, 200);
  const QJsonValue seen = room();
  EXPECT_EQ(seen["total"].toInt(), 9);
  EXPECT_EQ(choose(seen["cards"][0]["choices"][1]), 200);
  EXPECT_EQ(choose(seen["cards"][0]["choices"][3]), 200);
  EXPECT_EQ(room()["total"].toInt(), 4);

  ASSERT_TRUE(table_->act(
      {table::Verb::kAdd, "wall_pass", "100,100", {}, table_->snapshot()->view.room->laid.number}));
  EXPECT_EQ(room()["standing"].toString(), "Not final: there is a foul");
  EXPECT_EQ(choose(room()["questions"][0]["choices"][1]), 200);
  EXPECT_EQ(room()["standing"].toString(), "Not final: say where the path began");
  EXPECT_EQ(choose(room()["questions"][1]["choices"][0]), 200);
  EXPECT_TRUE(room()["sure"].toBool());

  ASSERT_TRUE(table_->act({table::Verb::kOpenCase, "tests/formats/case-v1.sleuth"}));
  EXPECT_EQ(choose(seen["cards"][0]["choices"][0]), 409);
}

TEST_F(Server, DropsAPhotoThatIsCancelledWhileItIsRead) {
  std::promise<void> may_read;
  codec_.may_read = may_read.get_future();
  start();
  ASSERT_TRUE(table_->act({table::Verb::kOpenCase, "tests/formats/case-v1.sleuth"}));
  const QJsonValue before = room();
  const std::string photo = fileAt("samples/manor-1.jpg");
  Call call = client().beginPost(kRoom + "&id=a", photo.size());
  call.send(photo);
  while (taken_ == 0) std::this_thread::sleep_for(1ms);
  EXPECT_EQ(client().post("act", R"({"do":"dismiss","name":"a"})").status, 200);
  may_read.set_value();
  EXPECT_EQ(call.receive().status, 200);
  EXPECT_EQ(room(), before);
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
