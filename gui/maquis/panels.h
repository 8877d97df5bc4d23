#pragma once

#include <functional>
#include <optional>

#include "gui/shell/app.h"
#include "scoring/maquis/odds.h"
#include "scoring/maquis/offers.h"

class QLayout;
class QWidget;

// The parts of the Maquis screen's side panel.
namespace sleuth::gui {

// The mode, the missions and the deck. A pair of missions that cannot be dealt gives the reason.
QWidget* maquisSetupCard(const std::function<void(const Result<maquis::Setup>&)>& begin);

QWidget* tracksCard(const maquis::State& state);
QWidget* oddsCard(const maquis::State& state, const maquis::Odds& odds);
// A Radio's airdrops, of which there must be one, as a choice of goods and a Field.
QWidget* airdropCard(const maquis::State& state, const std::vector<maquis::Offer>& offers,
                     const std::function<void(const maquis::Move&)>& make);
QWidget* linesCard(const Message& heading, const std::vector<Message>& lines);

// The cards left in the deck, the days to come, and all that has happened.
void showStory(App& app, const maquis::State& state, const std::vector<Message>& story);

// What the photo shows, with the means to rule on `selected`, on each close call and on what is assumed.
QLayout* photoFindings(App& app, const table::BoardView& board, std::optional<maquis::Place> selected);

}  // namespace sleuth::gui
