// The files of web/, which are compiled in.
#pragma once

#include <libsoup/soup.h>

// Answers a request for one of them; / is the page itself.
void page_serve(SoupServerMessage *message, const char *path);
