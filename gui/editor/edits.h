#pragma once

#include <string>
#include <vector>

#include "gui/editor/kinds.h"
#include "gui/editor/map_document.h"

// The editor's changes to a draft. Each leaves selected what it made.
namespace sleuth::gui {

// The smallest feature on or near the place, so that a coin can be picked from a wall. Null if there is none.
const Feature* featureNear(const BoardMap& map, PointMm place, double reach_mm);

// Returns how many of them the map did not have yet.
int addFeatures(Draft& draft, const std::vector<Feature>& features);
// The chosen handle if there is one, or else all that is selected.
void deleteSelected(Draft& draft);
void retypeSelected(Draft& draft, const Kind& kind);

// Cuts the lines and polygons that the stroke crosses; if any of them are selected, only those. False if
// that parts nothing.
bool splitAlong(Draft& draft, PointMm from, PointMm to);
bool splitLineAt(Draft& draft, const std::string& id, PointMm place);
// Two lines become one. Two areas become one, across the gap between them if there is one.
Result<void> joinFeatures(Draft& draft, const std::string& first_id, const std::string& second_id);

// For Maquis. The days between the first and the last get even steps, and the shape of the first.
void spaceDaysEvenly(Draft& draft);
// Adds the locations and days that the map lacks, where they usually are, and lays the town's roads.
void restoreTown(Draft& draft);

}  // namespace sleuth::gui
