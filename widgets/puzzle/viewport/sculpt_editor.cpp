#include "puzzle/viewport/sculpt_editor.h"

#include "base/controls/icons.h"
#include "base/controls/look.h"
#include "base/controls/translated.h"
#include "base/stage/opengl.h"
#include "deck/model/deck_limits.h"
#include "puzzle/viewport/layer_grid.h"
#include "puzzle/viewport/sculpt_view.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QToolButton>

namespace cubewright {
namespace {

bool isWithinReach(Cell cell) {
    return std::max({std::abs(cell.x), std::abs(cell.y), std::abs(cell.z)}) <= limits::coordinate;
}

QBoxLayout* buttonRow(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* action : actions)
        row->addWidget(buttonFor(action));
    return row;
}

} // namespace

SculptEditor::SculptEditor(bool allowsOptional, int mostCubes, QWidget* parent)
    : QWidget(parent), m_mostCubes(mostCubes), m_view(new SculptView), m_grid(new LayerGrid),
      m_layerCaption(plainLabel()), m_hint(plainLabel(TextRole::Muted)),
      m_layerUp(new QAction(studioIcon("layer-up"), {}, this)),
      m_layerDown(new QAction(studioIcon("layer-down"), {}, this)),
      m_cut(new QAction(studioIcon("layer-cut"), {}, this)) {
    m_tools = {makeTool("cube-add", "addTool", Qt::Key_A, Fill::Required),
               makeTool("cube-remove", "removeTool", Qt::Key_R, Fill::Empty)};
    if (allowsOptional)
        m_tools.append(makeTool("cube-optional", "optionalTool", Qt::Key_O, Fill::Optional));
    auto* oneTool = new QActionGroup(this);
    for (QAction* tool : std::as_const(m_tools))
        oneTool->addAction(tool);
    m_tools.front()->setChecked(true);

    m_grid->setObjectName("layerGrid");
    m_layerCaption->setObjectName("layerCaption");
    m_cut->setObjectName("cutAbove");
    m_cut->setCheckable(true);
    m_layerUp->setObjectName("layerUp");
    m_layerUp->setShortcut(Qt::Key_PageUp);
    m_layerDown->setObjectName("layerDown");
    m_layerDown->setShortcut(Qt::Key_PageDown);
    // Lists elsewhere on the page keep these keys.
    for (QAction* action : {m_layerUp, m_layerDown}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
    }
    layOut();

    connect(m_layerUp, &QAction::triggered, this, [this] { showLayer(m_grid->layer() + 1); });
    connect(m_layerDown, &QAction::triggered, this, [this] { showLayer(m_grid->layer() - 1); });
    connect(m_cut, &QAction::toggled, this, [this] { showLayer(m_grid->layer()); });
    connect(m_grid, &LayerGrid::painted, this, &SculptEditor::paint);
    connect(m_grid, &LayerGrid::strokeEnded, this, &SculptEditor::gestureEnded);
    connect(m_grid, &LayerGrid::pointed, m_view, &SculptView::setPreview);
    connect(m_view, &SculptView::painted, this, [this](Cell cell, Fill fill) {
        paint({cell}, fill);
        emit gestureEnded();
        // The grid follows, unless that would cut more away.
        if (!m_cut->isChecked() || cell.y > m_grid->layer())
            showLayer(cell.y);
    });
    keepTranslated(this, [this] { setTexts(); });
    frame();
}

void SculptEditor::setCubes(const Target& cubes, const QColor& colour) {
    m_sculpture.cubes = {sorted(cubes.required), sorted(cubes.optional)};
    m_sculpture.colour = colour;
    showSculpture();
}

void SculptEditor::setMarked(const Cells& cells) {
    m_sculpture.marked = sorted(cells);
    showSculpture();
}

void SculptEditor::frame() {
    m_view->frame();
    m_grid->frame();
    showLayer(m_view->floor());
}

void SculptEditor::addTools(const QList<QAction*>& actions) {
    constexpr int gap = 12;
    QWidget* last = m_toolRow->itemAt(m_toolRow->count() - 1)->widget();
    m_toolRow->addSpacing(gap);
    for (QAction* action : actions) {
        QToolButton* button = buttonFor(action);
        m_toolRow->addWidget(button);
        setTabOrder(last, button);
        last = button;
    }
}

QList<QAction*> SculptEditor::viewActions() const {
    return m_view->viewActions() + QList{m_layerUp, m_layerDown, m_cut};
}

void SculptEditor::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int leastWidthForTwo = 460;
    const bool isWide = width() >= leastWidthForTwo && width() > height();
    m_panes->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    layout()->activate(); // Now, or the panes would first show the other way round.
}

