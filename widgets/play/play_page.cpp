#include "play/play_page.h"

namespace cubewright {

PlayPage::PlayPage(Document& document, QWidget* parent) : Page(parent), m_document(document) {}

void PlayPage::preview(const QString& card, int task) {
    emit cardWanted(card, task);
}

} // namespace cubewright
