// What each endgame policy, and each depth of search, loses against best play.
//
// The policy plays one side to the end and the solver the other. A position is left out, and
// counted, if the solver cannot prove a value that it needs within PROOF_NODES positions.
#include "harness.h"
#include "search/endgame/places.h"
#include "util/file.h"
#include "util/text.h"

enum { DEEPEST = 6, MOST_STUCK_TILES = 10, PROOF_NODES = 5000000 };

typedef struct {
    char name[16];
    Request request;
    Mean loss;
    Mean first_loss;
    Mean milliseconds;
    Mean nodes;
} Contender;

static void keep_line(void *context, const EndgameLine *lines, int count) {
    (void)count;
    *(EndgameLine *)context = lines[0];
}

// A finished game counts as an empty line worth its final adjustments.
static bool solve(Harness *harness, const View *view, GHashTable *known, EndgameLine *line) {
    const Position *position = &view->position;
    if (position_is_over(&view->rules, position)) {
        *line = (EndgameLine){
            .spread = position_final_adjustment(&view->rules, position, position->mover) -
                      position_final_adjustment(&view->rules, position, !position->mover)};
        return true;
    }
    g_autoptr(GString) cgp = g_string_new(NULL);
    cgp_write(cgp, view);
    if (!g_hash_table_contains(known, cgp->str)) {
        Request request = request_for("champion");
        request.strategy.params.solver_nodes_in_play = PROOF_NODES;
        request.reporter = (Reporter){line, .endgame = keep_line};
        player_think(harness->player, &harness->setup.knowledge, view, &request);
        g_hash_table_insert(known, g_strdup(cgp->str), g_memdup2(line, sizeof *line));
    }
    *line = *(EndgameLine *)g_hash_table_lookup(known, cgp->str);
    return line->exact;
}

static bool play_against_solver(Harness *harness, View view, GHashTable *known,
                                Contender *contender) {
    int loss = 0;
    EndgameLine best;
    if (!solve(harness, &view, known, &best))
        return false;
    for (int turn = 0; !position_is_over(&view.rules, &view.position); turn++) {
        Decision decision = {best.moves[0], 0};
        if (turn % 2 == 0) {
            double started = cpu_milliseconds();
            decision = player_think(harness->player, &harness->setup.knowledge, &view,
                                    &contender->request);
            mean_add(&contender->milliseconds, cpu_milliseconds() - started);
            mean_add(&contender->nodes, (double)decision.nodes);
        }
        int value = best.spread;
        view_apply(&view, &(Turn){.move = decision.move});
        if (!solve(harness, &view, known, &best))
            return false;
        loss += value - (decision.move.score - best.spread);
        if (turn == 0)
            mean_add(&contender->first_loss, loss);
    }
    mean_add(&contender->loss, loss);
    return true;
}

static bool measure(Harness *harness, const View *view, GArray *contenders) {
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) updated = g_array_copy(contenders);
    for (guint i = 0; i < updated->len; i++)
        if (!play_against_solver(harness, *view, known, &g_array_index(updated, Contender, i)))
            return false;
    memcpy(contenders->data, updated->data, updated->len * sizeof(Contender));
    return true;
}

// One side holds a tile with no place, or a Q with at most two.
static bool is_stuck(Harness *harness, const View *view) {
    Worker *worker = harness->workers->each[0];
    grid_catch_up(worker->grid, &view->rules, harness->setup.knowledge.lexicon,
                  &view->position.board);
    for (const Rack *rack = view->position.racks; rack < view->position.racks + 2; rack++) {
        RackIndex index;
        rack_index_init(&index, rack);
        worker->moves.count = 0;
        generate_plays(worker->grid, &index, rack_slots(rack), NULL, &worker->moves);
        for (int slot = 0; slot < rack->count; slot++) {
            bool is_q = g_str_equal(view->rules.alphabet->labels[rack->tiles[slot]], "Q");
            if (places_of(&worker->moves, rack->tiles[slot]).count <= (is_q ? 2 : 0))
                return true;
        }
    }
    return false;
}

