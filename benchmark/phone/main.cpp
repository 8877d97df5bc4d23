// Usage: sleuth_phone_benchmark PHOTO...
// What the phone's server adds to scoring a photo, over loopback.
#include <fmt/core.h>

#include <QCoreApplication>
#include <QTemporaryDir>
#include <ctime>

#include "platform/library.h"
#include "platform/pictures/decode.h"
#include "platform/store/files.h"
#include "platform/table/shared_table.h"
#include "referee/case/reading.h"
#include "tests/phone/client.h"
#include "web/link.h"

namespace sleuth::phone {
namespace {

constexpr int kRounds = 5;

// The least of several rounds, which other work on the machine disturbs least.
struct Cost {
  double wall_ms = 1e9;
  double processor_ms = 1e9;

  template <typename Work>
  void measure(const Work& work) {
    const std::clock_t processor = std::clock();
    const auto wall = std::chrono::steady_clock::now();
    if (!work()) throw std::runtime_error("A photo was not scored.");
    wall_ms = std::min(
        wall_ms, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wall).count());
    processor_ms = std::min(processor_ms, 1000.0 * (std::clock() - processor) / CLOCKS_PER_SEC);
  }
};

void run(const Referee& referee, const std::string& file) {
  const std::string bytes = readFile(pathFromUtf8(file), 100 * kMegabyte).value();
  Cost direct;
  Cost served;
  Cost picture;
  for (int round = 0; round < kRounds; ++round) {
    direct.measure([&] { return !readRoom(referee, {{decodePhoto(bytes).value()}}, {}).refusal; });
    const QTemporaryDir data;
    qputenv("SLEUTH_DATA_DIR", data.path().toUtf8());
    SharedTable table;
    std::ignore = table.referee().library();
    const auto link = Link::open(table).value();
    const Client client(link->url());
    served.measure([&] {
      return client.post("photo?of=room", bytes).status == 200 && client.get("view").status == 200;
    });
    picture.measure([&] { return client.get("picture/sheet/0").status == 200; });
  }
  for (const auto& [name, time] : {std::pair("wall", &Cost::wall_ms), {"processor", &Cost::processor_ms}}) {
    fmt::print(
        "{:<40} {:<9} scoring {:5.0f} ms, to the tally {:+4.0f} ms ({:.2f}x), the picture {:+4.0f} ms\n",
        file, name, direct.*time, served.*time - direct.*time, served.*time / direct.*time, picture.*time);
  }
}

}  // namespace
}  // namespace sleuth::phone

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  const sleuth::Referee referee = sleuth::refereeFor();
  if (argc < 2 || !referee.library()) {
    fmt::print(stderr, "Usage: sleuth_phone_benchmark PHOTO...    (of the bundled Rooms)\n");
    return 2;
  }
  for (int i = 1; i < argc; ++i) sleuth::phone::run(referee, argv[i]);
}
