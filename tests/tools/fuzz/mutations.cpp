#include "targets.h"

#include <QList>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace cubewright::fuzz {
namespace {

using Json = nlohmann::json;

template <typename List>
auto& anyOf(List& list, Random& random) {
    return list[random.below(list.size())];
}

/// At and around the limits of the formats and of the machine.
const Json& oddNumber(Random& random) {
    static const Json numbers =
        Json::parse(R"([0, -0.0, 1, -1, 2, 3, 4, 9, 10, 0.5, 2.0, 63, 64, 65, 100, 101, 511, 512,
        513, 999, 1000, -1000, 1001, 86400, 100000, 1e6, 1e8, 1e9, 2147483647, 2147483648, -2147483649, 1e15,
        9007199254740993, 9223372036854775807, 18446744073709551615, 1e19, 1e308, -1e308, 5e-324])");
    return anyOf(numbers, random);
}

/// Messages cut long texts short, at different lengths.
std::string oddText(Random& random) {
    static constexpr std::array parts{"a",  "#",      ".",      " ",  "\n", "\x01", "é",
                                      "😀", "\u2028", "\uffff", "%1", "<",  "]]>"};
    std::string text = random.below(2) == 0 ? anyOf(parts, random) : "";
    const char* part = anyOf(parts, random);
    for (std::size_t left = random.below(4) == 0 ? random.below(130) : random.below(3); left > 0; --left)
        text += part;
    return text;
}

void collect(Json& json, std::vector<Json*>& nodes) {
    nodes.push_back(&json);
    if (json.is_structured()) {
        for (Json& child : json)
            collect(child, nodes);
    }
}

void changeMembers(Json& node, const Json& other, Random& random) {
    const auto member = std::next(node.begin(), static_cast<std::ptrdiff_t>(random.below(node.size())));
    if (random.below(2) == 0)
        node.erase(member);
    else if (node.is_array())
        node.push_back(Json(*member));
    else if (other.is_object() && !other.empty())
        node[other.begin().key()] = Json(other.front());
    else
        node[oddText(random)] = Json(other);
}

} // namespace

QByteArray withJsonChanged(const QByteArray& bytes, Random& random) {
    Json json = Json::parse(bytes.toStdString(), nullptr, false);
    if (json.is_discarded())
        return bytes;
    std::vector<Json*> nodes;
    collect(json, nodes);
    Json& node = *anyOf(nodes, random);
    const Json other = *anyOf(nodes, random);
    static const Json blanks = Json::parse(R"([null, [], {}, "", true, false])");
    if (random.below(6) == 0)
        node = random.below(2) == 0 ? other : anyOf(blanks, random);
    else if (node.is_number())
        node = random.below(2) == 0 ? oddNumber(random) : Json(node.get<double>() + (random.below(2) == 0 ? 1 : -1));
    else if (node.is_boolean())
        node = !node.get<bool>();
    else if (node.is_string())
        node = other.is_string() ? other : Json(oddText(random));
    else if (!node.empty())
        changeMembers(node, other, random);
    else
        node = other;
    return QByteArray::fromStdString(json.dump());
}

QByteArray withJsonLineChanged(const QByteArray& bytes, Random& random) {
    QByteArrayList lines = bytes.split('\n');
    const auto place = static_cast<qsizetype>(random.below(lines.size()));
    if (random.below(8) == 0)
        lines.insert(place, QByteArray(anyOf(lines, random)));
    else
        lines[place] = withJsonChanged(lines[place], random);
    return lines.join('\n');
}

QByteArray withXmlChanged(const QByteArray& bytes, Random& random) {
    static const std::array patterns{QRegularExpression(QStringLiteral(R"((?<==")-?\d+)")),
                                     QRegularExpression(QStringLiteral(R"((?<=name=")[^"]*)")),
                                     QRegularExpression(QStringLiteral(R"([#+_]\d*)")),
                                     QRegularExpression(QStringLiteral(R"(<\w+ [^<]*/>|<(\w+) .*?</\1>)"))};
    const std::size_t kind = random.below(patterns.size());
    QList<QRegularExpressionMatch> matches;
    for (const QRegularExpressionMatch& match : patterns[kind].globalMatch(QString::fromLatin1(bytes)))
        matches.append(match);
    if (matches.isEmpty())
        return bytes;
    const QRegularExpressionMatch& match = anyOf(matches, random);
    static constexpr std::array voxels{"#", "+", "_", "#1", "#2", "+1"};
    const std::array<std::string, patterns.size()> replacements{
        random.below(2) == 0 ? oddNumber(random).dump() : std::to_string(random.below(6)), oddText(random),
        anyOf(voxels, random), match.captured().repeated(random.below(2) == 0 ? 0 : 2).toLatin1().toStdString()};
    return QByteArray(bytes).replace(match.capturedStart(), match.capturedLength(), replacements[kind].c_str());
}

QByteArray withBytesSwapped(const QByteArray& bytes, Random& random) {
    std::string text = bytes.toStdString();
    for (std::size_t left = text.empty() ? 0 : 1 + random.below(3); left > 0; --left)
        std::swap(anyOf(text, random), anyOf(text, random));
    return QByteArray::fromStdString(text);
}

} // namespace cubewright::fuzz
