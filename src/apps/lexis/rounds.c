// Rounds that are typed or piped, and the tally of a person's game.
#include "lexis/lexis.h"
#include "lexis/line.h"
#include "lexis/show.h"
#include "protocol/command.h"
#include "protocol/message.h"
#include "render/json.h"
#include "render/prompt.h"

static const char help[] =
    "Type a round's letters and then its squares, as in nedwize11@11#1 or nedwize2-@.\n"
    "  1 plain  2 double letter  3 triple letter  @ double word  # triple word\n"
    "  - stands for the plain squares between, and ? for a blank\n"
    "undo takes a round back, new starts the next game, and quit or Ctrl-D leaves.\n";

// A reader of JSON gets a line for a round that fails too, so that it stays in step.
static void report(const Lexis *lexis, const char *line, const char *fault, const GError *error) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (fault) {
        lexis_line_point(text, line, fault, error->message);
    } else {
        write_message(g_string_append(text, "jackdaw: "), error->message);
        g_string_append_c(text, '\n');
    }
    fputs(text->str, stderr);
    if (!lexis->json)
        return;
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    g_autoptr(json_t) failure = json_pack("{s:s}", "error", message);
    if (fault)
        json_object_set_new(failure, "column",
                            json_integer(g_utf8_pointer_to_offset(line, fault) + 1));
    json_write(g_string_truncate(text, 0), failure, false);
    screen_print(text);
}

LineOutcome lexis_answer_line(Lexis *lexis, const char *line, int64_t *score) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) found = NULL;
    const char *fault = NULL;
    LexisRound round;
    if (lexis_line_parse(lexis->alphabet, line, &round, &fault, &error) && round.tile_count > 0)
        found = lexis_ask(lexis, &round, lexis->top, &error);
    if (error) {
        report(lexis, line, fault, error);
        return fault ? LINE_MISTYPED : LINE_UNANSWERED;
    }
    g_autoptr(GString) out = g_string_new(NULL);
    if (lexis->title)
        lexis_show_title(out, found);
    if (found) {
        lexis_show_answer(out, lexis, &round, found);
        *score = found->len ? g_array_index(found, LexisAnswer, 0).score : 0;
    }
    screen_print(out);
    return found ? LINE_ANSWERED : LINE_EMPTY;
}

static bool answer_pipe(Lexis *lexis, Prompt *prompt) {
    bool all_answered = true;
    int64_t score = 0;
    for (const char *line; !ferror(stdout) && (line = prompt_read(prompt, ""));) {
        LineOutcome outcome = lexis_answer_line(lexis, line, &score);
        if (outcome == LINE_UNANSWERED)
            return false;
        all_answered &= outcome != LINE_MISTYPED;
    }
    return all_answered && !atomic_load(prompt_interruption());
}

typedef struct {
    int rounds;
    int64_t total;
} RunningTotal;

// The last of a stack of tallies is the present one, so that any step can be taken back.
static RunningTotal present(const GArray *tallies) {
    return tallies->len ? g_array_index(tallies, RunningTotal, tallies->len - 1)
                        : (RunningTotal){0};
}

static RunningTotal before_next_round(const GArray *tallies) {
    return present(tallies).rounds == LEXIS_ROUNDS ? (RunningTotal){0} : present(tallies);
}

// What is said to the person stays out of a pipe, and out of the JSON.
static void say(const Lexis *lexis, const char *text) {
    fputs(text, lexis->screen.is_terminal && !lexis->json ? stdout : stderr);
}

static void obey(Lexis *lexis, const char *line, GArray *tallies) {
    RunningTotal next = before_next_round(tallies);
    int64_t score = 0;
    if (is_keyword(line, "help")) {
        say(lexis, help);
        return;
    }
    if (is_keyword(line, "undo")) {
        say(lexis, tallies->len ? "  Taken back.\n" : "  There is nothing to take back.\n");
        g_array_set_size(tallies, tallies->len - (tallies->len > 0));
    } else if (is_keyword(line, "new")) {
        g_array_append_val(tallies, (RunningTotal){0});
    } else if (lexis_answer_line(lexis, line, &score) == LINE_ANSWERED) {
        next = (RunningTotal){next.rounds + 1, next.total + score};
        g_array_append_val(tallies, next);
    } else {
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    lexis_show_tally(text, lexis, present(tallies).rounds, present(tallies).total);
    say(lexis, text->str);
}

bool lexis_answer_input(Lexis *lexis) {
    g_autoptr(Prompt) prompt = prompt_new();
    if (!prompt_has_person(prompt))
        return answer_pipe(lexis, prompt);
    g_autoptr(GArray) tallies = g_array_new(FALSE, FALSE, sizeof(RunningTotal));
    say(lexis, help);
    for (;;) {
        g_autofree char *label =
            g_strdup_printf("round %d> ", before_next_round(tallies).rounds + 1);
        const char *line = prompt_read(prompt, label);
        if (!line || is_keyword(line, "quit"))
            return true;
        obey(lexis, line, tallies);
    }
}
