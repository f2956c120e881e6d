#include "base/translation/language.h"
#include "cube_command.h"
#include "table.h"
#include "twisty/solvers/solvers.h"
#include "twisty/state/cube_messages.h"

namespace cubewright::cli {
namespace {

class CubeAlgorithmsCommand : public CubeCommand {
    Q_DECLARE_TR_FUNCTIONS(CubeAlgorithmsCommand)

public:
    void declare(Arguments& arguments) override {
        arguments.addCommand("algorithms", tr("List the solvers."), {"--json"});
    }

    Outcome run(const Input&) override {
        Outcome outcome;
        Table table({{tr("Algorithm"), Table::Align::Left},
                     {tr("Version"), Table::Align::Left},
                     {tr("Description"), Table::Align::Left}});
        for (const twisty::Algorithm algorithm : twisty::allAlgorithms()) {
            const std::string version = twisty::Solvers::shared().version(algorithm);
            table.add({textOf(algorithm->id), textOf(version), descriptionOf(algorithm)});
            outcome.json["algorithms"].push_back({{"name", algorithm->id},
                                                  {"version", version},
                                                  {"description", descriptionOf(algorithm).toStdString()}});
        }
        outcome.text = table.text();
        return outcome;
    }
};

} // namespace

std::unique_ptr<Command> cubeAlgorithmsCommand() {
    return std::make_unique<CubeAlgorithmsCommand>();
}

} // namespace cubewright::cli
