/* Solves and rates every level of a pack, and compares each with those around it. */
#include "solve/insight/lathe-pack-report.h"

#include "document/editing/lathe-objects.h"
#include "solve/insight/lathe-figures.h"
#include "solve/insight/lathe-twins.h"

/* A spike is this much harder than the levels on both sides of it. */
#define SPIKE_FACTOR 1.5
#define SPIKE_MARGIN 5.0
#define SPIKE_REACH 2

typedef struct
{
  GArray *rows;
  LatheTwins *twins;
  GHashTable *seen; /* the names of mechanics */
  LathePackProgress progress;
  gpointer data;
} Reporting;

static void
clear_row (gpointer data)
{
  LathePackRow *row = data;

  g_free (row->id);
  g_free (row->title);
  g_ptr_array_unref (row->news);
}

static void
note_mechanic (Reporting *self, LathePackRow *row, const char *name)
{
  if (name != NULL && g_hash_table_add (self->seen, (gpointer) name))
    g_ptr_array_add (row->news, (gpointer) name);
}

static void
note_mechanics (Reporting *self,
                LathePackRow *row,
                const LatheFlatLevel *room,
                const LatheRuleSet *rules)
{
  const LatheSchema *schema = rules->schema;
  const LatheInsightHints *hints = lathe_insight_hints_find (rules);

  LATHE_EACH (terrain, schema->terrains)
    if ((terrain->flags & LATHE_TERRAIN_GROUND) && terrain->symbol != schema->floor
        && memchr (room->terrain, terrain->symbol, (gsize) room->width * room->height) != NULL)
      note_mechanic (self, row,
                     terrain->flags & LATHE_TERRAIN_ARROW ? N_ ("One-Way") : terrain->name);
  if (room->heights != NULL)
    note_mechanic (self, row, N_ ("Heights"));

  for (size_t i = 0; i < lathe_value_count (room->objects); i++)
    {
      const LatheValue *object = lathe_value_at (room->objects, i);
      const LatheObjectType *type = lathe_object_find_type (object, NULL, schema);

      if (type == NULL)
        continue;
      if (!type->unique)
        note_mechanic (self, row, type->name);
      if (hints->name_mechanic != NULL)
        note_mechanic (self, row, hints->name_mechanic (object));
      LATHE_EACH (property, type->properties)
        if (property->kind == LATHE_PROPERTY_BOOL && !property->default_number
            && lathe_value_get_bool (object, property->id, FALSE))
          note_mechanic (self, row, property->name);
    }

  LATHE_EACH (setting, schema->settings)
    if (setting->kind == LATHE_PROPERTY_BOOL && !setting->default_number
        && lathe_value_get_bool (room->settings, setting->id, FALSE))
      note_mechanic (self, row, setting->name);
}

static gboolean
add_row (guint position, const LatheWorld *world, const LatheVerdict *verdict, gpointer data)
{
  Reporting *self = data;
  const LatheLevel *level = lathe_world_get_room (world, lathe_world_get_start_room (world));
  const LatheGame *game = lathe_world_get_game (world);
  LathePackRow row = { position,
                       g_strdup (lathe_level_get_id (level)),
                       g_strdup (lathe_level_get_title (level)),
                       verdict->kind,
                       -1,
                       -1,
                       lathe_world_has_insight (world) && !lathe_verdict_is_final (verdict),
                       FALSE,
                       -1,
                       g_ptr_array_new () };

  if (verdict->optimal && lathe_world_has_insight (world))
    {
      row.moves = (int) verdict->moves.count;
      lathe_rate_solution (game, &verdict->moves, &row.difficulty);
    }
  for (guint room = 0; game != NULL && room < lathe_world_count_rooms (world); room++)
    note_mechanics (self, &row, &game->world->rooms[room], game->rules);
  if (game != NULL && lathe_world_count_rooms (world) == 1)
    row.twin = lathe_twins_add (self->twins, level, lathe_world_get_project (world), position);

  g_array_append_val (self->rows, row);
  if (self->progress != NULL)
    self->progress (position, self->data);
  return TRUE;
}

/* A step up that the following levels keep is no spike, and neither is a finale. A level whose
 * length is unsettled may be harder still. */
