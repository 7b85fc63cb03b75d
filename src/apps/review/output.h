// The forms that a graded review is written in, a file for each.
#pragma once

#include "render/json.h"
#include "render/screen.h"
#include "review/totals.h"

// text.c. The second takes an array of Totals.
void review_write_text(GString *out, const Screen *screen, const Review *review);
void totals_write_text(GString *out, const Screen *screen, const GArray *players);

// json.c. A review is one line.
void review_write_json(GString *out, const Review *review);
json_t *totals_json(const Totals *totals);

// annotate.c: the record with a note on each turn. It adds the notes to the review's record, in
// place of any that an earlier analysis left.
void review_write_gcg(GString *out, Review *review);

// page.c: a page that holds games, or links to them.
typedef struct ReviewPage ReviewPage;

#define TURN_ANCHOR "turn-%d" // from 1, on a page of one game

ReviewPage *review_page_new(int games);
void review_page_add(ReviewPage *page, const Review *review);
// For a game that has a page of its own, at this address.
void review_page_add_link(ReviewPage *page, const Review *review, const char *address);
void review_page_write(GString *out, const ReviewPage *page, const GArray *players);
void review_page_free(ReviewPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReviewPage, review_page_free)
