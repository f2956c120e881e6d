#pragma once

#include "puzzle/geometry/cell.h"

#include <QWidget>

class QLabel;
class QRadioButton;
class QStackedWidget;

namespace cubewright {

class ChosenCard;
class FootprintEditor;
class SculptEditor;

/// The chosen card's target, in the form that the card has: a footprint with a height, or sculpted cubes.
class TargetEditor : public QWidget {
    Q_OBJECT

public:
    explicit TargetEditor(ChosenCard& chosen, QWidget* parent = nullptr);

    /// The cubes that keep the task from having a solution.
    void setMarked(const Cells& cubes);
    void focusCanvas();

private:
    void sculpt();
    void flatten();
    bool mayFlatten();
    void showCard();

    ChosenCard& m_chosen;
    QRadioButton* m_asFootprint;
    QRadioButton* m_asSculpture;
    QLabel* m_size;
    QStackedWidget* m_forms;
    FootprintEditor* m_footprint;
    SculptEditor* m_sculpture;
};

} // namespace cubewright
