// What --html writes: one page for a few games, or for many an index and a folder of pages, each of
// which is written as soon as its game is graded.
#pragma once

#include "review/output.h"

enum { MOST_GAMES_ON_A_PAGE = 20 };

typedef struct ReviewSite ReviewSite;

// Makes the folder if one is needed, and fails if anything cannot be written.
ReviewSite *review_site_new(const char *path, int games, GError **error);
void review_site_free(ReviewSite *site);

bool review_site_add(ReviewSite *site, const Review *review, GError **error);

// Takes an array of Totals.
bool review_site_finish(const ReviewSite *site, const GArray *players, GError **error);
