#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace cubewright {

/// A text that is kept for long, such as the name of an undo step, and so is translated only when it is shown.
class Phrase {
public:
    Phrase() = default;
    explicit Phrase(std::function<QString()> translate)
        : m_translate(std::make_shared<const std::function<QString()>>(std::move(translate))) {}

    QString text() const { return m_translate ? (*m_translate)() : QString(); }

private:
    std::shared_ptr<const std::function<QString()>> m_translate;
};

} // namespace cubewright

/// `tr`, as a `Phrase`. lupdate is told of this name.
#define TR_LATER(text) cubewright::Phrase([] { return tr(text); })
