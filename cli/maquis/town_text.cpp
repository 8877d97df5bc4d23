#include <fmt/format.h>

#include "cli/maquis/table_text.h"

namespace sleuth::cli {
namespace {

using namespace maquis;

constexpr int kColumnWidth = 15;
constexpr int kColumns = 5;
constexpr int kLines = 9;

// The town on a grid in which every road joins neighbours. Each label can be typed as a place's name.
struct Cell {
  int column = 0;
  int row = 0;
  std::string_view label;

  [[nodiscard]] int x() const { return column * kColumnWidth + kColumnWidth / 2; }
  [[nodiscard]] int y() const { return row * 2; }
};

constexpr PerPlace<Cell> kCells{{{
    {0, 1, "baradat"},    {1, 1, "fence"},   {2, 1, "nord"},      {4, 1, "radio_b"},   {1, 2, "doctor"},
    {2, 2, "poor"},       {3, 2, "market"},  {4, 2, "room_ne"},   {0, 3, "radio_a"},   {1, 3, "room_w"},
    {2, 3, "leveque"},    {3, 3, "grocer"},  {4, 3, "room_se"},   {0, 4, "field_w"},   {1, 4, "cafe"},
    {2, 4, "safe_house"}, {3, 4, "field_e"}, {1, 0, "mission_a"}, {2, 0, "mission_b"},
}}};

void drawRoad(std::vector<std::string>& lines, Road road, bool closed) {
  const Cell& from = kCells[road.from];
  const Cell& to = kCells[road.to];
  std::string& line = lines[(from.y() + to.y()) / 2];
  char& middle = line[(from.x() + to.x()) / 2];
  if (from.row == to.row) {
    std::fill_n(line.begin() + std::min(from.x(), to.x()), kColumnWidth, '-');
  } else if (from.column == to.column) {
    middle = '|';
  } else {
    middle = (from.column < to.column) == (from.row < to.row) ? '\\' : '/';
  }
  if (closed) middle = 'X';
}

}  // namespace

std::string townText(const Position& position) {
  std::vector<std::string> lines(kLines, std::string(kColumns * kColumnWidth, ' '));
  for (const Road road : town().roads) drawRoad(lines, road, among(position.closed_roads, road));
  for (const Road road : town().exits) drawRoad(lines, road, false);
  for (const Place place : kPlaces) {
    constexpr Table<Pawn, char, 4> kLetters{{' ', 'W', 'M', 'S'}};
    const Cell& cell = kCells[place];
    const bool home = place == Place::kSafeHouse || position.extra_safe_houses.has(place);
    const std::string label = home ? fmt::format("<{}>", cell.label)
                                   : fmt::format("[{}]{}", kLetters[position.pawns[place]], cell.label);
    lines[cell.y()].replace(cell.x() - label.size() / 2, label.size(), label);
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  lines.front() += "      " + textOf(message("cli.maquis.legend", "W worker, M Milice, S soldier"));
  return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace sleuth::cli
