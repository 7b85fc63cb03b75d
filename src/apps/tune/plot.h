// Each parameter's value as the games add up: one SVG, with a chart for each.
#pragma once

#include "tune/spsa.h"

void plot_tuning(GString *out, const Spsa *spsa);
