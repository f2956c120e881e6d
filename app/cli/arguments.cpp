#include "arguments.h"

#include "base/translation/language.h"

#include <CLI/CLI.hpp>

namespace cubewright::cli {
namespace {

/// What is wrong with the words of a command that CLI11 has refused. Its own errors are in English only.
QString faultOf(const CLI::App& program, const CLI::ParseError& error) {
    const CLI::App* command = &program;
    while (!command->get_subcommands().empty())
        command = command->get_subcommands().front();
    if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
        return Arguments::tr("This was not expected: %1").arg(textOf(CLI::detail::join(program.remaining(true), " ")));
    for (const CLI::Option* option : command->get_options()) {
        const QString name = textOf(option->get_name());
        const bool isFlag = option->get_items_expected_max() == 0;
        if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr && option->get_required() && option->empty()) {
            //: %1 is an option such as --output, or DECK.
            return Arguments::tr("%1 is required.").arg(name);
        }
        if (dynamic_cast<const CLI::ConversionError*>(&error) != nullptr && isFlag &&
            std::ranges::any_of(option->results(), [](const std::string& value) { return value != "true"; })) {
            //: %1 is an option such as --json.
            return Arguments::tr("%1 takes no value.").arg(name);
        }
        if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr && option->get_items_expected_max() == 1 &&
            option->count() > 1) {
            //: %1 is an option such as --output.
            return Arguments::tr("%1 may be given only once.").arg(name);
        }
    }
    return {};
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
        QString fault = faultOf(*m_app, error);
        // An option takes whatever follows it, so only the last word can be left without a value.
        if (fault.isEmpty() && dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr) {
            //: %1 is an option such as --output.
            fault = tr("%1 needs a value.").arg(words.back());
        }
        // The rest come from `take`, which has worded them.
        if (fault.isEmpty())
            fault = textOf(error.what());
        return {.text = fault + u'\n' + tr("Add --help to see the usage."), .failed = true};
    }
    const auto chosen = std::ranges::find_if(m_commands, [](const CLI::App* command) { return command->parsed(); });
    if (chosen == m_commands.end())
        return {.text = textOf(m_app->help()).trimmed(), .failed = true};
    return {.command = chosen - m_commands.begin()};
}

} // namespace cubewright::cli
