#include "grade/grade.h"

#include "search/params.h"

const char *method_name(Method method) {
    return (const char *[]){"static", "simulation", "preendgame", "endgame"}[method];
}

double grade_clear_points_lost(const Grade *grade) {
    return grade->points_lost > grade->points_noise ? grade->points_lost : 0;
}

double grade_clear_chance_lost(const Grade *grade) {
    return grade->win_chance_lost > grade->win_chance_noise ? grade->win_chance_lost : 0;
}

bool grade_is_within_noise(const Grade *grade) {
    return !grade->was_best && !grade->is_phony && grade->method != METHOD_STATIC &&
           grade_clear_points_lost(grade) == 0 && grade_clear_chance_lost(grade) == 0;
}

Severity grade_severity(const Grade *grade) {
    double chance = grade_clear_chance_lost(grade);
    double points = grade_clear_points_lost(grade);
    if (chance >= 0.10 || points >= 25)
        return SEVERITY_BLUNDER;
    return chance >= 0.03 || points >= 8 ? SEVERITY_MISTAKE : SEVERITY_NONE;
}

double grade_cost(const Grade *grade) {
    return grade->win_chance_lost + grade->points_lost * default_search_params.spread_weight;
}

double alternative_utility(const Alternative *alternative) {
    return alternative->win_chance + alternative->points * default_search_params.spread_weight;
}

bool grade_lists_played(const Grade *grade) {
    for (int index = 0; index < grade->alternative_count; index++)
        if (move_equal(&grade->alternatives[index].move, &grade->played.move))
            return true;
    return false;
}
