#pragma once

#include "base/jobs/job_runner.h"

#include <QCoreApplication>

#include <optional>

class QWidget;

namespace cubewright {

enum class Cancelling : std::uint8_t { Allowed, NotAllowed };

/// Runs work on a file that the user has to wait for. It runs on another thread, and the window stays painted but
/// takes no input. Work that lasts long enough to be noticed shows its progress in a dialog.
class FileJob {
    Q_DECLARE_TR_FUNCTIONS(cubewright::FileJob)

public:
    explicit FileJob(QWidget* window) : m_window(window) {}

    JobRunner& runner() { return m_runner; }

    /// What `compute(job)` returns. None if the user cancels, or it throws, which the banner tells.
    template <typename Compute>
    auto run(const QString& activity, Cancelling cancelling, Compute compute) {
        using Value = std::invoke_result_t<Compute, const Job&>;
        std::optional<Value> outcome;
        m_runner.start(std::move(compute), [&outcome](Value value) { outcome.emplace(std::move(value)); });
        wait(activity, cancelling);
        return outcome;
    }

private:
    void wait(const QString& activity, Cancelling cancelling);

    QWidget* m_window;
    JobRunner m_runner{tellUser};
};

} // namespace cubewright
