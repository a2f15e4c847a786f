/* A level's objects while many are put in and taken out, at a constant cost for each. It keeps to
 * the declaration: layers, unique types, and the terrain that a type stands on. */

#pragma once

#include "document/editing/lathe-objects.h"

G_BEGIN_DECLS

typedef struct _LathePlacing LathePlacing;

#define LATHE_ANY_SLOT G_MAXUINT

LathePlacing *lathe_placing_begin (LatheLevel *level, const LatheProject *project);
/* Stores the objects in the level, and frees @self. @slots, if given, become the positions of those
 * of them that are still filled. */
void lathe_placing_end (LathePlacing *self, GArray *slots);

/* An object's slot is its position when the placing began. */
void lathe_placing_take (LathePlacing *self, guint slot);
void lathe_placing_clear_cell (LathePlacing *self, LatheCell cell);
/* Also removes what cannot stand on it. */
void lathe_placing_set_terrain (LathePlacing *self, LatheCell cell, char symbol);
/* Takes over @object. In any slot, it takes that of an object that it displaces. */
void lathe_placing_put (LathePlacing *self, LatheValue *object, guint slot, gboolean lay_terrain);

G_END_DECLS
