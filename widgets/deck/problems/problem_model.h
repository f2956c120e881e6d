#pragma once

#include "deck/model/problem.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace cubewright {

/// A row for each problem, errors first.
class ProblemModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { SeverityColumn, CardColumn, TaskColumn, MessageColumn, Columns };

    explicit ProblemModel(QObject* parent = nullptr);

    void setProblems(std::vector<Problem> problems);
    const Problem& problem(int row) const { return m_problems[row]; }
    int errors() const;
    /// The fewest steps that an undecided task has had; none without such a task.
    std::optional<std::uint64_t> stepsOfUndecided() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString textIn(int column, const Problem& problem);

    std::vector<Problem> m_problems;
    QIcon m_error;
    QIcon m_warning;
};

} // namespace cubewright
