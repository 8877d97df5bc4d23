#pragma once

#include "referee/table/host.h"

// What the players type or pick. A form's one choice is sent with the fields as its value, one to a line.
namespace sleuth::table {

struct Field {
  std::string id;
  Message title;
  std::string value;
  std::vector<Message> options;  // If there are any, the value is the number of one, from 0.
  bool is_count = false;
};

struct Form {
  Group group;
  std::vector<Field> fields;
};

inline constexpr std::string_view kFromForm = "form";  // The name of such an action.

Form setupForm();
Result<complices::GameSetup> setupFrom(const std::string& lines, const GameStore& games);

Form handCountForm(const complices::GameState& game, bool late, std::uint64_t about);
Result<complices::RoomCount> handCountFrom(const std::string& lines, const complices::GameState& game);

}  // namespace sleuth::table
