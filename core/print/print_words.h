#pragma once

#include <QString>

class QTranslator;

namespace cubewright {

/// Every word that is printed. A deck may be printed in another language than the program's.
class PrintWords {
public:
    /// Without a translator it speaks the application's language.
    explicit PrintWords(const QTranslator* translator) : m_translator(translator) {}

    QString round(int number) const;
    QString height(int cubes) const;
    QString seconds(int seconds) const;
    QString layer(int number) const;
    QString copies(int copies) const;
    QString spare() const;
    QString leftHand() const;
    QString rightHand() const;
    QString scaleNote(double rulerMm) const;
    QString sheetNote(double cell, int sheet, int sheets) const;
    QString answerBook() const;
    QString answerGuide() const;
    QString page(int number) const;
    QString noSolution() const;
    QString noBuildOrder() const;

private:
    /// Named and shaped as lupdate expects.
    QString translate(const char* context, const char* text, const char* disambiguation = nullptr) const;

    const QTranslator* m_translator;
};

} // namespace cubewright
