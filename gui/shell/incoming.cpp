#include "gui/shell/incoming.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>
#include <QUrl>

#include "gui/images.h"
#include "gui/shell/dialogs.h"
#include "gui/shell/screen.h"
#include "gui/text.h"
#include "platform/games/case_file.h"
#include "platform/store/files.h"

namespace sleuth::gui {
namespace {

constexpr std::uintmax_t kMaxJsonBytes = 64 * kMegabyte;
constexpr int kHeadBytes = 256;

Result<FileKind> kindOf(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(file, error)) return FileKind{file};
  if (looksLikeCase(file)) return FileKind{file, std::string(kCaseFormat)};
  QFile opened(textOfPath(file));
  if (!opened.open(QFile::ReadOnly) ||
      !QString::fromUtf8(opened.read(kHeadBytes)).remove(QChar::ByteOrderMark).trimmed().startsWith('{'))
    return FileKind{file};
  const Result<std::string> bytes = readFile(file, kMaxJsonBytes);
  if (!bytes) return failure(bytes.error());
  QJsonParseError fault{};
  const QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(*bytes), &fault).object();
  if (fault.error != QJsonParseError::NoError) {
    const auto line = 1 + std::ranges::count(std::string_view(*bytes).substr(0, fault.offset), '\n');
    return failure("unreadable_file.broken_json",
                   "{0} is damaged near line {1}. Mend it, or open another copy.", utf8Of(file.filename()),
                   line);
  }
  const auto keyword = [&](const char* key) {
    return root[key].toString().trimmed().toLower().toStdString();
  };
  if (keyword("format").empty()) {
    return failure("unreadable_file.not_ours", "{0} is no photo, map, case or game. Choose another file.",
                   utf8Of(file.filename()));
  }
  return FileKind{file, keyword("format"), keyword("game")};
}

// The id of the screen that opens the file; empty for what may be a photo.
Result<std::string> screenFor(const std::filesystem::path& file) {
  const Result<FileKind> kind = kindOf(file);
  if (!kind) return failure(kind.error());
  for (const ScreenInfo& info : Listed<ScreenInfo>::all()) {
    if (info.opens && info.opens(*kind)) return info.id;
  }
  if (kind->format.empty()) return std::string();
  return failure("unreadable_file.other_format",
                 R"({0} is a "{1}" file, which this window cannot open. Choose a photo, map, case or game.)",
                 utf8Of(file.filename()), kind->format);
}

void offerBytes(App& app, std::function<Result<std::string>()> read) {
  app.inBackground(&app, std::move(read), [&app](Result<std::string> bytes) {
    if (bytes)
      app.offer({.file = std::make_shared<const std::string>(std::move(*bytes))});
    else
      app.complain(bytes.error());
  });
}

QList<QUrl> localFilesIn(const QMimeData& data) {
  QList<QUrl> urls = data.urls();
  urls.removeIf([](const QUrl& url) { return !url.isLocalFile(); });
  return urls;
}

void chooseAndOpen(App& app) {
  const FileType type{message("incoming.types", "Photos, maps, cases and games"),
                      "*.jpg *.jpeg *.png *.heic *.heif *.avif *.jxl *.webp *.tif *.tiff *.pdf *.bmp *.json "
                      "*.sleuth *.sleuth-*"};
  if (const auto file = chooseFileToOpen(app, message("source.open", "Open"), type)) app.openFile(*file);
}

const Listed<PhotoSource> kOpen({.id = "open",
                                 .place = 10,
                                 .title = message("source.open", "Open"),
                                 .icon = icons::kOpen,
                                 .shortcut = "Ctrl+O",
                                 .start = chooseAndOpen});

}  // namespace

void App::openFile(const std::filesystem::path& file) {
  inBackground(
      this, [file] { return screenFor(file); },
      [this, file](const Result<std::string>& screen_id) {
        if (!screen_id) {
          complain(screen_id.error());
        } else if (screen_id->empty()) {
          offerBytes(*this, [file] { return readFile(file, kMaxPhotoBytes); });
        } else {
          dismissNotice();
          show(*screen_id);
          screen(*screen_id)->openFile(file);
        }
      });
}

bool canTakeIn(const QMimeData* data) {
  return data != nullptr && (data->hasImage() || !localFilesIn(*data).empty());
}

void takeIn(App& app, const QMimeData* data) {
  const QList<QUrl> files = data != nullptr ? localFilesIn(*data) : QList<QUrl>();
  if (files.size() > 1) {
    app.notify(
        {message("incoming.several", "Those are {0} files. Bring them in one at a time.", files.size()),
         Tone::kWarning});
  } else if (!files.empty()) {
    app.openFile(pathOfText(files.front().toLocalFile()));
  } else if (const QImage image = canTakeIn(data) ? data->imageData().value<QImage>() : QImage();
             !image.isNull()) {
    // Through the decoder, whose limits on size then hold.
    offerBytes(app, [image] { return systemCodec().png(pixelsOf(image)); });
  } else {
    app.notify(
        {message("incoming.no_picture", "There is no picture to paste. Copy a photo or its file first."),
         Tone::kWarning});
  }
}

void openSample(App& app) {
  offerBytes(app, [] {
    QFile sample(":/samples/manor-2.jpg");
    return sample.open(QFile::ReadOnly) ? sample.readAll().toStdString() : "";
  });
}

}  // namespace sleuth::gui
