#include "base/translation/language.h"
#include "cube_command.h"
#include "twisty/reading/scramble_reader.h"
#include "twisty/reading/state_reader.h"
#include "twisty/state/facelets.h"

namespace cubewright::cli {
namespace {

class CubeApplyCommand : public CubeCommand {
    Q_DECLARE_TR_FUNCTIONS(CubeApplyCommand)

public:
    void declare(Arguments& arguments) override {
        arguments.addCommand("apply", tr("Show the cube after some moves."),
                             {R"("R U R' U'")", R"("[F: [R, U]] M2" --from STATE)"});
        addTypedText(arguments, {"MOVES", "", tr("Moves as cubers write them, in quotation marks."), true}, m_moves);
        arguments.addTexts({"MORE", "", tr("Further moves. Plain ones, such as R U2 F, need no quotation marks.")},
                           m_more);
        addTypedText(arguments, {"--from", "STATE", tr("Start from these 54 letters, instead of the solved cube.")},
                     m_from);
    }

    Outcome run(const Input&) override {
        if (!m_more.isEmpty() && mayBeMangled()) {
            return Outcome::failure(Status::BadInput, "USAGE",
                                    tr("Put all the moves between one pair of double quotation marks. Without them, "
                                       "the shell removes primes."));
        }
        const auto start = m_from ? twisty::parseState(*m_from) : twisty::Cubies();
        if (!start)
            return failureOf(start.error());
        const auto turns = twisty::parseScramble(words().join(u' '));
        if (!turns)
            return failureOf(turns.error());
        const twisty::Cubies state = stateAfter(*start, *turns);
        return {.json = {{"facelets", format(state)}, {"solved", state.isSolved()}},
                .text = tr("State: %1").arg(textOf(format(state))) + u'\n' +
                        (state.isSolved() ? tr("The cube is solved.") + u'\n' : QString()),
                .picture = netOf(state)};
    }

private:
    QStringList words() const { return QStringList(textOf(m_moves.value_or(""))) + m_more; }

    /// A shell makes the word "R U" of R' U', and CLI11 takes "[R,U]" in a list for two words.
    bool mayBeMangled() const {
        const auto isList = [](const QString& word) { return word.startsWith(u'[') && word.endsWith(u']'); };
        return !words().filter(QStringLiteral(" ")).isEmpty() ||
               std::ranges::any_of(QCoreApplication::arguments(), isList);
    }

    std::optional<std::string> m_moves;
    QStringList m_more;
    std::optional<std::string> m_from;
};

} // namespace

std::unique_ptr<Command> cubeApplyCommand() {
    return std::make_unique<CubeApplyCommand>();
}

} // namespace cubewright::cli
