#include "search/reporter.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"

void note_add(Note *note, const char *format, ...) {
    size_t room = sizeof note->text - note->length;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(note->text + note->length, room, format, arguments);
    va_end(arguments);
    if (length >= 0 && (size_t)length < room)
        note->length += (size_t)length;
    note->text[note->length] = '\0';
}

void note_add_count(Note *note, int count, const char *noun) {
    static const char *const numbers[] = {"no",   "one",  "two", "three",
                                          "four", "five", "six", "seven"};
    if (count < COUNT_OF(numbers))
        note_add(note, "%s", numbers[count]);
    else
        note_add(note, "%d", count);
    note_add(note, " %s%s", noun, count > 1 ? "s" : "");
}

void note_add_tiles(Note *note, const Alphabet *alphabet, const Rack *tiles) {
    for (int slot = 0; slot < tiles->count; slot++)
        note_add(note, "%s", alphabet->labels[tiles->tiles[slot]]);
}

void note_add_square(Note *note, int square) {
    note_add(note, "%c%d", 'A' + square % MAX_SIZE, square / MAX_SIZE + 1);
}

void note_send(const Note *note, const Reporter *reporter) {
    if (reporter->note && note->length > 0)
        reporter->note(reporter->context, note->text);
}
