// What a page can ask of the referee: {"id": ANY, "request": NAME, ...}.
#pragma once

#include "serve/host.h"

// Any request but those that need the tab itself: see tab.c. It may be NULL, or any JSON. A
// position that it brings is read with the tab's setup.
json_t *request_answer(Host *host, const Setup *setup, const json_t *request, GError **error);
