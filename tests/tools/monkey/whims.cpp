#include "whims.h"

#include "sandbox.h"
#include "tally.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitterHandle>
#include <QTabBar>

#include <cmath>

namespace cubewright::monkey {
namespace {

using namespace Qt::StringLiterals;

const QStringList numbers = u"0|1|2|2|3|3|4|5|6|8|12|20|64|999|1000000|-1|2.5|0,5|99999999999999999999|"_s.split(u'|');
const QStringList texts =
    u"a|easy|1|Ann| ||<b>x</b>&amp;|%1 %n|../up|=1+1|'; --|큐브|立方體|שלום|🧊|R U R' U'|[R, U]|(M2 E)3 x Rw'|F2 (|"
    "R U2 D' B D'|D2 F' L2 U B2 R' D F2 U' L B' R2 U2 F D' L2 B U R' F2|"
    "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB|UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"_s
        .split(u'|') +
    QStringList{u"long "_s.repeated(200)};

template <typename... Kinds>
bool isA(const QObject* object) {
    return (... || (qobject_cast<const Kinds*>(object) != nullptr));
}

/// The same in every window and language.
QString keyOf(const QObject& object) {
    if (!object.objectName().isEmpty() || object.parent() == nullptr)
        return nameOf(object);
    const QObjectList& siblings = object.parent()->children();
    const auto twinsBefore = std::count_if(siblings.begin(), std::ranges::find(siblings, &object),
                                           [&](QObject* other) { return other->metaObject() == object.metaObject(); });
    return u"%1/%2#%3"_s.arg(nameOf(*object.parent()), nameOf(object)).arg(twinsBefore);
}

/// 0 for what takes no input, or takes it through its parent.
double appealOf(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (isA<QAbstractSpinBox, QComboBox, QLineEdit>(parent) || isA<QLabel, QProgressBar, QScrollArea>(&widget))
        return 0;
    if (isA<QScrollBar, QSplitterHandle, QHeaderView>(&widget))
        return 0.2;
    if (isA<QAbstractScrollArea, QTabBar, QMenuBar>(&widget) || widget.inherits("QWindowContainer"))
        return 4;
    if (isA<QAbstractButton>(&widget))
        return parent->inherits("cubewright::NavigationBar") ? 0.15 : 1;
    if (isA<QAbstractSpinBox, QComboBox, QLineEdit, QAbstractSlider>(&widget))
        return 1;
    // What is left without children draws itself: a grid, a net or a chart.
    const bool isLeaf = widget.findChild<QWidget*>() == nullptr && !isA<QAbstractScrollArea>(parent);
    return isLeaf && widget.width() > 30 && widget.height() > 30 ? 3 : 0;
}

void collectCommands(const QWidget& holder, QList<QAction*>& commands) {
    for (QAction* action : holder.actions()) {
        if (action->menu() != nullptr)
            collectCommands(*action->menu(), commands);
        else if (action->isEnabled() && !action->shortcut().isEmpty())
            commands << action;
    }
}

} // namespace

Gesture Whims::next(QWidget& front) {
    if (isA<QFileDialog>(&front) || front.inherits("QPrintDialog"))
        return answerWithFile(front);
    if (auto* menu = qobject_cast<QMenu*>(&front))
        return inMenu(*menu);
    if (auto* choices = front.findChild<QAbstractItemView*>(); choices != nullptr && front.windowType() == Qt::Popup) {
        // A list that has only just dropped down ignores a click.
        Gesture gesture = hover(*choices->viewport(), m_whim.within(choices->viewport()->rect()));
        return gesture << press(front, m_whim.oneIn(8) ? Qt::Key_Escape : Qt::Key_Return);
    }
    if (isA<QDialog>(&front) && m_whim.oneIn(7))
        return press(front, m_whim.oneIn(3) ? Qt::Key_Escape : Qt::Key_Return);
    if (m_whim.oneIn(10))
        return pressAnyKey(front);
    return m_whim.oneIn(12) && !isA<QDialog>(&front) ? useShortcut(front) : useControl(front);
}

QString Whims::existingFile(const QString& ending) {
    const QStringList fitting = m_sandbox.desk().entryList({u'*' + ending}, QDir::Files);
    return m_sandbox.desk().filePath(
        m_whim.among(fitting.isEmpty() || m_whim.oneIn(6) ? m_sandbox.samples().keys() : fitting));
}

qsizetype Whims::choose(const QList<Candidate>& candidates) {
    qsizetype chosen = 0;
    double total = 0;
    for (qsizetype i = 0; i < candidates.size(); ++i) {
        const double weight = candidates[i].weight / std::sqrt(1.0 + m_uses.value(candidates[i].name));
        total += weight;
        if (m_whim.fraction() * total < weight)
            chosen = i;
    }
    ++m_uses[candidates[chosen].name];
    return chosen;
}

/// No random input reaches such a dialog, as it could lead anywhere and delete files.
Gesture Whims::answerWithFile(QWidget& dialog) {
    if (m_whim.oneIn(6))
        return press(dialog, Qt::Key_Escape);
    const auto* files = qobject_cast<QFileDialog*>(&dialog);
    const QString ending =
        files != nullptr ? files->selectedNameFilter().section(u'*', 1, 1).section(u' ', 0, 0).remove(u')') : u".pdf"_s;
    QString path = existingFile(ending);
    if (files != nullptr && files->fileMode() == QFileDialog::Directory)
        path = m_sandbox.desk().filePath(u"folder"_s);
    else if ((files == nullptr || files->acceptMode() == QFileDialog::AcceptSave) && !m_whim.oneIn(5))
        path = m_sandbox.desk().filePath(m_whim.among(QStringList{u"new"_s, u"새 %1 <i>"_s, u"gone/new"_s}) + ending);

    const QPointer field = dialog.findChild<QLineEdit*>(files != nullptr ? u"fileNameEdit"_s : u"filename"_s);
    const auto enter = [field, path] {
        field->setFocus();
        field->setText(path);
    };
    Gesture gesture{u"choose "_s + m_sandbox.desk().relativeFilePath(path), {{enter}}};
    return gesture << press(dialog, Qt::Key_Return);
}

Gesture Whims::inMenu(QMenu& menu) {
    QList<QAction*> items = menu.actions();
    items.removeIf([](const QAction* item) { return item->isSeparator() || !item->isEnabled() || !item->isVisible(); });
    if (items.isEmpty() || m_whim.oneIn(12))
        return press(menu, Qt::Key_Escape);
    QList<Candidate> candidates;
    for (const QAction* item : items) {
        const QString name = item->objectName().isEmpty() ? item->text() : item->objectName();
        candidates.append({name, item->menu() != nullptr ? 3.0 : 1.0});
    }
    const qsizetype chosen = choose(candidates);
    Gesture gesture{u"menu item "_s + candidates[chosen].name};
    return gesture << click(menu, menu.actionGeometry(items[chosen]).center());
}

Gesture Whims::useShortcut(QWidget& window) {
    QList<QAction*> commands;
    if (const auto* bar = window.findChild<QMenuBar*>())
        collectCommands(*bar, commands);
    if (commands.isEmpty())
        return pressAnyKey(window);
    QList<Candidate> candidates;
    for (const QAction* command : commands)
        candidates.append({keyOf(*command), command->objectName() == u"quit" ? 0.2 : 1});
    return press(window, commands[choose(candidates)]->shortcut()[0]);
}

Gesture Whims::useControl(QWidget& window) {
    QList<QWidget*> controls;
    QList<Candidate> candidates;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || widget->window() != &window)
            continue;
        if (const double appeal = appealOf(*widget); appeal > 0) {
            controls << widget;
            candidates.append({keyOf(*widget), appeal});
        }
    }
    if (controls.isEmpty())
        return pressAnyKey(window);
    const qsizetype chosen = choose(candidates);
    QWidget& control = *controls[chosen];
    for (QWidget* outer = control.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(&control);
    }
    Gesture gesture{candidates[chosen].name};
    return gesture << (control.rect().isEmpty() ? pressAnyKey(window) : use(control, control.rect()));
}

