// A grade as JSON. docs/analysis.md gives the keys.
#pragma once

#include "grade/grade.h"
#include "render/json.h"
#include "rules/view.h"

// `turn` is as judge_turn() had it, and may be NULL.
json_t *grade_json(const View *view, const Turn *turn, const Grade *grade);

json_t *alternative_json(const View *view, const Alternative *alternative);
