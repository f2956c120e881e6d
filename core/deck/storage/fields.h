#pragma once

#include "deck/model/deck.h"
#include "deck/storage/file_error.h"
#include "deck/storage/json_text.h"

#include <span>

namespace cubewright {

/// One value of a deck file, which knows its field and its place. Each way to read it throws a FileError if the value
/// is not of that kind.
class Value {
public:
    Value(const Json& json, std::string_view field, const Place& place)
        : m_json(json), m_field(field), m_place(place) {}

    const Json& json() const { return m_json; }
    std::string text() const;
    bool yesOrNo() const;
    double number(double least, double most) const;
    /// 2.0 is whole, since many programs write it so.
    double wholeNumber(double least, double most) const;
    int integer(int least, int most) const { return static_cast<int>(wholeNumber(least, most)); }
    std::span<const Json> list() const;
    std::pair<Value, Value> pair() const;
    /// Refused for `limit` if there are more than `most`. Pairs are the cells of a flat shape, which lies on the floor.
    Cells cells(int most, FileError::Cause limit) const;
    /// In "#" and ".", however it was drawn.
    FootprintRows footprint() const;

    /// A part of this value, blamed on the same field.
    Value part(const Json& json) const { return {json, m_field, m_place}; }
    std::string_view field() const { return m_field; }
    const Place& place() const { return m_place; }
    [[noreturn]] void fail(FileError::Cause cause, double least = 0, double most = 0) const;

private:
    const Json& m_json;
    std::string_view m_field;
    const Place& m_place;
};

/// The fields of one object of a deck file. Those that are never asked for are its extras.
class Fields {
public:
    /// `field` is the one that holds the object.
    Fields(const Json& object, std::string_view field, Place place);

    /// Reads the id, which names the place from then on.
    std::string id();
    Value required(const char* name);
    /// A null is as good as a field left out.
    std::optional<Value> optional(const char* name);
    bool isNull(const char* name) const;
    bool has(std::string_view name) const { return m_object.contains(name); }
    /// Those that the object has and that are not among the `known`.
    std::vector<std::string> namesBeyond(std::span<const std::string_view> known) const;
    /// Keeps a field that is null among the extras, as if it were spelt out.
    void keepNull(const char* name) { m_speltOut.emplace_back(name); }

    /// The unknown fields and, as nulls, the optional ones that were given: a default that is spelt out stays so.
    Extras extras() const;
    const Place& place() const { return m_place; }
    [[noreturn]] void fail(FileError error) const;

private:
    const Json& m_object;
    Place m_place;
    std::vector<std::string_view> m_consumed;
    std::vector<std::string_view> m_speltOut;
};

} // namespace cubewright
