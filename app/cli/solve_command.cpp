#include "base/translation/language.h"
#include "command.h"
#include "deck/model/deck_messages.h"
#include "deck/model/task_solver.h"
#include "table.h"

#include <set>

namespace cubewright::cli {
namespace {

Json jsonOf(const Assembly& assembly) {
    Json pieces = Json::array();
    for (const PlacedPiece& placed : assembly.pieces) {
        Json cells = Json::array();
        for (const Cell cell : placed.cells)
            cells.push_back({cell.x, cell.y, cell.z});
        pieces.push_back({{"piece", placed.piece}, {"cells", std::move(cells)}});
    }
    return pieces;
}

/// The layers side by side, lowest first, with each cube as its piece's number. Empty slices are left out, since
/// the parts of a target can lie far apart.
QString layersOf(const Assembly& assembly) {
    std::map<Cell, std::size_t> numbers;
    std::array<std::set<int>, 3> slices;
    for (std::size_t piece = 0; piece < assembly.pieces.size(); ++piece) {
        for (const Cell cell : assembly.pieces[piece].cells) {
            numbers[cell] = piece + 1;
            for (int axis = 0; axis < 3; ++axis)
                slices[axis].insert(cell[axis]);
        }
    }
    const qsizetype width = QString::number(assembly.pieces.size()).size() + 1;
    QString text;
    for (const int z : slices[2]) {
        for (const int y : slices[1]) {
            text += u"  ";
            for (const int x : slices[0]) {
                const auto found = numbers.find({x, y, z});
                text += (found == numbers.end() ? QString(u'.') : QString::number(found->second)).rightJustified(width);
            }
        }
        text += u'\n';
    }
    return text;
}

class SolveCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)

public:
    void declare(Arguments& arguments) override {
        constexpr qint64 mostListed = 1'000'000;
        constexpr qint64 largest = 1'000'000'000'000;
        arguments.addCommand("solve", tr("Count the solutions of every task."),
                             {"soma", "soma --card cube --list 2", "my.cubedeck --timeout 5000 --json"});
        arguments.addText({"--card", "ID", tr("Solve this card alone.")}, m_card);
        arguments.addCount({"--list", "N", tr("Show up to N solutions of each task.")}, m_listed, 0, mostListed);
        arguments.addCount({"--max-solutions", "N", tr("Stop each task at N arrangements.")}, m_most, 1, largest);
        arguments.addCount({"--timeout", "MS", tr("Stop after so many milliseconds in all.")}, m_timeout, 1, largest);
    }

    Outcome run(const Input& input) override {
        const std::string card = m_card.toStdString();
        if (!card.empty() && std::ranges::count(input.deck.cards, card, &Card::id) == 0) {
            return Outcome::failure(Status::BadInput, "USAGE",
                                    tr("%1: The deck has no card “%2”.").arg(input.deckName, m_card));
        }
        const DeckIndex index(input.deck);
        std::vector<TaskRef> refs = index.tasks();
        std::erase_if(refs, [&](TaskRef ref) { return !card.empty() && index.card(ref).id != card; });

        const std::uint64_t most = m_most ? *m_most : unlimited;
        TaskRequest request{.search = {.enough = most}, .listed = std::min<std::uint64_t>(m_listed.value_or(0), most)};
        if (m_timeout)
            request.search.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(*m_timeout);
        std::vector<TaskAnswer> answers = solveTasks(index, refs, request, input.job);

        Outcome outcome;
        for (TaskAnswer& answer : answers) {
            limitCounts(answer, most);
            if (answer.end == SolveResult::End::OutOfTime && outcome.status == Status::Done) {
                outcome = Outcome::failure(Status::AnswerIsNo, "TIMEOUT",
                                           tr("Time ran out. The counts of unfinished tasks are lower bounds."));
            }
        }
        if (input.wantsJson)
            outcome.json["tasks"] = asJson(index, refs, answers);
        else
            outcome.text = asText(index, refs, answers);
        return outcome;
    }

private:
    /// The search counts whole families of symmetric solutions, and so can overshoot.
    static void limitCounts(TaskAnswer& answer, std::uint64_t most) {
        if (answer.counts.arrangements > most && answer.complete())
            answer.end = SolveResult::End::Enough;
        for (std::uint64_t* count :
             {&answer.counts.arrangements, &answer.counts.distinct, &answer.counts.distinctMirror})
            *count = std::min(*count, most);
    }

