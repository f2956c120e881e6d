#include "base/translation/language.h"
#include "cube_command.h"
#include "table.h"
#include "twisty/optimal/stored_tables.h"
#include "twisty/state/cube_messages.h"

#include <QDir>

#include <utility>

namespace cubewright::cli {
namespace {

class CubeTablesCommand : public CubeCommand {
    Q_DECLARE_TR_FUNCTIONS(CubeTablesCommand)

public:
    void declare(Arguments& arguments) override {
        arguments.addCommand("tables", tr("List, build or clear the solvers' tables."),
                             {"build", "build --only two-phase", "clear"});
        arguments.addChoice({"ACTION", "", tr("list (the default), build or clear.")}, m_action,
                            {QStringLiteral("list"), QStringLiteral("build"), QStringLiteral("clear")});
        arguments.addChoice({"--only", "NAME", tr("Build only these tables: two-phase or optimal.")}, m_only,
                            {QStringLiteral("two-phase"), QStringLiteral("optimal")});
    }

    Outcome run(const Input& input) override {
        if (!m_only.isEmpty() && m_action != u"build")
            return Outcome::failure(Status::BadInput, "USAGE", tr("--only goes with “build”."));
        if (const auto error = act(input.job))
            return Outcome::failure(*error);

        const QString folder = QDir::toNativeSeparators(twisty::tableFolder());
        Outcome outcome{.json = {{"folder", folder.toStdString()}}};
        Table table({{tr("Tables"), Table::Align::Left}, {tr("Size")}, {tr("Built"), Table::Align::Left}});
        for (const twisty::TableInfo& info : twisty::listTables()) {
            const twisty::TableCondition condition = conditionOf(info.set, {input.job.threads});
            const bool built = condition == twisty::TableCondition::Sound;
            const bool damaged = condition == twisty::TableCondition::Damaged;
            const QString missing = damaged ? tr("no, damaged") : tr("no");
            table.add({textOf(info.name), twisty::tableSize(info.bytes), built ? tr("yes") : missing});
            outcome.json["tables"].push_back(
                {{"name", info.name}, {"bytes", info.bytes}, {"built", built}, {"damaged", damaged}});
        }
        outcome.text = table.text() + u'\n' + tr("Folder: %1").arg(folder) + u'\n';
        return outcome;
    }

private:
    std::optional<DiskError> act(const Job& job) const {
        if (m_action == u"clear")
            return twisty::clearTables();
        if (m_action != u"build")
            return std::nullopt;
        std::vector<twisty::TableInfo> wanted = twisty::listTables();
        std::erase_if(wanted, [&](const auto& info) { return !m_only.isEmpty() && textOf(info.name) != m_only; });
        double total = 0;
        for (const twisty::TableInfo& info : wanted)
            total += static_cast<double>(info.bytes);
        double done = 0;
        for (const twisty::TableInfo& info : wanted) {
            const double from = std::exchange(done, done + (static_cast<double>(info.bytes) / total));
            if (auto error = buildTables(info.set, job.part(from, done)))
                return error;
        }
        return std::nullopt;
    }

    QString m_action;
    QString m_only;
};

} // namespace

std::unique_ptr<Command> cubeTablesCommand() {
    return std::make_unique<CubeTablesCommand>();
}

} // namespace cubewright::cli
