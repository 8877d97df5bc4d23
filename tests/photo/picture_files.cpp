#include "tests/photo/picture_files.h"

#include <fmt/core.h>
#include <zlib.h>

#include <QBuffer>
#include <QImage>
#include <opencv2/imgproc.hpp>

namespace sleuth {

using namespace std::string_literals;

cv::Mat3b ramp() {
  cv::Mat3b image(75, 150);
  for (int y = 0; y < image.rows; ++y) {
    for (int x = 0; x < image.cols; ++x) image(y, x) = cv::Vec3b(x, 3 * y, 200);
  }
  return image;
}

cv::Mat3b noise(cv::Size size) {
  cv::Mat3b image(size);
  cv::RNG(1).fill(image, cv::RNG::UNIFORM, 0, 256);
  return image;
}

cv::Mat3b shown(const cv::Mat3b& stored, int orientation) {
  cv::Mat3b image = stored.clone();
  if (orientation >= 5) cv::transpose(stored, image);
  if (orientation % 4 == 2 || orientation % 4 == 3) cv::flip(image, image, 1);
  if (orientation % 4 == 3 || orientation % 4 == 0) cv::flip(image, image, 0);
  return image;
}

std::string refusalOf(const std::string& bytes, const DecodeOptions& options) {
  const Result<Photo> photo = decodePhoto(bytes, options);
  return photo ? "decoded" : photo.error().code;
}

double errorOf(const Result<Photo>& photo, const cv::Mat3b& expected) {
  return photo && photo->bgr.size() == expected.size() ? cv::norm(photo->bgr, expected, cv::NORM_INF) : 999;
}

std::string littleEndian(std::uint64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

std::string bigEndian(std::uint64_t value, int bytes) {
  const std::string text = littleEndian(value, bytes);
  return {text.rbegin(), text.rend()};
}

std::string deflated(const std::string& bytes) {
  // Qt puts the length first.
  return qCompress(QByteArray::fromStdString(bytes), 1).mid(4).toStdString();
}

std::string exifOf(int orientation, bool big_endian) {
  const char value = static_cast<char>(orientation);
  return big_endian ? "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + value + "\0\0\0\0\0\0"s
                    : "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + value + "\0\0\0\0\0\0\0"s;
}

std::string bytesOf(const cv::Mat& image) { return {image.ptr<char>(), image.total() * image.elemSize()}; }

cv::Mat3b rgbOf(const cv::Mat3b& bgr) {
  cv::Mat3b rgb;
  cv::cvtColor(bgr, rgb, cv::COLOR_BGR2RGB);
  return rgb;
}

std::string pngChunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return bigEndian(data.size(), 4) + body +
         bigEndian(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()), 4);
}

std::string pngOf(cv::Size size, const std::string& rows, const PngStyle& style) {
  const std::string header = bigEndian(size.width, 4) + bigEndian(size.height, 4) + bigEndian(style.bits, 1) +
                             bigEndian(style.color_type, 1) + bigEndian(style.interlaced ? 1 : 0, 3);
  return "\x89PNG\r\n\x1A\n" + pngChunk("IHDR", header) + style.chunks_before +
         pngChunk("IDAT", deflated(rows)) + style.chunks_after + pngChunk("IEND", "");
}

std::string pngRows(const cv::Mat& samples) {
  std::string rows;
  for (int y = 0; y < samples.rows; ++y) rows += '\0' + bytesOf(samples.row(y));
  return rows;
}

std::string pdfStream(const std::string& keys, const std::string& data) {
  return fmt::format("<< {} /Length {} >>\nstream\n{}\nendstream", keys, data.size(), data);
}

std::string pdfOf(const std::vector<PdfPage>& pages, const std::vector<std::string>& more_objects,
                  const std::string& in_trailer) {
  std::vector<std::string> objects = {"<< /Type /Catalog /Pages 2 0 R >>", ""};
  objects.insert(objects.end(), more_objects.begin(), more_objects.end());
  std::string kids;
  for (const PdfPage& page : pages) {
    const double width = page.pixels.width * 72 / page.dpi;
    const double height = page.pixels.height * 72 / page.dpi;
    objects.push_back(pdfStream(
        fmt::format(
            "/Subtype /Image /Width {} /Height {} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /{}",
            page.pixels.width, page.pixels.height,
            page.image.starts_with("\xFF") ? "DCTDecode" : "FlateDecode"),
        page.image));
    objects.push_back(pdfStream("", page.content.empty()
                                        ? fmt::format("{:.4f} 0 0 {:.4f} 0 0 cm /Scan Do", width, height)
                                        : page.content));
    objects.push_back(
        fmt::format("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {:.4f} {:.4f}] /Rotate {} /Contents {} 0 R "
                    "/Resources << /XObject << /Scan {} 0 R /More 3 0 R >> >> >>",
                    width, height, page.turn_degrees, objects.size(), objects.size() - 1));
    kids += fmt::format("{} 0 R ", objects.size());
  }
  objects[1] = fmt::format("<< /Type /Pages /Count {} /Kids [{}] >>", pages.size(), kids);
  std::string file = "%PDF-1.4\n";
  std::string index = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (size_t i = 0; i < objects.size(); ++i) {
    index += fmt::format("{:010} 00000 n \n", file.size());
    file += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
  }
  return fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R {} >>\nstartxref\n{}\n%%EOF", file, index,
                     objects.size() + 1, in_trailer, file.size());
}

std::string savedByQt(const cv::Mat3b& bgr, const char* format) {
  QBuffer buffer;
  QImage(bgr.ptr(), bgr.cols, bgr.rows, static_cast<qsizetype>(bgr.step[0]), QImage::Format_BGR888)
      .save(&buffer, format);
  return buffer.data().toStdString();
}

}  // namespace sleuth
