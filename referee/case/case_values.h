#pragma once

#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "boardmap/json_reader.h"
#include "boardmap/pieces.h"
#include "referee/case/case.h"

// The plain values of a case file, and of the Table's. A reader throws a JsonFault for whatever is missing or
// out of bounds.
namespace sleuth {

std::vector<JsonValue> itemsOf(const JsonValue& list, size_t least, size_t most);

nlohmann::ordered_json toStored(const Decision& decision);
nlohmann::ordered_json toStored(const std::vector<Correction>& corrections);
nlohmann::ordered_json toStored(const std::vector<HiddenRegion>& regions);
nlohmann::ordered_json toStored(const std::vector<Message>& lines);
nlohmann::ordered_json toStored(const PieceObservation& pieces);

void readStored(const JsonValue& value, std::vector<Message>& lines);
void readStored(const JsonValue& value, PieceObservation& pieces);
void readStored(const JsonValue& value, Decision& decision);
void readStored(const JsonValue& value, std::vector<Correction>& corrections);
void readStored(const JsonValue& value, std::vector<HiddenRegion>& regions);

}  // namespace sleuth
