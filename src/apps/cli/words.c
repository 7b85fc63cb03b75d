// jackdaw words: judges words, and finds those that some letters or a pattern allow.
#include "base/memory.h"
#include "cli/cli.h"
#include "data/default_lexicon.h"
#include "util/text.h"
#include "words/answer.h"

typedef struct {
    gboolean json, plain;
} WordsFlags;

static const char *const searches[] = {
    [QUESTION_ANAGRAM] = "anagram", [QUESTION_BUILD] = "build", [QUESTION_PATTERN] = "pattern"};

static bool load_words(const Arguments *arguments, Answerer *answerer, GError **error) {
    Choices choices = arguments->data;
    choices.leaves = choices.wins = UNTRAINED;
    if (!choices.lexicon)
        choices.lexicon = default_lexicon(arguments->catalog, error);
    Setup setup;
    if (!choices.lexicon || !catalog_load(arguments->catalog, &choices, &setup, error))
        return false;
    answerer->alphabet = setup.rules.alphabet;
    answerer->lexicon = setup.knowledge.lexicon;
    return true;
}

// Spaces or commas may stand between the words of one argument.
static int judge(const Arguments *arguments, Answerer *answerer) {
    g_autofree char *joined = g_strjoinv(" ", arguments->operands + 1);
    g_autofree char *text = g_utf8_make_valid(g_strdelimit(joined, ",", ' '), -1);
    g_auto(GStrv) words = text_split_words(text);
    if (!*words)
        return cli_usage_error(arguments->usage, "judge needs at least one word");
    g_autoptr(GError) error = NULL;
    if (!load_words(arguments, answerer, &error))
        return cli_fail(error);
    return answer_judgement(answerer, words) ? STATUS_DONE : STATUS_FAILED;
}

static int search(const Arguments *arguments, QuestionKind kind, Answerer *answerer) {
    if (arguments->operand_count != 2)
        return cli_usage_error(arguments->usage,
                               "%s takes one argument, in quotes if it has a ? or a *",
                               searches[kind]);
    g_autoptr(GError) error = NULL;
    if (!load_words(arguments, answerer, &error))
        return cli_fail(error);
    g_autofree char *text = g_strstrip(g_utf8_make_valid(arguments->operands[1], -1));
    Question question;
    if (!question_parse(answerer->alphabet, kind, text, &question, &error))
        return cli_usage_error(arguments->usage, "%s", error->message);
    if (answer_question(answerer, &question) == 0 && answerer->style == ANSWER_WITH_HOOKS)
        cli_warn("%s has no such word", answerer->lexicon->name);
    return STATUS_DONE;
}

int command_words(int argc, char **argv) {
    WordsFlags flags = {0};
    const GOptionEntry entries[] = {
        SWITCH("json", json, "Print the answer as JSON"),
        SWITCH("plain", plain, "Leave out hooks and blanks"),
        {0},
    };
    const Usage usage = {
        .command = "words",
        .operands = "judge WORD... | anagram|build LETTERS | pattern PATTERN",
        .summary = "judge    Says which words are valid. The exit status is 0 if all are, else 1.\n"
                   "anagram  Lists the words that use all of the letters.\n"
                   "build    Lists those that use some of them, the longest first.\n"
                   "pattern  Lists those that fit the pattern.",
        .details = "? or . is any letter, and * in a pattern is any run of letters, as in 'q?*s'.\n"
                   "The small letters before and after a word are its hooks.",
        .entries = entries,
        .asks_default_lexicon = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    if (flags.json && flags.plain)
        return cli_usage_error(&usage, "give only one of --json and --plain");
    Answerer answerer = {.style = flags.json    ? ANSWER_JSON
                                  : flags.plain ? ANSWER_PLAIN
                                                : ANSWER_WITH_HOOKS};
    if (g_strcmp0(arguments.operands[0], "judge") == 0)
        return judge(&arguments, &answerer);
    for (int kind = 0; kind < COUNT_OF(searches); kind++)
        if (g_strcmp0(arguments.operands[0], searches[kind]) == 0)
            return search(&arguments, (QuestionKind)kind, &answerer);
    return cli_usage_error(&usage, "say judge, anagram, build or pattern");
}
