#pragma once

#include "base/jobs/job_runner.h"

#include <QStringList>

namespace cubewright {

class Document;

/// The long jobs on the whole deck, one at a time.
class DeckJobs : public QObject {
    Q_OBJECT

public:
    explicit DeckJobs(Document& document);

    JobRunner& runner() { return m_runner; }

    /// An empty seed means the deck's own or, if it has none, a fresh one.
    void generate(const QString& seed);
    /// Other tasks for those of the cards that are unlocked and have a tier.
    void reroll(const QStringList& cards);
    void cancel();

signals:
    void generated();
    void started(const QString& activity);
    void failed(const QString& heading, const QString& reason);
    void succeeded(const QString& news);

private:
    Document& m_document;
    JobRunner m_runner{tellUser};
};

} // namespace cubewright
