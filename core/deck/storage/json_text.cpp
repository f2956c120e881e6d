#include "deck/storage/json_text.h"

#include "deck/model/deck_limits.h"
#include "deck/storage/file_error.h"

#include <QStringDecoder>

#include <set>
#include <sstream>

namespace cubewright {
namespace {

using Cause = FileError::Cause;

/// Reads the text once without building anything: the library's own parser has no limit on depth, and of two fields
/// with one name it drops the first in silence.
class Proofreader final : public Json::json_sax_t {
public:
    explicit Proofreader(const std::string& text) : m_text(text), m_stream(text) {}

    void read() { Json::sax_parse(m_stream, this); }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        if (!m_open.back().insert(name).second)
            throw FileError{.cause = Cause::RepeatedField, .field = name, .place = lineAt(m_stream.tellg())};
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override {
        if (position > m_text.size())
            throw FileError{.cause = Cause::EndsEarly, .place = lineAt(m_text.size())};
        throw FileError{.cause = Cause::BrokenJson, .text = excerptAt(position - 1), .place = lineAt(position - 1)};
    }

private:
    bool enter() {
        if (std::ssize(m_open) == limits::nesting)
            throw FileError{.cause = Cause::NestingLimit, .most = limits::nesting, .place = lineAt(m_stream.tellg())};
        m_open.emplace_back();
        return true;
    }

    bool leave() {
        m_open.pop_back();
        return true;
    }

    Place lineAt(std::size_t position) const {
        const std::size_t breaks = std::ranges::count(std::string_view(m_text).substr(0, position), '\n');
        return {.kind = Place::Kind::Line, .number = breaks + 1};
    }

    /// A line can hold a whole deck, so its number alone would not find the fault.
    std::string excerptAt(std::size_t position) const {
        constexpr std::size_t reach = 24;
        const std::size_t from = position - std::min(position, reach);
        QString excerpt = QString::fromStdString(m_text.substr(from, position - from + reach / 2));
        return excerpt.remove(QChar::ReplacementCharacter).simplified().toStdString();
    }

    const std::string& m_text;
    std::istringstream m_stream;
    std::vector<std::set<std::string>> m_open; ///< the names of the fields in each open object or list
};

std::string decoded(const QByteArray& bytes) {
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes, u'{').value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        const std::size_t breaks = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n');
        throw FileError{.cause = Cause::NotUnicode, .place = {.kind = Place::Kind::Line, .number = breaks + 1}};
    }
    if (QStringView(text).trimmed().isEmpty())
        throw FileError{.cause = Cause::Empty};
    return text.toStdString();
}

} // namespace

Json parseJson(const QByteArray& bytes) {
    const std::string text = decoded(bytes);
    Proofreader(text).read();
    return Json::parse(text);
}

std::string onOneLine(const Json& value) {
    if (!value.is_structured())
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string inside;
    for (auto item = value.begin(); item != value.end(); ++item) {
        inside += item == value.begin() ? "" : ", ";
        inside += value.is_object() ? onOneLine(item.key()) + ": " : "";
        inside += onOneLine(*item);
    }
    return value.is_object() ? '{' + inside + '}' : '[' + inside + ']';
}

} // namespace cubewright
