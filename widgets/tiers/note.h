#pragma once

#include <QLabel>

namespace cubewright {

enum class Mood : std::uint8_t { Neutral, Good, Warning, Bad };

/// Strong enough for text, on light and on dark.
QColor moodColour(Mood mood, const QPalette& palette);

/// A remark on a tinted ground.
class Note : public QLabel {
    Q_OBJECT

public:
    explicit Note(const char* objectName);

    /// Without a text it hides.
    void say(Mood mood, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Mood m_mood = Mood::Neutral;
};

/// Wrapped text of second rank, which explains a control.
QLabel* hintLabel();

} // namespace cubewright
