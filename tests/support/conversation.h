// Talks to an engine in this process, as a front end would.
#pragma once

#include "engine/engine.h"
#include "support.h"

typedef struct Conversation Conversation;

Conversation *conversation_new(void);
void conversation_free(Conversation *conversation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Conversation, conversation_free)

Engine *conversation_engine(Conversation *conversation);

// Ends the input, and returns all the lines not read yet, each with its LF.
char *conversation_drain(Conversation *conversation);

// Plays a transcript, in the format that protocol/README.md gives, and fails the test at the first
// line that differs. `name` is for that message.
void conversation_follow(Conversation *conversation, const char *name, const char *transcript);

// The same with a new engine.
void assert_transcript(const char *transcript);
