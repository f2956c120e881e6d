#include "cube/facelets.h"
#include "cube/notation.h"
#include "cube_command.h"
#include "messages/language.h"

namespace cubewright::cli {
namespace {

class CubeApplyCommand : public CubeCommand {
    Q_DECLARE_TR_FUNCTIONS(CubeApplyCommand)

public:
    void declare(Arguments& arguments) override {
        arguments.addCommand("apply", tr("Show the cube after some moves."),
                             {R"("R U R' U'")", R"("[F: [R, U]] M2" --from STATE)"});
        addTypedText(arguments, {"MOVES", "", tr("Moves as cubers write them, in quotation marks."), true}, m_moves);
        addTypedText(arguments, {"--from", "STATE", tr("Start from these 54 letters, instead of the solved cube.")},
                     m_from);
    }

    Outcome run(const Input&) override {
        const auto start = m_from ? cube::parseState(*m_from) : cube::Cubies();
        if (!start)
            return failureOf(start.error());
        const auto turns = cube::parseTurns(m_moves.value_or(""));
        if (!turns)
            return failureOf(turns.error());
        const cube::Cubies state = stateAfter(*start, *turns);
        return {.json = {{"facelets", format(state)}, {"solved", state.isSolved()}},
                .text = tr("State: %1").arg(textOf(format(state))) + u'\n' +
                        (state.isSolved() ? tr("The cube is solved.") + u'\n' : QString()),
                .picture = netOf(state)};
    }

private:
    std::optional<std::string> m_moves;
    std::optional<std::string> m_from;
};

} // namespace

std::unique_ptr<Command> cubeApplyCommand() {
    return std::make_unique<CubeApplyCommand>();
}

} // namespace cubewright::cli
