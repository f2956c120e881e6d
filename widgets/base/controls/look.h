#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

class QAction;
class QLabel;
class QPushButton;
class QToolButton;
class QWidget;

// What makes the pages look alike. Colours are mixed from the palette, so that they suit light and dark desktops.

namespace cubewright {

QColor mixed(const QColor& from, const QColor& to, double share);
/// For text of second rank.
QColor mutedColour(const QPalette& palette);
QColor ruleColour(const QPalette& palette);
/// Behind cards and solutions.
QColor tableColour(const QPalette& palette);
enum class Standing : std::uint8_t { Neutral, Good, Doubtful, Bad };

/// Readable as text on the palette's base colour.
QColor standingColour(Standing standing, const QPalette& palette);

/// Gives one role of the widget's palette a colour that follows the application's palette.
void keepColoured(QWidget* widget, QPalette::ColorRole role, QColor (*colourIn)(const QPalette&));

QFont scaledFont(QFont font, double scale, QFont::Weight weight = QFont::Normal);

enum class TextRole : std::uint8_t { Body, Muted, Heading, Title };

/// A label that never takes its text for markup, as text from a deck may look like some.
QLabel* plainLabel(TextRole role = TextRole::Body);
/// The button for what a page expects next.
QPushButton* primaryButton();
/// A flat button that shows the action's icon.
QToolButton* buttonFor(QAction* action);
/// Korean and Chinese menus add their key to an action's text, as in "(&N)", which Qt would show on its button as
/// "(N)".
void keepAccessKeyOff(QToolButton* button);
/// Gives a control that shows no text its tooltip and its accessible name.
void nameControl(QWidget* control, const QString& name);
/// Fills the widget with the colour of lists and text fields.
void fillWithBase(QWidget* widget);
void fillWithTable(QWidget* widget);

} // namespace cubewright
