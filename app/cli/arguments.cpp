#include "arguments.h"

#include "base/translation/language.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace cubewright::cli {
namespace {

/// CLI11 words its errors in English, and gives their parts in no other way.
QString sentence(const CLI::ParseError& error) {
    const std::pair<const char*, QString> wordings[]{
        //: %1 is an option such as --output, or DECK.
        {"^(\\S+) is required$", Arguments::tr("%1 is required.")},
        {"^The following arguments? \\w+ not expected: (.*)$", Arguments::tr("This was not expected: %1")},
        //: %1 is an option such as --output.
        {"^(\\S+): (?:\\d+ required .* missing|At least \\d+ required.*)$", Arguments::tr("%1 needs a value.")},
        //: %1 is an option such as --output.
        {"^(\\S+): At Most 1 required", Arguments::tr("%1 may be given only once.")},
        //: %1 is an option such as --json.
        {"^Could not convert: (\\S+) = ", Arguments::tr("%1 takes no value.")}};
    QString english = textOf(error.what());
    for (const auto& [pattern, wording] : wordings) {
        const QRegularExpression shape(QString::fromLatin1(pattern), QRegularExpression::DotMatchesEverythingOption);
        if (const QRegularExpressionMatch match = shape.match(english); match.hasMatch())
            return wording.arg(match.captured(1));
    }
    return english;
}

} // namespace

Arguments::Arguments()
    : m_app(std::make_unique<CLI::App>(
          tr("Makes and prints polycube card decks, and solves the 3×3×3 cube.").toStdString(), "cubewright-cli")) {
    //: A heading of the help.
    m_app->option_defaults()->group(tr("Options").toStdString());
    //: A heading of the help.
    m_app->group(tr("Subcommands").toStdString());
    //: It stands before a colon and the shape of a command.
    m_app->get_formatter()->label("Usage", tr("Usage").toStdString());
    //: A heading of the help, above the arguments that have no option before them.
    m_app->get_formatter()->label("Positionals", tr("Positionals").toStdString());
    //: Marks an option in the help that must be given.
    m_app->get_formatter()->label("REQUIRED", tr("REQUIRED").toStdString());
    m_app->set_help_flag("-h,--help", tr("Show this help.").toStdString());
    m_app->set_version_flag("--version", "Cubewright " CUBEWRIGHT_VERSION, tr("Show the version.").toStdString());
    m_app->require_subcommand(0, 1);
    m_app->get_formatter()->column_width(32);
    m_app->footer(tr("Each command has its own --help, with examples.\n"
                     "Exit status: 0 done, 1 the answer is no, 2 bad input or a file that cannot be used.")
                      .toStdString());
}

Arguments::~Arguments() = default;

void Arguments::addGroup(const char* name, const QString& summary) {
    m_group = m_app->add_subcommand(name, summary.toStdString())->require_subcommand(0, 1);
}

void Arguments::addCommand(const char* name, const QString& summary, const std::vector<const char*>& examples) {
    std::string footer = tr("Examples:").toStdString();
    const std::string words = m_group ? m_group->get_name() + ' ' + name : name;
    for (const char* example : examples)
        footer.append("\n  cubewright-cli ").append(words).append(" ").append(example);
    CLI::App* parent = m_group ? m_group : m_app.get();
    m_commands.push_back(parent->add_subcommand(name, summary.toStdString())->footer(footer));
}

void Arguments::addFlag(const Option& option, bool& value) {
    m_commands.back()->add_flag(option.names, value, option.help.toStdString());
}

void Arguments::add(const Option& option, std::function<QString(const QString&)> take) {
    m_commands.back()
        ->add_option(option.names)
        ->description(option.help.toStdString())
        ->type_name(option.placeholder)
        ->required(option.required)
        ->check([take = std::move(take)](const std::string& word) { return take(textOf(word)).toStdString(); });
}

void Arguments::addText(const Option& option, QString& value) {
    add(option, [&value](const QString& word) {
        value = word;
        return word.isEmpty() ? tr("The value is empty.") : QString();
    });
}

void Arguments::addTexts(const Option& option, QStringList& values) {
    const auto take = [&values](const std::vector<std::string>& words) {
        for (const std::string& word : words)
            values.append(textOf(word));
    };
    m_commands.back()
        ->add_option_function<std::vector<std::string>>(option.names, take, option.help.toStdString())
        ->type_name(option.placeholder)
        ->required(option.required);
}

void Arguments::addChoice(const Option& option, QString& value, const QStringList& choices) {
    add(option, [&value, choices](const QString& word) {
        value = word.trimmed().toLower();
        return choices.contains(value) ? QString() : tr("“%1” is not one of these: %2.").arg(word, choices.join(u", "));
    });
}

void Arguments::addCount(const Option& option, std::optional<qint64>& value, qint64 least, qint64 most) {
    add(option, [&value, least, most](const QString& word) {
        bool isNumber = false;
        value = word.toLongLong(&isNumber);
        if (isNumber && least <= *value && *value <= most)
            return QString();
        return tr("“%1” is not a whole number from %2 to %3.").arg(word, QString::number(least), QString::number(most));
    });
}

void Arguments::addLength(const Option& option, std::optional<double>& value, double least, double most) {
    add(option, [&value, least, most](const QString& word) {
        bool isNumber = false;
        value = QString(word).replace(u',', u'.').toDouble(&isNumber);
        if (isNumber && least <= *value && *value <= most)
            return QString();
        return tr("“%1” is not a number from %2 to %3.").arg(word, figure(least), figure(most));
    });
}

Arguments::Parsed Arguments::parse(const QStringList& words) {
    std::vector<std::string> lastFirst;
    for (qsizetype i = words.size() - 1; i > 0; --i)
        lastFirst.push_back(words[i].toStdString());
    try {
        m_app->parse(lastFirst);
    } catch (const CLI::CallForVersion& version) {
        return {.text = textOf(version.what()) + u'\n'};
    } catch (const CLI::Success&) {
        return {.text = textOf(m_app->help())};
    } catch (const CLI::ParseError& error) {
        return {.text = sentence(error) + u'\n' + tr("Add --help to see the usage."), .failed = true};
    }
    const auto chosen = std::ranges::find_if(m_commands, [](const CLI::App* command) { return command->parsed(); });
    if (chosen == m_commands.end())
        return {.text = textOf(m_app->help()).trimmed(), .failed = true};
    return {.command = chosen - m_commands.begin()};
}

} // namespace cubewright::cli
