/* In pipes every slide and turn can be taken back, and a blocked cell helps nobody. */
#include "solve/insight/lathe-inquiry.h"

static LatheEditKind
classify (const LatheGame *game, int room, const LatheLevel *after, LatheCell cell)
{
  return lathe_level_get_terrain (after, cell) == '#' ? LATHE_EDIT_RESTRICTS
                                                      : LATHE_EDIT_UNFORESEEN;
}

static gboolean
is_pipe (const LatheValue *object)
{
  return g_str_equal (lathe_object_get_type_id (object), "pipe");
}

static gboolean
disable (LatheValue **object)
{
  if (!is_pipe (*object))
    return FALSE;

  lathe_value_set_text (object, "shape", "blank");
  lathe_value_set_bool (object, "movable", FALSE);
  lathe_value_set_bool (object, "rotatable", FALSE);
  return TRUE;
}

static const char *
name_mechanic (const LatheValue *object)
{
  return is_pipe (object) && !lathe_value_get_bool (object, "movable", TRUE) ? N_ ("Fixed Piece")
                                                                             : NULL;
}

const LatheInsightHints lathe_insight_hints_pipes = { "pipes", TRUE, classify, disable,
                                                      .name_mechanic = name_mechanic };
