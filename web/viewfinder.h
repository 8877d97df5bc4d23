#pragma once

#include "platform/table/lookout.h"
#include "referee/capture/sheet_watch.h"
#include "web/routes.h"

namespace sleuth::phone {

// The desktop's SheetWatch and Lookout, for the camera of the device that the page runs on.
class Viewfinder {
 public:
  explicit Viewfinder(KeptTable& table) : table_(table), lookout_(table) {}

  // The body is a frame in RGBA. Its parameters are `width`, `at` in milliseconds, `of` as for a photo, and
  // `run`, which changes when the camera is opened anew.
  Result<Answer> look(const Ask& ask);

 private:
  KeptTable& table_;
  Lookout lookout_;
  std::string run_;
  std::optional<SheetWatch> watch_;
};

}  // namespace sleuth::phone
