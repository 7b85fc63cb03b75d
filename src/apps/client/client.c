#include "client/client.h"

#include "protocol/command.h"
#include "render/prompt.h"

void client_clear(Client *client) {
    if (client->remote)
        remote_free(g_steal_pointer(&client->remote));
}

static bool start(Client *client, GError **error) {
    client->remote = remote_start(client->plan, client->participant, prompt_interruption(), error);
    return client->remote && remote_new_game(client->remote, 1, error);
}

// Gives the offence, if there is one.
static GError *try_asking(Client *client, Question *question, void *context) {
    GError *offence = NULL;
    if ((client->remote || start(client, &offence)) &&
        (!question || question(client->remote, context, &offence)))
        return NULL;
    if (client->remote)
        remote_kill(g_steal_pointer(&client->remote), offence);
    return offence;
}

bool client_ask(Client *client, Question *question, void *context, GError **error) {
    bool was_running = client->remote != NULL;
    GError *offence = try_asking(client, question, context);
    if (was_running && g_error_matches(offence, OFFENCE_ERROR, OFFENCE_CRASH)) {
        g_error_free(offence);
        offence = try_asking(client, question, context);
    }
    if (!offence)
        return true;
    g_propagate_prefixed_error(error, offence, "%s ", client->participant->name);
    return false;
}

const char *value_after(char *const *words, const char *key) {
    for (; *words; words++)
        if (is_keyword(*words, key))
            return words[1];
    return NULL;
}
