#pragma once

#include <QListWidget>

namespace cubewright {

class PrintChoices;
struct ExportFormat;

/// The formats, in groups by where they go.
class FormatList : public QListWidget {
    Q_OBJECT

public:
    explicit FormatList(PrintChoices& choices);

private:
    void setTexts();

    QList<const ExportFormat*> m_formats; ///< for each row; null for a heading
};

} // namespace cubewright
