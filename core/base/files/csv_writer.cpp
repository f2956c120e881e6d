#include "base/files/csv_writer.h"

#include <QLocale>
#include <QRegularExpression>

#include <utility>

namespace cubewright {

CsvStyle csvStyleOf(const QLocale& locale) {
    return locale.decimalPoint() == u',' ? CsvStyle::Semicolons : CsvStyle::Commas;
}

CsvWriter::CsvWriter(CsvStyle style) : m_style(style), m_bytes("\xEF\xBB\xBF") {}

CsvWriter& CsvWriter::text(const QString& value) {
    // Spreadsheets skip white space before a formula, and some take the full-width signs too.
    static const QRegularExpression formula(QStringLiteral(R"(^[\p{Z}\p{C}]*[-=+@\x{FF0D}\x{FF1D}\x{FF0B}\x{FF20}])"));
    const QString inert = value.contains(formula) ? u'\'' + value : value;
    // Always quoted, since a spreadsheet may split at more than the one separator.
    return add('"' + inert.toUtf8().replace('"', "\"\"") + '"');
}

CsvWriter& CsvWriter::whole(std::int64_t value) {
    return add(QByteArray::number(qlonglong{value}));
}

CsvWriter& CsvWriter::decimal(double value, int places) {
    return add(QByteArray::number(value, 'f', places).replace('.', m_style == CsvStyle::Commas ? '.' : ','));
}

CsvWriter& CsvWriter::blank() {
    return add({});
}

void CsvWriter::endRow() {
    m_bytes += "\r\n";
    m_rowIsEmpty = true;
}

CsvWriter& CsvWriter::add(const QByteArray& cell) {
    if (!std::exchange(m_rowIsEmpty, false))
        m_bytes += m_style == CsvStyle::Commas ? ',' : ';';
    m_bytes += cell;
    return *this;
}

} // namespace cubewright
