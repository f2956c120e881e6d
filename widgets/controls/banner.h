#pragma once

#include <QWidget>

class QLabel;

namespace cubewright {

/// Says what went wrong above a page, and stays there while the user puts it right. Hidden until then.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void report(const QString& heading, const QString& text);

private:
    QLabel* m_heading;
    QLabel* m_text;
};

} // namespace cubewright
