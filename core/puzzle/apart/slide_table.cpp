#include "puzzle/apart/slide_table.h"

#include <algorithm>

namespace cubewright {
namespace {

constexpr std::size_t mostTableBytes = std::size_t{128} << 20;

} // namespace

SlideTable::SlideTable(const Cells& mover, const Cells& obstacle)
    : m_low(Cell{} - boundsOf(mover).high), m_size(boundsOf(obstacle).size() - m_low),
      m_steps(static_cast<std::size_t>(m_size.x) * m_size.y * m_size.z, {never, never, never, never, never, never}) {
    for (const Cell own : mover) {
        for (const Cell other : obstacle)
            m_steps[placeOf(other - own - m_low)] = {};
    }
    for (int axis = 0; axis < 3; ++axis)
        sweep(axis);
}

void SlideTable::sweep(int axis) {
    const std::size_t up = std::size_t{2} * axis;
    const std::size_t stride = placeOf(faceSteps[up]);
    const std::size_t block = stride * m_size[axis];
    const auto follow = [](std::uint16_t& steps, std::uint16_t next) {
        if (steps != 0 && next != never)
            steps = next + 1;
    };
    for (std::size_t start = 0; start < m_steps.size(); start += block) {
        for (std::size_t place = start + block - stride; place-- > start;)
            follow(m_steps[place][up], m_steps[place + stride][up]);
        for (std::size_t place = start + stride; place < start + block; ++place)
            follow(m_steps[place][up + 1], m_steps[place - stride][up + 1]);
    }
}

SlideTable::Room SlideTable::roomAt(Cell offset) const {
    const Cell at = offset - m_low;
    const Cell nearest{std::clamp(at.x, 0, m_size.x - 1), std::clamp(at.y, 0, m_size.y - 1),
                       std::clamp(at.z, 0, m_size.z - 1)};
    const Steps& steps = m_steps[placeOf(nearest)];
    Room room{endless, endless, endless, endless, endless, endless};
    if (at == nearest) {
        for (std::size_t face = 0; face < room.size(); ++face)
            room[face] = steps[face] == never ? endless : steps[face] - 1;
        return room;
    }
    // From outside the box, only a slide straight at it can meet anything.
    const Cell way = nearest - at;
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t face = 2 * axis + (way[axis] > 0 ? 0 : 1);
        if (way[(axis + 1) % 3] == 0 && way[(axis + 2) % 3] == 0 && steps[face] != never)
            room[face] = std::abs(way[axis]) + steps[face] - 1;
    }
    return room;
}

Sited SlideTables::site(const Cells& cells) {
    const auto [entry, isNew] = m_numbers.try_emplace(normalised(cells), static_cast<int>(m_forms.size()));
    if (isNew)
        m_forms.push_back({.cells = &entry->first, .high = boundsOf(entry->first).high});
    return {entry->second, boundsOf(cells).low};
}

Bounds SlideTables::boundsAt(const Sited& piece) const {
    return {piece.corner, piece.corner + m_forms[piece.form].high};
}

const SlideTable& SlideTables::between(int moverForm, int obstacleForm) {
    auto& against = m_forms[moverForm].against;
    if (std::ssize(against) <= obstacleForm) {
        m_bytes += (m_forms.size() - against.size()) * sizeof(against.front());
        against.resize(m_forms.size());
    }
    if (!against[obstacleForm]) {
        against[obstacleForm] = std::make_unique<SlideTable>(*m_forms[moverForm].cells, *m_forms[obstacleForm].cells);
        m_bytes += sizeof(SlideTable) + against[obstacleForm]->bytes();
    }
    return *against[obstacleForm];
}

void SlideTables::trim() {
    if (m_bytes <= mostTableBytes)
        return;
    for (Form& form : m_forms)
        form.against = decltype(form.against)();
    m_bytes = 0;
}

} // namespace cubewright
