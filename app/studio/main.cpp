#include "base/controls/icons.h"
#include "base/stage/opengl.h"
#include "window/language_menu.h"
#include "window/main_window.h"
#include "window/studio_language.h"
#include "window/theme.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

using namespace cubewright;

struct CommandLine {
    QString deck;
    QString language;
    QString translation;
};

[[noreturn]] void refuse(const QString& reason) {
    qCritical("%s", qUtf8Printable(reason));
    std::exit(EXIT_FAILURE);
}

/// Ends the program on --help, --version or a mistake.
CommandLine readCommandLine() {
    const QStringList choices = builtInLanguages() << systemChoice << pseudoChoice;
    const QCommandLineOption language(
        QStringLiteral("language"),
        QCoreApplication::translate("main", "Speak one of these languages, this time only: %1.")
            .arg(choices.join(u", ")),
        QStringLiteral("CODE"));
    const QCommandLineOption translation(
        QStringLiteral("translation"),
        QCoreApplication::translate("main", "Take the texts from a .ts or .qm file, and again whenever it is saved."),
        QStringLiteral("FILE"));
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "Generate, solve and print decks of polycube puzzle cards."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({language, translation});
    parser.addPositionalArgument(
        QCoreApplication::translate("main", "DECK"),
        QCoreApplication::translate("main", "A deck file, a BurrTools file, or the name of a built-in set."),
        QCoreApplication::translate("main", "[DECK]"));
    parser.process(QCoreApplication::arguments());
    if (parser.positionalArguments().size() > 1)
        refuse(QCoreApplication::translate("main", "The studio opens one deck at a time."));
    if (parser.isSet(language) && !choices.contains(parser.value(language))) {
        refuse(QCoreApplication::translate("main", "“%1” is not one of these languages: %2.")
                   .arg(parser.value(language), choices.join(u", ")));
    }
    return {parser.positionalArguments().value(0), parser.value(language), parser.value(translation)};
}

/// What the command line asks for comes before what was chosen last time.
void openTranslation(LanguageMenu& menu, const CommandLine& asked) {
    const bool isAsked = !asked.translation.isEmpty();
    const QString file = isAsked ? asked.translation : rememberedTranslation();
    const QString usual = isAsked ? ownChoice : rememberedLanguage();
    if (!file.isEmpty())
        menu.openTranslation(file, asked.language.isEmpty() ? usual : asked.language);
}

bool asksForTextOnly(const QByteArray& argument) {
    return argument == "-h" || argument == "--help" || argument == "-v" || argument == "--version";
}

} // namespace

int main(int argc, char** argv) {
    // These are answered without a display too.
    if (std::any_of(argv + 1, argv + argc, asksForTextOnly))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    chooseRenderer();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Cubewright"));
    QApplication::setApplicationName(QStringLiteral("Cubewright"));
    QApplication::setApplicationVersion(QStringLiteral(CUBEWRIGHT_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("cubewright"));
    QApplication::setWindowIcon(colourIcon(QStringLiteral("cubewright")));
    switchLanguage(rememberedLanguage());
    const CommandLine asked = readCommandLine();
    if (!asked.language.isEmpty())
        switchLanguage(asked.language);

    chooseTheme(chosenTheme());
    MainWindow window;
    if (!asked.deck.isEmpty())
        window.files().openFileOrSet(asked.deck);
    // After the deck, whose opening would clear a complaint about the file.
    openTranslation(*window.findChild<LanguageMenu*>(), asked);
    window.show();
    QMetaObject::invokeMethod(&window, &MainWindow::offerRecoveredWork, Qt::QueuedConnection);
    return QApplication::exec();
}
