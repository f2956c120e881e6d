#include "printing/print_page.h"

#include <QAction>

namespace cubewright {

PrintPage::PrintPage(Document& /*document*/, QWidget* parent) : Page(parent), m_print(new QAction(this)) {}

ActionGroups PrintPage::exportActions() const {
    return {};
}

QAction* PrintPage::printAction() const {
    return m_print;
}

} // namespace cubewright
