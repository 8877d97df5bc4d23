#include "press/print/kit.h"

#include <algorithm>
#include <iterator>

#include "press/parse_room.h"
#include "press/print/cards.h"
#include "press/print/hideout.h"
#include "press/print/inked_room.h"
#include "press/print/leaflets.h"
#include "press/print/lettering.h"
#include "press/print/room_sources.h"

namespace sleuth::print {
namespace {

Result<std::vector<rooms::Room>> sheetsNamed(std::string_view prefix) {
  std::vector<rooms::Room> sheets;
  for (const RoomSource& source : roomSources()) {
    if (!source.id.starts_with(prefix)) continue;
    Result<rooms::Room> room = rooms::parseRoom(std::string(source.id), source.json);
    if (!room) return failure(room.error());
    sheets.push_back(std::move(*room));
  }
  if (sheets.empty())
    return failure("unreadable_file.no_rooms", "This Sleuth was built with no {0} sheets. Install it again.",
                   prefix);
  return sheets;
}

void addRooms(std::vector<Page>& pages, const std::vector<rooms::Room>& sheets, const KitOptions& options) {
  for (const rooms::Room& room : sheets) {
    pages.emplace_back([=](QPainter& painter) {
      painter.translate((kPageArea.width - room.size.width) / 2, (kPageArea.height - room.size.height) / 2);
      paintInkedRoom(painter, room, options.red_ink, options.blue_ink);
    });
  }
}

// Two on a page, turned so that each keeps a white margin when the page is cut in half.
void addAsteroids(std::vector<Page>& pages, const std::vector<rooms::Room>& sheets,
                  const KitOptions& options) {
  for (size_t first = 0; first < sheets.size(); first += 2) {
    pages.emplace_back([=](QPainter& painter) {
      QPainterPath cut({kPageArea.width / 2, 0});
      cut.lineTo(kPageArea.width / 2, kPageArea.height);
      dash(painter, cut);
      for (size_t i = first; i < std::min(first + 2, sheets.size()); ++i) {
        Canvas(painter).placed({kPageArea.width * (i == first ? 0.25 : 0.75), kPageArea.height / 2}, 90, [&] {
          painter.translate(-sheets[i].size.width / 2, -sheets[i].size.height / 2);
          paintInkedRoom(painter, sheets[i], options.red_ink, options.blue_ink);
        });
      }
    });
  }
}

}  // namespace

Result<std::vector<Page>> kitPages(const KitOptions& options) {
  const auto wanted = [&](Part part) { return options.only.empty() || options.only.contains(part); };
  std::vector<Page> pages;
  if (wanted(Part::kSetup)) pages.emplace_back(paintSetup);
  if (wanted(Part::kRules)) pages.emplace_back(paintRules);
  if (wanted(Part::kRooms)) {
    const Result<std::vector<rooms::Room>> level_rooms = sheetsNamed(nameOf(options.level));
    if (!level_rooms) return failure(level_rooms.error());
    addRooms(pages, *level_rooms, options);
  }
  if (wanted(Part::kRooms) && options.level == complices::Level::kSpaceStation) {
    const Result<std::vector<rooms::Room>> asteroids = sheetsNamed("asteroid");
    if (!asteroids) return failure(asteroids.error());
    addAsteroids(pages, *asteroids, options);
  }
  if (wanted(Part::kHideout)) {
    pages.push_back(hideoutPage(options.box.normal, false));
    pages.push_back(hideoutPage(options.box.daring, true));
  }
  if (wanted(Part::kCards))
    std::ranges::move(cardPages(options.level, options.box), std::back_inserter(pages));
  for (Page& page : pages) page = inLanguage(std::move(page), options.language);
  return pages;
}

}  // namespace sleuth::print
