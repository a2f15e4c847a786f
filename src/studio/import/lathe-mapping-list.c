/* A row for each object, layer and tile of a map, with a choice of what it is in the game. */

#include "studio/import/lathe-mapping-list.h"

#include "document/lathe-catalog.h"
#include "render/lathe-render.h"
#include "studio/lathe-widgets.h"

#define ICON_SIZE 32
#define BATCH 24 /* rows of one kind that are made at a time */

struct _LatheMappingList
{
  GtkBox parent_instance;
  LatheProject *project;
  LatheArt *art;
  GPtrArray *sources;
  LatheValue *mapping;
  const LatheRuleSet *rules;
};

typedef struct
{
  LatheMappingList *list;
  const char *section;
  const char *key;
  LatheTile tile;
  GtkWidget *icon;
  GPtrArray *ids; /* of its choices; NULL for the first, which is automatic */
} Row;

typedef struct
{
  LatheMappingList *list;
  AdwPreferencesGroup *group;
  GtkWidget *more;
  const char *section;
  guint next; /* among the sources */
} Section;

G_DEFINE_FINAL_TYPE (LatheMappingList, lathe_mapping_list, GTK_TYPE_BOX)

static guint changed_signal;

static void
free_row (gpointer data, GClosure *closure)
{
  Row *row = data;

  g_ptr_array_unref (row->ids);
  g_free (row);
}

static void
on_chosen (AdwComboRow *combo, GParamSpec *pspec, Row *row)
{
  guint chosen = adw_combo_row_get_selected (combo);
  LatheValue **mapping = &row->list->mapping;

  if (chosen >= row->ids->len)
    return;

  lathe_value_set_text (row->section != NULL ? lathe_value_edit (mapping, row->section) : mapping,
                        row->key, row->ids->pdata[chosen]);
  if (row->icon != NULL)
    gtk_widget_queue_draw (row->icon);

  g_signal_emit (row->list, changed_signal, 0);
}

/* Its picture in the map or, if it has none, what it is in the game. */
static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Row *row = data;
  LatheMappingList *self = row->list;
  g_autoptr (LatheMapper) mapper = lathe_mapper_new (self->project, self->rules, self->mapping);
  LatheMeaning meaning = lathe_mapper_judge_name (mapper, row->section, row->key);
  g_autoptr (LatheValue) object =
    meaning.type != NULL ? lathe_object_new (meaning.type, LATHE_CELL (0, 0)) : NULL;

  cairo_scale (cr, width, height);
  if (row->tile != 0)
    lathe_render_tile_icon (cr, self->art, row->tile);
  else if (object != NULL)
    lathe_render_object_icon (cr, self->project, self->rules, object, 0);
  else if (meaning.terrain != NULL)
    lathe_render_terrain_icon (cr, self->project, self->rules, meaning.terrain->symbol, 0);
}

static void
add_choice (Row *row, GtkStringList *names, const char *id, const char *name)
{
  g_ptr_array_add (row->ids, (gpointer) id);
  gtk_string_list_append (names, name);
}

static char *
name_automatic (LatheMappingList *self, const Row *row)
{
  g_autoptr (LatheMapper) guesser = lathe_mapper_new (self->project, self->rules, NULL);
  LatheMeaning guess = lathe_mapper_judge_name (guesser, row->section, row->key);
  const LatheObjectType *type =
    guess.type != NULL ? lathe_schema_find_object_type (self->rules->schema, guess.type) : NULL;
  const char *name = guess.terrain != NULL ? _ (guess.terrain->name)
                     : type != NULL        ? _ (type->name)
                                           : guess.type;

  /* Translators: %s is a terrain or an object, such as "Wall", that was guessed from a name. */
  return name != NULL ? g_strdup_printf (_ ("%s (Guessed)"), name) : g_strdup (_ ("Automatic"));
}

static GtkStringList *
list_choices (LatheMappingList *self, Row *row)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  g_autofree char *automatic = name_automatic (self, row);

  add_choice (row, names, NULL, automatic);
  if (row->section != NULL)
    add_choice (row, names, LATHE_MEANS_ART, _ ("Art Only"));

  LATHE_EACH (terrain, self->rules->schema->terrains)
    add_choice (row, names, terrain->id, _ (terrain->name));

  if (row->section == NULL)
    return names;

  LATHE_EACH (type, self->rules->schema->object_types)
    add_choice (row, names, type->id, _ (type->name));

  LATHE_EACH_VALUE (custom, lathe_project_get_field (self->project, "object_types"))
    add_choice (
      row, names, lathe_value_get_text (custom, "id", ""),
      lathe_value_get_localized (custom, "name", lathe_value_get_text (custom, "id", "")));

  return names;
}

