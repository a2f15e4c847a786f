/* Reads, words and judges design checks. */
#include "solve/insight/lathe-design-checks.h"

#include "document/editing/lathe-objects.h"
#include "solve/insight/lathe-detour.h"
#include "solve/insight/lathe-shortest.h"

typedef struct
{
  const LatheWorld *world;
  const LatheGame *game;
  LatheVerdict *verdict;
  const LatheFigures *figures; /* or NULL */
  LatheMeter *meter;           /* this check's share */
} Judging;

typedef struct
{
  const char *id;
  /* NULL if the check is malformed. */
  char *(*word) (const LatheWorld *world, const LatheCheckReport *report);
  void (*judge) (Judging *judging, LatheCheckReport *report);
} Kind;

static void
fail (LatheCheckReport *report, const char *counter, char *reason)
{
  report->result = LATHE_CHECK_FAILED;
  report->counter = g_strdup (counter);
  report->reason = reason;
}

static int
find_object (const LatheLevel *level, const char *id)
{
  const LatheValue *objects = lathe_level_get_objects (level);

  for (size_t i = 0; id != NULL && i < lathe_value_count (objects); i++)
    if (g_strcmp0 (lathe_value_get_text (lathe_value_at (objects, i), "id", NULL), id) == 0)
      return (int) i;
  return -1;
}

static void
judge_landmark (Judging *self, LatheCheckReport *report, LatheLandmark mark)
{
  g_autofree char *detour = NULL;
  guint length;

  if (self->verdict->solution != NULL
      && !lathe_landmark_is_met (&mark, self->game, &self->verdict->moves))
    detour = g_strdup (self->verdict->solution);
  else
    detour = lathe_landmark_find_detour (&mark, self->world, self->meter);

  if (detour != NULL && lathe_text_wins (detour, self->game, &length))
    fail (report, detour,
          g_strdup_printf (ngettext ("A solution of %u move does without it",
                                     "A solution of %u moves does without it", length),
                           length));
  else if (detour == NULL && self->meter->stop == LATHE_STOP_NONE)
    report->result = LATHE_CHECK_PASSED;
}

static char *
word_uses (const LatheWorld *world, const LatheCheckReport *report)
{
  const LatheLevel *level = lathe_world_get_room (world, report->room);
  const char *id = lathe_value_get_text (report->check, "object", NULL);
  int index = find_object (level, id);
  const LatheValue *object;

  if (index < 0)
    return id != NULL ? g_strdup_printf (_ ("Every solution uses “%s”"), id) : NULL;

  object = lathe_value_at (lathe_level_get_objects (level), index);
  /* Translators: an object's name, and its column and row. */
  return g_strdup_printf (
    _ ("Every solution uses “%s” at %d, %d"),
    lathe_object_get_name (object, lathe_world_get_project (world), lathe_level_get_schema (level)),
    lathe_object_get_cell (object).x, lathe_object_get_cell (object).y);
}

static void
judge_uses (Judging *self, LatheCheckReport *report)
{
  int object = find_object (lathe_world_get_room (self->world, report->room),
                            lathe_value_get_text (report->check, "object", NULL));

  if (object < 0)
    fail (report, NULL, g_strdup (_ ("No object has this id any more")));
  else
    judge_landmark (self, report, (LatheLandmark){ (int) report->room, object });
}

static char *
word_passes (const LatheWorld *world, const LatheCheckReport *report)
{
  LatheCell cell;

  if (!lathe_cell_from_value (lathe_value_get (report->check, "cell"), &cell))
    return NULL;
  return g_strdup_printf (_ ("Every solution passes the cell %d, %d"), cell.x, cell.y);
}

static void
judge_passes (Judging *self, LatheCheckReport *report)
{
  LatheLandmark mark = { (int) report->room, -1 };

  lathe_cell_from_value (lathe_value_get (report->check, "cell"), &mark.cell);
  judge_landmark (self, report, mark);
}

static gboolean
read_range (const LatheValue *check, guint *min, guint *max)
{
  gint64 low = lathe_value_get_int (check, "min", -1),
         high = lathe_value_get_int (check, "max", -1);

  *min = (guint) low;
  *max = (guint) high;
  return low >= 0 && low <= high && high <= G_MAXINT;
}

static char *
word_length (const LatheWorld *world, const LatheCheckReport *report)
{
  guint min, max;

  if (!read_range (report->check, &min, &max))
    return NULL;
  if (min == max)
    return g_strdup_printf (
      ngettext ("The shortest solution has %u move", "The shortest solution has %u moves", max),
      max);
  return g_strdup_printf (ngettext ("The shortest solution has from %u to %u move",
                                    "The shortest solution has from %u to %u moves", max),
                          min, max);
}

/* `check --any` leaves the shortest length open. */
static void
seek_shortest (Judging *self)
{
  LatheVerdict *better;

  if (self->verdict->optimal || self->verdict->stop != LATHE_STOP_NONE)
    return;

  better = lathe_solve_metered (self->world,
                                (LatheSolveOptions){ .known_solution = self->verdict->solution },
                                G_MAXUINT64, self->meter);
  lathe_verdict_unref (self->verdict);
  self->verdict = better;
}

