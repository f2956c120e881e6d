#pragma once

#include "base/jobs/job_runner.h"
#include "deck/document/snapshot.h"
#include "publish/exports/card_errors.h"
#include "publish/exports/export_deck.h"

#include <QUuid>

class QAction;
class QPrinter;

namespace cubewright {

class Document;
class PrintChoices;

/// An action for each format and one for the printer. They ask where to, and run one job at a time on the deck as it
/// is then.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    /// `page` is the parent of the dialogs.
    ExportCommands(Document& document, PrintChoices& choices, QWidget& page);

    QAction* actionFor(const ExportFormat& format) const { return m_exports.value(&format); }
    QAction* print() const { return m_print; }
    JobRunner& runner() { return m_runner; }
    void cancel();
    /// Asks, if one is running.
    bool mayAbandonJob();

signals:
    /// Before a dialog opens.
    void begun();
    void told(const QString& news);
    void failed(const QString& heading, const QString& reason);

private:
    /// What the user has asked for, with the deck as it was then.
    struct Order {
        Snapshot snapshot;
        const ExportFormat* format = nullptr;
        ExportOptions options;
        Destination destination;
        std::shared_ptr<QPrinter> printer; ///< instead of the destination
        CardErrors errors;
    };

    void setTexts();
    void enableActions();
    /// The one on show, if a printer can take it.
    const ExportFormat& printedFormat() const;
    QString askForPath(const ExportFormat& format);
    Destination destinationAt(const QString& path, const ExportFormat& format) const;
    void askAndExport(const ExportFormat& format);
    void askAndPrint();
    void checkAndStart(const Order& order);
    void write(const Order& order);
    void sendToPrinter(const Order& order);
    void report(const QString& news, const CardErrors& errors, QStringList remarks = {});

    Document& m_document;
    PrintChoices& m_choices;
    QWidget& m_page;
    QHash<const ExportFormat*, QAction*> m_exports;
    QAction* m_print;
    QString m_lastFolder;
    QUuid m_unsavedDeck = QUuid::createUuid(); ///< stands for a deck without a file
    JobRunner m_runner{tellUser};
};

} // namespace cubewright