static GtkWidget *
new_row (LatheMappingList *self, const char *title, const char *subtitle, Row model)
{
  const LatheValue *table =
    model.section != NULL ? lathe_value_get (self->mapping, model.section) : self->mapping;
  const LatheValue *entry = lathe_value_get (table, model.key);
  const char *chosen = lathe_value_as_text (entry, lathe_value_get_text (entry, "type", NULL));
  Row *row = g_memdup2 (&model, sizeof model);
  GtkWidget *combo = adw_combo_row_new ();
  g_autoptr (GtkStringList) names = NULL;

  row->ids = g_ptr_array_new ();
  names = list_choices (self, row);
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (combo), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (combo), title);
  adw_action_row_set_title_lines (ADW_ACTION_ROW (combo), 2);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (combo), subtitle != NULL ? subtitle : "");
  adw_combo_row_set_model (ADW_COMBO_ROW (combo), G_LIST_MODEL (names));
  lathe_set_accessible_name (combo, title);
  for (guint i = 0; i < row->ids->len; i++)
    if (g_strcmp0 (row->ids->pdata[i], chosen) == 0)
      adw_combo_row_set_selected (ADW_COMBO_ROW (combo), i);

  if (row->section != NULL)
    {
      GtkWidget *icon = g_object_new (
        GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "content-width",
        ICON_SIZE, "content-height", ICON_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

      row->icon = icon;
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, row, NULL);
      adw_action_row_add_prefix (ADW_ACTION_ROW (combo), icon);
    }

  g_signal_connect_data (combo, "notify::selected", G_CALLBACK (on_chosen), row, free_row, 0);
  return combo;
}

/* Returns the first row that it adds. */
static GtkWidget *
add_rows (Section *section)
{
  const GPtrArray *sources = section->list->sources;
  GtkWidget *first = NULL;

  for (guint made = 0; section->next < sources->len; section->next++)
    {
      const LatheMapSource *source = sources->pdata[section->next];
      g_autofree char *uses = NULL;
      GtkWidget *row;

      if (!g_str_equal (source->section, section->section))
        continue;

      if (made++ == BATCH)
        break;

      uses = g_strdup_printf (ngettext ("Used %lu time", "Used %lu times", source->count),
                              (gulong) source->count);
      row = new_row (section->list, source->key, uses,
                     (Row){ section->list, source->section, source->key, source->tile });
      adw_preferences_group_add (section->group, row);
      first = first != NULL ? first : row;
    }

  gtk_widget_set_visible (section->more, section->next < sources->len);
  return first;
}

static void
on_more (GtkButton *button, Section *section)
{
  gtk_widget_grab_focus (add_rows (section));
}

static AdwPreferencesGroup *
add_group (LatheMappingList *self, const char *title, const char *description)
{
  GtkWidget *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);

  gtk_box_append (GTK_BOX (self), group);
  return ADW_PREFERENCES_GROUP (group);
}

static void
add_section (LatheMappingList *self, const char *name, const char *title, const char *description)
{
  Section *section = g_new (Section, 1);

  *section = (Section){ self, add_group (self, title, description),
                        gtk_button_new_with_label (_ ("Show More")), name };
  g_object_set_data_full (G_OBJECT (section->group), "section", section, g_free);
  g_signal_connect (section->more, "clicked", G_CALLBACK (on_more), section);
  gtk_widget_set_halign (section->more, GTK_ALIGN_CENTER);
  gtk_widget_set_margin_top (section->more, 12);
  adw_preferences_group_add (section->group, section->more);
  gtk_widget_set_visible (GTK_WIDGET (section->group), add_rows (section) != NULL);
}

void
lathe_mapping_list_set_mapping (LatheMappingList *self, const LatheValue *mapping)
{
  AdwPreferencesGroup *rest;

  lathe_box_clear (GTK_BOX (self));
  g_clear_pointer (&self->mapping, lathe_value_unref);
  self->mapping = lathe_value_ref (mapping);
  self->rules = lathe_catalog_find (lathe_value_get_text (mapping, "rules", ""));

  add_section (self, "objects", _ ("Objects"), NULL);
  add_section (self, "layers", _ ("Layers"), _ ("A choice here goes for every tile of the layer."));
  add_section (self, "tiles", _ ("Tiles"), _ ("A choice here overrules the layer’s."));
  rest = add_group (self, _ ("Everywhere Else"), NULL);
  adw_preferences_group_add (
    rest, new_row (self, _ ("Cells with Only Art"), NULL, (Row){ self, NULL, "other" }));
  adw_preferences_group_add (rest,
                             new_row (self, _ ("Empty Cells"), NULL, (Row){ self, NULL, "empty" }));
}

const LatheValue *
lathe_mapping_list_get_mapping (LatheMappingList *self)
{
  return self->mapping;
}

static void
lathe_mapping_list_finalize (GObject *object)
{
  LatheMappingList *self = LATHE_MAPPING_LIST (object);

  lathe_project_unref (self->project);
  lathe_art_unref (self->art);
  g_ptr_array_unref (self->sources);
  g_clear_pointer (&self->mapping, lathe_value_unref);
  G_OBJECT_CLASS (lathe_mapping_list_parent_class)->finalize (object);
}

static void
lathe_mapping_list_class_init (LatheMappingListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_mapping_list_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
lathe_mapping_list_init (LatheMappingList *self)
{
}

LatheMappingList *
lathe_mapping_list_new (const LatheProject *project, GPtrArray *sources)
{
  LatheMappingList *self = g_object_new (LATHE_TYPE_MAPPING_LIST, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);

  self->project = lathe_project_ref (project);
  self->art = lathe_art_new (project);
  self->sources = g_ptr_array_ref (sources);
  return self;
}
