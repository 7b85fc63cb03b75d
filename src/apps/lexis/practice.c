// A game dealt to a person, against the clock.
#include <inttypes.h>

#include "lexis/lexis.h"
#include "lexis/show.h"
#include "notation/tiles.h"
#include "protocol/command.h"
#include "protocol/message.h"
#include "render/prompt.h"

typedef struct {
    Lexis *lexis;
    Prompt *prompt;
    GString *out;
    bool has_left;
    int rounds; // played
    int64_t total;
    int64_t best_total;
    double seconds;
} Practice;

// Narrows the round to the word's own tiles, with a blank for any letter that it lacks.
static bool take_tiles(const Alphabet *alphabet, const Word *word, LexisRound *round,
                       GError **error) {
    if (word->length > round->square_count)
        return FAIL(error, ERROR_BAD_MOVE, "it is longer than the squares");
    TileCounts left = {0};
    for (int i = 0; i < round->tile_count; i++)
        counts_add(&left, round->tiles[i], 1);
    for (int i = 0; i < word->length; i++) {
        round->tiles[i] = left.counts[word->tiles[i]] ? word->tiles[i] : BLANK;
        if (left.counts[round->tiles[i]] == 0)
            return FAIL(error, ERROR_BAD_MOVE, "the tiles lack a%s %s",
                        memchr(round->tiles, word->tiles[i], (size_t)i) ? "nother" : "ny",
                        alphabet->labels[word->tiles[i]]);
        counts_add(&left, round->tiles[i], -1);
    }
    round->tile_count = word->length;
    return true;
}

static bool same_letters(const Word *played, const Word *word) {
    bool same = played->length == word->length;
    for (int i = 0; same && i < word->length; i++)
        same = tile_letter(played->tiles[i]) == word->tiles[i];
    return same;
}

// The word is among those that the engine lists for its tiles. An error that is no EngineFault says
// what is wrong with it.
static bool score_word(Lexis *lexis, LexisRound round, const char *text, int64_t *score,
                       GError **error) {
    Word word;
    if (!word_parse(lexis->alphabet, text, &word))
        return FAIL(error, ERROR_BAD_MOVE, "type one word, in letters only");
    if (!take_tiles(lexis->alphabet, &word, &round, error))
        return false;
    g_autoptr(GArray) found = lexis_ask(lexis, &round, INT_MAX, error);
    if (!found)
        return false;
    for (guint i = 0; i < found->len; i++) {
        *score = g_array_index(found, LexisAnswer, i).score;
        if (same_letters(&g_array_index(found, LexisAnswer, i).word, &word))
            return true;
    }
    return FAIL(error, ERROR_BAD_MOVE, "it is not in the word list");
}

// Asks until the person gives a word, gives up or leaves. QUIT is a word if the tiles make it.
static int64_t await_word(Practice *practice, const LexisRound *round) {
    for (const char *line; (line = prompt_read(practice->prompt, "word> "));) {
        g_autoptr(GError) error = NULL;
        int64_t score = 0;
        if (!*line || score_word(practice->lexis, *round, line, &score, &error))
            return score;
        if (is_keyword(line, "quit"))
            break;
        write_message(g_string_append(practice->out, "  Try again: "), error->message);
        screen_print(g_string_append(practice->out, ".\n"));
    }
    practice->has_left = true;
    return 0;
}

static void judge_round(Practice *practice, int64_t score, int64_t best, double seconds) {
    const Lexis *lexis = practice->lexis;
    bool is_late = lexis->seconds > 0 && seconds > lexis->seconds;
    g_string_append_printf(practice->out, "  %" PRId64 " points in %.1f s%s. %s\n", score, seconds,
                           is_late && score ? ", too late to count" : "",
                           score == best ? "There was no better:" : "The best was:");
    practice->rounds++;
    practice->total += is_late ? 0 : score;
    practice->best_total += best;
    practice->seconds += seconds;
}

static bool play_round(Practice *practice, const LexisRound *round, GError **error) {
    Lexis *lexis = practice->lexis;
    g_autoptr(GArray) found = lexis_ask(lexis, round, lexis->top, error);
    if (!found)
        return false;
    g_string_append_printf(practice->out, "\nRound %d\n", practice->rounds + 1);
    lexis_show_round(practice->out, lexis, round);
    screen_print(practice->out);

    int64_t started = clock_now();
    int64_t score = await_word(practice, round);
    if (practice->has_left)
        return true;
    judge_round(practice, score, found->len ? g_array_index(found, LexisAnswer, 0).score : 0,
                (double)(clock_now() - started) / NS_PER_SECOND);
    lexis_show_answer(practice->out, lexis, round, found);
    lexis_show_tally(practice->out, lexis, practice->rounds, practice->total);
    return true;
}

// So that reading one round's answer is not charged to the next.
static bool await_readiness(Practice *practice) {
    screen_print(practice->out);
    if (!prompt_has_person(practice->prompt))
        return true;
    const char *line = prompt_read(practice->prompt, "Press Enter to deal. ");
    return line && !is_keyword(line, "quit");
}

bool lexis_practise(Lexis *lexis, RoundSampler *sampler, GError **error) {
    g_autoptr(Prompt) prompt = prompt_new();
    g_autoptr(GString) out = g_string_new("Type your best word");
    if (lexis->seconds > 0)
        g_string_append_printf(out, " within %d s", lexis->seconds);
    g_string_append(out, ". An empty line gives up; Ctrl-D leaves.\n");
    Practice practice = {.lexis = lexis, .prompt = prompt, .out = out};
    bool answered = true;
    while (answered && practice.rounds < LEXIS_ROUNDS && !practice.has_left &&
           await_readiness(&practice)) {
        LexisRound round = sampler_deal(sampler);
        answered = play_round(&practice, &round, error);
    }
    if (practice.rounds > 0)
        g_string_append_printf(
            out, "\nYou made %" PRId64 " of a possible %" PRId64 ", in %.1f s a round.\n",
            practice.total, practice.best_total, practice.seconds / practice.rounds);
    screen_print(out);
    return answered;
}
