#pragma once

#include <QWidget>

class QLabel;

namespace cubewright {

class TaskSearch;

/// A task's three counts and its effort, as far as they are known.
class TaskFigures : public QWidget {
    Q_OBJECT

public:
    explicit TaskFigures(const TaskSearch& search, QWidget* parent = nullptr);

private:
    struct Figure {
        QLabel* value = nullptr;
        QLabel* caption = nullptr;
    };

    Figure addFigure(const char* name);
    void setTexts();
    void showFindings();
    QString countText(std::uint64_t count) const;
    QString effortText() const;
    QString unknownText() const;

    const TaskSearch& m_search;
    Figure m_arrangements;
    Figure m_distinct;
    Figure m_distinctMirror;
    Figure m_effort;
};

} // namespace cubewright
