#include <gmock/gmock.h>

#include <QCoreApplication>
#include <cstdlib>
#include <thread>

#include "platform/pictures/encode.h"

namespace sleuth {
namespace {

// Qt warns if an application is made on another thread than the one that it takes for the main one.
[[noreturn]] void encodeOnAWorkerThenStartQt() {
  std::thread([] { encodePng(cv::Mat1b::zeros(4, 4)); }).join();
  int argument_count = 0;
  const QCoreApplication application(argument_count, nullptr);
  std::_Exit(0);
}

TEST(QtMainThreadDeathTest, IsNotTheWorkerThatEncodesTheFirstPicture) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // A new process, in which nothing has used Qt yet.
  EXPECT_EXIT(encodeOnAWorkerThenStartQt(), testing::ExitedWithCode(0),
              testing::Not(testing::HasSubstr("main() thread")));
}

}  // namespace
}  // namespace sleuth
