#pragma once

#include <string_view>

namespace sleuth::phone {

// A file of web/page or referee/translations, as it was when the program was built. Empty for other names.
std::string_view embeddedFile(std::string_view name);

}  // namespace sleuth::phone
