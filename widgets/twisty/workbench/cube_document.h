#pragma once

#include "base/page/named_step.h"
#include "twisty/workbench/track.h"

#include <QObject>
#include <QUndoStack>

namespace cubewright {

/// The true cube and its track, with their undo. It changes at once: only the picture takes its time.
class CubeDocument : public QObject {
    Q_OBJECT

public:
    explicit CubeDocument(QObject* parent = nullptr);

    const Track& track() const { return m_track; }
    const twisty::Facelets& cube() const { return m_cube; }
    const std::vector<Section>& sections() const { return m_sections; }
    QUndoStack& undoStack() { return m_undo; }

    /// One step that can be undone.
    void load(Track track, const Phrase& name);
    /// Becomes part of the last step.
    void amend(Track track);
    /// By hand. The track's next turn follows the track; any other leaves it.
    void turn(twisty::Turn turn);
    /// Playing is no step to undo.
    void goTo(int position);

signals:
    /// Other moves are in the list.
    void trackChanged();
    /// The cube has changed by a single turn, or else in any way.
    void turned(cubewright::twisty::Turn turn);
    void jumped();
    /// After any of these.
    void changed();

private:
    class Swap;

    void put(Track track, std::optional<twisty::Turn> turn);

    Track m_track;
    twisty::Facelets m_cube = m_track.cube();
    std::vector<Section> m_sections;
    QUndoStack m_undo;
};

} // namespace cubewright
