#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "gui/editor/kinds.h"
#include "gui/editor/map_document.h"
#include "gui/sheet_widget.h"
#include "gui/shell/app.h"

namespace sleuth::gui {

// What the tools work with.
struct Workbench {
  App& app;
  MapDocument& document;
  SheetWidget* canvas = nullptr;
  Kind kind;                                      // Of what is added or drawn.
  std::function<void(const Message&, Tone)> say;  // In the line over the sheet.

  [[nodiscard]] double mmOf(double screen_px) const { return screen_px / canvas->pxPerMm(); }
  [[nodiscard]] PointMm onSheet(PointMm place) const { return canvas->onSheet(place); }

  // Looks at the blank in the background. `done` is dropped if the document has another picture by then.
  template <typename Look, typename Done>
  void lookAtBlank(const Look& look, const Done& done) {
    say(message("editor.looking", "Looking at the print…"), Tone::kPlain);
    const std::shared_ptr<const Blank> blank = document.draft().blank;
    app.inBackground(
        canvas, [look, blank, size = document.draft().map.size] { return look(blank->pixels, size); },
        [this, done, blank](const auto& found) {
          if (blank == document.draft().blank) done(found);
        });
  }
};

// One way of working on the sheet. It changes the map only through the document, so that all can be undone.
class Tool {
 public:
  explicit Tool(Workbench& bench) : bench_(bench) {}
  virtual ~Tool() = default;

  [[nodiscard]] virtual Message hint() const = 0;
  // True if it is pointed at places, for which the keyboard gets a crosshair.
  [[nodiscard]] virtual bool aims() const { return true; }

  // As in SheetWidget.
  virtual bool pressed(PointMm /*place*/, Qt::KeyboardModifiers /*keys*/) { return false; }
  virtual void dragged(PointMm /*place*/) {}
  virtual void released(PointMm /*place*/) {}
  virtual void clicked(PointMm /*place*/) {}
  // False if the key means nothing to it.
  virtual bool keyPressed(int /*key*/, Qt::KeyboardModifiers /*keys*/) { return false; }
  virtual void paint(QPainter& /*painter*/, PointMm /*pointer*/) const {}  // In millimetres.

 protected:
  static constexpr double kReachPx = 7;  // How near counts as on something, or as not having moved.

  [[nodiscard]] Workbench& bench() const { return bench_; }
  [[nodiscard]] MapDocument& document() const { return bench_.document; }
  [[nodiscard]] bool isNear(PointMm a, PointMm b) const { return distanceMm(a, b) <= bench_.mmOf(kReachPx); }

 private:
  Workbench& bench_;
};

std::unique_ptr<Tool> makeSelectTool(Workbench& bench);
std::unique_ptr<Tool> makeAddTool(Workbench& bench);
std::unique_ptr<Tool> makeDrawTool(Workbench& bench);
std::unique_ptr<Tool> makeSplitTool(Workbench& bench);
std::unique_ptr<Tool> makeJoinTool(Workbench& bench);

// A line that shows on any art.
void strokeBoldly(QPainter& painter, const QPainterPath& path, const QColor& color, double width_px,
                  Qt::PenStyle style = Qt::SolidLine);

}  // namespace sleuth::gui
