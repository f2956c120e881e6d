#pragma once

#include <QToolBar>

class QLineEdit;

namespace cubewright {

class Actions;
class Document;

/// The main commands in the order of the work, with the field for the seed among them.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(const Actions& actions, const Document& document);

    /// The deck's own, until the user types another.
    QString seed() const;

private:
    void addIconOnly(QAction* action);

    QLineEdit* m_seed;
};

} // namespace cubewright
