// A position given as CGP, in place of a record: its best moves, and why.
#pragma once

#include "data/catalog.h"
#include "grade/turn.h"
#include "render/screen.h"

typedef struct {
    Setup setup;
    View view;
    GPtrArray *warnings;
    JudgeLimits limits;
    Grade grade;
} PositionReview;

// Chooses the data as for a record, and grades the position.
PositionReview *position_review_new(const char *cgp, Catalog *catalog, const Choices *chosen,
                                    const JudgeLimits *limits, GError **error);
void position_review_free(PositionReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionReview, position_review_free)

void position_write_text(GString *out, const Screen *screen, const PositionReview *review);
void position_write_json(GString *out, const PositionReview *review);
void position_write_page(GString *out, const PositionReview *review);
