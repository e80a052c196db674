#pragma once

#include "views/adventure/game/board_panel.h"
#include "views/adventure/puzzle/puzzle_file.h"
#include "views/state/background_job.h"
#include "views/state/undo_history.h"

class QPushButton;

namespace tower::adventure {

class ClearedPanel;
class HeroPanel;

/// The page on which a daily room, a lesson or any other puzzle is played.
class PuzzlePage : public QWidget {
public:
    PuzzlePage(const Playing& playing, std::shared_ptr<PuzzleFile> file, UndoHistory& history);

    /// Makes the puzzle in the background, and then starts it. The puzzle that is open goes on as it is.
    void open(PuzzleId id);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* buildChooser();
    QWidget* buildSide();
    /// Returns the puzzle before or after the open one, if there is one.
    std::optional<PuzzleId> neighbour(int step) const;
    PuzzleId suggestedNext() const;
    void restart();
    void showProgress();
    void noteClearing();
    void watchPar();

    std::shared_ptr<PuzzleFile> m_file;
    UndoHistory& m_history;
    BoardPanel* m_game;
    HeroPanel* m_hero;
    ClearedPanel* m_cleared;
    QLabel* m_title;
    QLabel* m_par;
    QLabel* m_progress;
    QLabel* m_lesson;
    QPushButton* m_earlier = nullptr;
    QPushButton* m_later = nullptr;
    BackgroundJob m_job;

    std::optional<PuzzleId> m_wanted;
    std::optional<Puzzle> m_puzzle;
    std::optional<PuzzleResult> m_result;
    bool m_isWatching = false;
};

} // namespace tower::adventure
