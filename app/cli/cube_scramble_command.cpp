#include "base/translation/language.h"
#include "cube_command.h"
#include "twisty/solvers/scrambler.h"
#include "twisty/state/facelets.h"

namespace cubewright::cli {
namespace {

class CubeScrambleCommand : public CubeCommand {
    Q_DECLARE_TR_FUNCTIONS(CubeScrambleCommand)

public:
    void declare(Arguments& arguments) override {
        arguments.addCommand("scramble", tr("Make a scramble of 25 turns."),
                             {"--seed monday", "--random-state --json"});
        arguments.addText({"--seed", "TEXT", tr("The same seed gives the same scramble. Without one it is new.")},
                          m_seed);
        arguments.addFlag({"--random-state", "", tr("Make every state equally likely, as competitions do.")},
                          m_randomState);
    }

    Outcome run(const Input& input) override {
        const auto scramble =
            makeScramble(m_seed.toStdString(),
                         m_randomState ? twisty::ScrambleKind::RandomState : twisty::ScrambleKind::Turns, input.job);
        if (!scramble)
            return failureOf(scramble.error());
        const twisty::Cubies state = twisty::applyAll(twisty::Cubies(), scramble->moves);
        return {.json = {{"seed", scramble->seed}, {"moves", movesJson(scramble->moves)}, {"facelets", format(state)}},
                .text = tr("Scramble: %1\nState:    %2\nSeed:     %3\n")
                            .arg(textOf(format(scramble->moves)), textOf(format(state)), textOf(scramble->seed)),
                .picture = netOf(state)};
    }

private:
    QString m_seed;
    bool m_randomState = false;
};

} // namespace

std::unique_ptr<Command> cubeScrambleCommand() {
    return std::make_unique<CubeScrambleCommand>();
}

} // namespace cubewright::cli
