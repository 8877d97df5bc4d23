#include "vision/path/skeleton.h"

#include <array>
#include <bit>
#include <opencv2/core.hpp>
#include <unordered_map>
#include <utility>

namespace sleuth {
namespace {

// Clockwise from the top. A function, since OpenCV's points cannot be constexpr.
std::array<cv::Point, 8> stepsAround() {
  return {{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
}

unsigned neighboursOf(const cv::Mat1b& image, cv::Point at) {
  const auto row = static_cast<std::ptrdiff_t>(image.step[0]);
  const std::array<std::ptrdiff_t, 8> offsets{-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1};
  const uchar* pixel = &image(at);
  unsigned bits = 0;
  for (unsigned i = 0; i < 8; ++i) bits |= static_cast<unsigned>(pixel[offsets[i]] != 0) << i;
  return bits;
}

bool has(unsigned bits, unsigned place) { return (bits >> (place % 8) & 1U) != 0; }

// Taking the pixel away neither splits the line nor opens a hole.
bool isSimple(unsigned bits) {
  int runs = 0;
  for (unsigned i = 0; i < 8; i += 2) runs += !has(bits, i) && (has(bits, i + 1) || has(bits, i + 2)) ? 1 : 0;
  return runs == 1;
}

bool isPeeled(unsigned bits, bool odd_round) {
  int before = 0;
  int after = 0;
  for (unsigned i = 0; i < 8; i += 2) {
    before += has(bits, i + 7) || has(bits, i) ? 1 : 0;
    after += has(bits, i) || has(bits, i + 1) ? 1 : 0;
  }
  const unsigned side = odd_round ? 0 : 4;
  const bool kept_this_round =
      (has(bits, side) || has(bits, side + 1) || !has(bits, side + 3)) && has(bits, side + 2);
  return isSimple(bits) && std::min(before, after) >= 2 && std::min(before, after) <= 3 && !kept_this_round;
}

std::vector<cv::Point> thin(cv::Mat1b& image) {
  std::array<std::array<bool, 256>, 2> peeled{};
  for (unsigned bits = 0; bits < 256; ++bits) {
    peeled[0][bits] = isPeeled(bits, false);
    peeled[1][bits] = isPeeled(bits, true);
  }
  std::vector<cv::Point> pixels;
  cv::findNonZero(image, pixels);
  const auto is_gone = [&](cv::Point at) { return image(at) == 0; };
  // Only a pixel at the rim can go, and one that stayed can go only after a neighbour has.
  std::vector<cv::Point> before;
  std::vector<cv::Point> latest;
  std::ranges::copy_if(pixels, std::back_inserter(latest),
                       [&](cv::Point at) { return neighboursOf(image, at) != 255; });
  constexpr uchar kListed = 254;
  for (size_t round = 0; !before.empty() || !latest.empty(); ++round) {
    std::vector<cv::Point> doomed;
    for (const std::vector<cv::Point>* exposed : {&before, &latest}) {
      for (const cv::Point at : *exposed) {
        if (!is_gone(at) && peeled[round % 2][neighboursOf(image, at)]) doomed.push_back(at);
      }
    }
    before = std::exchange(latest, {});
    for (const cv::Point at : doomed) {
      if (std::exchange(image(at), 0) == 0) continue;
      for (const cv::Point step : stepsAround()) {
        if (image(at + step) != 255) continue;
        image(at + step) = kListed;
        latest.push_back(at + step);
      }
    }
    std::erase_if(latest, is_gone);
    for (const cv::Point at : latest) image(at) = 255;
  }
  std::erase_if(pixels, is_gone);
  // The corners of staircases would pass for forks.
  for (const cv::Point at : pixels) {
    const unsigned bits = neighboursOf(image, at);
    if (std::popcount(bits) > 1 && isSimple(bits)) image(at) = 0;
  }
  std::erase_if(pixels, is_gone);
  return pixels;
}

class BranchWalker {
 public:
  explicit BranchWalker(cv::Mat1b image) : image_(std::move(image)) {}

  Skeleton walk(const std::vector<cv::Point>& pixels) {
    for (const cv::Point at : pixels) {
      if (isNode(at) && !node_at_.contains(keyOf(at))) addNode(at);
    }
    for (const cv::Point at : pixels) {
      if (isNode(at)) leave(at);
    }
    // What is left are rings with no fork.
    for (const cv::Point at : pixels) {
      if (image_(at) == kWalked || node_at_.contains(keyOf(at))) continue;
      addNode(at);
      leave(at);
    }
    return std::move(skeleton_);
  }

 private:
  static constexpr uchar kWalked = 1;

  [[nodiscard]] int keyOf(cv::Point at) const { return at.y * image_.cols + at.x; }
  [[nodiscard]] bool isNode(cv::Point at) const {
    return image_(at) != 0 && std::popcount(neighboursOf(image_, at)) != 2;
  }

  // Fork pixels that touch are one node.
  void addNode(cv::Point first) {
    std::vector<cv::Point> cluster{first};
    node_at_[keyOf(first)] = skeleton_.nodes.size();
    cv::Point2d sum;
    for (size_t i = 0; i < cluster.size(); ++i) {
      sum += cv::Point2d(cluster[i]);
      for (const cv::Point step : stepsAround()) {
        const cv::Point next = cluster[i] + step;
        if (isNode(next) && node_at_.emplace(keyOf(next), skeleton_.nodes.size()).second)
          cluster.push_back(next);
      }
    }
    skeleton_.nodes.push_back(sum / static_cast<double>(cluster.size()));
  }

  void leave(cv::Point node) {
    for (const cv::Point step : stepsAround()) {
      const cv::Point first = node + step;
      if (image_(first) > kWalked && !node_at_.contains(keyOf(first))) follow(node, first);
    }
  }

  void follow(cv::Point before, cv::Point at) {
    Skeleton::Branch branch{.from = node_at_.at(keyOf(before))};
    while (!node_at_.contains(keyOf(at))) {
      image_(at) = kWalked;
      branch.pixels.push_back(at);
      const auto steps = stepsAround();
      const cv::Point onward = *std::ranges::find_if(
          steps, [&](cv::Point step) { return image_(at + step) != 0 && at + step != before; });
      before = at;
      at += onward;
    }
    branch.to = node_at_.at(keyOf(at));
    skeleton_.branches.push_back(std::move(branch));
  }

  cv::Mat1b image_;
  std::unordered_map<int, size_t> node_at_;
  Skeleton skeleton_;
};

}  // namespace

Skeleton skeletonOf(const cv::Mat1b& mask) {
  cv::Mat1b image = mask > 0;
  image.row(0) = 0;
  image.row(image.rows - 1) = 0;
  image.col(0) = 0;
  image.col(image.cols - 1) = 0;
  const std::vector<cv::Point> pixels = thin(image);
  return BranchWalker(image).walk(pixels);
}

}  // namespace sleuth
