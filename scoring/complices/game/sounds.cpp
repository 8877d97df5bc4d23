#include "scoring/complices/game/sounds.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sleuth::complices {
namespace {

struct Note {
  double start_s = 0;
  double length_s = 0;
  double hertz = 0;
};

std::vector<Note> notesOf(Cue cue) {
  switch (cue) {
    case Cue::kLook:
      return {{0, 0.5, 392}, {0.18, 0.9, 523}};
    case Cue::kGlasses:
      return {{0, 0.3, 659}, {0.2, 0.3, 523}, {0.4, 0.3, 659}, {0.6, 0.6, 523}};
    case Cue::kGo:
      return {{0, 1.2, 262}, {0.08, 1.1, 392}, {0.16, 1.1, 784}};
    case Cue::kHalfMinute:
      return {{0, 0.25, 1047}, {0.2, 0.5, 1047}};
    case Cue::kTick:
      return {{0, 0.09, 880}};
    case Cue::kTimeUp:
      return {{0, 0.5, 740}, {0.3, 0.5, 554}, {0.6, 0.5, 740}, {0.9, 0.5, 554}, {1.2, 1.0, 370}};
    case Cue::kOut:
      return {{0, 0.3, 523}, {0.1, 0.3, 659}, {0.2, 0.3, 784}, {0.3, 0.8, 1047}};
    case Cue::kChance:
      return {{0, 0.06, 330}, {0.06, 0.06, 440}, {0.13, 0.25, 587}};
    case Cue::kCoins:
      break;
  }
  return {{0, 0.2, 1319}, {0.08, 0.2, 1568}, {0.16, 0.5, 2093}};
}

// Like a struck bar: a quick attack, a bright partial, and a fall to silence.
double loudnessAt(const Note& note, double seconds) {
  constexpr double kAttackS = 0.005;
  const double phase = 2 * std::numbers::pi * note.hertz * seconds;
  const double left = 1 - (seconds / note.length_s);
  return std::min(1.0, seconds / kAttackS) * left * left *
         (std::sin(phase) + (0.3 * left * std::sin(3 * phase)));
}

}  // namespace

std::vector<std::int16_t> samplesOf(Cue cue) {
  constexpr double kNotePeak = 9000;  // Leaves room for the notes that overlap.
  std::vector<std::int16_t> samples;
  for (const Note& note : notesOf(cue)) {
    const auto first = static_cast<size_t>(note.start_s * kSamplesPerSecond);
    const auto count = static_cast<size_t>(note.length_s * kSamplesPerSecond);
    samples.resize(std::max(samples.size(), first + count));
    for (size_t i = 0; i < count; ++i) {
      const double sum =
          samples[first + i] + (kNotePeak * loudnessAt(note, static_cast<double>(i) / kSamplesPerSecond));
      samples[first + i] = static_cast<std::int16_t>(std::clamp<double>(sum, INT16_MIN, INT16_MAX));
    }
  }
  return samples;
}

}  // namespace sleuth::complices
