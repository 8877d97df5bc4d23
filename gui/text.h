#pragma once

#include <QString>
#include <filesystem>

#include "boardmap/message.h"

// Every word on screen is a message("code", "Pattern") that goes through `text`. A language is then only a
// catalogue from codes to patterns: referee/translations/LANGUAGE.json.
namespace sleuth::gui {

// In the current language. Any thread may call these two.
QString text(const Message& words);
Translator translator();

// A name or a number, which is never translated.
inline Message verbatim(std::string_view name) { return asArgument(name); }

// "en", "fr", or empty for the system's. A language without a catalogue is English.
void setLanguage(const QString& code);

QString textOfPath(const std::filesystem::path& path);
std::filesystem::path pathOfText(const QString& path);

}  // namespace sleuth::gui
