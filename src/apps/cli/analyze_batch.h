// The run of jackdaw analyze over its files: each is graded or fetched, and written as asked.
#pragma once

#include "cli/cli.h"
#include "grade/judge.h"

typedef struct {
    JudgeLimits limits;
    Choices data;
    int turn;     // the only one to grade, from 1; 0 for all
    GStrv player; // the names of the one person to report on; NULL to show each game
    bool is_json;
    bool is_fresh; // no stored grade is used
    char *html;    // these two may be NULL
    const char *gcg;
} AnalyzePlan;

// Returns the exit status.
int analyze_batch(const AnalyzePlan *plan, const Arguments *arguments);
