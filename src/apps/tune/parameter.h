// A number that is tuned: one of a search's parameters, or any engine's spin option.
#pragma once

#include "match/run/referee.h"

enum { MAX_PARAMETERS = 128 };

typedef struct {
    char *name;
    double start;
    double least;
    double most;
    bool is_whole;
} Parameter;

// Finds whether the first player's option of this name takes whole numbers, and refuses one that
// it lacks or a range that it would not take. The referee must have tried its engines.
bool parameter_look_up(Parameter *parameter, const MatchPlan *plan, Referee *referee,
                       GError **error);

// The value as an option takes it: rounded to a whole number, or to a ten-thousandth of the range.
char *parameter_write(const Parameter *parameter, double value);

// A Setting for each of the values.
GArray *parameters_as_settings(const Parameter *parameters, int count, const double *values);
