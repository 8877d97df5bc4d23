#include <QBuffer>
#include <QFontDatabase>
#include <QGuiApplication>
#include <iostream>

#include "boardmap/map_json.h"
#include "mapping/maquis/layout.h"
#include "press/maquis/board_art.h"
#include "tools/files.h"

int main(int argc, char** argv) {
  if (argc != 2 || argv[1][0] == '-') {
    std::cerr << "Makes the Maquis board's map and image.\nUsage: draw_board FOLDER, such as room_maps\n";
    return 2;
  }
  const std::filesystem::path out = argv[1];
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QGuiApplication fonts(argc, argv);
  return sleuth::tools::exitCodeOf([&] {
    if (!QFontDatabase::hasFamily(QStringLiteral("DejaVu Serif")))
      throw std::runtime_error("The font DejaVu Serif is missing. Install fonts-dejavu-core.");
    const sleuth::BoardMap board = sleuth::maquis::ourBoard();
    QBuffer png;
    if (!sleuth::maquis::art::boardImage().save(&png, "PNG"))
      throw std::runtime_error("Cannot encode the board");
    std::filesystem::create_directories(out);
    sleuth::tools::writeAll(out / board.image, png.data().toStdString());
    sleuth::tools::writeAll(out / (board.id + ".json"), sleuth::mapToJson(board));
  });
}
