#pragma once

#include <string>
#include <string_view>

#include "boardmap/message.h"

namespace sleuth::phone {

// The first language of an Accept-Language header that Sleuth has, or else "en".
std::string languageFor(std::string_view accepted);
Translator translatorFor(const std::string& language);

// The page's own words, as a JSON object from codes to patterns.
std::string pageWordsJson(const std::string& language);

}  // namespace sleuth::phone
