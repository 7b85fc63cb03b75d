// The referee's question to a tab's engine: what does the player on turn at this table play?
//
// The engine is shared with the page, and its answer gives away a rack. So two pings bracket the
// question, the lines between their pongs are kept from the page, and the position is then wiped.
#pragma once

#include "serve/games.h"

typedef struct Question Question;

// Appends the lines that put the question.
Question *question_new(Tables *tables, const json_t *request, GString *lines, GError **error);
void question_free(Question *question);

// Takes each line from the engine. False for one that answers something which the page had asked.
bool question_hear(Question *question, const char *line);
bool question_is_answered(const Question *question);

// Makes the move, unless the game has moved on meanwhile, and describes the game.
json_t *question_conclude(const Question *question, Tables *tables, GError **error);
