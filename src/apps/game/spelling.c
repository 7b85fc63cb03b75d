#include "game/spelling.h"

#include "notation/moves.h"

char *spell_tiles(const Alphabet *alphabet, const Tile *tiles, int count) {
    GString *text = g_string_new(NULL);
    tiles_write(text, alphabet, tiles, count);
    return g_string_free(text, FALSE);
}

char *spell_move(const View *view, const Move *move) {
    GString *text = g_string_new(NULL);
    move_write(text, view->rules.alphabet, &view->position.board, move);
    return g_string_free(text, FALSE);
}

GStrv spell_moves(const View *view, const Move *moves, int count) {
    GStrv texts = g_new0(char *, count + 1);
    View after = *view;
    for (int index = 0; index < count; index++) {
        texts[index] = spell_move(&after, &moves[index]);
        board_play(&after.position.board, &moves[index]);
    }
    return texts;
}

GStrv spell_phonies(const Lexicon *lexicon, const View *view, const Move *move, bool in_capitals) {
    Word words[MAX_WORDS_PER_PLAY];
    int count = lexicon && move->kind == MOVE_PLAY
                    ? lexicon_phonies(lexicon, &view->position.board, move, words)
                    : 0;
    GStrv phonies = g_new0(char *, count + 1);
    for (int index = 0; index < count; index++) {
        Word *word = &words[index];
        for (int place = 0; in_capitals && place < word->length; place++)
            word->tiles[place] = tile_letter(word->tiles[place]);
        phonies[index] = spell_tiles(view->rules.alphabet, word->tiles, word->length);
    }
    return phonies;
}