static gboolean
is_spike (const GArray *rows, guint index)
{
  const double difficulty = g_array_index (rows, LathePackRow, index).difficulty;
  double around = -1;

  for (guint i = index - MIN (index, SPIKE_REACH); i <= index + SPIKE_REACH && i < rows->len; i++)
    if (g_array_index (rows, LathePackRow, i).unsettled)
      return FALSE;
    else if (i != index)
      around = MAX (around, g_array_index (rows, LathePackRow, i).difficulty);
  return index + 1 < rows->len && around >= 0 && difficulty >= around * SPIKE_FACTOR
         && difficulty >= around + SPIKE_MARGIN;
}

GArray *
lathe_pack_report_new (const LatheProject *project,
                       const LatheBudget *budget,
                       LathePackProgress progress,
                       gpointer data,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (LathePackRow));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (LatheTwins) twins = lathe_twins_new ();
  const guint n_levels = lathe_project_count_levels (project);
  const LatheSolveOptions options = { .budget = *budget, .n_threads = 1 };
  Reporting reporting = { rows, twins, seen, progress, data };

  g_array_set_clear_func (rows, clear_row);
  if (n_levels > 0
      && !lathe_solve_project (project, 0, n_levels, &options, add_row, &reporting, cancellable,
                               error))
    return NULL;

  for (guint i = 0; i < rows->len; i++)
    g_array_index (rows, LathePackRow, i).spike = is_spike (rows, i);
  return g_steal_pointer (&rows);
}

/* A spreadsheet would run a text that begins like a formula. */
static void
append_text (GString *csv, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);

  g_string_replace (field, "\"", "\"\"", 0);
  g_string_append_printf (
    csv, ",\"%s%s\"", *text != '\0' && strchr ("=+-@\t\r", *text) != NULL ? "'" : "", field->str);
}

char *
lathe_pack_report_dup_csv (const GArray *rows)
{
  GString *csv = g_string_new (
    "index,level,title,verdict,moves,difficulty,spike,near_duplicate_of,first_use_of\r\n");

  for (guint i = 0; i < rows->len; i++)
    {
      const LathePackRow *row = &g_array_index (rows, LathePackRow, i);
      g_autoptr (GString) news = g_string_new (NULL);
      char number[G_ASCII_DTOSTR_BUF_SIZE];

      g_string_append_printf (csv, "%u", row->position + 1);
      append_text (csv, row->id);
      append_text (csv, row->title);
      g_string_append_printf (csv, ",%s,", lathe_verdict_kind_get_id (row->verdict));
      if (row->moves >= 0)
        g_string_append_printf (csv, "%d,%s", row->moves,
                                g_ascii_formatd (number, sizeof number, "%.1f", row->difficulty));
      else
        g_string_append_c (csv, ',');
      g_string_append (csv, row->spike ? ",true," : ",false,");
      if (row->twin >= 0)
        g_string_append_printf (csv, "%d", row->twin + 1);

      for (guint n = 0; n < row->news->len; n++)
        g_string_append_printf (news, "%s%s", n > 0 ? "; " : "",
                                (const char *) row->news->pdata[n]);
      append_text (csv, news->str);
      g_string_append (csv, "\r\n");
    }
  return g_string_free (csv, FALSE);
}

static int
compare_easiest_first (gconstpointer a, gconstpointer b)
{
  const LathePackRow *first = *(LathePackRow *const *) a, *second = *(LathePackRow *const *) b;

  if (first->moves < 0 || second->moves < 0)
    return (first->moves < 0) - (second->moves < 0);
  return (first->difficulty > second->difficulty) - (first->difficulty < second->difficulty);
}

LatheProject *
lathe_pack_report_sort (const GArray *rows, const LatheProject *project)
{
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  LatheProject *sorted = lathe_project_copy (project);
  guint next = 0;

  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (order, &g_array_index (rows, LathePackRow, i));
  g_ptr_array_sort (order, compare_easiest_first);

  for (guint i = 0; i < order->len; i++)
    {
      const guint start = ((LathePackRow *) order->pdata[i])->position;
      g_autoptr (GArray) rooms = lathe_project_list_rooms (project, start);

      lathe_project_replace_level (sorted, next++, lathe_project_get_level (project, start));
      for (guint room = 0; room < rooms->len; room++)
        if (g_array_index (rooms, guint, room) != start)
          lathe_project_replace_level (
            sorted, next++, lathe_project_get_level (project, g_array_index (rooms, guint, room)));
    }
  return sorted;
}
