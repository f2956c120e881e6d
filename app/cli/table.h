#pragma once

#include <QStringList>

#include <vector>

namespace cubewright::cli {

/// Without the control characters with which a deck's text could command a terminal. Line breaks stay.
QString printable(QString text);

/// Columns of text for a terminal.
class Table {
public:
    enum class Align : std::uint8_t { Left, Right };
    struct Column {
        QString title;
        Align align = Align::Right;
    };

    explicit Table(const std::vector<Column>& columns);

    void add(QStringList row);
    /// Empty while there are no rows under the titles.
    QString text() const;

private:
    std::vector<Align> m_aligns;
    std::vector<qsizetype> m_widths;
    std::vector<QStringList> m_rows;
};

} // namespace cubewright::cli
