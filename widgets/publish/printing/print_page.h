#pragma once

#include "base/page/page.h"

#include <memory>

namespace cubewright {

class Document;
class ExportCommands;
class PrintChoices;
class PrintDesk;
class SheetPreview;

/// Everything that takes a deck out of the studio, with a preview of what is printed. It makes its forms when it is
/// first shown.
class PrintPage : public Page {
    Q_OBJECT

public:
    static PageInfo info();

    explicit PrintPage(Document& document, QWidget* parent = nullptr);
    ~PrintPage() override;

    /// For the File menu. They work from any page, and keep their own texts and enabled state.
    ActionGroups exportActions() const;
    QAction* printAction() const;
    ActionGroups viewActions() const override;
    void cancelJobs() override;
    bool mayClose() override;

signals:
    /// An export is beginning, whose preview and progress show on this page.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Document& m_document;
    std::unique_ptr<PrintChoices> m_choices;
    std::unique_ptr<ExportCommands> m_commands;
    SheetPreview* m_preview;
    /// Last, so that it goes first: a field that loses the focus as it goes still sends signals.
    std::unique_ptr<PrintDesk> m_desk;
};

} // namespace cubewright
