#pragma once

#include "arguments.h"
#include "puzzle/packing/steps.h"

namespace cubewright::cli {

/// `--steps`, for the commands that give each task a budget.
class StepsOption {
    Q_DECLARE_TR_FUNCTIONS(StepsOption)

public:
    void declare(Arguments& arguments) {
        const QString help = tr("Search each task for up to N steps, instead of %1.").arg(defaultSteps);
        arguments.addCount({"--steps", "N", help}, m_steps, 1, largestBudget);
    }

    std::uint64_t steps() const { return m_steps.value_or(defaultSteps); }

    /// Empty if no task is undecided.
    QString advice(std::ptrdiff_t undecided) const {
        if (undecided == 0)
            return {};
        return tr("The search ended early for %Ln task(s). To search longer, add --steps %1.", nullptr,
                  static_cast<int>(undecided))
            .arg(moreStepsThan(steps()));
    }

private:
    std::optional<qint64> m_steps;
};

} // namespace cubewright::cli
