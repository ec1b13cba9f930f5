#pragma once

#include <QSyntaxHighlighter>

namespace chaophone::ui {

/// Colours a text of equations by the tokens that its parser sees.
class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace chaophone::ui
