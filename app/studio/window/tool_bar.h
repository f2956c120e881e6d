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
    /// `outputs` stand at its far end.
    ToolBar(const Actions& actions, const QList<QAction*>& outputs, const Document& document);

    /// The deck's own, until the user types another.
    QString seed() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addIconOnly(QAction* action);

    QLineEdit* m_seed;
};

} // namespace cubewright
