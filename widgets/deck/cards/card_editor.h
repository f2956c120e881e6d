#pragma once

#include "deck/cards/piece_pictures.h"

#include <QWidget>

class QTabWidget;

namespace cubewright {

class CardPreview;
class ChosenCard;
class SuggestionPanel;
class TargetEditor;
class TaskEditor;

/// All that can be changed about the chosen card: its fields, above its target and its tasks. The printed card and the
/// suggested tasks take turns with the target.
class CardEditor : public QWidget {
    Q_OBJECT

public:
    explicit CardEditor(ChosenCard& chosen, QWidget* parent = nullptr);

    TargetEditor& target() const { return *m_target; }
    SuggestionPanel& suggestions() const { return *m_suggestions; }
    /// Brings the target to the front, ready for keys.
    void startDrawing();
    QList<QAction*> editActions() const;
    QList<QAction*> navigation() const;
    QAction* playAction() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();
    void showCard();

    ChosenCard& m_chosen;
    PiecePictures m_pictures;
    QTabWidget* m_tabs;
    CardPreview* m_preview;
    TargetEditor* m_target;
    SuggestionPanel* m_suggestions;
    TaskEditor* m_task;
    QAction* m_suggest;
};

} // namespace cubewright
