/* The parts of the LDtk format, for each other. */
#pragma once

#include "formats/exchange/lathe-export.h"
#include "formats/exchange/lathe-import.h"
#include "formats/lathe-json.h"

G_BEGIN_DECLS

#define LATHE_LDTK_PALETTE_TAG "lathe_palette"
#define LATHE_LDTK_NUMBER_TAG "lathe_number_"

LatheProject *lathe_ldtk_read (LatheTransfer *transfer, GBytes *bytes, GError **error);
gboolean lathe_ldtk_write (LatheTransfer *transfer,
                           const LatheProject *project,
                           GOutputStream *stream,
                           GError **error);

/* Definitions. */

/* The one in LIST with this "uid", or NULL. */
const LatheValue *lathe_ldtk_find (const LatheValue *list, gint64 uid);
gboolean lathe_ldtk_has_tag (const LatheValue *definition, const char *tag);
/* Two numbers in a list, such as "px". */
LatheCell lathe_ldtk_get_pair (const LatheValue *owner, const char *key);
/* What an export noted in a definition's "doc", such as the "name" that no identifier could be;
 * NULL for a definition that was made in LDtk. */
LatheValue *lathe_ldtk_dup_note (const LatheValue *definition);

/* The definitions of an export, which grow as its levels need them. */
typedef struct
{
  LatheValue *root; /* the project without its levels */
  gint64 next_uid;
  GHashTable *names; /* the identifiers and iids that levels have taken */
} LatheLdtkDefs;

/* KEPT is the root that an import left, or NULL. */
void lathe_ldtk_defs_init (LatheLdtkDefs *self, const LatheValue *kept, int grid_size);
void lathe_ldtk_defs_clear (LatheLdtkDefs *self);
/* The slot of one of the lists in "defs". */
LatheValue **lathe_ldtk_defs_edit (LatheLdtkDefs *self, const char *list);
const LatheValue *lathe_ldtk_defs_get (const LatheLdtkDefs *self, const char *list);

typedef enum
{
  LATHE_LDTK_LAYER,
  LATHE_LDTK_ENTITY,
  LATHE_LDTK_FIELD,
  LATHE_LDTK_TILESET,
  LATHE_LDTK_LEVEL,
  LATHE_LDTK_LAYER_INSTANCE,
  LATHE_LDTK_RULE_GROUP,
  LATHE_LDTK_RULE,
} LatheLdtkKind;

/* With every member that the schema requires. */
LatheValue *lathe_ldtk_new (LatheLdtkKind kind);
/* The position in *LIST of the definition with this NOTE. If there is none, a new one is put at
 * PLACE and *MADE is set. */
size_t lathe_ldtk_defs_ensure (LatheLdtkDefs *self,
                               LatheValue **list,
                               LatheLdtkKind kind,
                               const LatheValue *note,
                               size_t place,
                               gboolean *made);
/* NAME as an identifier that none of LIST has. */
char *lathe_ldtk_make_identifier (const char *name, const LatheValue *list);
/* Sets KEY to an iid that follows from SEED, unless *NODE has one that no other has claimed. */
void
lathe_ldtk_claim_iid (LatheLdtkDefs *self, LatheValue **node, const char *key, const char *seed);

/* The members of a rule that we and LDtk only call differently. Ends with NULL. */
extern const char *const lathe_ldtk_rule_keys[][2];

/* Fields. */

/* Gives OWNER a property for each of the field INSTANCES that has a value. */
void lathe_ldtk_read_fields (LatheValue **owner,
                             const LatheValue *instances,
                             const LatheValue *definitions);
/* Adds to *DEFINITIONS a field for each property of OWNER that has none. LIST gives defaults. */
void lathe_ldtk_define_fields (LatheLdtkDefs *self,
                               LatheValue **definitions,
                               const LatheValue *owner,
                               const LatheProperty *list);
