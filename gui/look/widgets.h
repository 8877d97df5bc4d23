#pragma once

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <cstdint>
#include <functional>
#include <initializer_list>

#include "gui/look/icons.h"
#include "gui/look/theme.h"
#include "gui/text.h"
#include "referee/table/action.h"

// The parts that screens are built from. Their text is always plain, so a name cannot pass for markup.
namespace sleuth::gui {

using table::Tone;

// Both wrap. Change the words with setText(text(...)).
QLabel* label(const Message& words = {}, Type type = Type::kBody, Tone tone = Tone::kPlain);
QLabel* mutedLabel(const Message& words = {}, Type type = Type::kSmall);
QLabel* unwrapped(QLabel* words);
QLabel* aligned(QLabel* words, Qt::Alignment alignment);  // Across. It stays in the middle of its height.
void setTone(QWidget* label_or_card, Tone tone);

// A screen has one primary button at most. A quiet one has no fill.
enum class Emphasis : std::uint8_t { kNormal, kPrimary, kQuiet };

QAbstractButton* button(const Message& title, Icon icon, std::function<void()> pressed,
                        Emphasis emphasis = Emphasis::kNormal);
QAbstractButton* primaryButton(const Message& title, Icon icon, std::function<void()> pressed);
QAbstractButton* iconButton(const Message& tip, Icon icon, std::function<void()> pressed);
// `switched` is called only for the user's changes, not for setChecked.
QAbstractButton* toggle(const Message& title, Icon icon, std::function<void(bool)> switched);
// A toggle like a small playing card, with its icon over a title that wraps.
QAbstractButton* tile(const Message& title, Icon icon, std::function<void(bool)> switched,
                      Emphasis emphasis = Emphasis::kNormal);
void setTitle(QAbstractButton* target, const Message& title);
void setTip(QWidget* target, const Message& tip);

// Keys are written as "U", "Space", "Ctrl+E". They work while `scope` is visible, and a text field keeps its
// letters.
void onKey(QWidget* scope, const char* key, std::function<void()> pressed);
// Presses the button while it is visible and enabled, and names the key in its tip. Gives the button back.
QAbstractButton* withKey(QAbstractButton* target, const char* key);

// A widget or a layout in a row or a column. Null is an empty stretch.
struct Item {
  // NOLINTNEXTLINE(google-explicit-constructor): items are listed as bare pointers.
  Item(QObject* content, int share = 0) : object(content), stretch(share) {}
  QObject* object;
  int stretch;
};
inline Item growing(QObject* object) { return {object, 1}; }  // It takes the room that is left.

// Without margins.
QHBoxLayout* row(std::initializer_list<Item> items = {}, int gap_px = kGap);
QVBoxLayout* column(std::initializer_list<Item> items = {}, int gap_px = kGap);
// At once: a layout would show it only after a frame without it. It may be null.
void addShown(QLayout* layout, QWidget* widget);
void clear(QLayout* layout);  // Safe from within a callback of one of its widgets.

QWidget* boxed(QLayout* content);  // Invisible, for showing and hiding several widgets as one.
QWidget* card(QLayout* content, Tone tone = Tone::kPlain);
QWidget* scrolling(QLayout* content);  // Up and down, when it does not fit.
// The column beside a picture. `content` scrolls; `footer` stays in view.
QWidget* sidePanel(QLayout* content, QLayout* footer = nullptr);
// A picture with its side panel: the layout of most screens.
QLayout* stageLayout(QWidget* stage, QWidget* panel);

}  // namespace sleuth::gui
