#include "controls/icons.h"
#include "messages/language.h"
#include "viewport/opengl.h"
#include "window/main_window.h"
#include "window/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QTranslator>

namespace {

/// Ends the program on --help, --version or a mistake. Else it returns the deck to open, if there is one.
QString readCommandLine() {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("main", "Generate, solve and print decks of polycube puzzle cards."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        QCoreApplication::translate("main", "DECK"),
        QCoreApplication::translate("main", "A deck file, a BurrTools file, or the name of a built-in set."),
        QCoreApplication::translate("main", "[DECK]"));
    parser.process(QCoreApplication::arguments());
    if (parser.positionalArguments().size() > 1) {
        qCritical("%s", qUtf8Printable(QCoreApplication::translate("main", "The studio opens one deck at a time.")));
        std::exit(EXIT_FAILURE);
    }
    return parser.positionalArguments().value(0);
}

/// For the standard dialogs and buttons.
void installQtLanguage() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(), QStringLiteral("qtbase"), QStringLiteral("_"),
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(translator);
}

bool asksForTextOnly(const QByteArray& argument) {
    return argument == "-h" || argument == "--help" || argument == "-v" || argument == "--version";
}

} // namespace

int main(int argc, char** argv) {
    using namespace cubewright;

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
    installQtLanguage();
    installLanguage();
    const QString deck = readCommandLine();

    chooseTheme(chosenTheme());
    MainWindow window;
    if (!deck.isEmpty())
        window.files().openFileOrSet(deck);
    window.show();
    QMetaObject::invokeMethod(&window, &MainWindow::offerRecoveredWork, Qt::QueuedConnection);
    return QApplication::exec();
}
