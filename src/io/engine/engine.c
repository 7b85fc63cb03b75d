// The session belongs to the caller's thread while the engine is idle, so most commands are
// answered with no thread involved. A search that takes time hands it to the thinker, which does
// the search, then the commands that arrived meanwhile, and hands it back.
#include "engine/engine.h"

#include <string.h>

#include "engine/session.h"
#include "protocol/message.h"
#include "util/platform.h"

enum { THINKER_STACK_BYTES = 8 << 20 }; // some C libraries give a thread too little for a search

enum { PATIENCE_S = 2, OVERHEAD_BYTES = 256 };

// A command that waits its turn, or else a run of lines that there was no room for.
typedef struct {
    Command *command;
    size_t bytes;
    int64_t lines_dropped;
    int64_t searches_dropped;
} Waiting;

struct Engine {
    Output output;
    Session *session;
    Player *player; // NULL until the first search
    pthread_t thinker;
    bool has_thinker;
    bool holds_answers;
    bool has_quit;
    atomic_bool stop; // for the search under way

    pthread_mutex_t lock; // guards all that follows
    pthread_cond_t changed;
    bool busy; // the thinker has the session
    Job *job;  // for the thinker to do next, or being done
    GQueue waiting;
    size_t waiting_bytes;
    int searches;     // each `go`, running or waiting, whose `bestmove` is still to come
    int searches_cut; // how many of those, from the first, a `stop` came after
    bool input_ended;
    bool closing;
};

Engine *engine_new(const Options *options, Catalog *catalog, const Listener *listener) {
    Engine *engine = g_new0(Engine, 1);
    output_init(&engine->output, listener);
    engine->session = session_new(options, catalog, &engine->output);
    pthread_mutex_init(&engine->lock, NULL);
    condition_init(&engine->changed);
    return engine;
}

// Call with the lock held, after changing anything that it guards.
static void announce(Engine *engine) {
    bool never_to_be_stopped = engine->input_ended && engine->job && job_is_infinite(engine->job);
    atomic_store(&engine->stop, engine->searches_cut > 0 || never_to_be_stopped);
    pthread_cond_broadcast(&engine->changed);
}

static void count_search_done(Engine *engine) {
    engine->searches--;
    engine->searches_cut = max_int(0, engine->searches_cut - 1);
}

// The thinker's steps each start and end with the lock held, and let go of it while they work.
static void do_job(Engine *engine) {
    Job *job = engine->job;
    pthread_mutex_unlock(&engine->lock);
    job_think(job, engine->player, &engine->stop);
    pthread_mutex_lock(&engine->lock);
    while (job_is_infinite(job) && !atomic_load(&engine->stop))
        pthread_cond_wait(&engine->changed, &engine->lock);

    // Before the answer, so that an `isready` sent in reply to it does not find a search running.
    engine->job = NULL;
    count_search_done(engine);
    pthread_mutex_unlock(&engine->lock);
    output_send(&engine->output, job->lines);
    pthread_mutex_lock(&engine->lock);
}

static void do_waiting_command(Engine *engine) {
    g_autofree Waiting *waiting = g_queue_pop_head(&engine->waiting);
    g_autoptr(Command) command = waiting->command;
    engine->waiting_bytes -= waiting->bytes;
    pthread_mutex_unlock(&engine->lock);
    Job *job = command ? session_run(engine->session, command) : NULL;
    if (!command)
        session_refuse_dropped(engine->session, waiting->lines_dropped, waiting->searches_dropped);
    if (command && command->kind == COMMAND_GO && !job) { // before the refusal, as in do_job()
        pthread_mutex_lock(&engine->lock);
        count_search_done(engine);
        pthread_mutex_unlock(&engine->lock);
    }
    session_answer(engine->session);
    pthread_mutex_lock(&engine->lock);
    engine->job = job;
    announce(engine);
}

static void *think(void *context) {
    Engine *engine = context;
    pthread_mutex_lock(&engine->lock);
    while (!engine->closing) {
        if (engine->job) {
            do_job(engine);
        } else if (!g_queue_is_empty(&engine->waiting)) {
            do_waiting_command(engine);
        } else if (engine->busy) {
            engine->busy = false;
            announce(engine);
        } else {
            pthread_cond_wait(&engine->changed, &engine->lock);
        }
    }
    pthread_mutex_unlock(&engine->lock);
    return NULL;
}

// Having no room for a thread is treated like running out of memory.
static void start_thinker(Engine *engine) {
    engine->has_thinker = true;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THINKER_STACK_BYTES);
    int failure = pthread_create(&engine->thinker, &attributes, think, engine);
    if (failure)
        g_error("cannot start a thread: %s", g_strerror(failure));
    pthread_attr_destroy(&attributes);
}

static void hand_over(Engine *engine, Job *job) {
    engine_flush(engine);
    if (!engine->has_thinker)
        start_thinker(engine);
    pthread_mutex_lock(&engine->lock);
    engine->busy = true;
    engine->job = job;
    engine->searches = 1;
    announce(engine);
    pthread_mutex_unlock(&engine->lock);
}

void engine_flush(Engine *engine) {
    if (engine->holds_answers)
        output_flush(&engine->output);
    engine->holds_answers = false;
}

