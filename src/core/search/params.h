// Every tuned number of the searches.
#pragma once

typedef struct {
    double spread_weight; // the win chance that a point of spread is traded for
} SearchParams;

static const SearchParams default_search_params = {.spread_weight = 0.0003};