    Json asJson(const DeckIndex& index, const std::vector<TaskRef>& refs,
                const std::vector<TaskAnswer>& answers) const {
        Json tasks = Json::array();
        for (std::size_t i = 0; i < refs.size(); ++i) {
            const TaskAnswer& answer = answers[i];
            Json task{{"card", index.card(refs[i]).id},
                      {"task", refs[i].task + 1},
                      {"arrangements", answer.counts.arrangements},
                      {"distinct", answer.counts.distinct},
                      {"distinct_mirror", answer.counts.distinctMirror},
                      {"complete", answer.complete()}};
            if (answer.noSolution)
                task["reason"] = sentence(*answer.noSolution).toStdString();
            if (m_listed)
                task["solutions"] = Json::array();
            for (const Assembly& assembly : answer.assemblies)
                task["solutions"].push_back(jsonOf(assembly));
            tasks.push_back(std::move(task));
        }
        return tasks;
    }

    static QString asText(const DeckIndex& index, const std::vector<TaskRef>& refs,
                          const std::vector<TaskAnswer>& answers) {
        if (refs.empty())
            return tr("There are no tasks to solve. The command “generate” makes cards from a deck's tiers.") + u'\n';
        Table table({{tr("Card"), Table::Align::Left},
                     {tr("Task")},
                     {tr("Arrangements")},
                     //: A column: solutions that no turn of the target makes into each other.
                     {tr("Distinct")},
                     {tr("Distinct with mirror")},
                     {{}, Table::Align::Left}});
        QString solutions;
        for (std::size_t i = 0; i < refs.size(); ++i) {
            const TaskAnswer& answer = answers[i];
            const QString card = textOf(index.card(refs[i]).id);
            const QString task = QString::number(refs[i].task + 1);
            const auto count = [&](std::uint64_t number) {
                return (answer.complete() ? QString() : QStringLiteral("≥ ")) + QLocale().toString(qulonglong{number});
            };
            table.add({card, task, count(answer.counts.arrangements), count(answer.counts.distinct),
                       count(answer.counts.distinctMirror),
                       answer.noSolution ? sentence(*answer.noSolution) : QString()});
            for (std::size_t number = 0; number < answer.assemblies.size(); ++number)
                solutions += asText(answer.assemblies[number], card, task, QString::number(number + 1));
        }
        return table.text() + solutions;
    }

    static QString asText(const Assembly& assembly, const QString& card, const QString& task, const QString& number) {
        QStringList key;
        for (const PlacedPiece& placed : assembly.pieces)
            key.append(QStringLiteral("%1 = %2").arg(QString::number(key.size() + 1), textOf(placed.piece)));
        const QString heading =
            assembly.buildable ? tr("Card %1, task %2, solution %3, from the lowest layer up and in build order:")
                               : tr("Card %1, task %2, solution %3, from the lowest layer up; it has no build order:");
        return u'\n' + heading.arg(card, task, number) + u'\n' + layersOf(assembly) + QStringLiteral("   ") +
               key.join(u", ") + u'\n';
    }

    QString m_card;
    std::optional<qint64> m_listed;
    std::optional<qint64> m_most;
    std::optional<qint64> m_timeout;
};

} // namespace

std::unique_ptr<Command> solveCommand() {
    return std::make_unique<SolveCommand>();
}

} // namespace cubewright::cli
