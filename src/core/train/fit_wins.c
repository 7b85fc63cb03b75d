#include <math.h>

#include "train/fit.h"

enum { TERMS = 3, SWEEPS = 60 };

// One Newton step for one term, with a pull towards the untrained curve that matters only where
// games are few.
static double improvement(const WinCurve *curve, const WinTally *row, int term, double off_prior) {
    static const double pull[TERMS] = {25, 10, 100};
    double gradient = -pull[term] * off_prior;
    double curvature = pull[term];
    for (int i = 0; i < WIN_TABLE_WIDTH; i++) {
        if (row[i].games == 0)
            continue;
        double x = (i - WIN_TABLE_REACH) / 100.0;
        double factor = (double[TERMS]){1, x, x * fabs(x)}[term];
        double chance = win_curve_chance(curve, i - WIN_TABLE_REACH);
        gradient += factor * (row[i].half_wins / 2.0 - row[i].games * chance);
        curvature += factor * factor * row[i].games * chance * (1 - chance);
    }
    return fmax(-0.5, fmin(gradient / curvature, 0.5));
}

void fit_win_curves(Model *model, const WinTally *wins) {
    for (int unseen = 0; unseen < model->curve_count; unseen++) {
        const WinTally *row = wins + (size_t)unseen * WIN_TABLE_WIDTH;
        WinCurve prior = win_curve_untrained(unseen);
        WinCurve curve = prior;
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            curve.tempo += improvement(&curve, row, 0, curve.tempo - prior.tempo);
            curve.slope += improvement(&curve, row, 1, curve.slope - prior.slope);
            curve.bend += improvement(&curve, row, 2, curve.bend);
            // A larger lead must never be worse, anywhere in the table.
            curve.bend = fmax(curve.bend, -curve.slope * 100 / (2 * WIN_TABLE_REACH));
        }
        model->curves[unseen] = curve;
    }
}
