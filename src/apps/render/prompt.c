#include "render/prompt.h"

#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "util/encoding.h"
#include "util/text.h"

enum {
    LINES_REMEMBERED = 500,
    TICK_MS = 200,
    LONGEST_UNWRAPPED = 32, // bytes of a line that surely shares its row with the label
};

#define KILL_LINE_KEY "\025"
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

struct Prompt {
    EditLine *editor; // NULL unless the input is a terminal
    History *history;
    FILE *echo;
    const char *label;
    char *line;
    bool ended_in_cr;
    PromptTicker *ticker;
    void *ticker_context;
};

static atomic_bool interrupted;

atomic_bool *prompt_interruption(void) {
    return &interrupted;
}

static void note_interruption(int number) {
    (void)number;
    atomic_store(&interrupted, true);
}

// Without SA_RESTART, so that a read of a pipe ends too.
static void catch_interruptions(bool caught) {
    sigaction(SIGINT, &(struct sigaction){.sa_handler = caught ? note_interruption : SIG_DFL},
              NULL);
}

static const char *label_of(EditLine *editor) {
    Prompt *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt->label;
}

static unsigned char cancel_line(EditLine *editor, int key) {
    (void)key;
    const LineInfo *line = el_line(editor);
    if (line->lastchar == line->buffer)
        return CC_EOF;
    el_push(editor, KILL_LINE_KEY);
    return CC_NORM;
}

// All that we write is UTF-8, whatever the locale, so what is typed is read as that too.
static void read_keys_as_utf8(void) {
    setlocale(LC_CTYPE, "");
    if (!g_str_equal(nl_langinfo(CODESET), "UTF-8"))
        setlocale(LC_CTYPE, "C.UTF-8");
}

static void start_editor(Prompt *prompt) {
    read_keys_as_utf8();
    HistEvent event;
    prompt->history = history_init();
    history(prompt->history, &event, H_SETSIZE, LINES_REMEMBERED);
    history(prompt->history, &event, H_SETUNIQUE, 1);
    prompt->echo = isatty(STDOUT_FILENO) ? stdout : stderr;
    EditLine *editor = prompt->editor = el_init("jackdaw", stdin, prompt->echo, stderr);
    el_set(editor, EL_CLIENTDATA, prompt);
    el_set(editor, EL_PROMPT, label_of);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_HIST, history, prompt->history);
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_SETTY, "-d", "-intr", NULL); // while editing, Ctrl-C is a key
    el_wset(editor, EL_ADDFN, L"cancel-line", L"Rub out, or leave", cancel_line); // el_set() leaks
    el_set(editor, EL_BIND, "^C", "cancel-line", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(editor, NULL);
}

Prompt *prompt_new(void) {
    Prompt *prompt = g_new0(Prompt, 1);
    catch_interruptions(true);
    if (isatty(STDIN_FILENO))
        start_editor(prompt);
    return prompt;
}

void prompt_free(Prompt *prompt) {
    if (prompt->editor) {
        el_end(prompt->editor);
        history_end(prompt->history);
    }
    g_free(prompt->line);
    g_free(prompt);
}

bool prompt_has_person(const Prompt *prompt) {
    return prompt->editor != NULL;
}

static char *read_typed_line(Prompt *prompt) {
    atomic_store(&interrupted, false);
    el_set(prompt->editor, EL_PREP_TERM, 1); // before the label shows, or a quick key goes astray
    int count = 0;
    catch_interruptions(false); // one that is no key is meant to end us
    const char *typed = el_gets(prompt->editor, &count);
    catch_interruptions(true);
    if (!typed || count <= 0) {
        fputc('\n', prompt->echo);
        return NULL;
    }
    char *line = g_strstrip(g_utf8_make_valid(typed, -1));
    if (*line)
        history(prompt->history, &(HistEvent){0}, H_ENTER, line);
    return line;
}

// A line ends at once at a CR, since to look for an LF after it could be to wait for ever.
static int first_of_line(const Prompt *prompt) {
    int byte = atomic_load(&interrupted) ? EOF : getchar();
    while (prompt->ended_in_cr && byte == '\r')
        byte = getchar();
    return prompt->ended_in_cr && byte == '\n' ? getchar() : byte;
}

static char *read_piped_line(Prompt *prompt) {
    const size_t longest = MAX_LINE_KIB << 10;
    int byte = first_of_line(prompt);
    if (byte == EOF)
        return NULL;
    g_autoptr(GString) line = g_string_new(NULL);
    for (; byte != EOF && byte != '\n' && byte != '\r' && !atomic_load(&interrupted);
         byte = getchar_unlocked())
        if (line->len <= longest)
            g_string_append_c(line, (char)byte);
    prompt->ended_in_cr = byte == '\r';
    if (line->len > longest) {
        fprintf(stderr, "jackdaw: a line is over the limit of %d KiB\n", MAX_LINE_KIB);
        g_string_append(line, "…"); // so that what is left of it cannot pass for the whole
    }
    if (g_str_has_prefix(line->str, BYTE_ORDER_MARK))
        g_string_erase(line, 0, strlen(BYTE_ORDER_MARK));
    return g_strstrip(g_utf8_make_valid(line->str, (gssize)line->len));
}

const char *prompt_read(Prompt *prompt, const char *label) {
    g_free(prompt->line);
    prompt->label = label;
    prompt->line = prompt->editor ? read_typed_line(prompt) : read_piped_line(prompt);
    return prompt->line;
}

static void tick_until_a_key(const Prompt *prompt) {
    const LineInfo *line = el_line(prompt->editor);
    bool is_beside_label = line->lastchar - line->buffer <= LONGEST_UNWRAPPED;
    g_autofree char *shown = NULL;
    while (is_beside_label && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, TICK_MS) <= 0) {
        g_autofree char *earlier = shown;
        shown = prompt->ticker(prompt->ticker_context);
        if (g_strcmp0(shown, earlier) != 0)
            fprintf(prompt->echo, SAVE_CURSOR "\r%s" RESTORE_CURSOR, shown);
        fflush(prompt->echo);
    }
}

// The editor's own reader still decodes the key, once there is one.
static int read_key_ticking(EditLine *editor, wchar_t *key) {
    Prompt *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    tick_until_a_key(prompt);
    el_wset(editor, EL_GETCFN, EL_BUILTIN_GETCFN);
    int count = el_wgetc(editor, key);
    el_wset(editor, EL_GETCFN, read_key_ticking);
    return count;
}

const char *prompt_read_ticking(Prompt *prompt, const char *label, PromptTicker *ticker,
                                void *context) {
    if (!prompt->editor)
        return prompt_read(prompt, label);
    g_autofree char *start = ticker(context);
    g_autofree char *whole = g_strconcat(start, label, NULL);
    prompt->ticker = ticker;
    prompt->ticker_context = context;
    el_wset(prompt->editor, EL_GETCFN, read_key_ticking);
    const char *line = prompt_read(prompt, whole);
    el_wset(prompt->editor, EL_GETCFN, EL_BUILTIN_GETCFN);
    return line;
}
