#pragma once

#include <QLabel>

namespace cubewright {

enum class Tone : std::uint8_t { Neutral, Good, Warning, Bad };

/// Strong enough for text, on light and on dark.
QColor toneColour(Tone tone, const QPalette& palette);

/// A remark on a tinted ground.
class Note : public QLabel {
    Q_OBJECT

public:
    explicit Note(const char* objectName);

    /// Without a text it hides.
    void say(Tone tone, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
};

/// Wrapped text of second rank, which explains a control.
QLabel* hintLabel();

} // namespace cubewright
