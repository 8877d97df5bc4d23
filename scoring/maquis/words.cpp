#include "scoring/maquis/words.h"

namespace sleuth::maquis {

Message inTurn(const std::vector<Message>& items) {
  if (items.empty()) return message("maquis.list.empty", "nothing");
  Message list = items.front();
  for (size_t i = 1; i < items.size(); ++i) list = message("maquis.list.next", "{0}, {1}", list, items[i]);
  return list;
}

Message allOf(const std::vector<Message>& items) {
  if (items.size() < 2) return inTurn(items);
  return message("maquis.list.and", "{0} and {1}", inTurn({items.begin(), items.end() - 1}), items.back());
}

Message oneOf(const std::vector<Message>& items) {
  if (items.size() < 2) return inTurn(items);
  return message("maquis.list.or", "{0} or {1}", inTurn({items.begin(), items.end() - 1}), items.back());
}

Message nameOfDay(int day) {
  return day == 0 ? message("town.start", "Start") : message("maquis.summary.day", "day {0}", day);
}

std::string asId(std::string_view typed) {
  std::string id;
  for (const char letter : typed) {
    if (letter == ' ' || letter == '\t' || letter == '-' || letter == '_') {
      if (!id.empty() && id.back() != '_') id += '_';
    } else if (letter != '\'') {
      id += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  if (id.ends_with('_')) id.pop_back();
  // Cafe and Leveque are French, and may be typed with their accents.
  for (const std::string_view accented : {"\xC3\xA9", "\xC3\xAA"}) {
    for (size_t at = id.find(accented); at != std::string::npos; at = id.find(accented)) {
      id.replace(at, accented.size(), "e");
    }
  }
  return id;
}

bool abbreviates(std::string_view typed, std::string_view id) {
  if (typed.empty()) return false;
  return id.starts_with(typed) || id.find('_' + std::string(typed)) != std::string_view::npos;
}

Result<size_t> pickId(std::string_view typed, const std::vector<std::string_view>& ids) {
  const std::string wanted = asId(typed);
  std::vector<size_t> fits;
  for (size_t i = 0; i < ids.size(); ++i) {
    if (ids[i] == wanted) return i;
    if (abbreviates(wanted, ids[i])) fits.push_back(i);
  }
  if (fits.size() == 1) return fits.front();
  if (fits.empty()) {
    return failure("wrong_call.name_none", R"("{0}" is not one of {1}.)", typed,
                   oneOf(each(ids, [](std::string_view id) { return id; })));
  }
  return failure("wrong_call.name_several", R"("{0}" could be {1}. Say which.)", typed,
                 oneOf(each(fits, [&](size_t i) { return ids[i]; })));
}

}  // namespace sleuth::maquis