static bool is_wanted(Harness *harness, const View *view, bool stuck) {
    // A full rack against a stuck one can seldom be proven, so those games are played on a little.
    int tiles = view->position.held[0] + view->position.held[1];
    return view->position.bag == 0 && (!stuck || tiles <= MOST_STUCK_TILES) &&
           is_stuck(harness, view) == stuck;
}

// Takes the first position of the kind wanted from each game that has one.
static int measure_self_play(Harness *harness, bool stuck, GArray *contenders) {
    int left_out = 0;
    for (int number = 0, measured = 0; measured < harness->count; number++) {
        SelfPlay game;
        self_play_start(&game, &harness->setup.rules, (uint64_t)harness->seed, number);
        while (!self_play_is_over(&game) && !is_wanted(harness, &game.view, stuck))
            self_play_step(&game, harness->workers->each[0], &harness->setup.knowledge);
        if (self_play_is_over(&game))
            continue;
        bool proven = measure(harness, &game.view, contenders);
        measured += proven;
        left_out += !proven;
    }
    return left_out;
}

static int measure_file(Harness *harness, const char *path, bool stuck, GArray *contenders) {
    g_autoptr(GError) error = NULL;
    g_autofree char *text = text_read_file(path, &error);
    int left_out = 0;
    char *rest = text;
    for (const char *line; !error && (line = text_next_line(&rest));) {
        g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
        View view;
        if (*line && *line != '#' && g_str_has_suffix(line, "\tstuck") == stuck &&
            cgp_read_view(fields[0], &harness->setup.rules, &view, &error))
            left_out += !measure(harness, &view, contenders);
    }
    if (error)
        harness_fail(error->message);
    return left_out;
}

static GArray *list_contenders(bool depths) {
    GArray *contenders = g_array_new(FALSE, FALSE, sizeof(Contender));
    for (int row = 0; row < ENDGAME_EXACT + (depths ? DEEPEST : 0); row++) {
        Contender contender = {.request = request_for("greedy")};
        contender.request.strategy.endgame = (Endgame)MIN(row, ENDGAME_EXACT);
        contender.request.limits.depth = MAX(0, row - ENDGAME_EXACT + 1);
        if (row < ENDGAME_EXACT)
            g_strlcpy(contender.name, endgame_name((Endgame)row), sizeof contender.name);
        else
            g_snprintf(contender.name, sizeof contender.name, "depth %d",
                       contender.request.limits.depth);
        g_array_append_val(contenders, contender);
    }
    return contenders;
}

int main(int argc, char **argv) {
    gboolean stuck = FALSE;
    gboolean depths = FALSE;
    g_autofree char *file = NULL;
    const GOptionEntry flags[] = {
        {"stuck", 0, 0, G_OPTION_ARG_NONE, &stuck, "Positions with a stuck tile, not the others",
         NULL},
        {"depths", 0, 0, G_OPTION_ARG_NONE, &depths, "Also the solver at 1 to 6 plies", NULL},
        {"file", 0, 0, G_OPTION_ARG_FILENAME, &file, "Positions from a file, not self-play", "TSV"},
        {0},
    };
    Harness harness =
        harness_open(argc, argv, "Plays each endgame policy against the solver.", 300, flags);
    g_autoptr(GArray) contenders = list_contenders(depths);
    int left_out = file ? measure_file(&harness, file, stuck, contenders)
                        : measure_self_play(&harness, stuck, contenders);

    printf("%d positions, %d more left out unproven\n",
           g_array_index(contenders, Contender, 0).loss.count, left_out);
    printf("%-9s %15s %11s %8s %11s\n", "policy", "points lost", "first move", "ms/move",
           "nodes/move");
    for (guint i = 0; i < contenders->len; i++) {
        const Contender *row = &g_array_index(contenders, Contender, i);
        printf("%-9s %7.2f +- %4.2f %11.2f %8.2f %11.0f\n", row->name, mean_of(&row->loss),
               mean_margin(&row->loss), mean_of(&row->first_loss), mean_of(&row->milliseconds),
               mean_of(&row->nodes));
    }
    harness_close(&harness);
    return EXIT_SUCCESS;
}
