// What a person opens or pastes: a GCG record or a CGP, in any encoding.
#pragma once

#include "data/catalog.h"
#include "render/json.h"

// The request's "file" is its bytes in Base64. The answer has a frame for every position in it.
json_t *upload_open(const Setup *setup, const json_t *request, GError **error);
