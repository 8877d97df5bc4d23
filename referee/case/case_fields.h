#pragma once

#include <array>
#include <concepts>
#include <string_view>

#include "boardmap/pieces.h"
#include "referee/case/case.h"

// The keys of a case file, named once for both the writer and the reader. They are the format: any change
// here but a new optional key needs a new version. Names of enumerations are in the order of their values.
namespace sleuth::case_fields {

template <typename Value, typename Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

template <typename... Words>
constexpr auto names(Words... words) {
  return std::array{std::string_view(words)...};
}

constexpr auto namesOf(EventKind /*value*/) {
  return names("crossing", "brush", "retrace", "wall_pass", "lift");
}
constexpr auto namesOf(HiddenBy /*value*/) { return names("frame", "cover", "glare", "blur"); }
constexpr auto namesOf(PieceColor /*value*/) {
  return names("other", "white", "red", "blue", "green", "yellow", "black");
}
constexpr auto namesOf(Stance /*value*/) { return names("standing", "flat", "unknown"); }
constexpr auto namesOf(complices::Sheet /*value*/) { return names("room", "asteroid"); }
constexpr auto namesOf(complices::PoliceCard /*value*/) {
  return names("shh", "dangerous-laser", "sharp-sleuth");
}
constexpr auto namesOf(complices::TreasureCard /*value*/) {
  return names("spiked-gloves", "skeleton-key", "spring-shoes", "cloud-box");
}
constexpr auto namesOf(complices::FoulChoice /*value*/) {
  return names("undecided", "forgive", "stop", "score-nothing");
}
constexpr auto namesOf(complices::CloseCallChoice /*value*/) { return names("measured", "for", "against"); }
constexpr auto namesOf(complices::Question /*value*/) {
  return names("contact", "overlap", "wall_pass", "lift", "exited", "ended_on_coin", "coin_to_coin",
               "under_card");
}
constexpr auto namesOf(complices::TallyTopic /*value*/) {
  return names("coins", "lasers", "treasure", "exit", "overlaps", "foul", "card", "asteroid");
}

void fields(auto& key, Is<Message> auto& it) {
  key("code", it.code)("pattern", it.pattern)("arguments", it.arguments);
}
void fields(auto& key, Is<SizeMm> auto& it) { key("width", it.width)("height", it.height); }
void fields(auto& key, Is<Measurement> auto& it) {
  key("value_mm", it.value_mm)("uncertainty_mm", it.uncertainty_mm);
}
void fields(auto& key, Is<PathPoint> auto& it) {
  key("at", it.at)("width_mm", it.width_mm)("uncertainty_mm", it.uncertainty_mm)("along_mm", it.along_mm)(
      "inferred", it.inferred)("seconds", it.seconds);
}
void fields(auto& key, Is<Touch> auto& it) {
  key("along_mm", it.along_mm)("until_mm", it.until_mm)("gap_mm", it.gap_mm)("area", it.area);
}
void fields(auto& key, Is<Contact> auto& it) {
  key("feature_id", it.feature_id)("gap", it.gap)("at", it.at)("touches", it.touches)("doubt", it.doubt);
}
void fields(auto& key, Is<PathEvent> auto& it) {
  key("id", it.id)("kind", it.kind)("at", it.at)("to", it.to)("along_mm", it.along_mm)(
      "feature_id", it.feature_id)("gap", it.gap)("happened", it.happened)("doubt", it.doubt);
}
void fields(auto& key, Is<HiddenRegion> auto& it) { key("cause", it.cause)("outline", it.outline); }
void fields(auto& key, Is<Observation> auto& it) {
  key("map_id", it.map_id)("ink_color", it.ink_color)("strokes", it.strokes)("contacts", it.contacts)(
      "events", it.events)("hidden", it.hidden)("ends_doubt", it.ends_doubt)
      .flag("order_known", it.order_known);
}
void fields(auto& key, Is<Piece> auto& it) {
  key("color", it.color)("stance", it.stance)("foot", it.foot)("foot_uncertainty_mm", it.foot_uncertainty_mm)(
      "lean", it.lean)("outline", it.outline)("bulk_mm2", it.bulk_mm2)("faint", it.faint)("on_cover",
                                                                                          it.on_cover);
}
void fields(auto& key, Is<PieceObservation> auto& it) { key("pieces", it.pieces)("hidden", it.hidden); }
void fields(auto& key, Is<complices::Cards> auto& it) {
  key("police", it.police)("treasures", it.treasures)("late", it.late)("rolled_coins", it.rolled_coins);
}
void fields(auto& key, Is<complices::CardPlace> auto& it) {
  key("center", it.center)("angle_degrees", it.angle_degrees)("sheet", it.sheet);
}
void fields(auto& key, Is<complices::Choices> auto& it) {
  key("fouls", it.fouls)("close_calls", it.close_calls)("started_at", it.started_at)(
      "asteroid_started_at", it.asteroid_started_at)("cloud_box", it.cloud_box)("card_size", it.card_size);
}
void fields(auto& key, Is<complices::Ruling> auto& it) {
  key("question", it.question)("id", it.id)("sheet", it.sheet)("answer", it.answer)("note", it.note)(
      "at", it.at)("to", it.to);
}
void fields(auto& key, Is<complices::Rulings> auto& it) { key("given", it.given)("choices", it.choices); }
void fields(auto& key, Is<complices::Finding> auto& it) {
  key("answer", it.answer)("measured", it.measured)("doubt", it.doubt)("ruling", it.ruling);
}
void fields(auto& key, Is<complices::JudgedContact> auto& it) {
  key("id", it.id)("kind", it.kind)("sheet", it.sheet)("gap", it.gap)("at", it.at)("touched", it.touched)(
      "forgiven", it.forgiven)("after_stop", it.after_stop)("counts", it.counts)("under_card", it.under_card);
}
void fields(auto& key, Is<complices::JudgedEvent> auto& it) {
  key("id", it.id)("kind", it.kind)("sheet", it.sheet)("gap", it.gap)("at", it.at)("to", it.to)(
      "happened", it.happened)("coin_to_coin", it.coin_to_coin)("excused_by", it.excused_by)(
      "after_stop", it.after_stop)("counts", it.counts);
}
void fields(auto& key, Is<complices::JudgedAsteroid> auto& it) {
  key("map_id", it.map_id)("name", it.name)("path", it.path)("reached", it.reached);
}
void fields(auto& key, Is<complices::CloseCall> auto& it) {
  key("about", it.about)("why", it.why)("question", it.question)("id", it.id)("sheet", it.sheet)("at", it.at)(
      "changes_total", it.changes_total);
}
void fields(auto& key, Is<complices::TallyLine> auto& it) {
  key("topic", it.topic)("text", it.text)("points", it.points);
}
void fields(auto& key, Is<complices::Points> auto& it) {
  key("counted", it.counted)("lowest", it.lowest)("highest", it.highest);
}
void fields(auto& key, Is<complices::CloudBox> auto& it) { key("place", it.place)("outline", it.outline); }
void fields(auto& key, Is<complices::StopReading> auto& it) {
  key("started_at", it.started_at)("foul_id", it.foul_id)("total", it.total)(
      "treasure_touched", it.treasure_touched)("asteroid_started_at", it.asteroid_started_at)(
      "asteroid_foul_id", it.asteroid_foul_id);
}
void fields(auto& key, Is<complices::Verdict> auto& it) {
  key("map_id", it.map_id)("cards", it.cards)("choices", it.choices)("path", it.path)(
      "asteroid", it.asteroid)("asteroid_alone", it.asteroid_alone)("contacts", it.contacts)(
      "events", it.events)("exited", it.exited)("ended_on_coin", it.ended_on_coin)("coins", it.coins)(
      "lasers", it.lasers)("overlaps", it.overlaps)("wall_passes", it.wall_passes)("lifts", it.lifts)(
      "treasure_touched", it.treasure_touched)("forfeited", it.forfeited)("out", it.out)(
      "cards_used", it.cards_used)("cloud_box", it.cloud_box)("stops", it.stops)(
      "stops_if_chosen", it.stops_if_chosen)("provisional", it.provisional)("tally", it.tally)(
      "balance", it.balance)("total", it.total)("close_calls", it.close_calls);
}
void fields(auto& key, Is<Decision> auto& it) {
  key("program", it.program)("observation", it.observation)("asteroid", it.asteroid)("cards", it.cards)(
      "rulings", it.rulings)("verdict", it.verdict);
}
void fields(auto& key, Is<Correction> auto& it) { key("what", it.what)("note", it.note)("total", it.total); }

}  // namespace sleuth::case_fields
