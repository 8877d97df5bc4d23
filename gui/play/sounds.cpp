#include "gui/play/sounds.h"

#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace sleuth::gui {
namespace {

struct Note {
  double start_s = 0;
  double length_s = 0;
  double hertz = 0;
};

std::vector<Note> notesOf(Sound sound) {
  switch (sound) {
    case Sound::kLook:
      return {{0, 0.5, 392}, {0.18, 0.9, 523}};
    case Sound::kGlasses:
      return {{0, 0.3, 659}, {0.2, 0.3, 523}, {0.4, 0.3, 659}, {0.6, 0.6, 523}};
    case Sound::kGo:
      return {{0, 1.2, 262}, {0.08, 1.1, 392}, {0.16, 1.1, 784}};
    case Sound::kHalfMinute:
      return {{0, 0.25, 1047}, {0.2, 0.5, 1047}};
    case Sound::kTick:
      return {{0, 0.09, 880}};
    case Sound::kTimeUp:
      return {{0, 0.5, 740}, {0.3, 0.5, 554}, {0.6, 0.5, 740}, {0.9, 0.5, 554}, {1.2, 1.0, 370}};
    case Sound::kOut:
      return {{0, 0.3, 523}, {0.1, 0.3, 659}, {0.2, 0.3, 784}, {0.3, 0.8, 1047}};
    case Sound::kChance:
      return {{0, 0.06, 330}, {0.06, 0.06, 440}, {0.13, 0.25, 587}};
    case Sound::kCoins:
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

void playOnce(Sound sound, QObject* owner) {
  constexpr int kLingerMs = 1500;  // Covers the output's latency.
  const QAudioDevice device = QMediaDevices::defaultAudioOutput();
  if (device.isNull()) return;
  QAudioFormat format;
  format.setSampleRate(kSamplesPerSecond);
  format.setChannelCount(1);
  format.setSampleFormat(QAudioFormat::Int16);
  const std::vector<std::int16_t> samples = samplesOf(sound);
  auto* sink = new QAudioSink(device, format, owner);
  auto* source = new QBuffer(sink);
  source->setData(reinterpret_cast<const char*>(samples.data()),
                  static_cast<int>(samples.size() * sizeof(std::int16_t)));
  source->open(QIODevice::ReadOnly);
  sink->start(source);
  QTimer::singleShot(static_cast<int>(samples.size() * 1000 / kSamplesPerSecond) + kLingerMs, sink, [sink] {
    sink->stop();
    sink->deleteLater();
  });
}

}  // namespace

std::vector<std::int16_t> samplesOf(Sound sound) {
  constexpr double kNotePeak = 9000;  // Leaves room for the notes that overlap.
  std::vector<std::int16_t> samples;
  for (const Note& note : notesOf(sound)) {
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

Speaker systemSpeaker(QObject* owner) {
  // After the screen has changed, since the first sound must load the system's audio.
  return [owner](Sound sound) { QTimer::singleShot(0, owner, [owner, sound] { playOnce(sound, owner); }); };
}

}  // namespace sleuth::gui
