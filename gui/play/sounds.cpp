#include "gui/play/sounds.h"

#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>

namespace sleuth::gui {
namespace {

using complices::kSamplesPerSecond;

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

Speaker systemSpeaker(QObject* owner) {
  // After the screen has changed, since the first sound must load the system's audio.
  return [owner](Sound sound) { QTimer::singleShot(0, owner, [owner, sound] { playOnce(sound, owner); }); };
}

}  // namespace sleuth::gui
