#pragma once

#include <string>
#include <string_view>

// The table of docs/developers/formats.md: its header, then a row for each reading. Each ends with a line
// break.
namespace sleuth {

struct Reading;

// Begins with a byte-order mark, without which Excel garbles accents.
std::string_view csvHeader();
std::string csvRow(const Reading& reading, const std::string& photo_name, int page = 0);

// A quoted cell. Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe
// first.
std::string csvText(std::string_view text);

}  // namespace sleuth
