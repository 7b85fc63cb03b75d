#include "eval/wins.h"

#include <math.h>

double win_curve_chance(const WinCurve *curve, double spread) {
    double x = spread / 100;
    return 1 / (1 + exp(-(curve->tempo + curve->slope * x + curve->bend * x * fabs(x))));
}

WinCurve win_curve_untrained(int unseen) {
    // Scores drift apart like a random walk, and being on turn is worth half a move.
    double slope = 18 / sqrt(unseen + 10.0);
    return (WinCurve){.tempo = 0.17 * slope, .slope = slope};
}

void win_table_fill_row(uint16_t row[WIN_TABLE_WIDTH], const WinCurve *curve) {
    for (int i = 0; i < WIN_TABLE_WIDTH; i++)
        row[i] = (uint16_t)lround(CERTAIN * win_curve_chance(curve, i - WIN_TABLE_REACH));
}
