#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace cubewright {

class ContentsList;
class ManualView;

/// The manual with its contents and a search, in a window of its own.
class HelpWindow : public QWidget {
    Q_OBJECT

public:
    /// In the one help window of `owner`. A modal dialog blocks every window but its own, so it must be the owner.
    static void open(const QString& topic, QWidget* owner);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    explicit HelpWindow(QWidget* owner);

    QAction* addCommand(const char* name, const char* icon, const QList<QKeySequence>& keys,
                        const std::function<void()>& command);
    void layOut();
    QString words() const;
    void search();
    /// Goes on to the next page that has a match, and round from the last to the first.
    void findNext(bool backwards);
    void showState();

    ManualView* m_view;
    ContentsList* m_contents;
    QLineEdit* m_search;
    QLabel* m_nothingFound;
    QAction* m_back;
    QAction* m_forward;
    QAction* m_home;
    QAction* m_previousMatch;
    QAction* m_nextMatch;
};

} // namespace cubewright
