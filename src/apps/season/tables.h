// What the text and the page of a season both say. Free each result.
#pragma once

#include "render/text_table.h"
#include "season/season.h"

#define GAMES_NOTE                                                               \
    "best: the turns with the best move; -pts and -win%: what the others lost; " \
    "luck%: the win chance that the player's draws were worth"
#define LOSSES_NOTE "Losses are per game."
#define LUCK_NOTE                                                                                \
    "Estimates, all from the player's side. Draws count only in finished games that record all " \
    "of that side's racks, and mistakes in those that record most."
#define WORDS_NOTE "The bingos missed, and the best word of each other mistake."

// "Ann: won 12, lost 7".
char *season_title(const Season *season);

// The scores, the moves, and how the games were judged, a sentence each.
GStrv season_summary(const Season *season);

// NULL if no word list is in doubt.
char *season_warning(const Season *season);

// A narrow one has long names cut short.
TextTable table_of_games(const Season *season, bool is_narrow);

TextTable table_of_phases(const Season *season);
TextTable table_of_kinds(const Season *season);
TextTable table_of_luck(const Season *season);

// "Game 3 against Bo, turn 5", and what it lost and the position.
char *word_costly_place(const Season *season, const CostlyTurn *costly);
char *word_costly_loss(const CostlyTurn *costly);

// NULL if there were none.
char *word_phonies(const Season *season);
