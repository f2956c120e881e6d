#pragma once

#include "puzzle/viewport/sculpture.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace cubewright {

class LayerGrid;
class SculptView;

/// Edits the cubes of a piece or a target, in 3D and layer by layer. It only asks for changes: its owner stores the
/// cubes of `edited` and calls `setCubes`.
class SculptEditor : public QWidget {
    Q_OBJECT

public:
    SculptEditor(bool allowsOptional, int mostCubes, QWidget* parent = nullptr);

    /// Nothing moves under the pointer, so the owner must not shift the cubes that it was given.
    void setCubes(const Target& cubes, const QColor& colour);
    /// These are drawn red.
    void setMarked(const Cells& cells);
    /// Starts afresh with the present cubes, as for another piece or card.
    void frame();
    /// Puts the owner's own actions into the row of tools.
    void addTools(const QList<QAction*>& actions);
    QList<QAction*> editActions() const { return m_tools; }
    QList<QAction*> viewActions() const;

signals:
    /// Both lists are sorted, and both may be empty.
    void edited(const cubewright::Target& cubes);
    void gestureEnded();
    /// A limit has stopped an edit.
    void refused(const QString& reason);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* makeTool(const char* icon, const char* name, Qt::Key key, Fill fill);
    void layOut();
    void paint(const Cells& cells, Fill fill);
    void showSculpture();
    void showLayer(int y);
    void setTexts();

    int m_mostCubes;
    Sculpture m_sculpture;
    Fill m_brush = Fill::Required;
    SculptView* m_view;
    LayerGrid* m_grid;
    QLabel* m_layerCaption;
    QLabel* m_hint;
    QBoxLayout* m_panes;
    QBoxLayout* m_toolRow;
    QList<QAction*> m_tools;
    QAction* m_layerUp;
    QAction* m_layerDown;
    QAction* m_cut;
};

} // namespace cubewright
