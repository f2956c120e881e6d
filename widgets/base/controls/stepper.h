#pragma once

#include <QWidget>

class QLabel;

namespace cubewright {

/// A caption between a back and a forward button. It only asks for steps: its owner keeps the position.
class Stepper : public QWidget {
    Q_OBJECT

public:
    explicit Stepper(QWidget* parent = nullptr);

    /// The menus show the same two actions, so their shortcuts work wherever the focus is.
    QAction* back() const { return m_back; }
    QAction* forward() const { return m_forward; }
    /// Keeps room for a caption of so many letters, so that a button does not move away under the pointer.
    void reserveLetters(int letters);
    /// `position` runs from 0 to `last`.
    void setPosition(int position, int last, const QString& caption);
    QString caption() const;

signals:
    void stepped(int position);

private:
    QAction* m_back;
    QAction* m_forward;
    QLabel* m_caption;
    int m_position = 0;
};

} // namespace cubewright