Gesture Whims::use(QWidget& widget, const QRect& area) {
    if (isA<QAbstractButton, QComboBox>(&widget)) {
        // Near its start, where a check box takes clicks too.
        const QPoint point(std::min(8, area.center().x()), area.center().y());
        return m_whim.oneIn(15) ? doubleClick(widget, point) : click(widget, point);
    }
    if (auto* bar = qobject_cast<QMenuBar*>(&widget))
        return click(widget, bar->actionGeometry(m_whim.among(bar->actions())).center());
    if (auto* tabs = qobject_cast<QTabBar*>(&widget); tabs != nullptr && tabs->count() > 0)
        return click(widget, tabs->tabRect(m_whim.between(0, tabs->count() - 1)).center());
    if (isA<QLineEdit, QPlainTextEdit, QTextEdit, QAbstractSpinBox>(&widget) && !m_whim.oneIn(5))
        return fillIn(widget, area, isA<QAbstractSpinBox>(&widget));
    if (auto* list = qobject_cast<QAbstractItemView*>(&widget); list != nullptr && !m_whim.oneIn(3))
        return useList(*list);
    return useSurface(widget, area);
}

Gesture Whims::fillIn(QWidget& field, const QRect& area, bool wantsNumber) {
    Gesture gesture = click(field, {area.width() / 3, area.center().y()});
    if (!m_whim.oneIn(5))
        gesture << press(field, Qt::CTRL | Qt::Key_A) << press(field, Qt::Key_Backspace);
    gesture << type(field, m_whim.among(wantsNumber || m_whim.oneIn(5) ? numbers : texts));
    // Or it is left half done.
    if (!m_whim.oneIn(3))
        gesture << press(field, m_whim.oneIn(3) ? Qt::Key_Tab : Qt::Key_Return);
    return gesture;
}

