#pragma once

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace cubewright {

/// One of the views that take turns on the play page. Its focus proxy is where the keyboard starts.
class Screen : public QWidget {
    Q_OBJECT

public:
    explicit Screen(const char* name);

signals:
    void backWanted();

protected:
    /// Lays the screen out as a sheet in the middle of the table, and gives the sheet's column.
    QVBoxLayout* makeSheet(int width);
    /// A button that signals `backWanted`.
    QPushButton* makeBackButton(const char* name);
};

/// It stands beside a `primaryButton`.
QPushButton* secondaryButton(const char* name);

} // namespace cubewright
