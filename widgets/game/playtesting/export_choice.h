#pragma once

#include "base/jobs/job_runner.h"
#include "deck/document/snapshot.h"
#include "game/playtesting/playtest_store.h"
#include "game/playtests/attempt_groups.h"

#include <QDialog>

class QListWidget;

namespace cubewright {

class Document;

/// Asks which attempts go into a file. It begins with the open deck's, or without a deck with the last game's.
class ExportChoice : public QDialog {
    Q_OBJECT

public:
    ExportChoice(QWidget* parent, PlaytestStore& store, const Document& document);

    std::vector<Attempt> chosen() const;

private:
    void regroup();
    void showGroups();
    QString titleOf(const AttemptGroup& group) const;
    void showChoice();

    PlaytestStore& m_store;
    Snapshot m_deck; ///< null if none is open
    QString m_deckName;
    PlaytestStore::Attempts m_attempts; ///< what `m_groups` are of
    std::vector<AttemptGroup> m_groups;
    QListWidget* m_list;
    QPushButton* m_export;
    JobRunner m_runner{tellUser};
};

} // namespace cubewright