/* An instance of each definition, with OWNER's properties, or else as it is in KEPT. */
LatheValue *lathe_ldtk_write_fields (LatheTransfer *transfer,
                                     const LatheValue *definitions,
                                     const LatheValue *owner,
                                     const LatheValue *kept);

/* Reading. */

typedef struct
{
  LatheImport *import;
  const LatheValue *defs;
  LatheValue *tilesets;                        /* as a map holds them; "ldtk" is the uid */
  LatheValue *auto_sets;                       /* their numbers, by what tells them apart */
  const LatheValue *level;                     /* the one being read, without its layers */
  guint columns[LATHE_MAX_TILESET_NUMBER + 1]; /* by position in `tilesets` */
  guint numbers[LATHE_MAX_TILESET_NUMBER + 1]; /* theirs in the project */
} LatheLdtkReader;

/* The gid of the tile at these pixels, or 0. *SIDE gets the tileset's tile size. */
guint32
lathe_ldtk_find_gid (const LatheLdtkReader *self, gint64 tileset_uid, int x, int y, int *side);
/* The set that runs the rules of DEFINITION as INSTANCE has them. *NUMBER is 0 if there are none.
 */
gboolean lathe_ldtk_find_auto_set (LatheLdtkReader *self,
                                   const LatheValue *definition,
                                   const LatheValue *instance,
                                   guint *number,
                                   GError **error);
/* The number in the project of the tileset with this uid, or 0. */
guint lathe_ldtk_find_tileset (const LatheLdtkReader *self, gint64 uid);
/* Reads the tiles that LDtk's rules chose as an auto-layer's "looks", which it sets in *ART, and
 * the plane that names them. */
LatheCells *lathe_ldtk_read_looks (LatheLdtkReader *self,
                                   const LatheValue *instance,
                                   LatheJsonSpan span,
                                   LatheValue **art,
                                   GError **error);
/* Adds the layer instances in SPAN to MAP, and what must be kept of them to *KEPT. */
gboolean lathe_ldtk_read_layers (LatheLdtkReader *self,
                                 LatheMap *map,
                                 LatheJsonSpan span,
                                 LatheValue **kept,
                                 GError **error);
/* An object's members but for KEYS, which are too large to build at once. */
LatheValue *lathe_ldtk_parse_without (LatheLdtkReader *self,
                                      LatheJsonSpan span,
                                      const char *keys,
                                      GError **error);

/* Writing. */

typedef struct
{
  LatheExport *export;
  LatheLdtkDefs defs;
  GString *out;
  GOutputStream *stream;
} LatheLdtkWriter;

/* Defines what MAP needs, and marks its tilesets, layers and objects with the "uid" of theirs. */
void lathe_ldtk_define_map (LatheLdtkWriter *self, LatheMap *map);
/* The definition of the tileset that holds GID, with the tile's id and pixels; or NULL. */
const LatheValue *lathe_ldtk_locate (const LatheLdtkWriter *self,
                                     const LatheMap *map,
                                     guint32 gid,
                                     int *id,
                                     LatheCell *corner);
/* The same as a TilesetRect, or as null. */
LatheValue *
lathe_ldtk_new_tile_rect (const LatheLdtkWriter *self, const LatheMap *map, guint32 gid);
/* Gives *DEFINITION the rules that LAYER carries. Those that came from it stay in their groups. */
void
lathe_ldtk_define_rules (LatheLdtkWriter *self, const LatheValue *layer, LatheValue **definition);
/* Appends the instance of DEFINITION in LEVEL. */
gboolean lathe_ldtk_write_layer (LatheLdtkWriter *self,
                                 const LatheMap *map,
                                 const LatheValue *level,
                                 const LatheValue *definition,
                                 GError **error);
/* Appends an opening brace and the members of NODE, a line each, for more to follow. */
void lathe_ldtk_open_object (GString *out, const LatheValue *node, guint indent);

G_END_DECLS
