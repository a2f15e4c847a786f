/* The language that the programs speak. */

#pragma once

/* Takes the user's locale and binds the catalogues. Call it before anything is translated. */
void lathe_locale_init (void);
