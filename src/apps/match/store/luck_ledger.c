#include "match/store/luck_ledger.h"

#include "base/pool.h"
#include "gcg/resume.h"
#include "notation/tiles.h"

typedef struct {
    int64_t number;
    const char *folder;
    const char *tiles_left[2];
    int moves;
    SeatLuck seats[2];
} LedgerEntry;

struct LuckLedger {
    const Setup *setup;
    const Schedule *schedule;
    uint64_t judge_id;
    GArray *entries; // by number, once they are judged
    GStringChunk *texts;
};

LuckLedger *luck_ledger_new(const Setup *setup, const Schedule *schedule) {
    LuckLedger *ledger = g_new(LuckLedger, 1);
    *ledger =
        (LuckLedger){setup, schedule, luck_judge_id(&setup->knowledge),
                     g_array_new(FALSE, FALSE, sizeof(LedgerEntry)), g_string_chunk_new(4096)};
    return ledger;
}

void luck_ledger_free(LuckLedger *ledger) {
    g_array_unref(ledger->entries);
    g_string_chunk_free(ledger->texts);
    g_free(ledger);
}

uint64_t luck_ledger_judge_id(const LuckLedger *ledger) {
    return ledger->judge_id;
}

void luck_ledger_note_any(void *ledger, const SavedGame *game) {
    GStringChunk *texts = ((LuckLedger *)ledger)->texts;
    LedgerEntry entry = {
        .number = game->result.fixture.number,
        .folder = g_string_chunk_insert_const(texts, game->folder),
        .tiles_left = {g_string_chunk_insert(texts, game->tiles_left[0]),
                       g_string_chunk_insert(texts, game->tiles_left[1])},
        .moves = game->result.seats[0].moves + game->result.seats[1].moves,
    };
    g_array_append_val(((LuckLedger *)ledger)->entries, entry);
}

void luck_ledger_note(void *ledger, const SavedGame *game) {
    if (game->result.luck_judge != luck_ledger_judge_id(ledger))
        luck_ledger_note_any(ledger, game);
}

// A record shows a rack only when it is played from, so the last two come from the game's line.
static bool rebuild_game(const Setup *setup, const LedgerEntry *entry, GcgRecord *record,
                         Game *game, GError **error) {
    for (int seat = 0; seat < 2; seat++)
        if (*entry->tiles_left[seat] && !rack_parse(setup->rules.alphabet, entry->tiles_left[seat],
                                                    &record->racks[seat], error))
            return false;
    if (!game_resume(game, &setup->rules, setup->knowledge.lexicon, record, 0, error))
        return false;
    if (game_length(game) - game->given_turns != entry->moves)
        return FAIL(error, ERROR_BAD_INPUT,
                    "it does not have the %d moves that " LINES_FILE " says", entry->moves);
    return (rack_equal(&game->state.racks[0], &record->racks[0]) &&
            rack_equal(&game->state.racks[1], &record->racks[1]) && luck_can_be_judged(game)) ||
           FAIL(error, ERROR_BAD_INPUT,
                "its racks are incomplete or do not follow on, so its luck cannot be judged");
}

static bool judge_entry(const LuckLedger *ledger, LedgerEntry *entry, LuckJudge *judge, Game *game,
                        GError **error) {
    const Setup *setup = ledger->setup;
    g_autofree char *path = saved_gcg_path(entry->folder, entry->number);
    g_autoptr(GcgRecord) record = gcg_read_file(path, &setup->rules, error);
    if (!record)
        return false;
    if (!rebuild_game(setup, entry, record, game, error)) {
        error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
        return false;
    }
    Fixture fixture = schedule_fixture(ledger->schedule, entry->number);
    judge_seats(judge, &setup->knowledge, game, ledger->schedule, &fixture, entry->seats);
    return true;
}

typedef struct {
    const LuckLedger *ledger;
    const LedgerWork *work;
    atomic_uint next;
    atomic_bool has_failed;
    GError *error; // belongs to the thread that raised that flag
} Judging;

static void judge_entries(void *context, int thread) {
    Judging *judging = context;
    const LedgerWork *work = judging->work;
    GArray *entries = judging->ledger->entries;
    g_autoptr(LuckJudge) judge = luck_judge_new();
    g_autoptr(Game) game = game_new();
    g_autoptr(GError) error = NULL;
    for (guint index; !error && !judging->has_failed && (index = judging->next++) < entries->len;) {
        if (thread == 0 && work->progress)
            work->progress(work->context, index, entries->len);
        if (work->stop && atomic_load(work->stop))
            (void)FAIL(&error, ERROR_BAD_INPUT, "interrupted while judging the saved games");
        else
            judge_entry(judging->ledger, &g_array_index(entries, LedgerEntry, index), judge, game,
                        &error);
    }
    if (error && !atomic_exchange(&judging->has_failed, true))
        judging->error = g_steal_pointer(&error);
}

static int compare_numbers(const void *first, const void *second) {
    int64_t a = ((const LedgerEntry *)first)->number;
    int64_t b = ((const LedgerEntry *)second)->number;
    return (a > b) - (a < b);
}

bool luck_ledger_judge(LuckLedger *ledger, const LedgerWork *work, GError **error) {
    guint count = ledger->entries->len;
    if (count == 0)
        return true;
    g_array_sort(ledger->entries, compare_numbers);
    Judging judging = {.ledger = ledger, .work = work};
    Pool *pool = pool_new((int)MIN((guint)work->threads, count));
    pool_run(pool, judge_entries, &judging);
    pool_free(pool);
    if (work->progress)
        work->progress(work->context, count, count);
    if (judging.error)
        g_propagate_error(error, judging.error);
    return !judging.has_failed;
}

void luck_ledger_fill_in(const LuckLedger *ledger, GameResult *result) {
    guint index = 0;
    if (g_array_binary_search(ledger->entries, &(LedgerEntry){.number = result->fixture.number},
                              compare_numbers, &index))
        result_set_luck(result, ledger->judge_id,
                        g_array_index(ledger->entries, LedgerEntry, index).seats);
}
