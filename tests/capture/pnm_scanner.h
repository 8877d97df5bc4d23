#pragma once

#include <opencv2/imgproc.hpp>

#include "tests/support/scratch_folder.h"

namespace sleuth {

// While it lives, SANE has no driver but `pnm`, which scans a file. Its usual drivers search the network.
class PnmScanner {
 public:
  PnmScanner() {
    folder_.write("dll.conf", "pnm\n");
    qputenv("SANE_CONFIG_DIR", QByteArray::fromStdString(utf8Of(folder_.path())));
  }

  // Returns the driver's argument that scans this picture.
  [[nodiscard]] std::string layOnGlass(const cv::Mat3b& bgr) const {
    cv::Mat3b rgb;
    cv::cvtColor(bgr, rgb, cv::COLOR_BGR2RGB);
    const std::string header = "P6\n" + std::to_string(rgb.cols) + " " + std::to_string(rgb.rows) + "\n255\n";
    return "--filename=" +
           utf8Of(folder_.write("glass.ppm", header + std::string(rgb.datastart, rgb.dataend)));
  }

 private:
  ScratchFolder folder_;
};

}  // namespace sleuth