QAction* SculptEditor::makeTool(const char* icon, const char* name, Qt::Key key, Fill fill) {
    auto* tool = new QAction(studioIcon(icon), {}, this);
    tool->setObjectName(name);
    tool->setShortcut(key);
    tool->setCheckable(true);
    connect(tool, &QAction::triggered, this, [this, fill] {
        m_brush = fill;
        m_view->setBrush(fill);
        m_grid->setBrush(fill);
        setTexts();
    });
    return tool;
}

void SculptEditor::layOut() {
    m_toolRow = buttonRow(m_tools);
    auto* above = new QHBoxLayout;
    above->addLayout(m_toolRow);
    above->addStretch();
    above->addLayout(buttonRow(m_view->viewActions()));
    QBoxLayout* layerRow = buttonRow({m_layerDown, m_layerUp, m_cut});
    layerRow->insertWidget(0, m_layerCaption, 1);

    m_panes = new QHBoxLayout;
    m_panes->setSpacing(8);
    const auto addPane = [this](QLayout* row, QWidget* body, int share) {
        auto* pane = new QVBoxLayout;
        pane->setSpacing(4);
        pane->addLayout(row);
        pane->addWidget(body, 1);
        m_panes->addLayout(pane, share);
    };
    // Without OpenGL the grid is where the work is done.
    addPane(above, m_view, hasOpenGl() ? 5 : 3);
    addPane(layerRow, m_grid, hasOpenGl() ? 3 : 4);

    m_hint->setWordWrap(true);
    m_hint->setMinimumWidth(1);
    // A hint of another length must not resize the views.
    m_hint->setFixedHeight(2 * m_hint->fontMetrics().lineSpacing() + 2);
    m_hint->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_panes, 1);
    layout->addWidget(m_hint);
    // With the panes side by side, the layout's own minimum would keep the editor too wide ever to stack them.
    setMinimumWidth(280);
}

void SculptEditor::paint(const Cells& cells, Fill fill) {
    Sculpture next = m_sculpture;
    QString reason;
    for (const Cell cell : cells) {
        const bool adds = fill != Fill::Empty && next.fillAt(cell) == Fill::Empty;
        if (adds && !isWithinReach(cell))
            reason = tr("A cube can lie at most %L1 squares from the origin.").arg(limits::coordinate);
        else if (adds && std::ssize(next.cubes.required) + std::ssize(next.cubes.optional) >= m_mostCubes)
            reason = tr("The limit is %Ln cube(s).", nullptr, m_mostCubes);
        else
            next.setFill(cell, fill);
    }
    if (next.cubes != m_sculpture.cubes)
        emit edited(next.cubes);
    if (!reason.isEmpty())
        emit refused(reason);
}

void SculptEditor::showSculpture() {
    m_view->setSculpture(m_sculpture);
    m_grid->setSculpture(m_sculpture);
    showLayer(m_grid->layer());
}

void SculptEditor::showLayer(int y) {
    const int floor = m_view->floor();
    y = std::clamp(y, floor, limits::coordinate);
    m_grid->setLayer(y);
    m_view->setTopLayer(m_cut->isChecked() ? std::optional(y) : std::nullopt);
    m_layerDown->setEnabled(y > floor);
    m_layerUp->setEnabled(y < limits::coordinate);
    const Cells cells = m_sculpture.cubes.cells();
    const int top = cells.empty() ? y : std::max(y, boundsOf(cells).high.y);
    m_layerCaption->setText(
        tr("Layer %1 of %2").arg(locale().toString(y - floor + 1), locale().toString(top - floor + 1)));
}

void SculptEditor::setTexts() {
    const auto name = [](QAction* action, const QString& text) {
        action->setText(text);
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    const QStringList toolNames{tr("Add Cubes"), tr("Remove Cubes"), tr("Make Cubes Optional")};
    for (int i = 0; i < m_tools.size(); ++i)
        name(m_tools[i], toolNames[i]);
    name(m_layerUp, tr("Layer Above"));
    name(m_layerDown, tr("Layer Below"));
    m_cut->setText(tr("Hide the Layers Above"));
    m_grid->setAccessibleName(tr("Layer grid"));
    m_grid->setAccessibleDescription(
        tr("The arrow keys choose a square, Space fills or clears it, and Page Up and Page Down change the layer."));
    if (!hasOpenGl())
        m_hint->setText(tr("Click or drag in the grid to paint, and with the right button to erase. The picture cannot "
                           "be turned without OpenGL 3.3."));
    else if (m_brush == Fill::Required)
        m_hint->setText(tr("Click a face, the floor or the grid to add a cube, and right-click to remove one. Drag the "
                           "view to turn it, or with Shift to move it."));
    else if (m_brush == Fill::Empty)
        m_hint->setText(tr("Click a cube to remove it, or drag in the grid to erase."));
    else
        m_hint->setText(tr("Click a cube to make it optional or required again. Optional cubes may stay empty."));
    showLayer(m_grid->layer());
}

} // namespace cubewright
