#pragma once

#include "base/jobs/job_runner.h"
#include "deck/document/snapshot.h"
#include "publish/exports/export_deck.h"

class QAction;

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

    QAction* actionFor(ExportFormat format) const { return m_exports[static_cast<std::size_t>(format)]; }
    QAction* print() const { return m_print; }
    JobRunner& runner() { return m_runner; }
    void cancel();

signals:
    /// Before a dialog opens.
    void begun();
    void told(const QString& news);
    void failed(const QString& heading, const QString& reason);

private:
    void setTexts();
    void enableActions();
    /// The one on show, if a printer can take it.
    ExportFormat printedFormat() const;
    QString askForPath(ExportFormat format);
    void askAndExport(ExportFormat format);
    void askAndPrint();
    void start(const Snapshot& snapshot, ExportFormat format, const ExportOptions& options,
               const Destination& destination);
    bool mayReplace(const FileInTheWay& file);

    Document& m_document;
    PrintChoices& m_choices;
    QWidget& m_page;
    std::array<QAction*, exportFormats.size()> m_exports{};
    QAction* m_print;
    QString m_lastFolder;
    JobRunner m_runner{tellUser};
};

} // namespace cubewright
