/* The web player as a file: one page that holds the rules, the art and the levels. */
#pragma once

#include "formats/lathe-format.h"

G_BEGIN_DECLS

/* The page (.html), and the same page as index.html in a zip that itch.io takes (.zip). */
extern const LatheFormat lathe_format_web;
extern const LatheFormat lathe_format_itch;

/* HTML that shows the page in a blog. NAME is its file's. */
char *lathe_web_dup_iframe (const LatheProject *project, const char *name);

G_END_DECLS
