#include "tune/plot.h"

#include "render/chart.h"

enum { HEIGHT = 180, MOST_STEPS = 600 };

// Returns its height.
static double plot_parameter(GString *out, const Spsa *spsa, int index) {
    const Parameter *parameter = &spsa->parameters[index];
    double tuned = spsa_tuned_value(spsa, index);
    g_autofree char *value = parameter_write(parameter, tuned);
    g_autofree char *caption = g_strdup_printf("games (dashed: the tuned value, %s)", value);
    ChartPlan plan = {
        parameter->name,
        axis_covering(0, 2 * (double)spsa->pairs, 1, caption, ""),
        axis_covering(parameter->least, parameter->most, parameter->is_whole, "value", ""),
        HEIGHT,
        (const char *[]){parameter->name},
        1,
    };
    Point points[MOST_STEPS + 1];
    int steps = (int)CLAMP(spsa->pairs, 1, MOST_STEPS);
    for (int step = 0; step <= steps; step++) {
        int64_t pairs = spsa->pairs * step / steps;
        points[step] = (Point){2 * (double)pairs, spsa_value_after(spsa, pairs, index)};
    }
    Chart chart = chart_begin(out, &plan);
    chart_level(&chart, tuned);
    chart_line(&chart, points, steps + 1, series_colour(0));
    chart_end(&chart);
    return chart_height(&chart);
}

void plot_tuning(GString *out, const Spsa *spsa) {
    g_autoptr(GString) charts = g_string_new(NULL);
    double height = 0;
    for (int index = 0; index < spsa->count; index++) {
        g_string_append_printf(charts, "<g transform=\"translate(0 %.0f)\">\n", height);
        height += plot_parameter(charts, spsa, index);
        g_string_append(charts, "</g>\n");
    }
    charts_stack(out, "Values as games add up", charts->str, height);
}
