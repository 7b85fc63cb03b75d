// GCG as other programs and people write it. Every record here must also survive being written.
#include <stdio.h>

#include "gcg/replay.h"
#include "gcg/write.h"
#include "support/program.h"

#define PLAYERS "#player1 a Ann Lee\n#player2 b Bo\n"
#define CAT ">a: ACEINST 8G CAT +10 10\n"
#define PASSES ">a: Q - +0 0\n>b: VV - +0 0\n"

static bool same_event(const GcgEvent *a, const GcgEvent *b) {
    return a->kind == b->kind && a->player == b->player && rack_equal(&a->rack, &b->rack) &&
           (a->kind != GCG_MOVE || move_equal(&a->turn.move, &b->turn.move)) &&
           a->turn.tiles_hidden == b->turn.tiles_hidden &&
           rack_equal(&a->tiles_left, &b->tiles_left) && a->score == b->score &&
           a->total == b->total && a->lacks_total == b->lacks_total &&
           !g_strcmp0(a->note, b->note) && !g_strcmp0(a->odd_rack, b->odd_rack);
}

static char *text_of(const GcgRecord *record) {
    GString *text = g_string_new(NULL);
    gcg_write_record(text, record, standard_setup()->rules.alphabet);
    return g_string_free(text, FALSE);
}

static void assert_survives_writing(const GcgRecord *record) {
    g_autofree char *text = text_of(record);
    g_autoptr(GcgRecord) again = gcg_read(text, &standard_setup()->rules, NULL);
    ck_assert_msg(again && again->events->len == record->events->len, "%.3000s", text);
    for (int index = 0; gcg_event(record, index); index++)
        if (!same_event(gcg_event(record, index), gcg_event(again, index)))
            ck_abort_msg("event %d differs in:\n%.3000s", index + 1, text);
    g_autofree char *text_again = text_of(again);
    ck_assert(g_str_equal(text, text_again));
}

// Reads and replays it, and leaves every warning in the record.
static GcgRecord *read_whole(const char *text) {
    const Rules *rules = &standard_setup()->rules;
    g_autoptr(GError) error = NULL;
    GcgRecord *record = gcg_read(text, rules, &error);
    ck_assert_msg(record, "%s in:\n%.3000s", error->message, text);
    g_array_unref(gcg_replay_partly(record, rules, record->warnings, &error).turns);
    ck_assert_msg(!error, "%s in:\n%.3000s", error->message, text);
    assert_survives_writing(record);
    return record;
}

