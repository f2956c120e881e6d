#pragma once

#include <QTextBrowser>

namespace cubewright {

/// Shows one page of the manual, follows its links, and remembers the way. It keeps that history itself, because
/// QTextBrowser's would scroll a page before it is typeset.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// As it was last asked for, whatever has been scrolled since.
    QString topic() const { return m_way.value(m_step).topic; }
    void open(const QString& topic);
    bool canGo(int steps) const { return m_step + steps >= 0 && m_step + steps < m_way.size(); }
    /// Back, if negative.
    void go(int steps);
    void backward() override { go(-1); }
    void forward() override { go(1); }

    /// Marks these words wherever they stand, also on later pages.
    void mark(const QString& words);
    /// Selects the next or the previous mark, if this page has one more.
    bool selectMark(bool backwards);

signals:
    void topicChanged();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Visit {
        QString topic;
        int scroll = 0;
    };

    void load();
    void rememberScroll();
    /// Does the work, and leaves the same paragraph at the top.
    void keepingPlace(const std::function<void()>& work);
    int topOf(const QTextBlock& block) const;
    void scrollTo(int top);

    QList<Visit> m_way;
    qsizetype m_step = -1;
    QString m_marked;
};

} // namespace cubewright
