#pragma once

#include "referee/table/action.h"

namespace sleuth::table {

// The first screen, for somebody who knows nothing yet.
struct Welcome {
  Message title;
  Message words;
  std::array<Message, 4> steps;  // Under the pictures web/page/how-1.svg and on.
  Choice own_box;
  Message print;  // A face does these two itself.
  Message sample;
};

Welcome welcome();

}  // namespace sleuth::table
