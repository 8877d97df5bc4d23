#include "scoring/complices/relics.h"

namespace sleuth::complices {

std::string relicNameOf(std::string_view id) {
  constexpr std::string_view kPrefix = "relic-";
  std::string name(id);
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  while (name.size() > kPrefix.size() && name.starts_with(kPrefix)) name.erase(0, kPrefix.size());
  return name;
}

Message relicTitleOf(std::string_view name) {
  if (name == "vase") return message("relic.vase", "Vase");
  if (name == "mask") return message("relic.mask", "Mask");
  if (name == "crown") return message("relic.crown", "Crown");
  if (name == "scarab") return message("relic.scarab", "Scarab");
  return asArgument(name);
}

}  // namespace sleuth::complices
