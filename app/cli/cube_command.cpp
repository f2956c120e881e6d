#include "cube_command.h"

#include "base/platform/system.h"
#include "base/translation/language.h"
#include "twisty/state/cube_messages.h"
#include "twisty/state/facelets.h"

namespace cubewright::cli {
namespace {

QString stickerOf(twisty::Face colour, bool inColour) {
    // White, red, green, yellow, orange and blue in the 256 colours, and black or white to read on them.
    constexpr std::array backgrounds{231, 160, 34, 226, 208, 27};
    constexpr std::array inks{16, 231, 16, 16, 16, 231};
    const std::size_t index = twisty::indexOf(colour);
    const QString letter = QStringLiteral(" %1 ").arg(QLatin1Char(twisty::letterOf(colour)));
    if (!inColour)
        return letter.chopped(1);
    return QStringLiteral("\033[48;5;%1;38;5;%2m%3\033[0m").arg(backgrounds[index]).arg(inks[index]).arg(letter);
}

} // namespace

Outcome failureOf(const twisty::Error& error) {
    Outcome outcome =
        Outcome::failure(error.isBadInput() ? Status::BadInput : Status::AnswerIsNo, error.code(), message(error));
    Json& json = outcome.json["error"];
    if (error.length > 0)
        json.update({{"offset", error.offset}, {"length", error.length}});
    if (!error.facelets.empty())
        json["facelets"] = error.facelets;
    if (!error.isBadInput() && error.count > 0)
        json["lower_bound"] = error.count;
    return outcome;
}

Json movesJson(std::span<const twisty::Move> moves) {
    Json json = Json::array();
    for (const twisty::Move move : moves)
        json.push_back(format(move));
    return json;
}

QString netOf(const twisty::Cubies& state) {
    const bool inColour =
        platform::isTerminal(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
    const twisty::Facelets facelets = faceletsOf(state);
    QString net;
    for (const std::string_view band : {" U", "LFRB", " D"}) {
        for (int row = 0; row < 3; ++row) {
            for (const char letter : band) {
                const auto face = twisty::faceOf(letter);
                net += u' ';
                for (int column = 0; column < 3; ++column) {
                    net += face ? stickerOf(facelets[centreOf(*face) - 4 + (row * 3) + column], inColour)
                                : QString(inColour ? 3 : 2, u' ');
                }
            }
            net += u'\n';
        }
        net += u'\n';
    }
    return net;
}

void addTypedText(Arguments& arguments, const Arguments::Option& option, std::optional<std::string>& value) {
    arguments.add(option, [&value](const QString& word) {
        value = word.toStdString();
        return QString();
    });
}

QStringList algorithmIds() {
    QStringList ids;
    for (const twisty::Algorithm algorithm : twisty::allAlgorithms())
        ids << textOf(algorithm->id);
    return ids;
}

} // namespace cubewright::cli
