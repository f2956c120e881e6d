#include "base/translation/catalogue.h"

#include <QFile>
#include <QXmlStreamReader>

namespace cubewright {
namespace {

/// The text of a translation, or the texts of its plural forms. Any other element in it is an error.
QStringList readForms(QXmlStreamReader& xml, bool isPlural) {
    if (!isPlural)
        return {xml.readElementText()};
    QStringList forms;
    while (xml.readNextStartElement())
        forms.append(xml.readElementText());
    return forms;
}

void readEntry(QXmlStreamReader& xml, const QString& context, Catalogue& catalogue) {
    CatalogueEntry entry{.context = context, .isPlural = xml.attributes().value(QStringLiteral("numerus")) == u"yes"};
    bool isInUse = true;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source") {
            entry.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            entry.disambiguation = xml.readElementText();
        } else if (xml.name() == u"extracomment") {
            entry.note = xml.readElementText();
        } else if (xml.name() == u"translation") {
            const QString type = xml.attributes().value(QStringLiteral("type")).toString();
            isInUse = type != u"vanished" && type != u"obsolete";
            entry.line = xml.lineNumber();
            entry.forms = readForms(xml, entry.isPlural);
        } else {
            xml.skipCurrentElement();
        }
    }
    if (isInUse)
        catalogue.entries.push_back(std::move(entry));
}

void readContext(QXmlStreamReader& xml, Catalogue& catalogue) {
    QString name;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"name")
            name = xml.readElementText();
        else if (xml.name() == u"message")
            readEntry(xml, name, catalogue);
        else
            xml.skipCurrentElement();
    }
}

void writeEntry(QXmlStreamWriter& xml, const CatalogueEntry& entry) {
    xml.writeStartElement(QStringLiteral("message"));
    if (entry.isPlural)
        xml.writeAttribute(QStringLiteral("numerus"), QStringLiteral("yes"));
    xml.writeTextElement(QStringLiteral("source"), entry.source);
    if (!entry.disambiguation.isEmpty())
        xml.writeTextElement(QStringLiteral("comment"), entry.disambiguation);
    if (!entry.note.isEmpty())
        xml.writeTextElement(QStringLiteral("extracomment"), entry.note);
    xml.writeStartElement(QStringLiteral("translation"));
    xml.writeAttribute(QStringLiteral("type"), QStringLiteral("unfinished"));
    for (const QString& form : entry.forms) {
        if (entry.isPlural)
            xml.writeTextElement(QStringLiteral("numerusform"), form);
        else
            xml.writeCharacters(form);
    }
    xml.writeEndElement();
    xml.writeEndElement();
}

} // namespace

Result<Catalogue, TranslationError> parseCatalogue(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    if (xml.readNextStartElement() && xml.name() != u"TS")
        return TranslationError{.cause = TranslationError::Cause::NotACatalogue, .line = xml.lineNumber()};
    Catalogue catalogue{.language = xml.attributes().value(QStringLiteral("language")).toString()};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"context")
            readContext(xml, catalogue);
        else
            xml.skipCurrentElement();
    }
    // What follows the last tag may be broken too.
    while (!xml.atEnd())
        xml.readNext();
    if (xml.hasError())
        return TranslationError{TranslationError::Cause::BrokenXml, xml.errorString(), xml.lineNumber()};
    return catalogue;
}

QByteArray serialiseCatalogue(const Catalogue& catalogue) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeDTD(QStringLiteral("<!DOCTYPE TS>"));
    xml.writeStartElement(QStringLiteral("TS"));
    xml.writeAttribute(QStringLiteral("version"), QStringLiteral("2.1"));
    xml.writeAttribute(QStringLiteral("language"), catalogue.language);
    for (auto entry = catalogue.entries.begin(); entry != catalogue.entries.end();) {
        const QString& context = entry->context;
        xml.writeStartElement(QStringLiteral("context"));
        xml.writeTextElement(QStringLiteral("name"), context);
        for (; entry != catalogue.entries.end() && entry->context == context; ++entry)
            writeEntry(xml, *entry);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

const Catalogue& emptyCatalogue() {
    static const Catalogue catalogue = [] {
        QFile file(QStringLiteral(":/template.ts"));
        file.open(QIODevice::ReadOnly);
        return *parseCatalogue(file.readAll());
    }();
    return catalogue;
}

} // namespace cubewright
