#include "print/print_words.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

namespace cubewright {

QStringList printedLanguages() {
    QStringList languages;
    for (const QFileInfo& file : QDir(QStringLiteral(":/i18n")).entryInfoList(QDir::Files))
        languages.append(file.baseName().section(u'_', 1));
    return languages;
}

PrintWords::PrintWords(const QTranslator* translator, const std::string& language) : m_translator(translator) {
    if (translator != nullptr || language.empty())
        return;
    m_loaded = std::make_shared<QTranslator>();
    m_translator = m_loaded.get();
    // For a language that the program lacks it stays empty, which gives English.
    std::ignore = m_loaded->load(QLocale(QString::fromStdString(language)), QStringLiteral("cubewright"),
                                 QStringLiteral("_"), QStringLiteral(":/i18n"));
}

QString PrintWords::translate(const char* context, const char* text, const char* disambiguation) const {
    if (m_translator == nullptr)
        return QCoreApplication::translate(context, text, disambiguation);
    const QString translated = m_translator->translate(context, text, disambiguation);
    return translated.isEmpty() ? QString::fromUtf8(text) : translated;
}

QString PrintWords::round(int number) const {
    return translate("Print", "Round %1").arg(number);
}

QString PrintWords::height(int cubes) const {
    return translate("Print", "Height %1").arg(cubes);
}

QString PrintWords::seconds(int seconds) const {
    return translate("Print", "%1 s", "seconds on the clock").arg(seconds);
}

QString PrintWords::faces(int first, int last) const {
    return first == last ? QString::number(first)
                         : translate("Print", "%1–%2", "a range of faces of the die").arg(first).arg(last);
}

QString PrintWords::layer(int number) const {
    return translate("Print", "Layer %1").arg(number);
}

QString PrintWords::copies(int copies) const {
    return translate("Print", "×%1", "copies of a piece").arg(copies);
}

QString PrintWords::spare() const {
    return translate("Print", "spare", "marks a piece that may be left out");
}

QString PrintWords::leftHand() const {
    return translate("Print", "L", "one letter for the left-handed of two mirror twins");
}

QString PrintWords::rightHand() const {
    return translate("Print", "R", "one letter for the right-handed of two mirror twins");
}

QString PrintWords::scaleNote(double rulerMm) const {
    return translate("Print", "Print at 100 %: both rulers are %L1 mm long.").arg(rulerMm);
}

QString PrintWords::sheetNote(double cell, int sheet, int sheets) const {
    return translate("Print", "Sheet %1 of %2, for cubes of %L3 mm").arg(sheet).arg(sheets).arg(cell);
}

QString PrintWords::backNote(int sheet, bool onLongEdge) const {
    return (onLongEdge ? translate("Print", "Back of sheet %1, flipped on the long edge")
                       : translate("Print", "Back of sheet %1, flipped on the short edge"))
        .arg(sheet);
}

QString PrintWords::foldNote() const {
    return translate("Print", "Fold at the dashed marks, glue, and then cut.");
}

QString PrintWords::answerBook() const {
    return translate("Print", "Answer book");
}

QString PrintWords::answerGuide() const {
    return translate("Print", "Layer 1 lies on the card. The numbers are the build order: lower the pieces straight "
                              "down, one after another.");
}

QString PrintWords::page(int number) const {
    return translate("Print", "Page %1").arg(number);
}

QString PrintWords::noSolution() const {
    return translate("Print", "This task has no solution.");
}

QString PrintWords::noBuildOrder() const {
    return translate("Print", "These pieces cannot be lowered one after another. Join them first, or slide them in.");
}

} // namespace cubewright
