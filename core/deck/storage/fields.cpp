#include "deck/storage/fields.h"

#include "deck/model/deck_limits.h"

#include <cmath>

namespace cubewright {
namespace {

using Cause = FileError::Cause;

bool isWhole(const Json& json) {
    return json.is_number() && std::trunc(json.get<double>()) == json.get<double>();
}

/// As in "# # #", where the spaces may be gaps or may only stand between the marks.
bool isSpacedOut(const FootprintRows& rows) {
    bool hasSpaceBetween = false;
    for (const std::string& row : rows) {
        for (std::size_t column = 1; column < row.size(); ++column) {
            if (row[column] != ' ' && row[column - 1] != ' ')
                return false;
        }
        hasSpaceBetween = hasSpaceBetween || row.find_first_not_of(' ') != row.find_last_not_of(' ');
    }
    return hasSpaceBetween;
}

} // namespace

std::string Value::text() const {
    if (!m_json.is_string())
        fail(Cause::NotText);
    return m_json.get<std::string>();
}

bool Value::yesOrNo() const {
    if (!m_json.is_boolean())
        fail(Cause::NotYesOrNo);
    return m_json.get<bool>();
}

double Value::number(double least, double most) const {
    if (!m_json.is_number() || m_json.get<double>() < least || m_json.get<double>() > most)
        fail(Cause::NotNumber, least, most);
    return m_json.get<double>();
}

double Value::wholeNumber(double least, double most) const {
    if (!isWhole(m_json) || m_json.get<double>() < least || m_json.get<double>() > most)
        fail(Cause::NotWholeNumber, least, most);
    return m_json.get<double>();
}

std::span<const Json> Value::list() const {
    if (!m_json.is_array())
        fail(Cause::NotAList);
    return m_json.get_ref<const Json::array_t&>();
}

std::pair<Value, Value> Value::pair() const {
    if (!m_json.is_array() || m_json.size() != 2)
        fail(Cause::NotAPair);
    return {part(m_json[0]), part(m_json[1])};
}

Cells Value::cells(int most, Cause limit) const {
    if (std::ssize(list()) > most)
        fail(limit, 0, most);
    Cells cells;
    for (const Json& cell : list()) {
        if (!cell.is_array() || (cell.size() != 3 && cell.size() != 2) || cell.size() != list().front().size() ||
            !std::all_of(cell.begin(), cell.end(), isWhole))
            part(cell).fail(Cause::NotCells);
        for (const Json& coordinate : cell) {
            if (std::abs(coordinate.get<double>()) > limits::coordinate)
                part(cell).fail(Cause::CoordinateLimit, 0, limits::coordinate);
        }
        cells.push_back({cell.front().get<int>(), cell.size() == 3 ? cell[1].get<int>() : 0, cell.back().get<int>()});
    }
    return cells;
}

FootprintRows Value::footprint() const {
    if (!m_json.is_array())
        fail(Cause::NotAFootprint);
    FootprintRows rows;
    std::ptrdiff_t squares = 0;
    // Beside "#", an "x" may well mean a square that is crossed out.
    const auto hasHash = [](const Json& row) {
        return row.is_string() && row.get_ref<const std::string&>().find('#') != std::string::npos;
    };
    const char* marks = std::any_of(m_json.begin(), m_json.end(), hasHash) ? "#. " : "xX. ";
    for (const Json& row : m_json) {
        if (!row.is_string() || row.get_ref<const std::string&>().find_first_not_of(marks) != std::string::npos)
            part(row).fail(Cause::NotAFootprint);
        rows.push_back(row.get<std::string>());
        std::ranges::replace_if(rows.back(), [](char mark) { return mark == 'x' || mark == 'X'; }, '#');
        if (std::max(std::ssize(rows), std::ssize(rows.back())) - 1 > limits::coordinate)
            fail(Cause::CoordinateLimit, 0, limits::coordinate);
        squares += std::ranges::count(rows.back(), '#');
    }
    if (squares > limits::cubesInTarget)
        fail(Cause::TargetCubesLimit, 0, limits::cubesInTarget);
    if (isSpacedOut(rows))
        fail(Cause::SpacedFootprint);
    for (std::string& row : rows)
        std::ranges::replace(row, ' ', '.');
    return rows;
}

void Value::fail(Cause cause, double least, double most) const {
    throw FileError{cause, std::string(m_field), onOneLine(m_json), least, most, m_place};
}

Fields::Fields(const Json& object, std::string_view field, Place place) : m_object(object), m_place(std::move(place)) {
    if (!object.is_object())
        Value(object, field, m_place).fail(Cause::NotAnObject);
}

std::string Fields::id() {
    m_place.id = required("id").text();
    if (m_place.id.empty())
        fail({.cause = Cause::EmptyId});
    return m_place.id;
}

Value Fields::required(const char* name) {
    const auto found = m_object.find(name);
    if (found == m_object.end())
        fail({.cause = Cause::MissingField, .field = name});
    m_consumed.emplace_back(name);
    return {*found, name, m_place};
}

std::optional<Value> Fields::optional(const char* name) {
    const auto found = m_object.find(name);
    if (found == m_object.end())
        return std::nullopt;
    (found->is_null() ? m_consumed : m_speltOut).emplace_back(name);
    return found->is_null() ? std::nullopt : std::optional(Value(*found, name, m_place));
}

bool Fields::isNull(const char* name) const {
    const auto found = m_object.find(name);
    return found != m_object.end() && found->is_null();
}

std::vector<std::string> Fields::namesBeyond(std::span<const std::string_view> known) const {
    std::vector<std::string> names;
    for (auto field = m_object.begin(); field != m_object.end(); ++field) {
        if (std::ranges::find(known, field.key()) == known.end())
            names.push_back(field.key());
    }
    return names;
}

Extras Fields::extras() const {
    Json extras;
    for (auto field = m_object.begin(); field != m_object.end(); ++field) {
        if (std::ranges::count(m_speltOut, field.key()) > 0)
            extras[field.key()] = nullptr;
        else if (std::ranges::count(m_consumed, field.key()) == 0)
            extras[field.key()] = *field;
    }
    return extras.is_null() ? Extras() : extras.dump();
}

void Fields::fail(FileError error) const {
    error.place = m_place;
    throw FileError(std::move(error));
}

} // namespace cubewright
