// The text file that `jackdaw train` writes. docs/training.md gives the format.
#pragma once

#include "eval/model.h"
#include "util/error.h"

enum { TRAINING_VERSION = 1 };

typedef struct {
    Model *model;
    char *lexicon; // the word list that the model's bingo traits refer to
} Training;

// Fails for a set with too many kinds of tile to train.
bool training_supports(const Alphabet *alphabet, GError **error);

// Whether the file's opening lines say that it is for other tiles. Reads no further, and so is
// quick.
bool training_is_for_other_tiles(const char *path, const Alphabet *alphabet);

// Cuts the text up in place.
Training *training_parse(char *text, const Alphabet *alphabet, GError **error);
void training_free(Training *training);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Training, training_free)

// `remark` becomes a comment.
void training_write(GString *out, const Model *model, const char *lexicon, const char *remark);
