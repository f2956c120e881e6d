#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace {

/// The portable archive brings the fonts that the cards are set in. No other installation has this folder.
void addBundledFonts() {
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr)
        return;
    const QDir folder(QCoreApplication::applicationDirPath() + QStringLiteral("/../share/cubewright/fonts"));
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(addBundledFonts)
