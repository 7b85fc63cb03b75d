#include "rules/play.h"

const char *fault_describe(Fault fault) {
    static const char *const descriptions[] = {
        [FAULT_NONE] = "the move is legal",
        [FAULT_GAME_OVER] = "the game is over",
        [FAULT_BLOCKED_SQUARE] = "the play covers a blocked square",
        [FAULT_MISSES_START] = "the first play must cover the start square",
        [FAULT_NOT_CONNECTED] = "the play touches no tile on the board",
        [FAULT_ONE_LETTER] = "a word needs at least two letters",
        [FAULT_NOT_ON_RACK] = "the rack does not hold those tiles",
        [FAULT_TILES_ELSEWHERE] =
            "the set has too few of those tiles left; a small letter is a blank",
        [FAULT_BAG_TOO_LOW] = "the bag holds too few tiles for that exchange",
    };
    return descriptions[fault];
}

static bool covers_start(const Layout *layout, const Move *play) {
    if (lane_is_down(play->lane))
        return play->lane == column_lane(layout->start_column) &&
               has_bit(play->squares, layout->start_row);
    return play->lane == row_lane(layout->start_row) &&
           has_bit(play->squares, layout->start_column);
}

static bool touches_a_tile(const Board *board, const Move *play) {
    FOR_EACH_BIT (square, play->squares)
        if (run_length(board_cross_word(board, play->lane, square)) > 1)
            return true;
    return run_length(board_main_word(board, play)) > play->count;
}

Fault play_check(const Rules *rules, const Board *board, const Move *play) {
    if (play->squares & ~rules->layout->playable[play->lane])
        return FAULT_BLOCKED_SQUARE;
    if (board->tile_count > 0)
        return touches_a_tile(board, play) ? FAULT_NONE : FAULT_NOT_CONNECTED;
    if (!covers_start(rules->layout, play))
        return FAULT_MISSES_START;
    return play->count > 1 ? FAULT_NONE : FAULT_ONE_LETTER;
}

int play_score(const Rules *rules, const Board *board, const Move *play) {
    const Alphabet *alphabet = rules->alphabet;
    int lane = play->lane;
    int main_points = board_run_points(board, alphabet, lane, board_main_word(board, play));
    int main_premium = 1;
    int cross_points = 0;
    const Tile *tile = play->tiles;
    FOR_EACH_BIT (square, play->squares) {
        int points = alphabet->points[*tile++] * rules->layout->letter_premiums[lane][square];
        int premium = rules->layout->word_premiums[lane][square];
        main_points += points;
        main_premium *= premium;
        Run cross = board_cross_word(board, lane, square);
        if (run_length(cross) > 1)
            cross_points +=
                premium *
                (points + board_run_points(board, alphabet, crossing_lane(lane, square), cross));
    }
    return main_points * main_premium + cross_points +
           (move_is_bingo(play) ? rules->bingo_bonus : 0);
}

// Reads a run, filling its empty squares from `placed`.
static Word read_word(const Board *board, int lane, Run run, const Tile *placed) {
    Word word = {0};
    for (int square = run.first; square < run.end; square++) {
        Tile tile = board->tiles[lane][square];
        word.tiles[word.length++] = tile == EMPTY ? *placed++ : tile;
    }
    return word;
}

int play_words(const Board *board, const Move *play, Word words[MAX_WORDS_PER_PLAY]) {
    int count = 0;
    words[count++] = read_word(board, play->lane, board_main_word(board, play), play->tiles);
    const Tile *tile = play->tiles;
    FOR_EACH_BIT (square, play->squares) {
        Run cross = board_cross_word(board, play->lane, square);
        if (run_length(cross) > 1)
            words[count++] = read_word(board, crossing_lane(play->lane, square), cross, tile);
        tile++;
    }
    return count;
}

void play_normalise(const Board *board, Move *play) {
    if (play->count != 1)
        return;
    int square = lowest_bit(play->squares);
    bool word_along = run_length(board_main_word(board, play)) > 1;
    bool word_across = run_length(board_cross_word(board, play->lane, square)) > 1;
    if (word_across && (lane_is_down(play->lane) || !word_along)) {
        play->squares = (SquareSet)bit(lane_index(play->lane));
        play->lane = (uint8_t)crossing_lane(play->lane, square);
    }
}
