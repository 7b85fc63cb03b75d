#include "match/stats/sprt.h"

#include <math.h>

// A few pairs, or many that were level, say little about how far a pair can stray: a change may
// win one pair in a hundred outright, and leave the rest as they were. So the variance is that of
// the sample with two pairs more won and two lost, each a whole win from level.
static const double imagined_squares = 4;

static double squares_if(double elo, const Sample *sample, int steps) {
    return sample_squares_about(sample, win_rate_of_elo(elo) * steps) / steps / steps +
           imagined_squares;
}

SprtState sprt_state(const SprtTerms *terms, const Sample *sample, int steps) {
    SprtState state = {
        .llr = (double)sample->units / 2 *
               log(squares_if(terms->elo0, sample, steps) / squares_if(terms->elo1, sample, steps)),
        .lower = log(terms->beta / (1 - terms->alpha)),
        .upper = log((1 - terms->beta) / terms->alpha),
    };
    if (sample->games % 2 == 0 && state.llr >= state.upper)
        state.verdict = SPRT_H1;
    else if (sample->games % 2 == 0 && state.llr <= state.lower)
        state.verdict = SPRT_H0;
    return state;
}

char *sprt_describe_progress(SprtState state) {
    bool is_ahead = state.llr > 0;
    double share = fabs(state.llr / (is_ahead ? state.upper : state.lower));
    return g_strdup_printf("LLR %+.2f, %.0f%% of the way to %s", state.llr,
                           floor(100 * fmin(1, share)),
                           sprt_verdict_name(is_ahead ? SPRT_H1 : SPRT_H0));
}

const char *sprt_verdict_name(SprtVerdict verdict) {
    return (const char *[]){NULL, "H0", "H1"}[verdict];
}
