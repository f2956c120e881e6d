#pragma once

#include "document/job_runner.h"
#include "print/printout.h"

class QLocale;

namespace cubewright {

class Document;

enum class Export : std::uint8_t { Cards, Answers };

Paper usualPaper(const QLocale& locale);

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
    /// Of the deck as it is now, whatever happens to the document meanwhile.
    void exportPdf(Export what, Paper paper, const QString& path);
    void cancel();

signals:
    void generated();
    void started(const QString& activity);
    void failed(const QString& heading, const QString& reason);
    void succeeded(const QString& news);

private:
    void writePdf(const Result<Printout, PrintError>& printout, const QString& path, const QString& deckPath);

    Document& m_document;
    bool m_generating = false;
    JobRunner m_runner;
};

} // namespace cubewright
