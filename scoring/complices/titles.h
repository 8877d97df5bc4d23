#pragma once

#include <vector>

#include "scoring/complices/verdict.h"

// What players call the things on a sheet. No ruling changes a number.
namespace sleuth::complices {

struct Title {
  Message words;  // "coin 3"
  int number = 0;
};

// One for each of the verdict's contacts. Those of a kind are numbered as the path comes by them.
std::vector<Title> contactTitles(const Verdict& verdict);
Title eventTitle(std::string_view id);

// Enough of a path's points, in order, to tell where it runs.
Polyline waypointsOf(const std::vector<Polyline>& path);

}  // namespace sleuth::complices
