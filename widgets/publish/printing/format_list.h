#pragma once

#include <QListWidget>

namespace cubewright {

class PrintChoices;

/// The formats, in groups by where they go.
class FormatList : public QListWidget {
    Q_OBJECT

public:
    explicit FormatList(PrintChoices& choices);

private:
    void setTexts();

    QList<QListWidgetItem*> m_headings;
    QList<QListWidgetItem*> m_formats; ///< in the order of `ExportFormat`
};

} // namespace cubewright
