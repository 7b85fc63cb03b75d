#include "render/chart.h"

#include <math.h>

#include "base/memory.h"
#include "util/text.h"

#define INK "#374151"
#define FAINT "#e5e7eb"

enum {
    WIDTH = 720,
    MARGIN = 24,
    TICK_MARGIN = 64,   // on the left, for numbers and a title
    VALUE_MARGIN = 170, // on the right of rows
    FOOT = 44,
    LINE_HEIGHT = 18,
    CHARACTER_WIDTH = 7, // generous, since the reader's font is unknown
    LONGEST_NAME = 30,
    SWATCH = 10,
};

void markup_write_text(GString *out, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    text_clean(valid, is_ascii_control, ' '); // XML cannot hold most of these, even escaped
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    g_string_append(out, escaped);
}

// Okabe and Ito's colours, which colour-blind readers can tell apart.
const char *series_colour(int series) {
    static const char *const colours[] = {"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                          "#d55e00", "#56b4e9", "#6b7280"};
    return colours[series % COUNT_OF(colours)];
}

Axis axis_covering(double low, double high, double finest_step, const char *title,
                   const char *unit) {
    enum { MOST_STEPS = 7 };
    double least = fmax((high - low) / MOST_STEPS, finest_step);
    double power = pow(10, floor(log10(least)));
    double step = power * (least <= power       ? 1
                           : least <= 2 * power ? 2
                           : least <= 5 * power ? 5
                                                : 10);
    low = floor(low / step) * step;
    return (Axis){low, fmax(ceil(high / step) * step, low + step), step, title, unit};
}

static double share_of(const Axis *axis, double value) {
    return (CLAMP(value, axis->low, axis->high) - axis->low) / (axis->high - axis->low);
}

static Point pixel_of(const Chart *chart, Point point) {
    return (Point){chart->left + share_of(&chart->x, point.x) * (chart->right - chart->left),
                   chart->bottom - share_of(&chart->y, point.y) * (chart->bottom - chart->top)};
}

// The pixel is level with the middle of the text.
static void write_label(GString *out, Point pixel, const char *anchor, const char *text) {
    g_string_append_printf(out, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">", pixel.x,
                           pixel.y + 4, anchor);
    markup_write_text(out, text);
    g_string_append(out, "</text>\n");
}

static void write_box(GString *out, Point a, Point b, const char *colour) {
    g_string_append_printf(
        out, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>\n",
        fmin(a.x, b.x), fmin(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y), colour);
}

// Leaves the element open for its style.
static void begin_path(const Chart *chart, const Point *points, int count) {
    g_string_append(chart->out, "<path d=\"");
    for (int i = 0; i < count; i++) {
        Point pixel = pixel_of(chart, points[i]);
        g_string_append_printf(chart->out, "%c%.1f %.1f", i ? 'L' : 'M', pixel.x, pixel.y);
    }
    g_string_append(chart->out, "\" ");
}

static void draw_rule(const Chart *chart, Point from, Point to, const char *style) {
    begin_path(chart, (Point[]){from, to}, 2);
    g_string_append_printf(chart->out, "%s/>\n", style);
}

void chart_line(const Chart *chart, const Point *points, int count, const char *colour) {
    begin_path(chart, points, count);
    g_string_append_printf(
        chart->out, "fill=\"none\" stroke=\"%s\" stroke-width=\"2\" stroke-linejoin=\"round\"/>\n",
        colour);
}

void chart_area(const Chart *chart, const Point *outline, int count, const char *colour) {
    begin_path(chart, outline, count);
    g_string_append_printf(chart->out, "fill=\"%s\" fill-opacity=\"0.18\"/>\n", colour);
}

void chart_bar(const Chart *chart, Point corner, Point opposite, const char *colour) {
    write_box(chart->out, pixel_of(chart, corner), pixel_of(chart, opposite), colour);
}

void chart_level(const Chart *chart, double y) {
    draw_rule(chart, (Point){chart->x.low, y}, (Point){chart->x.high, y},
              "stroke=\"" INK "\" stroke-dasharray=\"4 4\"");
}

void chart_label_column(const Chart *chart, double x, const char *text) {
    write_label(chart->out, (Point){pixel_of(chart, (Point){x, 0}).x, chart->bottom + 13}, "middle",
                text);
}

void chart_label_row(const Chart *chart, double y, const char *text) {
    write_label(chart->out, (Point){chart->right + 12, pixel_of(chart, (Point){0, y}).y}, "start",
                text);
}

static void label_left(const Chart *chart, double y, const char *text) {
    write_label(chart->out, (Point){chart->left - 8, pixel_of(chart, (Point){0, y}).y}, "end",
                text);
}

static void draw_ticks(const Chart *chart, const Axis *axis) {
    const char *style = "stroke=\"" FAINT "\"";
    long last = lround(axis->high / axis->step);
    for (long tick = lround(axis->low / axis->step); tick <= last; tick++) {
        double value = (double)tick * axis->step;
        g_autofree char *text = g_strdup_printf("%.12g%s", value, axis->unit);
        if (axis == &chart->x) {
            draw_rule(chart, (Point){value, chart->y.low}, (Point){value, chart->y.high}, style);
            chart_label_column(chart, value, text);
        } else {
            draw_rule(chart, (Point){chart->x.low, value}, (Point){chart->x.high, value}, style);
            label_left(chart, value, text);
        }
    }
}

static void draw_axes(const Chart *chart) {
    if (chart->x.step > 0)
        draw_ticks(chart, &chart->x);
    write_label(chart->out, (Point){(chart->left + chart->right) / 2, chart->bottom + 32}, "middle",
                chart->x.title);
    if (chart->y.step == 0)
        return;
    draw_ticks(chart, &chart->y);
    g_string_append(chart->out, "<g transform=\"rotate(-90)\">");
    write_label(chart->out, (Point){-(chart->top + chart->bottom) / 2, 10}, "middle",
                chart->y.title);
    g_string_append(chart->out, "</g>\n");
}

// The end of a name is kept, since that is where players' options differ.
static char *shorten(const char *name) {
    enum { HALF = LONGEST_NAME / 2 };
    glong length = g_utf8_strlen(name, -1);
    if (length <= LONGEST_NAME)
        return g_strdup(name);
    g_autofree char *start = g_utf8_substring(name, 0, HALF - 1);
    return g_strconcat(start, "…", g_utf8_offset_to_pointer(name, length - HALF), NULL);
}

static double width_of(const char *name) {
    return CHARACTER_WIDTH * (double)MIN(g_utf8_strlen(name, -1), LONGEST_NAME);
}

// Returns its height.
static double write_legend(GString *out, const ChartPlan *plan) {
    Point at = {TICK_MARGIN, LINE_HEIGHT * 0.75};
    for (int series = 0; series < plan->name_count; series++) {
        g_autofree char *name = shorten(plan->names[series]);
        double width = 2 * SWATCH + width_of(name) + SWATCH;
        if (at.x + width > WIDTH)
            at = (Point){TICK_MARGIN, at.y + LINE_HEIGHT};
        write_box(out, (Point){at.x, at.y - SWATCH / 2.0},
                  (Point){at.x + SWATCH, at.y + SWATCH / 2.0}, series_colour(series));
        write_label(out, (Point){at.x + 1.5 * SWATCH, at.y}, "start", name);
        at.x += width;
    }
    return at.y + LINE_HEIGHT;
}

static void make_room_for_rows(Chart *chart, const ChartPlan *plan) {
    chart->top = SWATCH;
    chart->right = WIDTH - VALUE_MARGIN;
    for (int row = 0; row < plan->name_count; row++)
        chart->left = fmax(chart->left, width_of(plan->names[row]) + MARGIN);
}

static void open_svg(GString *out, const char *title, double height) {
    g_string_append_printf(out,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%.0f\""
                           " viewBox=\"0 0 %d %.0f\" role=\"img\" font-family=\"sans-serif\""
                           " font-size=\"12\" fill=\"" INK "\">\n<title>",
                           WIDTH, height, WIDTH, height);
    markup_write_text(out, title);
    g_string_append(out, "</title>\n");
    write_box(out, (Point){0, 0}, (Point){WIDTH, height}, "#fff");
}

double chart_height(const Chart *chart) {
    return chart->bottom + FOOT;
}

void charts_stack(GString *out, const char *title, const char *charts, double height) {
    open_svg(out, title, height);
    g_string_append_printf(out, "%s</svg>\n", charts);
}

Chart chart_begin(GString *out, const ChartPlan *plan) {
    bool has_rows = plan->y.step == 0;
    Chart chart = {out, plan->x, plan->y, .left = TICK_MARGIN, .right = WIDTH - 1.5 * MARGIN};
    g_autoptr(GString) legend = g_string_new(NULL);
    if (has_rows)
        make_room_for_rows(&chart, plan);
    else
        chart.top = write_legend(legend, plan);
    chart.bottom = chart.top + plan->height;
    open_svg(out, plan->title, chart_height(&chart));
    g_string_append(out, legend->str);
    draw_axes(&chart);
    for (int row = 0; has_rows && row < plan->name_count; row++) {
        g_autofree char *name = shorten(plan->names[row]);
        label_left(&chart, -row - 0.5, name);
    }
    return chart;
}

void chart_end(const Chart *chart) {
    g_string_append(chart->out, "</svg>\n");
}
