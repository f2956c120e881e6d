#pragma once

#include <QWidget>

class QPushButton;
class QTabWidget;

namespace cubewright {

class DesignForm;
class Document;
class ExportCommands;
class OptionsForm;
class PrintChoices;
class SheetPreview;

/// The widgets of the print page: the formats, the preview, and the forms with their buttons.
class PrintDesk : public QWidget {
    Q_OBJECT

public:
    PrintDesk(Document& document, PrintChoices& choices, ExportCommands& commands, SheetPreview& preview);

signals:
    void failed(const QString& heading, const QString& reason);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePanel();
    void present();
    void presentPreview();
    void presentButtons();

    Document& m_document;
    PrintChoices& m_choices;
    ExportCommands& m_commands;
    SheetPreview& m_preview;
    QTabWidget* m_tabs;
    OptionsForm* m_options;
    DesignForm* m_design;
    QPushButton* m_print;
    QPushButton* m_export;
    std::string m_designedTier; ///< whose cards the design is shown on
};

} // namespace cubewright
