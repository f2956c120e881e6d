#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <memory>
#include <optional>

namespace CLI {
class App;
}

namespace cubewright::cli {

/// The commands and their options. This is the one file that includes CLI11, which is slow to compile.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// An option: its spellings, as in "-o,--output", the placeholder for its value, and its line in the help.
    struct Option {
        const char* names;
        const char* placeholder;
        QString help;
        bool required = false;
    };

    struct Parsed {
        std::optional<std::size_t> command; ///< in the order of declaring; none after --help or an error
        QString text;                       ///< the help, the version or the error
        bool failed = false;
    };

    Arguments();
    ~Arguments();

    /// The commands that follow are typed after this word.
    void addGroup(const char* name, const QString& summary);
    /// The options that follow belong to it.
    void addCommand(const char* name, const QString& summary, const std::vector<const char*>& examples);
    void addFlag(const Option& option, bool& value);
    void addText(const Option& option, QString& value);
    /// Takes all the words up to the next option.
    void addTexts(const Option& option, QStringList& values);
    void addChoice(const Option& option, QString& value, const QStringList& choices);
    void addCount(const Option& option, std::optional<qint64>& value, qint64 least, qint64 most);
    /// Takes a decimal point or a decimal comma, in any locale.
    void addLength(const Option& option, std::optional<double>& value, double least, double most);
    /// For a value of any other kind. `take` stores it, or says what is wrong with it.
    void add(const Option& option, std::function<QString(const QString&)> take);

    Parsed parse(const QStringList& words);

private:
    std::unique_ptr<CLI::App> m_app;
    CLI::App* m_group = nullptr;
    std::vector<CLI::App*> m_commands;
};

} // namespace cubewright::cli
