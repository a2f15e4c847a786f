/* What of a project goes to players, in a pack or a page. Only listed keys do, so a designer's
 * notes, variants and checks, and whatever is added later, stay at home. */
#pragma once

#include "document/lathe-world.h"
#include "formats/lathe-format.h"

G_BEGIN_DECLS

/* Each ends with NULL. */
extern const char *const lathe_pack_text_keys[]; /* of a project and of a level */
extern const char *const lathe_pack_project_art_keys[];

/* Sets those of KEYS that SOURCE has. Of "translations", only those of the texts are taken. */
void lathe_pack_copy_keys (LatheValue **target, const LatheValue *source, const char *const *keys);

/* A world's entry in the manifest, but for the names of its files. */
LatheValue *lathe_pack_describe_world (const LatheWorld *world);

/* A world's flat level in CBOR. With EXTRAS, each room also has its texts and art. */
GBytes *lathe_pack_encode_world (const LatheWorld *world, gboolean extras);
GBytes *lathe_pack_encode (const LatheValue *value);

typedef gboolean (*LathePackWorldFunc) (const LatheWorld *world, gpointer data, GError **error);

/* Calls FUNC for each world, in the order of their first rooms, and reports progress. */
gboolean lathe_pack_foreach_world (LatheTransfer *transfer,
                                   const LatheProject *project,
                                   LathePackWorldFunc func,
                                   gpointer data,
                                   GError **error);

gboolean lathe_pack_write (LatheTransfer *transfer,
                           const LatheProject *project,
                           GOutputStream *stream,
                           GError **error);

G_END_DECLS
