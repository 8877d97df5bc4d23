#pragma once

#include <map>
#include <string>

#include "press/rooms/themes/palette.h"

namespace sleuth::rooms {

// Null if there is none of that name.
const Theme* findTheme(const std::string& name);

// What the themes are made of.
std::map<std::string, Paint> manorFloors();
std::map<std::string, Prop> manorParlorFurniture();
std::map<std::string, Prop> manorHouseholdFurniture();
std::map<std::string, Paint> casinoFloors();
std::map<std::string, Prop> casinoGames();
std::map<std::string, Prop> casinoFittings();
std::map<std::string, Paint> museumFloors();
std::map<std::string, Prop> museumNature();
std::map<std::string, Prop> museumAntiquities();
std::map<std::string, Prop> museumArtAndVoyages();
std::map<std::string, Paint> stationFloors();
std::map<std::string, Prop> stationFittings();
std::map<std::string, Prop> spaceCraft();
std::map<std::string, Paint> asteroidFloors();
std::map<std::string, Prop> asteroidScenery();

// Spade, heart, club or diamond for 0 to 3, about `size_mm` high.
void paintSuit(Canvas& canvas, int suit, QPointF center, double size_mm, Rgb fill);

}  // namespace sleuth::rooms
