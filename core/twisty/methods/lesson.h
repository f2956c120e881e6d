#pragma once

#include "twisty/methods/course.h"
#include "twisty/state/facelets.h"

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cubewright::twisty {

/// Follows a learner who turns the cube, and knows what comes next.
///
/// It compares states and not turns. So two quarter turns make a half turn, L does for r, the cube may be held any
/// way round, and whatever brings it back to a state of the lesson puts a wrong turn right.
class Lesson {
public:
    enum class Status : std::uint8_t {
        OnTrack,
        Halfway, ///< through a half, wide or slice turn, or turns of opposite faces
        Astray,
        Finished
    };

    /// Solves. `course.cross` is a colour, wherever its centre is now. Fails if the cube cannot be solved.
    static Result<Lesson, Error> plan(const Facelets& cube, const Course& course);

    void turned(Turn turn);

    Status status() const { return m_status; }
    const Course& course() const { return m_course; }
    const std::vector<Stage>& stages() const { return m_stages; }
    /// The stage in hand; there is none once the lesson is finished.
    const Stage* stage() const;
    /// How much of that stage's notation is done.
    std::size_t turnsDoneInStage() const;
    /// The colours of that stage's corner, or else of its edge. None if it is about more than a pair.
    std::vector<Face> pieceColours() const;

    /// For the cube as it is held now. Astray, it is the first turn of the way back.
    std::optional<Turn> nextTurn() const;
    /// Turns that finish the stage in hand.
    Turns restOfStage() const;
    /// Since the learner went astray.
    const Turns& wrongTurns() const { return m_wrongTurns; }
    /// What was due instead of the first of them.
    Turn missedTurn() const { return m_missedTurn; }
    Turns wayBack() const;
    /// The stickers of the pieces in question, and the centres, by where they are now. None once it is finished.
    std::bitset<faceletCount> focus() const;

private:
    /// The state is in terms of the centres, so no rotation changes it.
    struct Pose {
        Cubies state;
        Grip grip;

        Pose after(Turn turn) const;
        bool operator==(const Pose&) const = default;
    };

    struct Waypoint {
        Pose pose;
        Turn next;
        std::size_t stage = 0;
        std::size_t turnsDone = 0;
    };

    Lesson(const Facelets& cube, const Cubies& state, const Course& course);

    std::optional<std::size_t> waypointReached() const;
    std::optional<Turn> turnFromHalfway(std::size_t waypoint) const;
    Turn rotationTo(const Grip& grip) const;

    Course m_course;
    std::vector<Stage> m_stages;
    std::vector<Waypoint> m_path; ///< before each turn, and then the end
    std::size_t m_position = 0;
    Pose m_pose;
    Facelets m_start;
    Facelets m_stickers; ///< each coloured by the side where its centre was at the start
    Status m_status = Status::OnTrack;
    Turns m_wrongTurns;
    Turn m_missedTurn;
};

} // namespace cubewright::twisty
