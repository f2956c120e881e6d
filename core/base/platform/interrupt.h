#pragma once

#include <QtGlobal>

#include <stop_token>
#include <thread>

namespace cubewright::platform {

/// While it exists, the first Ctrl+C stops the search, which then gives what it has. The second ends the program.
class Interrupt {
public:
    explicit Interrupt(std::stop_source stop);
    ~Interrupt();
    Q_DISABLE_COPY_MOVE(Interrupt)

private:
    void (*m_earlierHandler)(int) = nullptr;
    std::thread m_waiter;
};

} // namespace cubewright::platform
