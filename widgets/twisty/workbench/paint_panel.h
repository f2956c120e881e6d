#pragma once

#include "twisty/state/painting.h"
#include "twisty/view/colour_scheme.h"

#include <QUndoStack>
#include <QWidget>

#include <array>

class QKeyEvent;
class QLabel;
class QPushButton;
class QToolButton;

namespace cubewright {

class NetEditor;
class Note;

/// Guides the painting of a real cube onto a net: the colours with their counts, and what is missing or wrong.
class PaintPanel : public QWidget {
    Q_OBJECT

public:
    explicit PaintPanel(NetEditor& net);

    /// With the forced stickers.
    const twisty::Painting& painting() const { return m_filled; }
    QUndoStack& undoStack() { return m_undo; }
    void setScheme(const ColourScheme& scheme);
    void setPainting(const twisty::Painting& painting);
    /// Hands the cube over, if it is complete and can be solved.
    void finish();
    /// A colour's letter or number paints the sticker under the net's cursor. False for other keys.
    bool takeKey(const QKeyEvent& key);

signals:
    void changed();
    void finished(const cubewright::twisty::Facelets& cube);
    void cancelled();

private:
    class Stroke;

    void paint(int facelet, std::optional<twisty::Face> colour);
    twisty::Face brush() const;

    void showPainting();
    void showGuide();
    QString explain(const twisty::Error& fault) const;

    NetEditor& m_net;
    ColourScheme m_scheme;
    twisty::Painting m_painted = twisty::blankPainting();
    twisty::Painting m_filled = m_painted;
    std::array<QToolButton*, twisty::faceCount> m_brushes{};
    QLabel* m_hold;
    QLabel* m_guide;
    Note* m_verdict;
    QPushButton* m_use;
    QUndoStack m_undo;
};

} // namespace cubewright