static void
judge_length (Judging *self, LatheCheckReport *report)
{
  guint min, max, length;

  read_range (report->check, &min, &max);
  seek_shortest (self);
  if (self->verdict->solution == NULL)
    return;

  length = self->verdict->moves.count;
  if (length < min)
    fail (
      report, self->verdict->solution,
      g_strdup_printf (
        ngettext ("It can be solved in %u move", "It can be solved in %u moves", length), length));
  else if (self->verdict->min_moves > max)
    fail (report, self->verdict->solution,
          g_strdup_printf (ngettext ("It takes at least %u move", "It takes at least %u moves",
                                     self->verdict->min_moves),
                           self->verdict->min_moves));
  else if (self->verdict->min_moves >= min && length <= max)
    report->result = LATHE_CHECK_PASSED;
}

static char *
word_unique (const LatheWorld *world, const LatheCheckReport *report)
{
  return g_strdup (_ ("There is only one shortest solution"));
}

static void
judge_unique (Judging *self, LatheCheckReport *report)
{
  g_autoptr (LatheSpace) space = NULL;
  g_autofree char *other = NULL;
  guint64 count = 0;

  if (self->figures != NULL
      && (self->figures->optimal_solutions == 1 || self->figures->other_solution != NULL))
    {
      other = g_strdup (self->figures->other_solution);
      count = other != NULL ? 2 : 1;
    }
  else
    {
      seek_shortest (self);
      if ((space = lathe_shortest_explore (self->world, self->verdict, self->meter)) == NULL)
        return;
      lathe_space_count_shortest (space, &count);
      other = lathe_space_dup_other_shortest (
        space, self->verdict->solution != NULL ? self->verdict->solution : "");
    }

  if (count == 1)
    report->result = LATHE_CHECK_PASSED;
  else if (other != NULL)
    fail (report, other, g_strdup (_ ("Another solution is just as short")));
}

static char *
word_softlock (const LatheWorld *world, const LatheCheckReport *report)
{
  return g_strdup (_ ("The player cannot get stuck"));
}

static void
judge_softlock (Judging *self, LatheCheckReport *report)
{
  g_autoptr (LatheFigures) own = NULL;
  const LatheFigures *figures = self->figures;
  guint length;

  if (self->verdict->solution != NULL && lathe_insight_hints_find (self->game->rules)->reversible)
    {
      report->result = LATHE_CHECK_PASSED;
      return;
    }

  if (figures == NULL)
    figures = own = lathe_figures_new (self->world, self->verdict, self->meter);
  if (figures->softlock_moves == LATHE_NO_SOFTLOCK)
    report->result = LATHE_CHECK_PASSED;
  else if (figures->softlock != NULL)
    {
      lathe_text_wins (figures->softlock, self->game, &length);
      fail (report, figures->softlock,
            g_strdup_printf (ngettext ("The player can be stuck after %u move",
                                       "The player can be stuck after %u moves", length),
                             length));
    }
}

static const Kind kinds[] = {
  { "uses", word_uses, judge_uses },
  { "passes", word_passes, judge_passes },
  { "length", word_length, judge_length },
  { "unique", word_unique, judge_unique },
  { "no-softlock", word_softlock, judge_softlock },
  { NULL },
};

static const Kind *
find_kind (const LatheValue *check)
{
  LATHE_EACH (kind, kinds)
    if (g_str_equal (kind->id, lathe_value_get_text (check, "check", "")))
      return kind;
  return NULL;
}

static void
clear_report (gpointer data)
{
  LatheCheckReport *report = data;

  lathe_value_unref (report->check);
  g_free (report->claim);
  g_free (report->reason);
  g_free (report->counter);
}

static void
list_check (GArray *reports, const LatheWorld *world, LatheCheckReport report, const Kind *kind)
{
  report.claim = kind != NULL ? kind->word (world, &report) : NULL;

  /* A misspelt check must not guard nothing in silence. */
  if (report.claim == NULL)
    {
      report.claim = g_strdup_printf (_ ("Design check number %u"), report.index + 1);
      fail (&report, NULL, g_strdup (_ ("Its kind is unknown, or its fields are wrong")));
    }
  g_array_append_val (reports, report);
}

GArray *
lathe_checks_list (const LatheWorld *world)
{
  GArray *reports = g_array_new (FALSE, FALSE, sizeof (LatheCheckReport));

  g_array_set_clear_func (reports, clear_report);
  for (guint room = 0; room < lathe_world_count_rooms (world); room++)
    {
      const LatheValue *checks =
        lathe_level_get_field (lathe_world_get_room (world, room), "checks");

      if (lathe_value_get_kind (checks) == LATHE_VALUE_ARRAY)
        for (guint i = 0; i < lathe_value_count (checks); i++)
          list_check (reports, world,
                      (LatheCheckReport){ room, i, lathe_value_ref (lathe_value_at (checks, i)) },
                      find_kind (lathe_value_at (checks, i)));
      else if (lathe_value_get_kind (checks) != LATHE_VALUE_NULL)
        list_check (reports, world, (LatheCheckReport){ room, 0, lathe_value_ref (checks) }, NULL);
    }
  return reports;
}

