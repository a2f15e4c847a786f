/* What a rule set declares: terrains, object types, settings and tables. The palette, the
 * property panel, validation and the editor's flips and turns are all built from this.
 *
 * An `id` is saved in files, so it never changes. A `name` or `help` is marked with N_(). Every
 * list ends with an entry whose id is NULL; a list that is NULL is empty. */

#pragma once

#include "core/lathe-grid.h"

typedef enum
{
  LATHE_PROPERTY_BOOL,
  LATHE_PROPERTY_INT,       /* from `minimum` to `maximum` */
  LATHE_PROPERTY_TEXT,      /* any text; `choices`, if any, are only suggestions */
  LATHE_PROPERTY_CHOICE,    /* the id of one of `choices` */
  LATHE_PROPERTY_DIRECTION, /* U, R, D or L */
  LATHE_PROPERTY_ROUTE,     /* one or more direction letters */
  LATHE_PROPERTY_PATTERN,   /* from `minimum` to `maximum` digits, one a beat */
  LATHE_PROPERTY_CHANNEL,   /* text; objects with the same `links` and value belong together */
  LATHE_PROPERTY_LEVEL,     /* another level's id: it joins the two into one world */
  LATHE_PROPERTY_CELL,      /* [x, y], in the level that a sibling LEVEL property names, if any */
  LATHE_PROPERTY_SEED,      /* text, for lathe_random_parse_seed () */
  LATHE_PROPERTY_ENTRY,     /* the id of a row of the table `links`, or "" for none */
  LATHE_PROPERTY_ENTRIES,   /* an array of such ids, at most `maximum` if that is set */
} LathePropertyKind;

typedef enum
{
  LATHE_PROPERTY_REQUIRED = 1 << 0, /* a file must give it; the default is for new objects */
  /* An INT whose absence means something of its own, which `default_text` names. */
  LATHE_PROPERTY_OPTIONAL = 1 << 1,
  /* A CHOICE whose ids are sets of direction letters, which turn with the object. */
  LATHE_PROPERTY_TURNS = 1 << 2,
  LATHE_PROPERTY_SPANS_X = 1 << 3,    /* an INT: the object's width in cells */
  LATHE_PROPERTY_SPANS_Y = 1 << 4,    /* and its height */
  LATHE_PROPERTY_TRANSLATED = 1 << 5, /* TEXT for lathe_value_get_translated () */
} LathePropertyFlags;

typedef struct
{
  const char *id;
  const char *name;
} LatheChoice;

typedef struct
{
  const char *id;
  const char *name;
  const char *help;
  LathePropertyKind kind;
  LathePropertyFlags flags;
  int default_number; /* of a BOOL or an INT */
  const char *default_text;
  int minimum;
  int maximum;
  const LatheChoice *choices;
  const char *links;
} LatheProperty;

typedef enum
{
  LATHE_TERRAIN_GROUND = 1 << 0, /* things can stand on it */
  LATHE_TERRAIN_WALL = 1 << 1,   /* what "remove this floor" turns a cell into */
  LATHE_TERRAIN_ARROW = 1 << 2,  /* has a `direction`, and a twin for each of the others */
} LatheTerrainFlags;

typedef struct
{
  const char *id;
  char symbol;
  const char *name;
  const char *help;
  LatheTerrainFlags flags;
  int direction;
} LatheTerrain;

typedef struct
{
  const char *id;
  const char *name;
  const char *help;
  const char *group; /* its heading in the palette, marked with N_() */
  /* A cell holds one object of each layer, and higher layers are drawn later. */
  int layer;
  bool unique; /* painting a second one moves the first */
  /* The terrain that painting it lays down if the cell's is not among these; NULL for any. */
  const char *stands_on;
  const LatheProperty *properties;
} LatheObjectType;

/* Data shared by a project's levels: its "tables" hold, under this id, an array of rows. Each
 * row has a unique "id" and these properties. */
typedef struct
{
  const char *id;
  const char *name;
  const char *help;
  const LatheProperty *properties;
} LatheTable;

typedef struct
{
  LatheGrid grid;
  bool has_heights;
  char blank;   /* pads short rows, and is what the eraser leaves */
  char floor;   /* plain ground */
  int max_side; /* or 0 for LATHE_MAX_SIDE */
  const LatheTerrain *terrains;
  const LatheObjectType *object_types;
  const LatheProperty *settings;
  const LatheTable *tables;
} LatheSchema;

#define LATHE_EACH(item, list)                                                                     \
  for (__typeof__ ((list)[0]) *item = (list); item != NULL && item->id != NULL; item++)

const LatheTerrain *lathe_schema_find_terrain (const LatheSchema *self, char symbol);
const LatheObjectType *lathe_schema_find_object_type (const LatheSchema *self, const char *id);
const LatheTable *lathe_schema_find_table (const LatheSchema *self, const char *id);
const LatheProperty *lathe_properties_find (const LatheProperty *list, const char *id);
const LatheProperty *lathe_properties_find_kind (const LatheProperty *list, LathePropertyKind kind);
/* The position of a choice, or -1. */
int lathe_property_find_choice (const LatheProperty *self, const char *id);

/* NULL for a property that is OPTIONAL. */
LatheValue *lathe_property_new_default (const LatheProperty *self);

/* A property of @values (an object, settings or a row), or its default in @list. The number of
 * a BOOL is 0 or 1, of a CHOICE its position, and of a DIRECTION the direction. */
int
lathe_properties_get_number (const LatheProperty *list, const LatheValue *values, const char *id);
const char *
lathe_properties_get_text (const LatheProperty *list, const LatheValue *values, const char *id);

/* The position in @rows of the row with this id, or -1. */
int lathe_table_find_row (const LatheValue *rows, const char *id);
