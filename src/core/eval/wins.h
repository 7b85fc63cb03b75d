// The chance that the player on turn wins, by spread and unseen tiles.
#pragma once

#include "rules/move.h"

// A chance in fixed point.
enum { CERTAIN = 1 << 15 };

enum { WIN_TABLE_REACH = 400, WIN_TABLE_WIDTH = 2 * WIN_TABLE_REACH + 1 };

// The log-odds of a win are tempo + slope * x + bend * x * |x|, with x the spread in hundreds.
typedef struct {
    double tempo;
    double slope;
    double bend;
} WinCurve;

typedef struct {
    char name[NAME_SIZE];
    const uint16_t *chances; // by unseen tiles, then by spread + WIN_TABLE_REACH
    int rows;
} WinTable;

static inline int win_table_rows(const Alphabet *alphabet) {
    return alphabet->total - RACK_SIZE + 1;
}

double win_curve_chance(const WinCurve *curve, double spread);

// A rough curve for a game that has no trained one.
WinCurve win_curve_untrained(int unseen);

void win_table_fill_row(uint16_t row[WIN_TABLE_WIDTH], const WinCurve *curve);

// `unseen` counts the bag and the other rack. The spread may include leave values.
static inline int win_chance(const WinTable *table, Equity spread, int unseen) {
    assert(unseen >= 0);
    const uint16_t *row =
        table->chances + (size_t)min_int(unseen, table->rows - 1) * WIN_TABLE_WIDTH;
    int offset = clamp_int(spread + WIN_TABLE_REACH * EQUITY_PER_POINT, 0,
                           2 * WIN_TABLE_REACH * EQUITY_PER_POINT - 1);
    const uint16_t *below = row + offset / EQUITY_PER_POINT;
    return below[0] + (below[1] - below[0]) * (offset % EQUITY_PER_POINT) / EQUITY_PER_POINT;
}

static inline int win_chance_at_end(int spread) {
    if (spread == 0)
        return CERTAIN / 2;
    return spread > 0 ? CERTAIN : 0;
}
