#include "search/preendgame/contest.h"

#include <math.h>

Contest contest_new(const View *view, const MoveList *moves, uint64_t seed) {
    Contest contest = {outlook_of(view), .count = moves->count};
    contest.list = splits_of(&contest.outlook, hash_combine(seed, view_hash(view)));
    contest.contenders = allocate((size_t)moves->count, sizeof(Contender));
    contest.ranking = allocate((size_t)moves->count, sizeof(Contender *));
    for (int i = 0; i < moves->count; i++) {
        contest.contenders[i] = (Contender){moves->moves[i], i, .look = NO_LOOK, .most = 1};
        contest.ranking[i] = &contest.contenders[i];
    }
    return contest;
}

void contest_free(Contest *contest) {
    for (int i = 0; i < contest->count; i++)
        free(contest->contenders[i].verdicts);
    free(contest->contenders);
    free(contest->ranking);
    free(contest->list.splits);
}

void contest_open(const Contest *contest, Contender *contender) {
    if (contender->verdicts)
        return;
    contender->verdicts = allocate((size_t)contest->list.count, sizeof(Verdict));
    for (int i = 0; i < contest->list.count; i++)
        contender->verdicts[i] =
            (Verdict){.proof.most = contest_full_sum(contest), .look = NO_LOOK};
}

// The mean of the splits that have been looked at, which stands in for the rest.
static Verdict usual_verdict(const SplitList *list, const Verdict *verdicts) {
    double weight = 0;
    double chance = 0;
    double spread = 0;
    for (int i = 0; i < list->count; i++) {
        double share = verdicts[i].look == NO_LOOK ? 0 : list->splits[i].weight;
        weight += share;
        chance += share * verdicts[i].chance;
        spread += share * verdicts[i].spread;
    }
    weight = fmax(weight, 1);
    return (Verdict){.spread = (int)lround(spread / weight), .chance = (uint16_t)(chance / weight)};
}

// An estimate gives way to whatever is proven of the outcome.
static int spread_within(const Proof *proof, int full, int spread) {
    if (proof->least == full || proof->most == 0)
        return proof->most ? max_int(spread, 1) : min_int(spread, -1);
    return spread;
}

void contest_sum_up(const Contest *contest, Contender *contender) {
    const double steps = 1000; // finer differences between estimates mean less than spread does
    const SplitList *list = &contest->list;
    int full = contest_full_sum(contest);
    Verdict usual = usual_verdict(list, contender->verdicts);
    int least = 0;
    int most = 0;
    double expected = 0;
    int64_t spread = 0;
    contender->spread_is_proven = true;
    for (int i = 0; i < list->count; i++) {
        const Verdict *verdict = &contender->verdicts[i];
        const Verdict *guess = verdict->look == NO_LOOK ? &usual : verdict;
        const Proof *proof = &verdict->proof;
        int weight = list->splits[i].weight;
        least += weight * proof->least;
        most += weight * proof->most;
        expected +=
            weight * fmin(fmax((double)guess->chance / CERTAIN * full, proof->least), proof->most);
        spread += (int64_t)weight * spread_within(proof, full, guess->spread);
        contender->spread_is_proven &= verdict->spread_is_proven;
    }
    double total = (double)list->weight * full;
    contender->least = least / total;
    contender->most = most / total;
    contender->win = fmax(contender->least, fmin(floor(expected / total * steps) / steps,
                                                 contender->most - 1 / steps));
    contender->spread = (double)spread / list->weight;
}

static int compare_contenders(const void *first, const void *second) {
    const Contender *a = *(Contender *const *)first;
    const Contender *b = *(Contender *const *)second;
    if ((a->look == NO_LOOK) != (b->look == NO_LOOK))
        return a->look == NO_LOOK ? 1 : -1;
    if (a->look != NO_LOOK && a->win != b->win)
        return a->win > b->win ? -1 : 1;
    if (a->look != NO_LOOK && a->spread != b->spread)
        return a->spread > b->spread ? -1 : 1;
    return a->order - b->order;
}

void contest_rank(Contest *contest) {
    qsort(contest->ranking, (size_t)contest->count, sizeof(Contender *), compare_contenders);
}

void contest_rerank(Contest *contest, int rank) {
    Contender **ranking = contest->ranking;
    Contender *moved = ranking[rank];
    for (; rank > 0 && compare_contenders(&moved, &ranking[rank - 1]) < 0; rank--)
        ranking[rank] = ranking[rank - 1];
    for (; rank + 1 < contest->count && compare_contenders(&moved, &ranking[rank + 1]) > 0; rank++)
        ranking[rank] = ranking[rank + 1];
    ranking[rank] = moved;
}

static int compare_draws(const void *first, const void *second) {
    return memcmp(((const PegDraw *)first)->tiles, ((const PegDraw *)second)->tiles, RACK_SIZE);
}

static void list_draws(const Contest *contest, const Contender *contender, PegLine *line) {
    int most = contest->list.count * orders_of_bag(contest->outlook.bag);
    PegDraw *listed = allocate((size_t)most, sizeof *listed);
    for (int i = 0; i < contest->list.count; i++) {
        const Proof *proof = &contender->verdicts[i].proof;
        Draw draws[MAX_DRAWS];
        int count = draws_of(&contest->list.splits[i], &contender->move, draws);
        line->unproven_draws += proof->least < proof->most ? count : 0;
        for (int draw = 0; draw < count && proof->least == proof->most; draw++) {
            PegDraw *next = &listed[line->draw_count++];
            *next = (PegDraw){.count = (uint8_t)contest->outlook.bag,
                              .outcome = proof_outcome(proof, draw)};
            memcpy(next->tiles, draws[draw].bag, next->count);
        }
    }
    qsort(listed, (size_t)line->draw_count, sizeof *listed, compare_draws);
    line->draws = reallocate(listed, (size_t)line->draw_count + 1, sizeof *listed);
}

// `highest` is the most that any move might win. A sample of the splits proves nothing of the rest,
// and inferred weights prove no share but all or none.
static PegLine line_of(const Contest *contest, const Contender *contender, double highest) {
    bool is_inferred = contest->list.is_inferred;
    bool is_whole = contest->outlook.bag <= MAX_ENUMERATED_BAG &&
                    (!is_inferred || contender->least == 1 || contender->most == 0);
    PegLine line = {
        .move = contender->move,
        .win = contender->win,
        .least_win = is_whole ? contender->least : 0,
        .most_win = is_whole ? contender->most : 1,
        .spread = contender->spread - contest->outlook.spread,
        .exact = is_whole && contender_is_proven(contender),
        .spread_is_exact = is_whole && !is_inferred && contender->spread_is_proven,
        .is_best = is_whole && contender->least >= highest,
    };
    list_draws(contest, contender, &line);
    return line;
}

void contest_report(const Contest *contest, int top, const Reporter *reporter) {
    if (!reporter->peg)
        return;
    double highest = 0;
    for (int i = 0; i < contest->count; i++)
        highest = fmax(highest, contest->contenders[i].most);
    PegLine *lines = allocate((size_t)contest->count, sizeof *lines);
    int count = 0;
    for (int rank = 0; rank < contest->count; rank++) {
        const Contender *contender = contest->ranking[rank];
        if (contender->look != NO_LOOK && (rank < top || contender->is_named))
            lines[count++] = line_of(contest, contender, highest);
    }
    if (count > 0)
        reporter->peg(reporter->context, lines, count);
    for (int i = 0; i < count; i++)
        free((void *)lines[i].draws);
    free(lines);
}
