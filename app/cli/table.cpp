#include "table.h"

#include <cwchar>

namespace cubewright::cli {
namespace {

/// In a terminal's columns: Korean and Chinese letters take two.
qsizetype widthOf(const QString& text) {
    qsizetype width = 0;
    for (const wchar_t letter : text.toStdWString())
        width += std::abs(wcwidth(letter));
    return width;
}

} // namespace

QString printable(QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n')
            letter = QChar::ReplacementCharacter;
    }
    return text;
}

Table::Table(const std::vector<Column>& columns) : m_widths(columns.size()) {
    QStringList titles;
    for (const Column& column : columns) {
        m_aligns.push_back(column.align);
        titles.append(column.title);
    }
    add(titles);
}

void Table::add(QStringList row) {
    // One very long id must not widen every other row.
    constexpr qsizetype widest = 40;
    for (qsizetype column = 0; column < row.size(); ++column) {
        row[column].replace(u'\n', u' ');
        m_widths[column] = std::max(m_widths[column], std::min(widthOf(row[column]), widest));
    }
    m_rows.push_back(std::move(row));
}

QString Table::text() const {
    if (m_rows.size() == 1)
        return {};
    QString text;
    for (const QStringList& row : m_rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(std::max<qsizetype>(m_widths[column] - widthOf(row[column]), 0), u' ');
            line += m_aligns[column] == Align::Left ? row[column] + padding : padding + row[column];
            line += u"  ";
        }
        while (line.endsWith(u' '))
            line.chop(1);
        text += line + u'\n';
    }
    return text;
}

} // namespace cubewright::cli
