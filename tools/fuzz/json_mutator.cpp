// Changed bytes rarely leave JSON well formed, so most mutations here change one value of the document.
#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" size_t LLVMFuzzerMutate(std::uint8_t* data, size_t size, size_t max_size);

namespace {

using Json = nlohmann::json;
using Random = std::minstd_rand;

// Choosing a child at each level keeps a long list of points from drawing all the mutations.
Json& anyValueIn(Json& value, Random& random) {
  if (!value.is_structured() || value.empty()) return value;
  Json& child = *std::next(value.begin(), static_cast<std::ptrdiff_t>(random() % value.size()));
  return random() % 6 == 0 ? child : anyValueIn(child, random);
}

// Its own words are the likeliest to mean something to a reader. libFuzzer learns others from comparisons.
std::string mutatedText(std::string text, Json& root, Random& random) {
  if (const Json& other = anyValueIn(root, random); other.is_string() && random() % 2 == 0) return other;
  const size_t size = text.size();
  text.resize(size + 16);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

void mutate(Json& root, Random& random) {
  constexpr std::array kEdges{0.0,    -1.0, 1.0,  2.0, 1e-300,       0.5,           200.0, 2000.0,
                              3500.0, 1e5,  -1e5, 1e6, 2147483647.0, -2147483647.0, 1e300};
  Json& value = anyValueIn(root, random);
  const auto any_index = [&] { return static_cast<std::ptrdiff_t>(random() % value.size()); };
  if (random() % 10 == 0) {
    value = Json(anyValueIn(root, random));
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else if (value.is_number()) {
    value = random() % 2 == 0 ? kEdges.at(random() % kEdges.size())
                              : value.get<double>() + static_cast<int>(random() % 9) - 4;
  } else if (value.is_string()) {
    value = mutatedText(value, root, random);
  } else if (value.is_array() && (value.empty() || random() % 2 == 0)) {
    const Json item = value.empty() ? anyValueIn(root, random) : value.begin()[any_index()];
    value.insert(value.begin() + (value.empty() ? 0 : any_index()), random() % 8 == 0 ? 30 : 1, item);
  } else if (value.is_structured() && !value.empty()) {
    value.erase(std::next(value.begin(), any_index()));
    if (random() % 5 == 0) value.clear();
  }
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(std::uint8_t* data, size_t size, size_t max_size, unsigned seed) {
  Random random(seed);
  Json root = Json::parse(data, data + size, nullptr, /*allow_exceptions=*/false);
  if (root.is_discarded() || random() % 8 == 0) return LLVMFuzzerMutate(data, size, max_size);
  mutate(root, random);
  const std::string text = root.dump(-1, ' ', false, Json::error_handler_t::replace);
  if (text.size() > max_size) return size;
  std::ranges::copy(text, data);
  return text.size();
}
// NOLINTEND(readability-identifier-naming)
