#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace sleuth::maquis {

// Where a pawn can stand: the town's 17 locations, then the two mission cards above its exits.
enum class Place : std::uint8_t {
  kRueBaradat,
  kFence,
  kPontDuNord,
  kRadioB,
  kDoctor,
  kPoorDistrict,
  kBlackMarket,
  kSpareRoomNe,
  kRadioA,
  kSpareRoomW,
  kPontLeveque,
  kGrocer,
  kSpareRoomSe,
  kFieldW,
  kCafe,
  kSafeHouse,
  kFieldE,
  kMissionA,
  kMissionB,
};

inline constexpr size_t kPlaceCount = 19;

inline constexpr std::array<Place, kPlaceCount> kPlaces = [] {
  std::array<Place, kPlaceCount> places{};
  for (size_t i = 0; i < kPlaceCount; ++i) places[i] = static_cast<Place>(i);
  return places;
}();

constexpr bool isMissionCard(Place place) { return place >= Place::kMissionA; }
constexpr bool isField(Place place) { return place == Place::kFieldW || place == Place::kFieldE; }

// One value for each of an enumeration's `Count` constants.
template <typename Key, typename Value, size_t Count>
struct Table {
  std::array<Value, Count> values{};

  Value& operator[](Key key) { return values[static_cast<size_t>(key)]; }
  const Value& operator[](Key key) const { return values[static_cast<size_t>(key)]; }
  friend bool operator==(const Table&, const Table&) = default;
};

template <typename Value>
using PerPlace = Table<Place, Value, kPlaceCount>;

class PlaceSet {
 public:
  constexpr PlaceSet() = default;
  constexpr PlaceSet(std::initializer_list<Place> places) {
    for (const Place place : places) add(place);
  }

  constexpr void add(Place place) { bits_ |= bitOf(place); }
  constexpr void remove(Place place) { bits_ &= ~bitOf(place); }
  [[nodiscard]] constexpr bool has(Place place) const { return (bits_ & bitOf(place)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
  // The set must not be empty.
  [[nodiscard]] constexpr Place first() const { return static_cast<Place>(std::countr_zero(bits_)); }

  [[nodiscard]] std::vector<Place> list() const {
    std::vector<Place> places;
    for (PlaceSet rest = *this; !rest.empty(); rest.remove(rest.first())) places.push_back(rest.first());
    return places;
  }

  friend constexpr PlaceSet operator|(PlaceSet a, PlaceSet b) { return withBits(a.bits_ | b.bits_); }
  friend constexpr PlaceSet operator&(PlaceSet a, PlaceSet b) { return withBits(a.bits_ & b.bits_); }
  friend constexpr PlaceSet operator-(PlaceSet a, PlaceSet b) { return withBits(a.bits_ & ~b.bits_); }
  friend bool operator==(PlaceSet, PlaceSet) = default;

 private:
  static constexpr std::uint32_t bitOf(Place place) { return 1U << static_cast<unsigned>(place); }
  static constexpr PlaceSet withBits(std::uint32_t bits) {
    PlaceSet set;
    set.bits_ = bits;
    return set;
  }

  std::uint32_t bits_ = 0;
};

// Runs both ways, so two roads are equal whichever end comes first.
struct Road {
  Place from = Place::kSafeHouse;
  Place to = Place::kSafeHouse;

  friend bool operator==(Road a, Road b) { return PlaceSet{a.from, a.to} == PlaceSet{b.from, b.to}; }
};

}  // namespace sleuth::maquis
