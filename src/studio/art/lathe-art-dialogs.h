/* The art panel's parts and dialogs. */

#pragma once

#include "studio/art/lathe-sheet-view.h"
#include "studio/properties/lathe-form.h"

G_BEGIN_DECLS

void lathe_tileset_import (LatheWorkspace *workspace);
/* FALSE if @file is no image. */
gboolean lathe_tileset_import_file (LatheWorkspace *workspace, GFile *file);
void lathe_tileset_edit (LatheWorkspace *workspace, guint number);
void lathe_tileset_reload (LatheWorkspace *workspace, guint number);
/* Has the art panel, if it is there, turn to a tileset. */
void lathe_art_panel_show_tileset (LatheWorkspace *workspace, guint number);
/* The one that it shows, or NULL. */
const LatheTileset *lathe_art_panel_get_tileset (LatheWorkspace *workspace);

GtkWidget *lathe_layer_list_new (LatheWorkspace *workspace);
/* Adds a layer of tiles to the level in hand, as one undo step, and returns its position. With
 * @fields it has those, which are taken over, and no tiles. */
guint lathe_layer_add (LatheWorkspace *workspace, LatheValue *fields);
/* For LATHE_GAME_LAYER, how the level's art lies on its cells. */
void lathe_layer_edit (LatheWorkspace *workspace, int layer);

/* Opens on the terrain or object type with this id or, for NULL, on what the brush paints. */
void lathe_skins_edit (LatheWorkspace *workspace, const char *id);

/* Opens on @tile if the set has none yet. */
void lathe_auto_set_edit (LatheWorkspace *workspace, guint number, LatheTile tile);

/* The pages of that dialog, and what they share. They follow the project by themselves. */
typedef struct
{
  LatheWorkspace *workspace;
  LatheSheetView *sheet;
  guint number;
} LatheSetEditor;

/* NULL once the set is gone. */
const LatheValue *lathe_set_editor_get (const LatheSetEditor *self);
/* A reference to change, and to give to the next call; changes under one @key are one undo step. */
LatheValue *lathe_set_editor_begin (const LatheSetEditor *self);
void lathe_set_editor_commit (const LatheSetEditor *self, LatheValue *set, const char *key);
GtkWidget *lathe_shape_page_new (const LatheSetEditor *editor);
GtkWidget *lathe_rule_page_new (const LatheSetEditor *editor);

/* A dialog of forms whose changes show at once, and make one undo step. */
typedef struct
{
  const char *title; /* marked with N_(), or NULL */
  const LatheProperty *properties;
} LatheFormSection;

/* @level is a copy of the level as it was when the dialog opened, so that a value which is tried
 * and taken back loses nothing. @changes has only what differs from then; @values has all. */
typedef void (*LatheLevelApply) (LatheLevel *level,
                                 int subject,
                                 const LatheValue *values,
                                 const LatheValue *changes);

/* @sections ends with one that has no properties. Takes over @values. */
void lathe_art_form_show (LatheWorkspace *workspace,
                          const char *title,
                          const LatheFormSection *sections,
                          LatheValue *values,
                          LatheLevelApply apply,
                          int subject);
/* What a form's "changed" signal means: @value, or else the default. */
LatheValue *
lathe_art_form_resolve (const LatheProperty *properties, const char *id, const LatheValue *value);

G_END_DECLS
