// What --html writes: one page for a few games, or for many an index and a folder of pages, each of
// which is written as soon as its game is graded.
#pragma once

#include "review/output.h"

enum { MOST_GAMES_ON_A_PAGE = 20 };

typedef struct ReviewSite ReviewSite;

// Makes the folder if one is needed, or is wanted and can stand beside the path. It fails if
// anything cannot be written.
ReviewSite *review_site_new(const char *path, int games, bool wants_folder, GError **error);
void review_site_free(ReviewSite *site);

bool review_site_add(ReviewSite *site, const Review *review, GError **error);

// Of the game added last, from the index. NULL if it has no page of its own.
char *review_site_last_address(const ReviewSite *site);

// Takes an array of Totals.
bool review_site_finish(const ReviewSite *site, const GArray *players, GError **error);