/// A short list leaves most of its view empty, so this looks for a row.
Gesture Whims::useList(QAbstractItemView& list) {
    QWidget& rows = *list.viewport();
    QPoint point;
    for (int tries = 0; tries < 20 && !rows.rect().isEmpty() && (tries == 0 || !list.indexAt(point).isValid()); ++tries)
        point = m_whim.within(rows.rect());
    if (m_whim.oneIn(4))
        return doubleClick(rows, point);
    return click(rows, point, m_whim.oneIn(6) ? Qt::RightButton : Qt::LeftButton, modifiers());
}

Gesture Whims::useSurface(QWidget& widget, const QRect& area) {
    // What is drawn lies in the middle.
    const QSize margin = m_whim.oneIn(2) ? area.size() / 4 : QSize(0, 0);
    const QRect aim = area.adjusted(margin.width(), margin.height(), -margin.width(), -margin.height());
    const QPoint point = m_whim.within(aim.isEmpty() ? area : aim);
    const Qt::MouseButton button = m_whim.oneIn(5) ? Qt::RightButton : Qt::LeftButton;
    switch (m_whim.below(10)) {
    case 0:
        return doubleClick(widget, point);
    case 1:
        return scroll(widget, point, m_whim.between(-5, 5), modifiers());
    case 2:
    case 3: {
        Gesture gesture =
            drag(widget, {point, m_whim.within(area), m_whim.within(area.adjusted(-60, -60, 60, 60))}, button);
        // A key in the middle of a drag may undo, delete or leave what is being dragged.
        if (m_whim.oneIn(3)) {
            const Gesture key = m_whim.oneIn(2) ? useShortcut(*widget.window()) : pressAnyKey(widget);
            gesture.description += u" and meanwhile "_s + key.description;
            gesture.steps.insert(2, key.steps.front());
        }
        return gesture;
    }
    case 4: {
        Gesture gesture = click(widget, point);
        return gesture << pressAnyKey(widget) << pressAnyKey(widget);
    }
    default:
        return click(widget, point, button, modifiers());
    }
}

Gesture Whims::pressAnyKey(QWidget& window) {
    constexpr std::array keys{Qt::Key_Return,    Qt::Key_Space, Qt::Key_Escape, Qt::Key_Tab,      Qt::Key_Delete,
                              Qt::Key_Backspace, Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,       Qt::Key_Down,
                              Qt::Key_Home,      Qt::Key_End,   Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_F2,
                              Qt::Key_Plus,      Qt::Key_Minus};
    const auto anyFrom = [this](Qt::Key first, Qt::Key last) {
        return static_cast<Qt::Key>(m_whim.between(first, last));
    };
    if (m_whim.oneIn(4))
        return press(window, m_whim.oneIn(2) ? Qt::CTRL | Qt::Key_Z : Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    const Qt::Key key = !m_whim.oneIn(3)  ? m_whim.among(keys)
                        : m_whim.oneIn(3) ? anyFrom(Qt::Key_0, Qt::Key_9)
                                          : anyFrom(Qt::Key_A, Qt::Key_Z);
    return press(window, QKeyCombination(modifiers(), key));
}

Qt::KeyboardModifiers Whims::modifiers() {
    return m_whim.oneIn(5) ? m_whim.among(std::array{Qt::ShiftModifier, Qt::ControlModifier}) : Qt::NoModifier;
}

} // namespace cubewright::monkey
