// Fitting the model to a generation's samples.
#pragma once

#include "base/clock.h"
#include "train/samples.h"

// Ridge regression, starting from the model's present weights. Returns false, with the model
// unchanged, if it is stopped.
bool fit_rack_weights(Model *model, const Samples *samples, Pool *pool, const Stop *stop);

// Logistic regression for each number of unseen tiles.
void fit_win_curves(Model *model, const WinTally *wins);
