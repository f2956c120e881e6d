#pragma once

#include "base/translation/phrase.h"
#include "deck/model/deck.h"

#include <QObject>

#include <functional>

class QComboBox;
class QLineEdit;

namespace cubewright {

class FieldForm;
class NumberField;

using DeckEdit = std::function<void(Deck&)>;

/// The rows of a form for a deck's title, cube size and card size.
class CardBasics : public QObject {
    Q_OBJECT

public:
    /// Adds them to the form, which owns this.
    explicit CardBasics(FieldForm& form);

    /// May be called in answer to `edited`.
    void present(const Deck& deck);

signals:
    /// The arguments are those for `Document::edit`.
    void edited(const Phrase& description, const cubewright::DeckEdit& apply, const QString& gesture);
    void gestureEnded();

private:
    void connectFields();
    void setTexts();
    void setCardSize(std::optional<SizeMm> size, bool isCustom, const QString& gesture = {});

    FieldForm& m_form;
    std::optional<SizeMm> m_size;
    /// The user's own size stays on show, also when it passes through a listed one.
    std::optional<SizeMm> m_customSize;
    QLineEdit* m_title;
    NumberField* m_cube;
    QComboBox* m_cardSize;
    NumberField* m_cardWidth;
    NumberField* m_cardHeight;
    QWidget* m_custom;
};

} // namespace cubewright