// The events as written by others, as written by us, and the one warning if any.
static const char *const dialects[][3] = {
    {">a:  - +0 0", ">a: - +0 0\n"},
    {">a: EIIOUUV -4 +0 0", ">a: EIIOUUV -4 +0 0\n"},
    {">a: EI_____ -__ +0 0", ">a: EI_____ -2 +0 0\n"},
    {">b: ?EEINST (EEINST?) +-6 -6", ">b: ?EEINST (?EEINST) -6 -6\n"},
    {">b: ? (?) -0 0\n>a: (?) +0 0", ">b: ? (?) -0 0\n>a: (?) +0 0\n"},
    {CAT ">b: S 8G CATS +6 6", CAT ">b: S 8G ...S +6 6\n"},
    {CAT ">b: S 8g (CAT)S +6 6", CAT ">b: S 8G ...S +6 6\n"},
    {CAT "#whatever x\n>b: S 8G catS +6 6 so there", CAT ">b: S 8G ...S +6 6\n"},
    {">a: (Q) +10 10\n>b: Q (Q) -10 -10", ">a: (Q) +10 10\n>b: Q (Q) -10 -10\n"},
    {">a: (Q) +20 20", ">a: (Q) +20 20\n"},
    {">a: (TIME) +12 12\n>b: (TIME) -10 -10", ">a: (EIMT) +12 12\n>b:  (time) -10 -10\n"},
    {CAT ">a: ACEINST -- +0 0", CAT ">a: ACEINST -- -10 0\n"},
    {CAT ">a: unknown (Challenge) +5 15", CAT ">a: UNKNOWN (challenge) +5 15\n"},
    {" \t> A :aceinst\t8g\u00A0cat  10  10 ", CAT},
    {"#Rack1 ACEINST\n>a: 8G CAT +10 10\n#rack2 BA?", CAT "#rack2 ?AB\n"},
    {CAT "#note\n#note #note x\n\n  >c: y\n\033[2J",
     CAT "#note\n#note #note x\n#note >c: y\n#note [2J\n"},
    {">a: ?CT 8G CAT +8 8", ">a: ?CT 8G CaT +8 8\n", "taken as 8G.CaT"},
    {">a: ACEINST 8G CAT +10", ">a: ACEINST 8G CAT +10\n", "no total, so it is taken as 10"},
    {">a: QV -QV", ">a: QV -QV +0\n", "no total"},
    {">a: ACT 8G CAT +12 12", ">a: ACT 8G CAT +12 12\n", "recorded as 12, but comes to 10"},
    {">a: ACT 8G CAT +10 11", ">a: ACT 8G CAT +10 11\n", "recorded as 11, but 0 +10 is 10"},
    {">a: (Q) +21 21", ">a: (Q) +21 21\n", "comes to 20"},
    {">a: AACEINST 8G CAT +10 10", ">a: AACEINST 8G CAT +10 10\n", "has 8 tiles"},
    {">a: ADEINST 8G CAT +10 10", ">a: ADEINST 8G CAT +10 10\n", "lacks tiles"},
    {">a: ?AT 8G CaT +8 8", ">a: ?AT 8G CaT +8 8\n", "lacks tiles"},
    {">a: ACTZZ 8G CAT +10 10", ">a: ACTZZ 8G CAT +10 10\n", "does not leave"},
    {">a: 8G ZZ +40 40\n>b: AB - +0 0", ">a: 8G ZZ +40 40\n>b: AB - +0 0\n", "set has no more"},
    {">a: AZ 8G ZA +22 22\n>a: (Z) +20 42", ">a: AZ 8G ZA +22 22\n>a: (Z) +20 42\n",
     "cannot be the tiles left"},
    {CAT ">a: (challenge) +5 15", CAT ">a:  (challenge) +5 15\n"},
    {"Round 3\n" CAT, CAT, "skipped"},
    {CAT ">a: S 8G ...S +6 16", CAT ">a: S 8G ...S +6 16\n", "lost a turn"},
    {PASSES PASSES PASSES, PASSES PASSES PASSES, "no line scores the tiles left"},
    {PASSES PASSES PASSES CAT, PASSES PASSES PASSES CAT, "goes on after 6 scoreless turns"},
};

START_TEST(a_dialect_is_read_for_what_it_means) {
    g_autofree char *text = g_strconcat(PLAYERS, dialects[_i][0], NULL);
    g_autoptr(GcgRecord) record = read_whole(text);
    g_autofree char *written = text_of(record);
    ck_assert_str_eq(strchr(written, '>'), dialects[_i][1]);
    const char *warning = dialects[_i][2];
    ck_assert_int_eq(record->warnings->len, warning != NULL);
    if (warning)
        assert_holds(g_array_index(record->warnings, GcgWarning, 0).text, warning);
}
END_TEST

START_TEST(the_header_is_kept) {
    const char *text = "#character-encoding UTF-8\n#player1 1 Zoë\n#player2 1:\"x\"\n#title T\n"
                       "#id here 7\n#lexicon CSW21\n#game-type classic\n"
                       "#tile-distribution english\n#board-layout CrosswordGame\n"
                       "#description #note Before\n"
                       ">1:\"x\": - +0 0\n>1: - +0 0\n#incomplete AB\n";
    g_autoptr(GcgRecord) record = read_whole(text);
    g_autofree char *written = text_of(record);
    ck_assert_str_eq(written, text);
    ck_assert_int_eq(gcg_event(record, 0)->player, 1);
    g_autoptr(GcgRecord) header = gcg_read_header(text);
    ck_assert_str_eq(header->board, "CrosswordGame");
    ck_assert_int_eq(header->events->len, 0);
}
END_TEST

START_TEST(players_need_not_be_declared) {
    g_autoptr(GcgRecord) record = read_whole(CAT ">b: - +0 0");
    ck_assert_str_eq(record->nicks[1], "b");
    ck_assert_int_eq(gcg_total(record, 0), 10);
}
END_TEST

START_TEST(what_comes_before_damage_is_kept) {
    const Rules *rules = &standard_setup()->rules;
    GError *error = NULL;
    g_autoptr(GcgRecord) record =
        gcg_read_partly(PLAYERS CAT ">b: 1A DOG +15 15\n>a: ANS @-64 drop +44", rules, &error);
    assert_error(g_steal_pointer(&error), ERROR_BAD_INPUT, "line 5: ");
    ck_assert_int_eq(record->events->len, 2);
    Replay replay = gcg_replay_partly(record, rules, NULL, &error);
    assert_error(error, ERROR_BAD_INPUT, "line 4: the play touches no tile");
    ck_assert_int_eq(replay.turns->len, 1);
    g_array_unref(replay.turns);
}
END_TEST

