// A cache of graded games, so that none is searched twice.
//
// A file's name is a digest of all that its grades depend on: the turns, the data, the limits and
// this very program. So a stale one is never read, and a damaged one is written afresh.
#pragma once

#include "review/review.h"

enum { MOST_STORED_MB = 64 };

typedef struct ReviewStore ReviewStore;

// It deletes the folder's files that were used longest ago, down to `most_bytes`.
ReviewStore *review_store_new(const char *folder, int64_t most_bytes);
void review_store_free(ReviewStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReviewStore, review_store_free)

// Both go by the review's limits, and cover its grades and its draws.
bool review_store_fetch(const ReviewStore *store, Review *review);
bool review_store_keep(const ReviewStore *store, const Review *review, GError **error);
