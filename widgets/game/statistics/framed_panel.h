#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace cubewright {

/// A rounded sheet with a title and, below that, one line of explanation.
class FramedPanel : public QWidget {
public:
    /// The line is called `<objectName>Figures`.
    explicit FramedPanel(const QString& objectName);

    void setTitle(const QString& title);
    /// It is muted unless it tells of something that is pointed at.
    void setLine(const QString& text, bool stands = false);
    /// As a button beside the title, and in the panel's context menu.
    void addCommand(QAction* action);
    QBoxLayout& body() const { return *m_body; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_line;
    QBoxLayout* m_top;
    QBoxLayout* m_body;
};

} // namespace cubewright
