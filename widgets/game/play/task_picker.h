#pragma once

#include "deck/model/deck_index.h"
#include "game/play/screen.h"

class QListView;

namespace cubewright {

class Document;
class TaskTiles;

/// All the tasks of the open deck, each with the best time that a person has had at it on screen.
class TaskPicker : public Screen {
    Q_OBJECT

public:
    explicit TaskPicker(Document& document);

signals:
    void chosen(cubewright::TaskRef task);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();

    Document& m_document;
    TaskTiles* m_tiles;
    QListView* m_list;
};

} // namespace cubewright