static void run_now(Engine *engine, const Command *command, bool may_search) {
    Job *job = session_run(engine->session, command);
    session_answer(engine->session);
    if (!job)
        return;
    if (!engine->player)
        engine->player = player_new();
    if (!job->is_instant || !may_search) {
        hand_over(engine, job);
        return;
    }
    job_think(job, engine->player, NULL);
    engine->holds_answers = true;
    if (output_hold(&engine->output, job->lines) > MOST_HELD_BYTES)
        engine_flush(engine);
}

static bool is_full(const Engine *engine) {
    return engine->waiting_bytes >= (size_t)MAX_WAITING_MB << 20;
}

static bool is_interruption(const Command *command) {
    return !command->defect && (command->kind == COMMAND_STOP || command->kind == COMMAND_QUIT);
}

// Does the part of a command that cannot wait for a search, with the lock held.
static void interrupt(Engine *engine, Command *command) {
    if (command->defect)
        return;
    if (is_interruption(command)) {
        engine->has_quit = command->kind == COMMAND_QUIT;
        engine->searches_cut = engine->searches;
        announce(engine);
    } else if (command->kind == COMMAND_IS_READY && engine->searches > 0) {
        g_autoptr(GString) answer = g_string_new("readyok\n");
        output_send(&engine->output, answer);
        command->kind = COMMAND_UNKNOWN;
    }
}

static bool is_answered(const Command *command) {
    return command->kind == COMMAND_UNKNOWN && !command->unknown && !command->defect;
}

// A long file of quick searches is slowed to the engine's pace, and loses nothing. Behind a long
// search, waiting would leave a `stop` unread.
static void await_room(Engine *engine) {
    int64_t deadline = clock_now() + PATIENCE_S * NS_PER_SECOND;
    while (is_full(engine) && !(engine->job && job_is_infinite(engine->job)) &&
           condition_wait_until(&engine->changed, &engine->lock, deadline))
        continue;
}

static void say_lines_are_dropped(Engine *engine) {
    g_autoptr(GError) error = g_error_new(
        JACKDAW_ERROR, ERROR_BAD_INPUT,
        "%d MB of commands are waiting, so more are dropped until there is room", MAX_WAITING_MB);
    g_autoptr(GString) line = g_string_new(NULL);
    write_error(line, error);
    output_send(&engine->output, line);
}

// Takes over the command.
static void keep_for_later(Engine *engine, Command *command) {
    size_t bytes = OVERHEAD_BYTES + command->bytes;
    Waiting *waiting = g_new(Waiting, 1);
    *waiting = (Waiting){.command = command, .bytes = bytes};
    engine->waiting_bytes += bytes;
    engine->searches += command->kind == COMMAND_GO;
    g_queue_push_tail(&engine->waiting, waiting);
}

static bool is_dropping(Engine *engine) {
    return is_full(engine) && !((const Waiting *)g_queue_peek_tail(&engine->waiting))->command;
}

static void drop(Engine *engine, const Command *command) {
    if (!is_dropping(engine)) {
        g_queue_push_tail(&engine->waiting, g_new0(Waiting, 1));
        say_lines_are_dropped(engine);
    }
    Waiting *run = g_queue_peek_tail(&engine->waiting);
    run->lines_dropped++;
    run->searches_dropped += command->kind == COMMAND_GO;
}

static bool take_line(Engine *engine, const char *line, size_t size, bool may_search) {
    g_autoptr(Command) command = engine->has_quit ? NULL : command_parse(line, size);
    if (!command)
        return !engine->has_quit;
    if (command->kind != COMMAND_POSITION && command->kind != COMMAND_GO)
        engine_flush(engine); // it may be slow
    pthread_mutex_lock(&engine->lock);
    interrupt(engine, command);
    bool is_done = is_answered(command) || (is_full(engine) && is_interruption(command));
    if (!is_done && is_full(engine) && !is_dropping(engine))
        await_room(engine);
    bool busy = engine->busy;
    if (busy && !is_done && is_full(engine))
        drop(engine, command);
    else if (busy && !is_done)
        keep_for_later(engine, g_steal_pointer(&command));
    pthread_mutex_unlock(&engine->lock);
    if (!busy)
        run_now(engine, command, may_search);
    return !engine->has_quit;
}

bool engine_send(Engine *engine, const char *line, size_t size) {
    return take_line(engine, line, size, false);
}

bool engine_feed(Engine *engine, const char *line, size_t size) {
    return take_line(engine, line, size, true);
}

void engine_wait(Engine *engine) {
    engine_flush(engine);
    pthread_mutex_lock(&engine->lock);
    engine->input_ended = true;
    announce(engine);
    while (engine->busy)
        pthread_cond_wait(&engine->changed, &engine->lock);
    engine->input_ended = false;
    pthread_mutex_unlock(&engine->lock);
    session_settle(engine->session);
}

static void end_thinker(Engine *engine) {
    pthread_mutex_lock(&engine->lock);
    engine->closing = true;
    announce(engine);
    pthread_mutex_unlock(&engine->lock);
    pthread_join(engine->thinker, NULL);
}

void engine_free(Engine *engine) {
    engine_send(engine, "quit", strlen("quit"));
    engine_wait(engine);
    if (engine->has_thinker)
        end_thinker(engine);
    player_free(engine->player);
    pthread_cond_destroy(&engine->changed);
    pthread_mutex_destroy(&engine->lock);
    session_free(engine->session);
    output_clear(&engine->output);
    g_free(engine);
}
