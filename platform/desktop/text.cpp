#include "platform/store/text.h"

#include <QCryptographicHash>
#include <QString>

namespace sleuth {

std::string digestOf(std::string_view name, std::string_view bytes) {
  QCryptographicHash digest(QCryptographicHash::Sha1);
  digest.addData(name);
  digest.addData(bytes);
  return digest.result().toHex().toStdString();
}

std::string plainLettersOf(std::string_view text) {
  return QString::fromUtf8(text)
      .normalized(QString::NormalizationForm_KD)
      .toLower()
      .removeIf([](QChar letter) { return letter.isMark(); })
      .toStdString();
}

}  // namespace sleuth
