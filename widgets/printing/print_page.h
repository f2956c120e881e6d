#pragma once

#include "document/page.h"

namespace cubewright {

class Document;

/// Everything that takes a deck out of the studio, with a preview of what is printed.
class PrintPage : public Page {
    Q_OBJECT

public:
    explicit PrintPage(Document& document, QWidget* parent = nullptr);

    /// For the File menu. They work from any page, and keep their own texts and enabled state.
    ActionGroups exportActions() const;
    QAction* printAction() const;

signals:
    /// An export has begun, whose progress shows on this page.
    void wanted();

private:
    QAction* m_print;
};

} // namespace cubewright
