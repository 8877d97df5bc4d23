#include "tests/simulator/sheet.h"

#include <QBuffer>
#include <QFile>
#include <QImage>
#include <stdexcept>

#include "boardmap/map_json.h"

namespace sleuth::simulator {
namespace {

std::string bytesOf(const std::filesystem::path& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("Cannot read " + path.string());
  return file.readAll().toStdString();
}

}  // namespace

std::string doorKind(const BoardMap& map) {
  const auto count = [&](const char* kind) { return std::ranges::count(map.features, kind, &Feature::kind); };
  return count("footprints") == 0 && count("jet_pack") == 2 ? "jet_pack" : "footprints";
}

BoardMap loadSheetMap(const std::filesystem::path& map_file) {
  const Result<BoardMap> map = parseMap(bytesOf(map_file), map_file.string());
  if (!map) throw std::runtime_error(textOf(map.error()));
  return *map;
}

Sheet loadSheet(const std::filesystem::path& map_file) {
  const BoardMap map = loadSheetMap(map_file);
  return {map, decodeImage(bytesOf(map_file.parent_path() / map.image))};
}

std::string encodeJpeg(const cv::Mat3b& bgr, int quality) {
  const QImage image(bgr.data, bgr.cols, bgr.rows, static_cast<qsizetype>(bgr.step), QImage::Format_BGR888);
  QBuffer buffer;
  if (!image.save(&buffer, "JPEG", quality)) throw std::runtime_error("Qt cannot write a JPEG");
  return buffer.data().toStdString();
}

cv::Mat3b decodeImage(const std::string& bytes) {
  QImage image = QImage::fromData(QByteArray::fromStdString(bytes)).convertToFormat(QImage::Format_BGR888);
  if (image.isNull()) throw std::runtime_error("Qt cannot read this image");
  return cv::Mat(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine()).clone();
}

}  // namespace sleuth::simulator
