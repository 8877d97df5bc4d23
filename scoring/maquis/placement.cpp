#include "scoring/maquis/placement.h"

#include <algorithm>
#include <map>
#include <set>

#include "scoring/maquis/rules.h"

namespace sleuth::maquis {
namespace {

class Search {
 public:
  explicit Search(const PerPlace<Pawn>& goal) : goal_(goal) {}

  void from(const State& state, const Placement& so_far) {
    std::vector<Pawn> standing;
    bool arrived = true;
    for (const Place place : kPlaces) {
      const Pawn pawn = state.pawns[place];
      if (pawn != Pawn::kNone && pawn != goal_[place]) return;
      arrived = arrived && (pawn == goal_[place] ||
                            (isMissionCard(place) && positionOf(state).pawns[place] == goal_[place]));
      standing.push_back(pawn);
    }
    if (!seen_.emplace(standing, so_far.cards).second) return;
    if (arrived && !so_far.moves.empty()) found_.emplace(so_far.cards, so_far);
    if (arrived || !inPlacement(state)) return;
    for (const Move& move : allowedMoves(state)) {
      if (move.verb != Verb::kDraw && (move.verb != Verb::kPlace || goal_[move.place] != Pawn::kWorker))
        continue;
      Placement next = so_far;
      next.moves.push_back(move);
      if (move.verb == Verb::kDraw)
        next.cards.insert(std::ranges::upper_bound(next.cards, move.card), move.card);
      from(play(state, move).value(), next);
    }
  }

  [[nodiscard]] std::vector<Placement> found() const {
    std::vector<Placement> placements;
    placements.reserve(found_.size());
    for (const auto& [cards, placement] : found_) placements.push_back(placement);
    return placements;
  }

 private:
  PerPlace<Pawn> goal_;
  std::set<std::pair<std::vector<Pawn>, std::vector<int>>> seen_;
  std::map<std::vector<int>, Placement> found_;
};

}  // namespace

std::vector<Placement> placementsTo(const State& state, const PerPlace<Pawn>& pawns) {
  Search search(pawns);
  search.from(state, {});
  return search.found();
}

}  // namespace sleuth::maquis
