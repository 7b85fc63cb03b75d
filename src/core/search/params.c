#include "search/params.h"

#include <assert.h>
#include <math.h>
#include <strings.h>

const SearchParams default_search_params = DEFAULT_SEARCH_PARAMS;

#define IS_WHOLE_int true
#define IS_WHOLE_double false
#define ROW(type, field, name, value, least, most, purpose) \
    {#name, purpose, least, most, IS_WHOLE_##type, offsetof(SearchParams, field)},

const SearchParam search_param_table[] = {SEARCH_PARAMS(ROW){0}};

const SearchParam *search_param_find(const char *name) {
    for (const SearchParam *param = search_param_table; param->name; param++)
        if (strcasecmp(param->name, name) == 0)
            return param;
    return NULL;
}

double search_param_get(const SearchParams *params, const SearchParam *param) {
    const void *field = (const char *)params + param->offset;
    return param->is_whole ? *(const int *)field : *(const double *)field;
}

void search_param_set(SearchParams *params, const SearchParam *param, double value) {
    assert(value >= param->least && value <= param->most);
    void *field = (char *)params + param->offset;
    if (param->is_whole)
        *(int *)field = (int)lround(value);
    else
        *(double *)field = value;
}
