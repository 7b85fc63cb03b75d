// The forms that a season is written in, a file for each. It has at least one game.
#pragma once

#include "render/screen.h"
#include "season/season.h"

void season_write_text(GString *out, const Screen *screen, const Season *season);
void season_write_json(GString *out, const Season *season);
void season_write_page(GString *out, const Season *season);
