#include <jackdaw/jackdaw.h>
#include <stdio.h>
#include <string.h>

static void on_line(void *context, const char *line) {
    (void)context;
    if (strstr(line, "bestmove") == line || strstr(line, "info string error") == line)
        puts(line);
}

int main(void) {
    Jackdaw *engine = jackdaw_new(on_line, NULL);
    jackdaw_send(engine, "setoption name Player value greedy");
    jackdaw_send(engine, "position startpos moves 8D.JOKER rack.?AEINST");
    jackdaw_send(engine, "go");
    jackdaw_wait(engine);
    jackdaw_free(engine);
    return 0;
}
