#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace cubewright {

/// Says what went wrong above a page, and stays there while the user puts it right. Hidden until then.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void report(const QString& heading, const QString& text);
    /// The same, with a button that puts it right.
    void offer(const QString& heading, const QString& text, const QString& remedy, std::function<void()> apply);

private:
    QLabel* m_heading;
    QLabel* m_text;
    QPushButton* m_remedy;
    std::function<void()> m_apply;
};

} // namespace cubewright
