#pragma once

#include "playtests/attempt.h"

#include <QObject>

#include <functional>

namespace cubewright {

/// The user's playtests. It reads and writes on a thread of its own, in the order of the calls.
class PlaytestStore : public QObject {
    Q_OBJECT

public:
    using Attempts = std::shared_ptr<const std::vector<Attempt>>;

    /// Touches the file only when it is first used.
    explicit PlaytestStore(const QString& path, QObject* parent = nullptr);
    /// Finishes what has been asked.
    ~PlaytestStore() override;
    /// The one that the pages share, in the user's data folder.
    static PlaytestStore& shared();

    /// The newest first. Empty until the first `changed`.
    const Attempts& attempts() const { return m_attempts; }
    bool isBusy() const { return m_pending > 0; }

    void load();
    /// Adds it, or replaces the one with its id.
    void save(const Attempt& attempt);
    void remove(const std::vector<std::string>& ids);
    void importFile(const QString& path);
    void exportFile(const QString& path);

signals:
    void changed();
    /// An import or an export went well.
    void reported(const QString& sentence);
    void failed(const QString& sentence);

private:
    struct Worker;
    struct Answer;

    void enqueue(std::function<Answer()> work);

    std::unique_ptr<Worker> m_worker;
    Attempts m_attempts;
    int m_pending = 0;
};

} // namespace cubewright
