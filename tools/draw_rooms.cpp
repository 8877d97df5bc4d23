#include <CLI/CLI.hpp>
#include <QFontDatabase>
#include <QGuiApplication>

#include "boardmap/map_json.h"
#include "mapping/maquis/layout.h"
#include "platform/pictures/encode.h"
#include "press/maquis/board_art.h"
#include "press/parse_room.h"
#include "tests/press/filters.h"
#include "tools/files.h"

namespace sleuth::tools {
namespace {

void writePng(const std::filesystem::path& path, const QImage& image) {
  QImage bgr = image.convertToFormat(QImage::Format_BGR888);
  writeAll(path,
           encodePng(cv::Mat(bgr.height(), bgr.width(), CV_8UC3, bgr.bits(), bgr.bytesPerLine()), true));
}

void writeSheet(const std::filesystem::path& out, const BoardMap& map, const QImage& image) {
  const std::string map_json = mapToJson(map);
  valueOf(parseMap(map_json, map.id));
  writePng(out / map.image, image);
  writeAll(out / (map.id + ".json"), map_json);
}

void drawRoom(const std::filesystem::path& source, const std::filesystem::path& out, bool filters) {
  const rooms::Room room = valueOf(rooms::parseRoom(source.stem().string(), readAll(source)));
  const BoardMap map = rooms::mapOf(room);
  const QImage image = rooms::imageOf(room);
  writeSheet(out, map, image);
  if (!filters) return;
  writePng(out / (map.id + "-behind-red.png"), rooms::behindFilter(image, true));
  writePng(out / (map.id + "-behind-cyan.png"), rooms::behindFilter(image, false));
  writePng(out / (map.id + "-behind-leaky-red.png"), rooms::behindLeakyFilter(image, true));
  writePng(out / (map.id + "-behind-leaky-cyan.png"), rooms::behindLeakyFilter(image, false));
}

}  // namespace
}  // namespace sleuth::tools

int main(int argc, char** argv) {
  std::vector<std::string> sources;
  std::string out = "room_maps";
  bool filters = false;
  bool board = false;
  CLI::App options("Makes each Room's map and image from its source.");
  options.add_option("sources", sources, "Such as room_maps/sources/manor-1.json");
  options.add_flag("--board", board, "Also make the Maquis board");
  options.add_option("--out", out, "The folder to write to")->capture_default_str();
  options.add_flag("--filters", filters, "Also write each sheet as seen through the two pairs of glasses");
  options.require_option(1, 0);
  CLI11_PARSE(options, argc, argv);

  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QGuiApplication fonts(argc, argv);
  return sleuth::tools::exitCodeOf([&] {
    if (!QFontDatabase::hasFamily(QStringLiteral("DejaVu Serif"))) {
      throw std::runtime_error("The font DejaVu Serif is missing. Install fonts-dejavu-core.");
    }
    std::filesystem::create_directories(out);
    for (const std::string& source : sources) sleuth::tools::drawRoom(source, out, filters);
    if (board) sleuth::tools::writeSheet(out, sleuth::maquis::ourBoard(), sleuth::maquis::art::boardImage());
  });
}
