#include "twisty/methods/lesson.h"

#include "twisty/methods/methods.h"

#include <algorithm>
#include <array>

namespace cubewright::twisty {
namespace {

Turns allRotations() {
    Turns rotations;
    for (const Face face : {Face::U, Face::R, Face::F}) {
        for (const int quarters : {1, -1, 2})
            rotations.push_back({face, Turn::Kind::Rotation, quarters});
    }
    return rotations;
}

/// Each way to have made a part of the moves, which turn different faces.
std::vector<Moves> partsOf(const Moves& moves) {
    std::vector<Moves> parts(1);
    for (const Move move : moves) {
        const std::vector<Moves> without = parts;
        for (int quarters = 1; quarters < 4; ++quarters) {
            if (quarters != move.quarters() && move.quarters() != 2)
                continue;
            for (const Moves& part : without)
                parts.emplace_back(part).push_back(Move::of(move.face(), quarters));
        }
    }
    return parts;
}

/// The next move, if a part of those that are due leads from the start to the present state.
std::optional<Move> moveFromPart(const Cubies& start, const Moves& due, const Cubies& present) {
    for (const Moves& made : partsOf(due)) {
        Moves rest = inverse(made);
        rest.insert(rest.end(), due.begin(), due.end());
        if (rest = simplify(rest); !rest.empty() && applyAll(start, made) == present)
            return rest.front();
    }
    return std::nullopt;
}

template <typename Piece, typename Places>
void markPieces(const std::vector<Piece>& pieces, const Places& places, const Facelets& stickers,
                std::bitset<faceletCount>& marked) {
    const auto coloursAt = [](const auto& place, const Facelets& colours) {
        FaceSet found{0};
        for (const int facelet : place)
            found = found.with(colours[facelet]);
        return found;
    };
    for (const Piece piece : pieces) {
        const FaceSet wanted = coloursAt(places[static_cast<std::size_t>(piece)], faceletsOf());
        for (const auto& place : places) {
            if (coloursAt(place, stickers) != wanted)
                continue;
            for (const int facelet : place)
                marked.set(facelet);
        }
    }
}

} // namespace

Lesson::Pose Lesson::Pose::after(Turn turn) const {
    return {applyAll(state, faceTurns(std::array{turn}, grip)), grip.after(turn)};
}

Result<Lesson, Error> Lesson::plan(const Facelets& cube, const Course& course) {
    const Result<Cubies, Error> state = cubiesOf(cube);
    if (!state)
        return state.error();
    return Lesson(cube, *state, course);
}

Lesson::Lesson(const Facelets& cube, const Cubies& state, const Course& course)
    : m_course(course), m_pose{state}, m_start(cube), m_stickers(letteredByCentres(cube)) {
    Course held = course;
    held.cross = *std::ranges::find(allFaces, course.cross, [&cube](Face side) { return cube[centreOf(side)]; });
    held.spelledOut = course.method == &layerByLayerSolver;
    m_stages = solveByHand(state, held).stages;

    Pose pose = m_pose;
    for (std::size_t stage = 0; stage < m_stages.size(); ++stage) {
        std::size_t turnsDone = 0;
        for (const Turn turn : m_stages[stage].notation) {
            m_path.push_back({pose, turn, stage, turnsDone++});
            pose = pose.after(turn);
        }
    }
    m_path.push_back({.pose = pose, .stage = m_stages.size()});
    if (m_stages.empty())
        m_status = Status::Finished;
}

void Lesson::turned(Turn turn) {
    if (m_status == Status::Finished)
        return;
    if (m_status != Status::Astray)
        m_missedTurn = *nextTurn();
    m_pose = m_pose.after(turn);
    m_stickers = twisty::apply(m_stickers, turn);

    // A cube that is solved some other way is solved all the same.
    if (m_pose.state == m_path.back().pose.state || m_pose.state.isSolved()) {
        m_status = Status::Finished;
        m_position = m_path.size() - 1;
    } else if (const std::optional<std::size_t> waypoint = waypointReached()) {
        m_status = Status::OnTrack;
        m_position = *waypoint;
    } else if (turnFromHalfway(m_position)) {
        m_status = Status::Halfway;
    } else if (m_position > 0 && turnFromHalfway(m_position - 1)) {
        m_status = Status::Halfway;
        --m_position;
    } else {
        m_status = Status::Astray;
        m_wrongTurns.push_back(turn);
        return;
    }
    m_wrongTurns.clear();
}

std::optional<std::size_t> Lesson::waypointReached() const {
    const auto matches = [this](std::size_t index) {
        return index < m_path.size() && m_path[index].pose.state == m_pose.state;
    };
    // A state can come twice, where one stage begins by undoing the last turn of another. The nearer one counts.
    for (std::size_t distance = 0; distance < m_path.size(); ++distance) {
        for (std::size_t index : {m_position + 1 + distance, m_position - distance}) {
            if (!matches(index))
                continue;
            // Rotations leave the state as it is: among their waypoints, take the one that is held alike, or the last.
            while (matches(index - 1))
                --index;
            while (m_path[index].pose != m_pose && matches(index + 1))
                ++index;
            return index;
        }
    }
    return std::nullopt;
}

std::optional<Turn> Lesson::turnFromHalfway(std::size_t waypoint) const {
    const Waypoint& from = m_path[waypoint];
    if (from.next.kind == Turn::Kind::Wide) {
        const Turn outer = Turn::of(from.next.face, Turn::Kind::Face, from.next.quarters);
        const Turn middle = Turn::of(from.next.face, Turn::Kind::Slice, from.next.quarters);
        if (m_pose == from.pose.after(outer))
            return middle;
        if (m_pose == from.pose.after(middle))
            return outer;
    }
    Turns commuting;
    for (const Waypoint* ahead = &from; ahead->stage == from.stage && ahead->next.axis() == from.next.axis(); ++ahead) {
        commuting.push_back(ahead->next);
        const std::optional<Move> move =
            moveFromPart(from.pose.state, simplify(faceTurns(commuting, from.pose.grip)), m_pose.state);
        if (!move)
            continue;
        for (const int quarters : {1, -1}) {
            const Turn half{from.next.face, from.next.kind, quarters};
            if (m_pose.after(half) == m_path[waypoint + 1].pose)
                return half;
        }
        return Turn::of(Move::of(m_pose.grip.sideWith(move->face()), move->quarters()));
    }
    return std::nullopt;
}

Turn Lesson::rotationTo(const Grip& grip) const {
    const Turns rotations = allRotations();
    const auto lastFrom = [&](const Grip& from) {
        return std::ranges::find(rotations, grip, [&from](Turn rotation) { return from.after(rotation); });
    };
    if (const auto only = lastFrom(m_pose.grip); only != rotations.end())
        return *only;
    // Two rotations lead from any grip to any other.
    return *std::ranges::find_if(rotations,
                                 [&](Turn first) { return lastFrom(m_pose.grip.after(first)) != rotations.end(); });
}

const Stage* Lesson::stage() const {
    return m_status == Status::Finished ? nullptr : &m_stages[m_path[m_position].stage];
}

std::size_t Lesson::turnsDoneInStage() const {
    return m_path[m_position].turnsDone;
}

std::vector<Face> Lesson::pieceColours() const {
    std::vector<Face> colours;
    const auto add = [&](const auto& home) {
        for (const int facelet : home)
            colours.push_back(m_start[centreOf(faceOfFacelet(facelet))]);
    };
    if (const Stage* present = stage(); present != nullptr && present->corners.size() == 1)
        add(cornerFacelets[static_cast<std::size_t>(present->corners.front())]);
    else if (present != nullptr && present->edges.size() == 1)
        add(edgeFacelets[static_cast<std::size_t>(present->edges.front())]);
    return colours;
}

std::optional<Turn> Lesson::nextTurn() const {
    switch (m_status) {
    case Status::OnTrack: {
        const Waypoint& here = m_path[m_position];
        return here.pose.grip == m_pose.grip ? here.next : rotationTo(here.pose.grip);
    }
    case Status::Halfway:
        return turnFromHalfway(m_position);
    case Status::Astray:
        return wayBack().front();
    case Status::Finished:
        break;
    }
    return std::nullopt;
}

Turns Lesson::restOfStage() const {
    Turns turns;
    for (Lesson ahead = *this; ahead.m_path[ahead.m_position].stage == m_path[m_position].stage && ahead.nextTurn();) {
        turns.push_back(*ahead.nextTurn());
        ahead.turned(turns.back());
    }
    return turns;
}

Turns Lesson::wayBack() const {
    return simplify(inverse(m_wrongTurns));
}

std::bitset<faceletCount> Lesson::focus() const {
    std::bitset<faceletCount> marked;
    if (const Stage* present = stage()) {
        for (const Face face : allFaces)
            marked.set(centreOf(face));
        markPieces(present->corners, cornerFacelets, m_stickers, marked);
        markPieces(present->edges, edgeFacelets, m_stickers, marked);
    }
    return marked;
}

} // namespace cubewright::twisty
