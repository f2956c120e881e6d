#pragma once

#include "document/document.h"

#include <QApplication>
#include <QLabel>
#include <QTest>

namespace cubewright::testing {

/// One page in a window of its own, at the least size that the studio gives it.
template <typename SomePage>
struct PageDriver {
    explicit PageDriver(Deck deck) {
        document.open(std::move(deck));
        for (const QList<QAction*>& group : page.editActions())
            page.addActions(group);
        page.resize(1200, 600);
        page.show();
        page.activateWindow();
        if (!QTest::qWaitForWindowActive(&page, patience))
            qFatal("The page did not show.");
    }

    /// Ends the test program if the page has no such part.
    template <typename Part = QWidget>
    Part& part(const char* name) {
        auto* found = page.template findChild<Part*>(QString::fromUtf8(name));
        if (found == nullptr)
            qFatal("The page has nothing called '%s'.", name);
        return *found;
    }
    std::string textOf(const char* label) { return part<QLabel>(label).text().toStdString(); }
    const Deck& deck() const { return document.deck(); }

    void click(const char* name) {
        QWidget& widget = part(name);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    }
    /// Types over what the field holds, and stays in it.
    void type(const char* field, const char* text) {
        part(field).setFocus();
        QTest::keyClick(&part(field), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&part(field), QString::fromUtf8(text));
    }
    bool comesToShow(const char* label, const std::string& text) {
        return QTest::qWaitFor([&] { return part(label).isVisible() && textOf(label) == text; }, patience);
    }

    static constexpr int patience = 60'000;
    Document document;
    SomePage page{document};
};

} // namespace cubewright::testing
