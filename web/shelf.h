#pragma once

#include "web/routes.h"

// The games, cases and taught sheets in the user's data folder, for a page on the device that holds them.
// They go out and come in as the files that the desktop uses.
namespace sleuth::phone {

// For the routes that begin with "shelf", which page/view.d.ts lists. "shelf/import" takes the files in
// `incoming`.
Result<Answer> answerOnShelf(const Ask& ask, KeptTable& table, const std::filesystem::path& incoming);

}  // namespace sleuth::phone
