#include "referee/maquis/game.h"

#include <nlohmann/json.hpp>

#include "scoring/maquis/words.h"

namespace sleuth::maquis {
namespace {

template <typename Item>
std::string readId(const JsonValue& json, const std::vector<Item>& items) {
  std::string id = asId(json.keyword());
  if (withId(items, id) == nullptr) json.reject(oneOf(each(items, [](const Item& item) { return item.id; })));
  return id;
}

}  // namespace

std::string Rules::writeSetup(const Setup& setup) {
  nlohmann::json json{{"mode", setup.mode}, {"missions", setup.missions}};
  if (setup.seed) json["seed"] = *setup.seed;
  return json.dump();
}

std::string Rules::writeEvent(const Move& move) { return nlohmann::json{{"move", typedFormOf(move)}}.dump(); }

Setup Rules::readSetup(const JsonValue& json) {
  const std::vector<JsonValue> ids = json.at("missions").items();
  if (ids.size() != 2)
    json.at("missions").reject(message("maquis.file.two_missions", "a list of two missions"));
  Setup setup{readId(json.at("mode"), modes()), {readId(ids[0], missions()), readId(ids[1], missions())}};
  if (const auto seed = json.find("seed")) setup.seed = seed->integer();
  return setup;
}

Move Rules::readEvent(const JsonValue& json) {
  const JsonValue text = json.at("move");
  const std::optional<Move> move = moveTyped(text.text());
  if (!move) text.reject(message("maquis.file.a_move", R"(a move, such as "place grocer")"));
  return *move;
}

std::vector<Message> storyOf(const LoggedGame<Rules>& game) {
  const State& now = game.state();
  const Setup setup{std::string(now.mode->id),
                    {std::string(now.missions[0].mission->id), std::string(now.missions[1].mission->id)},
                    now.seed};
  State state = startGame(setup).value();
  std::vector<Message> story = state.news;
  for (const Move& move : game.events()) {
    state = play(state, move).value();
    story.insert(story.end(), state.news.begin(), state.news.end());
  }
  return story;
}

}  // namespace sleuth::maquis