GArray *
lathe_checks_run (const LatheWorld *world,
                  const LatheVerdict *verdict,
                  const LatheFigures *figures,
                  LatheMeter *meter)
{
  GArray *reports = lathe_checks_list (world);
  LatheMeter share;
  Judging judging = { world, lathe_world_get_game (world), lathe_verdict_ref (verdict), figures,
                      &share };

  for (guint i = 0; i < reports->len; i++)
    {
      LatheCheckReport *report = &g_array_index (reports, LatheCheckReport, i);

      if (report->result == LATHE_CHECK_FAILED)
        continue;

      if (!lathe_world_has_insight (world))
        report->reason = g_strdup (_ ("This level cannot be searched"));
      else if (verdict->kind == LATHE_VERDICT_UNSOLVABLE)
        fail (report, NULL, g_strdup (_ ("The level has no solution")));
      else
        {
          /* Most checks are quick, so each may take half of what is left. */
          lathe_meter_split (meter, i + 1 < reports->len ? 0.5 : 1, G_MAXUINT64, &share);
          find_kind (report->check)->judge (&judging, report);
          lathe_meter_join (meter, &share);
          if (report->result == LATHE_CHECK_UNSETTLED)
            report->reason = g_strdup (_ ("Not settled within the budget"));
        }
    }

  lathe_verdict_unref (judging.verdict);
  return reports;
}

const char *
lathe_check_result_get_id (LatheCheckResult result)
{
  static const char *const ids[] = { "unknown", "passed", "failed" };

  return ids[result];
}

LatheValue *
lathe_check_new (const char *kind)
{
  LatheValue *check = NULL;

  lathe_value_set_text (&check, "check", kind);
  return check;
}

LatheValue *
lathe_check_new_length (guint min, guint max)
{
  LatheValue *check = lathe_check_new ("length");

  lathe_value_set_int (&check, "min", MIN (min, max));
  lathe_value_set_int (&check, "max", MAX (min, max));
  return check;
}

LatheValue *
lathe_check_new_passes (LatheCell cell)
{
  LatheValue *check = lathe_check_new ("passes");

  lathe_value_set (&check, "cell", lathe_cell_to_value (cell));
  return check;
}

LatheValue *
lathe_check_new_uses (LatheLevel *level, guint object)
{
  LatheValue **slot = lathe_value_edit_at (lathe_level_edit_objects (level), object);
  LatheValue *check = lathe_check_new ("uses");

  for (guint number = 1; lathe_value_get_text (*slot, "id", NULL) == NULL; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s-%u", lathe_object_get_type_id (*slot), number);

      if (find_object (level, id) < 0)
        lathe_value_set_text (slot, "id", id);
    }
  lathe_value_set_text (&check, "object", lathe_value_get_text (*slot, "id", NULL));
  return check;
}

void
lathe_level_add_check (LatheLevel *level, LatheValue *check)
{
  LatheValue **checks = lathe_value_edit (lathe_level_edit_fields (level), "checks");
  const Kind *kind = find_kind (check);

  for (size_t i = 0;
       lathe_value_get_kind (*checks) == LATHE_VALUE_ARRAY && i < lathe_value_count (*checks); i++)
    if (lathe_value_equal (lathe_value_at (*checks, i), check)
        || (kind != NULL && kind->judge == judge_length
            && find_kind (lathe_value_at (*checks, i)) == kind))
      {
        lathe_value_replace (checks, i, check);
        return;
      }
  lathe_value_append (checks, check);
}

void
lathe_level_remove_check (LatheLevel *level, guint index)
{
  const LatheValue *checks = lathe_level_get_field (level, "checks");

  if (lathe_value_get_kind (checks) == LATHE_VALUE_ARRAY && lathe_value_count (checks) > 1)
    lathe_value_remove (lathe_value_edit (lathe_level_edit_fields (level), "checks"), index);
  else
    lathe_level_set_field (level, "checks", NULL);
}

gboolean
lathe_level_checks_mention (const LatheLevel *level, const LatheValue *object, LatheCell cell)
{
  const LatheValue *checks = lathe_level_get_field (level, "checks");
  const char *id = lathe_value_get_text (object, "id", NULL);

  for (size_t i = 0; i < lathe_value_count (checks); i++)
    {
      const LatheValue *check = lathe_value_at (checks, i);
      LatheCell passed;

      if (id != NULL && g_strcmp0 (lathe_value_get_text (check, "object", NULL), id) == 0)
        return TRUE;
      if (object == NULL && lathe_cell_from_value (lathe_value_get (check, "cell"), &passed)
          && lathe_cell_equal (passed, cell))
        return TRUE;
    }
  return FALSE;
}
