#pragma once

#include "libphysics/system/Parameters.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace chaophone::ui {

/// Rows that each pair a channel with a column or a formula. GUI thread only.
class MatchEditor final : public QWidget {
    Q_OBJECT

public:
    MatchEditor();

    /// It leaves its rows alone if they show just that.
    void showMatches(const std::vector<Setting>& matches, const QStringList& channels, const QStringList& columns);
    [[nodiscard]] std::vector<Setting> matches() const;

signals:
    void edited();

private:
    void rebuild(const std::vector<Setting>& matches);
    void addRow(const Setting& match);
    void addMatch();

    QStringList channels_;
    QStringList columns_;
    QWidget* content_ = nullptr;
    QGridLayout* grid_ = nullptr;
    std::vector<std::pair<QComboBox*, QComboBox*>> rows_;
};

} // namespace chaophone::ui