static const struct {
    const char *start;
    const char *repeated;
    int times;
    const char *message;
} oversized[] = {
    {"", "", 0, "not a GCG record"},
    {"", "WORD\n", MAX_GCG_LINES + 1, "not a GCG record"},
    {PLAYERS, PASSES, MAX_GCG_EVENTS, "limited to 1000 events"},
    {PLAYERS, "#note\n", MAX_GCG_LINES, "limited to 10000 lines"},
    {PLAYERS "#note ", "x", MAX_GCG_MB << 20, "limited to 1 MB"},
};

START_TEST(what_is_no_game_is_refused) {
    g_autoptr(GString) text = g_string_new(oversized[_i].start);
    for (int count = 0; count < oversized[_i].times; count++)
        g_string_append(text, oversized[_i].repeated);
    GError *error = NULL;
    g_autoptr(GcgRecord) record = gcg_read_partly(text->str, &standard_setup()->rules, &error);
    assert_error(error, ERROR_BAD_INPUT, oversized[_i].message);
    ck_assert(record->events->len == 0 && !record->nicks[0]); // so nothing is graded first
}
END_TEST

// Real records cannot be shipped. Their folder has a totals.tsv: each file and its last totals.
START_TEST(real_records_are_read_to_their_totals) {
    const char *chosen = g_getenv("JACKDAW_REAL_GAMES");
    const char *folder = chosen ? chosen : SOURCE_ROOT "/../shared/games";
    g_autofree char *table_path = g_build_filename(folder, "totals.tsv", NULL);
    g_autofree char *table = NULL;
    if (!g_file_get_contents(table_path, &table, NULL, NULL)) {
        puts("skipped: there are no real records to read");
        return;
    }
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", -1);
    for (char **row = rows + 1; *row; row++) {
        g_autofree char *name = g_strndup(*row, strcspn(*row, "\t"));
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = gcg_load_text(path, NULL);
        g_autoptr(GcgRecord) record = read_whole(text);
        g_autofree char *totals =
            g_strdup_printf("%s\t%d\t%d", name, gcg_total(record, 0), gcg_total(record, 1));
        ck_assert_str_eq(totals, *row);
    }
}
END_TEST

START_TEST(the_header_is_written_as_other_programs_take_it) {
    g_autoptr(GcgRecord) record = read_whole(PLAYERS "#board-layout standard21\n#note a\nb\n");
    g_autofree char *written = text_of(record);
    assert_holds(written, "#board-layout SuperCrosswordGame\n"
                          "#description #note a\n#description #note b\n");
    g_autoptr(GcgRecord) again = gcg_read_header(written);
    ck_assert_str_eq(again->note, "a\nb");
}
END_TEST

START_TEST(the_last_line_must_name_all_the_tiles_left) {
    g_auto(Finished) played = run_jackdaw(ARGS("match", "plodder", "plodder", "--games", "2",
                                               "--seed", "1", "--in-process", "--out", "out"));
    ck_assert_int_eq(played.status, 0);
    g_autofree char *text = scratch_read("out/games/000001.gcg");
    g_autoptr(GcgRecord) whole = read_whole(text);
    ck_assert_uint_eq(whole->warnings->len, 0);
    char *tiles = strstr(text, ": (") + strlen(": (");
    memmove(tiles, tiles + 1, strlen(tiles));
    g_autoptr(GcgRecord) changed = read_whole(text);
    GcgWarning *last = &g_array_index(changed->warnings, GcgWarning, changed->warnings->len - 1);
    assert_holds(last->text, "cannot be the tiles left: the board leaves ");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_dialect_is_read_for_what_it_means, 0, G_N_ELEMENTS(dialects));
    tcase_add_test(tests, the_header_is_kept);
    tcase_add_test(tests, players_need_not_be_declared);
    tcase_add_test(tests, what_comes_before_damage_is_kept);
    tcase_add_loop_test(tests, what_is_no_game_is_refused, 0, G_N_ELEMENTS(oversized));
    tcase_add_test(tests, real_records_are_read_to_their_totals);
    tcase_add_test(tests, the_header_is_written_as_other_programs_take_it);
    tcase_add_test(tests, the_last_line_must_name_all_the_tiles_left);
}
