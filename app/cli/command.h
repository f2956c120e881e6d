#pragma once

#include "arguments.h"
#include "base/support/job.h"
#include "deck/model/deck.h"
#include "deck/storage/file_error.h"

#include <QCoreApplication>
#include <nlohmann/json.hpp>

namespace cubewright::cli {

using Json = nlohmann::ordered_json;

enum class Status : std::uint8_t { Done, AnswerIsNo, BadInput };

/// What a command has to say. Only `main` prints it.
struct Outcome {
    Status status = Status::Done;
    Json json;       ///< shown with --json
    QString text;    ///< shown without
    QString message; ///< for standard error
    QString picture; ///< above the text; the one part that may hold a terminal's colours
    /// In place of `json`: a stretch of an answer that is too long to hold, and so is printed in parts.
    std::string jsonText;

    static Outcome failure(Status status, const char* code, const QString& message);
    static Outcome failure(const DiskError& error);
    static Outcome failure(const FileError& error);
};

/// What every command is given.
struct Input {
    const Deck& deck;
    QString deckName; ///< as it was typed
    Job job;
    bool wantsJson = false;
    /// Prints a part of the answer ahead of the outcome. False if standard output takes no more.
    std::function<bool(const Outcome&)> print;
};

class Command {
public:
    virtual ~Command() = default;

    /// Names the command and declares its own options.
    virtual void declare(Arguments& arguments) = 0;
    /// If not, it has no DECK at all, and gets an empty deck.
    virtual bool takesDeck() const { return true; }
    /// If not, DECK may be left out, and the command then gets an empty deck without a name.
    virtual bool alwaysNeedsDeck() const { return true; }
    virtual Outcome run(const Input& input) = 0;
};

std::unique_ptr<Command> solveCommand();
std::unique_ptr<Command> generateCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> statsCommand();
std::unique_ptr<Command> censusCommand();
std::unique_ptr<Command> exportCommand();
std::unique_ptr<Command> importCommand();

std::unique_ptr<Command> cubeScrambleCommand();
std::unique_ptr<Command> cubeApplyCommand();
std::unique_ptr<Command> cubeSolveCommand();
std::unique_ptr<Command> cubeAlgorithmsCommand();
std::unique_ptr<Command> cubeTablesCommand();

} // namespace cubewright::cli
