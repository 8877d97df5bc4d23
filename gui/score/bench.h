#pragma once

#include <functional>

#include "gui/look/painted.h"
#include "gui/look/widgets.h"
#include "gui/score/magnifier.h"

class QLineEdit;

namespace sleuth::gui {

// The card on which one matter is looked at and ruled on.
class Bench : public QWidget {
 public:
  struct Actions {
    std::function<void(int step)> move;  // To the next matter, or with -1 the one before.
    std::function<void(bool answer, const std::string& note)> rule;
    std::function<void()> withdraw;
    std::function<void(const char* event, const std::string& note)> add;
    std::function<void()> leave_note;  // The keyboard goes back to the sheet.
  };
  Bench(App& app, const Actions& actions);

  void showMatter(const Message& position, const Case& source, const complices::Matter& matter,
                  const std::shared_ptr<const Evidence>& evidence);
  // A place where nothing was found, and where something may be added.
  void showPlace(complices::Sheet sheet, PointMm place, const std::shared_ptr<const Evidence>& evidence);
  void showWords(const Message& position, const Message& heading, const Message& words);

 private:
  QLayout* makeLayers();
  void makeAnswers(const Actions& actions);
  void setLayer(Magnifier::Layer layer);
  void begin(const Message& position, const Message& heading, const Message& words,
             const std::string& subject);

  QLabel* position_ = mutedLabel({}, Type::kStrong);
  QLabel* heading_ = label({}, Type::kHeading);
  QLabel* words_ = label();
  QLabel* doubt_ = mutedLabel();
  Magnifier* magnifier_;
  std::optional<Measurement> gap_;
  QWidget* gauge_ = painted({0, 30}, [this](QPainter& painter, const QRectF& area) {
    paintGap(painter, area, gap_.value_or(Measurement()));
  });
  std::array<QAbstractButton*, 3> layers_{};
  QWidget* look_;
  QLineEdit* note_;
  QWidget* answers_ = nullptr;
  QAbstractButton* uphold_ = nullptr;
  QAbstractButton* overturn_ = nullptr;
  QAbstractButton* withdraw_ = nullptr;
  QWidget* additions_ = nullptr;
  std::string subject_;  // A note that is being typed lasts as long as this does.
  complices::Finding finding_;
};

}  // namespace sleuth::gui
