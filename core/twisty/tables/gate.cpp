#include "twisty/tables/gate.h"

#include <QScopeGuard>

namespace cubewright::twisty {

void Gate::pass(const Job& job, const std::function<void()>& work) {
    {
        std::unique_lock lock(m_mutex);
        if (!m_opened.wait(lock, job.stop, [this] { return !m_taken; }) || job.stopped())
            return;
        m_taken = true;
    }
    const QScopeGuard reopen([this] {
        const std::scoped_lock lock(m_mutex);
        m_taken = false;
        m_opened.notify_all();
    });
    work();
}

} // namespace cubewright::twisty
