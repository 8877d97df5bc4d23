#include "mapping/wanted_icons.h"

#include "boardmap/map_edits.h"
#include "mapping/propose/icon_outline.h"
#include "scoring/complices/kinds.h"

namespace sleuth {
namespace {

namespace kinds = complices::kinds;

bool isIcon(const Feature& feature) {
  return feature.kind != kinds::kCoin && feature.kind != kinds::kLaser && feature.kind != kinds::kWall;
}

bool liesOn(const Feature& feature, const Shape& icon) {
  constexpr double kLargestShare = 1.5;
  return signedDistanceMm(icon, anchorOf(feature.shape)) < 0 &&
         longSideMm(feature.shape) < kLargestShare * longSideMm(icon);
}

// What was proposed in an icon's place was a part of it.
void add(BoardMap& map, const WantedIcon& wanted, const Shape& shape) {
  const auto is_part = [&](const Feature& feature) {
    return liesOn(feature, shape) &&
           (feature.kind != kinds::kLaser || longSideMm(feature.shape) < longSideMm(shape));
  };
  std::erase_if(map.features, is_part);
  std::erase_if(map.suspects, is_part);
  if (!wanted.id.empty()) removeFeature(map, wanted.id);
  addFeature(map, {.id = wanted.id, .kind = wanted.kind, .shape = shape});
}

void addAlike(MappedSheet& sheet, const WantedIcon& wanted, const MappedSheet& teacher,
              const Shape& example) {
  for (const Shape& shape : findOn(sheet, teacher, example)) {
    const auto is_taken = [&](const Feature& feature) {
      return !feature.guessed && (isIcon(feature) || feature.kind == wanted.kind) && liesOn(feature, shape);
    };
    if ((wanted.or_more || lacks(sheet.map, wanted)) && std::ranges::none_of(sheet.map.features, is_taken))
      add(sheet.map, wanted, shape);
  }
}

}  // namespace

std::vector<const Feature*> iconsOn(const BoardMap& map, const WantedIcon& wanted, bool guessed) {
  std::vector<const Feature*> icons = featuresOfKind(map, wanted.kind);
  std::erase_if(icons, [&](const Feature* icon) {
    return icon->guessed != guessed || (!wanted.id.empty() && icon->id != wanted.id);
  });
  return icons;
}

bool addTapped(MappedSheet& sheet, const WantedIcon& wanted, PointMm point) {
  const std::optional<Feature> feature = featureTappedOn(sheet, wanted.kind, point);
  if (!feature) {
    // Where an icon has no outline to go by, a disc is the guess.
    constexpr double kRadiusShare = 0.03;
    const Feature disc{.id = wanted.id,
                       .kind = wanted.kind,
                       .shape = rounded(Circle{point, kRadiusShare * sheet.map.size.width}),
                       .guessed = true};
    if (!isIcon(disc)) return false;
    for (const BoardMap before = sheet.map; const Feature* guess : iconsOn(before, wanted, true))
      removeFeature(sheet.map, guess->id);
    if (!wanted.id.empty()) removeFeature(sheet.map, wanted.id);
    addFeature(sheet.map, disc);
    return true;
  }
  if (wanted.kind == kinds::kLaser || wanted.kind == kinds::kWall) {
    const auto is_same = [&](const Feature& other) {
      return other.kind == wanted.kind && other.color == feature->color && liesOn(other, feature->shape) &&
             signedDistanceMm(other.shape, point) < 3;
    };
    std::erase_if(sheet.map.features, is_same);
    std::erase_if(sheet.map.suspects, is_same);
    addFeature(sheet.map, *feature);
    return true;
  }
  add(sheet.map, wanted, feature->shape);
  addAlike(sheet, wanted, sheet, feature->shape);
  return true;
}

void addTaught(MappedSheet& sheet, const WantedIcon& wanted, const MappedSheet& teacher) {
  const std::vector<const Feature*> examples = iconsOn(teacher.map, wanted);
  // Two of a kind need not be alike, as a way in and a way out.
  for (size_t i = 0; i < std::min<size_t>(2, examples.size()) && lacks(sheet.map, wanted); ++i)
    addAlike(sheet, wanted, teacher, examples[i]->shape);
}

bool removeTapped(BoardMap& map, PointMm point) {
  const double reach_mm = map.size.width / 100;
  const Feature* smallest = nullptr;
  for (const Feature& feature : map.features) {
    if (signedDistanceMm(feature.shape, point) < (feature.kind == kinds::kWall ? 0 : reach_mm) &&
        (smallest == nullptr || longSideMm(feature.shape) < longSideMm(smallest->shape)))
      smallest = &feature;
  }
  return smallest != nullptr && removeFeature(map, smallest->id);
}

void dropSurplus(BoardMap& map, const std::vector<WantedIcon>& wanted) {
  std::vector<Feature> surplus;
  for (const Feature* guess : unconfirmedOf(map)) {
    const auto is_open = [&](const WantedIcon& icon) { return icon.kind == guess->kind && lacks(map, icon); };
    if (isIcon(*guess) && std::ranges::none_of(wanted, is_open)) surplus.push_back(*guess);
  }
  for (const Feature& guess : surplus) {
    removeFeature(map, guess.id);
    // An object that might have been this icon.
    for (Feature& feature : map.features) feature.guessed = feature.guessed && feature.shape != guess.shape;
  }
}

}  // namespace sleuth
