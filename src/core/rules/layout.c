#include "rules/layout.h"

#include <string.h>

void layout_set_square(Layout *layout, int row, int column, int letter_premium, int word_premium) {
    const int lanes[] = {row_lane(row), column_lane(column)};
    const int squares[] = {column, row};
    for (int i = 0; i < 2; i++) {
        layout->letter_premiums[lanes[i]][squares[i]] = (uint8_t)letter_premium;
        layout->word_premiums[lanes[i]][squares[i]] = (uint8_t)word_premium;
        layout->playable[lanes[i]] |= bit(squares[i]);
    }
}

static bool rows_match_columns(uint8_t premiums[MAX_LANES][PADDED_SIZE]) {
    for (int i = 0; i < MAX_SIZE; i++)
        if (memcmp(premiums[row_lane(i)], premiums[column_lane(i)], MAX_SIZE) != 0)
            return false;
    return true;
}

void layout_finish(Layout *layout) {
    layout->symmetric = layout->start_row == layout->start_column &&
                        rows_match_columns(layout->letter_premiums) &&
                        rows_match_columns(layout->word_premiums);
}
