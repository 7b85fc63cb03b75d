// Drawing charts as SVG that stands alone or sits in a page. It knows nothing of Scrabble.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Appends text as XML or HTML, in which it can only ever be text.
void markup_write_text(GString *out, const char *text);

typedef struct {
    double low;
    double high;
    double step; // between ticks; 0 for none
    const char *title;
    const char *unit; // follows each tick's number
} Axis;

// The least axis with round ticks, at least `finest_step` apart, that covers the range.
Axis axis_covering(double low, double high, double finest_step, const char *title,
                   const char *unit);

typedef struct {
    const char *title; // for those who cannot see it
    Axis x;
    Axis y;
    int height;               // of the area within the axes, in pixels
    const char *const *names; // of the series, for a legend; or of the rows, if y has no ticks
    int name_count;
} ChartPlan;

typedef struct {
    GString *out;
    Axis x;
    Axis y;
    double left; // these four bound the area within the axes
    double right;
    double top;
    double bottom;
} Chart;

typedef struct {
    double x;
    double y;
} Point;

// Draws the axes and the names. Row n of a chart of rows lies from y = -n - 1 to -n.
Chart chart_begin(GString *out, const ChartPlan *plan);
void chart_end(const Chart *chart);

// Of the whole SVG, in pixels.
double chart_height(const Chart *chart);

// Makes one SVG of several, which have been moved to their places.
void charts_stack(GString *out, const char *title, const char *charts, double height);

const char *series_colour(int series);

// These take the axes' units, and keep within the axes.
void chart_line(const Chart *chart, const Point *points, int count, const char *colour);
void chart_area(const Chart *chart, const Point *outline, int count, const char *colour);
void chart_bar(const Chart *chart, Point corner, Point opposite, const char *colour);
void chart_level(const Chart *chart, double y);

// One goes under the x axis, and the other in the right margin of a chart of rows.
void chart_label_column(const Chart *chart, double x, const char *text);
void chart_label_row(const Chart *chart, double y, const char *text);
